/** Things to look at, in turn. Each is looked at again once a variable that it has waited for changes. */
export class Agenda<T> {
  private readonly due = new Set<T>();
  private readonly waiting = new Map<number, Set<T>>();

  add(thing: T): void {
    this.due.add(thing);
  }

  waitFor(variable: number, thing: T): void {
    this.waiting.set(variable, (this.waiting.get(variable) ?? new Set<T>()).add(thing));
  }

  wake(variable: number): void {
    for (const thing of this.waiting.get(variable) ?? []) this.due.add(thing);
    this.waiting.delete(variable);
  }

  *[Symbol.iterator](): Generator<T> {
    for (const thing of this.due) {
      this.due.delete(thing);
      yield thing;
    }
  }
}
