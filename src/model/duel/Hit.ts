import type { FormulaInputs } from '../content/Formula';
import type { TypeId } from '../content/tables';
import type { Trait } from '../content/Trait';

export interface Factor {
  readonly cause: 'type' | 'sameType' | 'critical' | 'easy' | Trait['kind'];
  readonly factor: number;
}

/** Where the `base` of a blow comes from: a roll, or the pack's formula. */
export type BlowSource =
  | { readonly kind: 'range'; readonly min: number; readonly max: number }
  | { readonly kind: 'power'; readonly inputs: FormulaInputs; readonly type?: TypeId };

/** Every number behind one blow, so that the log can explain it. */
export interface Hit {
  readonly source: BlowSource;
  readonly base: number;
  /** In the order in which they multiply it. None is 1. */
  readonly factors: readonly Factor[];
  /** With every factor applied, before it is rounded and kept within bounds. */
  readonly exact: number;
  readonly total: number;
}

export function factorOf({ factors }: Pick<Hit, 'factors'>, wanted: Factor['cause']): number {
  let product = 1;
  for (const { cause, factor } of factors) if (cause === wanted) product *= factor;
  return product;
}

/** Whether a bound, and not rounding alone, gave the blow its total. */
export function isBounded({ exact, total }: Hit): boolean {
  return Math.round(exact) !== total;
}

export function isHeavy(hit: Hit): boolean {
  return factorOf(hit, 'type') > 1 || factorOf(hit, 'critical') > 1;
}

/** What a move would do to the creature opposite, luck aside. */
export interface Forecast {
  readonly min: number;
  readonly max: number;
  /** The type that it would strike with. */
  readonly type?: TypeId;
  readonly typeFactor: number;
}
