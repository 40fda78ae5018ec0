import { at } from '../../GameState';

/** Gives each different thing a number, so that a variable can hold it. The first is 0. */
export class Numbering<T> {
  readonly all: T[] = [];
  private readonly numbers = new Map<unknown, number>();

  constructor(
    private readonly keyOf: (thing: T) => unknown,
    first?: T,
  ) {
    if (first) this.numberOf(first);
  }

  numberOf(thing: T): number {
    const key = this.keyOf(thing);
    const number = this.numbers.get(key) ?? this.all.push(thing) - 1;
    this.numbers.set(key, number);
    return number;
  }

  thingOf(number: number): T {
    return at(this.all, number);
  }
}
