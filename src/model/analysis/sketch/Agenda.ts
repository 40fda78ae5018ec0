/** Things to look at, in turn. Each is looked at again once a variable that it has waited for changes. */
export class Agenda<T> {
  private readonly due = new Set<T>();
  private readonly putOff = new Set<number>();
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

  /** Once nothing else is due. */
  wakeLast(variable: number): void {
    this.putOff.add(variable);
  }

  *[Symbol.iterator](): Generator<T> {
    for (const thing of this.due) {
      this.due.delete(thing);
      yield thing;
      if (this.due.size > 0) continue;
      for (const variable of this.putOff) this.wake(variable);
      this.putOff.clear();
    }
  }
}
