import type { Budget } from '../search/Budget';
import type { State } from '../search/sets/Rewrite';
import { GUESS_SLOT, slotOf } from '../search/Variables';
import { effectOf, type Link, type LinkEffect, type ValueList, type ValueLists } from './ValueLists';

/** The values that each variable may have, with no regard to which go together. */
export class Values {
  /** It rises whenever a value is added. */
  version = 0;
  private readonly bySlot: ValueList[] = [];

  constructor(readonly lists: ValueLists) {
    this.put(GUESS_SLOT, lists.either);
  }

  of(variable: number): readonly number[] {
    return this.listAt(slotOf(variable)).values;
  }

  listAt(slot: number): ValueList {
    return this.bySlot[slot] ?? this.lists.untouched;
  }

  effectOf(link: Link): LinkEffect {
    return effectOf(link, this.listAt(link.slot));
  }

  /** Leaves a variable this one value. */
  fix(variable: number, value: number): void {
    this.put(slotOf(variable), this.lists.of(value));
  }

  add(variable: number, values: readonly number[]): void {
    const slot = slotOf(variable);
    this.widen(slot, this.listAt(slot), values);
  }

  addAll(other: Values, except: ReadonlySet<number>): void {
    other.bySlot.forEach((list, slot) => {
      const own = this.listAt(slot);
      if (own === list || except.has(slot)) return;
      // To go on from the longer list keeps what is known of it.
      if (list.values.length > own.values.length) this.widen(slot, list, own.values);
      else this.widen(slot, own, list.values);
    });
  }

  /** The first link whose test no value passes. */
  obstacleIn(links: readonly Link[]): Link | undefined {
    for (const link of links) if (this.effectOf(link).passing === undefined) return link;
    return undefined;
  }

  /** One that passes these tests, which have no obstacle. */
  stateFor(links: readonly Link[]): State {
    return new Map(links.map((link) => [link.variable, this.effectOf(link).passing ?? 0]));
  }

  /** Those whose test some value fails. */
  doubtsIn(links: readonly Link[]): readonly Link[] {
    return links.filter((link) => !this.effectOf(link).passesAll);
  }

  /** Whether, whatever the values, one of these ways passes all its tests. */
  areCoveredBy(ways: readonly (readonly Link[])[], budget: Budget): boolean {
    const covers = (left: readonly (readonly Link[])[]): boolean => {
      budget.spend('steps', left.length);
      if (left.some((links) => links.length === 0)) return true;
      const variable = left[0]?.[0]?.variable;
      if (variable === undefined) return false;
      const given = (value: number): readonly (readonly Link[])[] =>
        left
          .filter((links) =>
            links.every((link) => link.variable !== variable || link.apply(value) !== undefined),
          )
          .map((links) => links.filter((link) => link.variable !== variable));
      // Each of hundreds of refuges has a way of its own, which this finds in one pass.
      const served = new Set(
        left.map(([link, other]) => link?.variable === variable && !other && this.effectOf(link).passing),
      );
      return this.of(variable).every((value) => served.has(value) || covers(given(value)));
    };
    return covers(ways.map((links) => this.doubtsIn(links)));
  }

  private widen(slot: number, list: ValueList, values: readonly number[]): void {
    let wider = list;
    for (const value of values) wider = this.lists.with(wider, value);
    if (wider === this.listAt(slot)) return;
    this.put(slot, wider);
    this.version++;
  }

  private put(slot: number, list: ValueList): void {
    while (this.bySlot.length < slot) this.bySlot.push(this.lists.untouched);
    this.bySlot[slot] = list;
  }
}
