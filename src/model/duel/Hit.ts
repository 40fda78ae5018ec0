import type { FormulaInputs } from '../content/Formula';
import type { Stat, TypeId } from '../content/tables';
import type { Text } from '../content/Text';
import type { TraitKind } from '../content/Trait';
import type { Side } from '../scenes';

/** Names a trait at work. A held item's trait goes by the item's name. */
export interface TraitMark {
  readonly kind: TraitKind;
  readonly id: string;
  readonly name: Text;
  /** Its bearer's. */
  readonly side: Side;
}

export interface Factor {
  readonly cause: 'type' | 'sameType' | 'critical' | 'easy' | 'hard' | TraitKind;
  readonly factor: number;
  readonly trait?: TraitMark;
}

/** A factor that a trait put on one of the two stats in the formula. */
export interface StatFactor {
  readonly stat: Stat;
  readonly factor: number;
  readonly trait: TraitMark;
}

/** Where the `base` of a blow comes from: a roll, or the pack's formula. */
export type BlowSource =
  | { readonly kind: 'range'; readonly min: number; readonly max: number }
  | {
      readonly kind: 'power';
      readonly inputs: FormulaInputs;
      readonly type?: TypeId;
      /** The inputs are then the special attack and defence. */
      readonly isSpecial?: boolean;
      /** Already counted in the inputs. Absent when there is none. */
      readonly statFactors?: readonly StatFactor[];
    };

/** Every number behind one blow, so that the log can explain it. */
export interface Hit {
  readonly source: BlowSource;
  readonly base: number;
  /** In the order in which they multiply it. None is 1. */
  readonly factors: readonly Factor[];
  /** With every factor applied, before it is rounded and kept within bounds. */
  readonly exact: number;
  readonly total: number;
  /** The trait that kept its target standing, and so cut the total. */
  readonly enduredBy?: TraitMark;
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
  /** 0 too when a trait makes the target immune. */
  readonly typeFactor: number;
}
