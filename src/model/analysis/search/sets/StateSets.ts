import type { Budget } from '../Budget';
import { BLANK, Entries, LAST, mix, NONE, type StateSet } from './Entries';
import type { Rewrite, State } from './Rewrite';

/** As the goal of `leadingInto`: any state at all. */
export const ANY: StateSet = -1;

const MEMORY_SIZE = 2 ** 18;
const STEPS_PER_BILL = 4096;
/** What a remembered result is the result of. A rewrite's id stands for `leadingInto` through it. */
const [UNION, MINUS, AFTER] = [-1, -2, -3];

/** Works on whole sets of states at once. Each walks its sets side by side, and remembers recent results. */
export class StateSets {
  private readonly entries = new Entries();
  private readonly memory = new Int32Array(MEMORY_SIZE * 4);
  /** The values and sets of the entries still to be made, which are made last first. */
  private readonly pending: number[] = [];
  private steps = 0;
  private entriesBilled = 0;

  constructor(private readonly budget: Budget) {}

  only(state: State): StateSet {
    return [...state]
      .sort(([one], [other]) => other - one)
      .reduce((below, [variable, value]) => this.entries.entry(variable, value, below, NONE), BLANK);
  }

  has(set: StateSet, state: State): boolean {
    const { entries } = this;
    let [rest, matched] = [set, 0];
    while (rest > BLANK) {
      const matches = state.get(entries.variable(rest)) === entries.value(rest);
      rest = matches ? entries.below(rest) : entries.next(rest);
      matched += Number(matches);
    }
    return rest === BLANK && matched === state.size;
  }

  /** The state of a set that is most like the one given, variable after variable, with no more of any if it can be. */
  closest(set: StateSet, like: State = new Map()): State {
    const state = new Map<number, number>();
    for (let rest = set; rest > BLANK;) {
      const variable = this.entries.variable(rest);
      const wanted = like.get(variable) ?? 0;
      const gap = (value: number): number => (value > wanted ? LAST + value - wanted : wanted - value);
      const [value, below] = [...this.branches(rest, variable)].reduce((best, one) =>
        gap(one[0]) < gap(best[0]) ? one : best,
      );
      if (value !== 0) state.set(variable, value);
      rest = below;
    }
    return state;
  }

  union(one: StateSet, other: StateSet): StateSet {
    if (one === NONE || one === other) return other;
    if (other === NONE) return one;
    return this.merge(UNION, Math.min(one, other), Math.max(one, other), undefined);
  }

  minus(set: StateSet, less: StateSet): StateSet {
    if (set === NONE || set === less) return NONE;
    return less === NONE ? set : this.merge(MINUS, set, less, undefined);
  }

  /** The states of a set that a rewrite takes into the goal. With no rewrite, those that are in both. */
  leadingInto(set: StateSet, rewrite: Rewrite | undefined, goal: StateSet): StateSet {
    if (set === NONE || goal === NONE) return NONE;
    if (!rewrite && (goal === ANY || goal === set)) return set;
    return this.merge(rewrite?.id ?? 0, set, goal, rewrite);
  }

  /** What a rewrite makes of the states of a set. */
  after(set: StateSet, rewrite: Rewrite | undefined): StateSet {
    if (set === NONE || !rewrite) return set;
    const known = this.recall(AFTER, set, rewrite.id);
    if (known !== undefined) return known;
    const { entries, pending } = this;
    const variable = Math.min(entries.variable(set), rewrite.variable);
    const start = pending.length;
    let rest = set;
    if (variable < rewrite.variable) {
      for (; entries.variable(rest) === variable; rest = entries.next(rest))
        pending.push(entries.value(rest), this.after(entries.below(rest), rewrite));
      rest = this.after(rest, rewrite);
    } else {
      const changed = new Map<number, StateSet>();
      for (const [value, below] of this.branches(set, variable)) {
        const to = rewrite.apply(value);
        if (to !== undefined)
          changed.set(to, this.union(changed.get(to) ?? NONE, this.after(below, rewrite.rest)));
      }
      for (const value of Int32Array.from(changed.keys()).sort())
        if (value !== 0) pending.push(value, changed.get(value) ?? NONE);
      rest = changed.get(0) ?? NONE;
    }
    return this.remember(AFTER, set, rewrite.id, this.close(variable, start, rest));
  }

  private merge(kind: number, first: StateSet, second: StateSet, rewrite: Rewrite | undefined): StateSet {
    const known = this.recall(kind, first, second);
    if (known !== undefined) return known;
    const { entries, pending } = this;
    const variable = Math.min(entries.variable(first), entries.variable(second), rewrite?.variable ?? LAST);
    const start = pending.length;
    let one = first;
    let other = second;
    if (variable === rewrite?.variable) {
      const goals = this.branches(second, variable);
      const kept = (value: number, below: StateSet): StateSet => {
        const to = rewrite.apply(value);
        if (to === undefined) return NONE;
        return this.leadingInto(below, rewrite.rest, second === ANY ? ANY : (goals.get(to) ?? NONE));
      };
      for (; entries.variable(one) === variable; one = entries.next(one))
        pending.push(entries.value(one), kept(entries.value(one), entries.below(one)));
      return this.remember(kind, first, second, this.close(variable, start, kept(0, one)));
    }
    const missing = second === ANY ? ANY : NONE;
    for (;;) {
      const own = entries.variable(one) === variable ? entries.value(one) : LAST;
      const theirs = entries.variable(other) === variable ? entries.value(other) : LAST;
      const value = Math.min(own, theirs);
      if (value === LAST) break;
      const left = own === value ? entries.below(one) : NONE;
      const right = theirs === value ? entries.below(other) : missing;
      pending.push(value, this.combine(kind, left, right, rewrite));
      if (own === value) one = entries.next(one);
      if (theirs === value) other = entries.next(other);
    }
    const rest = this.combine(kind, one, other, rewrite);
    return this.remember(kind, first, second, this.close(variable, start, rest));
  }

  private combine(kind: number, one: StateSet, other: StateSet, rewrite: Rewrite | undefined): StateSet {
    if (kind === UNION) return this.union(one, other);
    return kind === MINUS ? this.minus(one, other) : this.leadingInto(one, rewrite, other);
  }

  /** For each value that a variable has in a set, what goes with it. No earlier variable may be in the set. */
  private branches(set: StateSet, variable: number): ReadonlyMap<number, StateSet> {
    const { entries } = this;
    const branches = new Map<number, StateSet>();
    let rest = set;
    for (; entries.variable(rest) === variable; rest = entries.next(rest))
      branches.set(entries.value(rest), entries.below(rest));
    this.steps += branches.size;
    return rest === NONE ? branches : branches.set(0, rest);
  }

  private close(variable: number, start: number, rest: StateSet): StateSet {
    const { pending } = this;
    let set = rest;
    for (; pending.length > start; this.steps++) {
      const below = pending.pop() ?? NONE;
      set = this.entries.entry(variable, pending.pop() ?? 0, below, set);
    }
    if (this.steps < STEPS_PER_BILL) return set;
    const [steps, entries] = [this.steps, this.entries.count - this.entriesBilled];
    [this.steps, this.entriesBilled] = [0, this.entries.count];
    this.budget.spend('steps', steps);
    this.budget.spend('entries', entries);
    return set;
  }

  private recall(kind: number, one: number, other: number): StateSet | undefined {
    const { memory } = this;
    const slot = slotOf(kind, one, other);
    this.steps++;
    const isSame = memory[slot] === one && memory[slot + 1] === other && memory[slot + 2] === kind;
    return isSame ? memory[slot + 3] : undefined;
  }

  private remember(kind: number, one: number, other: number, result: StateSet): StateSet {
    const { memory } = this;
    const slot = slotOf(kind, one, other);
    memory[slot] = one;
    memory[slot + 1] = other;
    memory[slot + 2] = kind;
    return (memory[slot + 3] = result);
  }
}

function slotOf(kind: number, one: number, other: number): number {
  return (mix(mix(kind, one), other) & (MEMORY_SIZE - 1)) * 4;
}
