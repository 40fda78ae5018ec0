import type { Budget } from '../search/Budget';
import type { Rewrite, State } from '../search/sets/Rewrite';
import { isGuess } from '../search/Variables';

/** What a way asks of one variable, and does to it. */
export type Link = Pick<Rewrite, 'variable' | 'apply'>;

const UNTOUCHED: readonly number[] = [0];
const EITHER: readonly number[] = [0, 1];

export function linksOf(rewrite: Rewrite | undefined): readonly Link[] {
  const links: Link[] = [];
  for (let link = rewrite; link; link = link.rest) links.push(link);
  return links;
}

/** The values that each variable may have, with no regard to which go together. */
export class Values {
  /** It rises whenever a value is added. */
  version = 0;
  private readonly lists = new Map<number, readonly number[]>();

  of(variable: number): readonly number[] {
    return this.lists.get(variable) ?? (isGuess(variable) ? EITHER : UNTOUCHED);
  }

  /** Leaves a variable this one value. */
  fix(variable: number, value: number): void {
    if (value !== 0) this.lists.set(variable, [value]);
  }

  add(variable: number, value: number): void {
    const list = this.of(variable);
    if (list.includes(value)) return;
    this.lists.set(variable, [...list, value]);
    this.version++;
  }

  /** Adds what a link makes of some values. */
  addResults(link: Link, values: readonly number[]): void {
    for (const value of values) {
      const result = link.apply(value);
      if (result !== undefined) this.add(link.variable, result);
    }
  }

  addAll(other: Values, except: ReadonlySet<number>): void {
    for (const [variable, list] of other.lists) {
      const own = this.lists.get(variable);
      if (own === list || except.has(variable)) continue;
      if (own) for (const value of list) this.add(variable, value);
      else {
        this.lists.set(variable, list);
        this.version++;
      }
    }
  }

  /** The first value that passes a link's test. */
  passing(link: Link): number | undefined {
    for (const value of this.of(link.variable)) if (link.apply(value) !== undefined) return value;
    return undefined;
  }

  /** The first link whose test no value passes. */
  obstacleIn(links: readonly Link[]): Link | undefined {
    for (const link of links) if (this.passing(link) === undefined) return link;
    return undefined;
  }

  /** One that passes these tests, which have no obstacle. */
  stateFor(links: readonly Link[]): State {
    return new Map(links.map((link) => [link.variable, this.passing(link) ?? 0]));
  }

  /** Whether a link's test is passed whatever the value. */
  ensures(link: Link): boolean {
    return this.of(link.variable).every((value) => link.apply(value) !== undefined);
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
      return this.of(variable).every((value) => covers(given(value)));
    };
    return covers(ways.map((links) => links.filter((link) => !this.ensures(link))));
  }
}
