/** A set of states, as the number of its first entry. Equal sets have the same number. */
export type StateSet = number;

export const NONE: StateSet = 0;
/** The one state in which every variable is 0. */
export const BLANK: StateSet = 1;
/** The variable of those two, which comes after every other. */
export const LAST = 2 ** 31 - 1;

const FIELDS = 4;
const FIRST_SIZE = 2 ** 12;

/**
 * The entries that sets of states are made of: a zero-suppressed decision diagram. An entry stands for the states in
 * which its `variable` has its `value` and the later variables are as in `below`, together with the states of `next`.
 * Along `next` the values rise, and then comes the set in which that variable is 0. No entry is stored twice, so sets
 * share what they have in common: the 2³⁰ ways of beating some of thirty trainers take thirty entries.
 */
export class Entries {
  private fields = new Int32Array(FIRST_SIZE * FIELDS);
  /** A hash table of entries, never more than half full. */
  private table = new Int32Array(FIRST_SIZE * 2);
  count = 2;

  constructor() {
    this.fields[NONE * FIELDS] = this.fields[BLANK * FIELDS] = LAST;
  }

  variable(set: StateSet): number {
    return this.fields[set * FIELDS] ?? LAST;
  }

  value(set: StateSet): number {
    return this.fields[set * FIELDS + 1] ?? 0;
  }

  below(set: StateSet): StateSet {
    return this.fields[set * FIELDS + 2] ?? NONE;
  }

  next(set: StateSet): StateSet {
    return this.fields[set * FIELDS + 3] ?? NONE;
  }

  entry(variable: number, value: number, below: StateSet, next: StateSet): StateSet {
    if (below === NONE) return next;
    const slot = this.slotOf(variable, value, below, next);
    const known = this.table[slot];
    if (known) return known;
    const { fields } = this;
    const made = (this.table[slot] = this.count++);
    fields[made * FIELDS] = variable;
    fields[made * FIELDS + 1] = value;
    fields[made * FIELDS + 2] = below;
    fields[made * FIELDS + 3] = next;
    if (this.count * FIELDS === fields.length) this.grow();
    return made;
  }

  private slotOf(variable: number, value: number, below: StateSet, next: StateSet): number {
    const { table } = this;
    const mask = table.length - 1;
    for (let slot = mix(mix(variable, value), mix(below, next)) & mask; ; slot = (slot + 1) & mask) {
      const set = table[slot];
      if (!set) return slot;
      const isSame = this.below(set) === below && this.next(set) === next && this.value(set) === value;
      if (isSame && this.variable(set) === variable) return slot;
    }
  }

  private grow(): void {
    const fields = new Int32Array(this.fields.length * 2);
    fields.set(this.fields);
    this.fields = fields;
    this.table = new Int32Array(this.table.length * 2);
    for (let set = BLANK + 1; set < this.count; set++)
      this.table[this.slotOf(this.variable(set), this.value(set), this.below(set), this.next(set))] = set;
  }
}

export function mix(one: number, other: number): number {
  const mixed = Math.imul(Math.imul(one, 0x9e3779b1) + other, 0x85ebca6b);
  return mixed ^ (mixed >>> 15);
}
