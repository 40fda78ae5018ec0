/** A set that holds nothing, and asks about each member when the rules look for it. */
export class AskedSet<T> extends Set<T> {
  constructor(
    private readonly isIn: (member: T) => boolean,
    private readonly candidates: () => readonly T[] = () => [],
    private readonly put?: (member: T) => void,
  ) {
    super();
  }

  override has(member: T): boolean {
    return this.isIn(member);
  }

  override add(member: T): this {
    this.put?.(member);
    return this;
  }

  override [Symbol.iterator](): SetIterator<T> {
    return new Set(this.candidates().filter(this.isIn)).values();
  }
}
