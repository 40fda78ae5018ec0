import type { Position } from '../../Progress';
import { type Happening } from './happenings';
import { type MapRegion } from './regions/MapLayout';
import { Rewrites, type Rewrite } from './sets/Rewrite';
import { type ActionSite } from './sites';
import type { FactAsked } from './suppose/Trial';
import type { Variable, Variables } from './Variables';

/** Where a game can be, whatever its facts: at rest in a region, halfway through a script, fallen, won or not begun. */
export interface Stop {
  readonly id: number;
  /** The stops of one map share it, and are worked on together. */
  readonly area: number;
  readonly region?: MapRegion;
  readonly ways: Way[];
  readonly waysIn: Way[];
  /** In a greedy search, the ways that go before all others, each with what taking it twice would ask. */
  readonly gains: Map<Way, Rewrite>;
}

/** One way that an action can go, from every state that passes the tests of its rewrite. */
export interface Way {
  readonly from: Stop;
  readonly to: Stop;
  readonly rewrite: Rewrite | undefined;
  /** None for time that passes, and for the goal `everything`. */
  readonly site?: ActionSite;
  /** Where it leaves the hero. */
  readonly end?: Position;
  readonly happenings: readonly Happening[];
  readonly written: ReadonlyMap<Variable, Happening | undefined>;
  readonly asked: readonly FactAsked[];
  readonly hardship: number;
  /** It stands for that way, taken so many times in a row. */
  readonly repeats?: { readonly way: Way; readonly times: number };
}

/** A number is gone through in about so many of the longest repeats. */
const LEAST_SPAN_REPEATED = 16;

/** An errand for ten coins is also taken 2, 4, 8… times at once, so that a large sum takes few rounds. */
export function repeatsOf(way: Way, variables: Variables, rewrites: Rewrites): readonly Way[] {
  const { phase, refuge, household } = variables;
  const spans = [...way.written.keys()].map((one) =>
    [phase, refuge, household].includes(one) ? 0 : one.most - one.least,
  );
  const isOneOff = way.happenings.some(
    ({ type }) => type === 'spendAll' || type === 'ruin' || type === 'sell',
  );
  const repeats: Way[] = [];
  for (let [times, rewrite] = [2, way.rewrite]; rewrite && way.from === way.to && !isOneOff; times *= 2) {
    if (spans.length === 0 || times * LEAST_SPAN_REPEATED > Math.min(...spans)) break;
    rewrite = rewrites.twice(rewrite);
    repeats.push({ ...way, rewrite, repeats: { way, times } });
  }
  return repeats;
}
