import type { DayCycle } from './daylight';
import type { Text } from './Text';

/** So many creatures of a species in the team, each of that level at least. */
export interface Kin {
  readonly species: string;
  readonly name: Text;
  readonly level: number;
  readonly count: number;
}

export type Fact =
  | { readonly type: 'flag'; readonly flag: string }
  | { readonly type: 'has'; readonly item: string; readonly count: number }
  | { readonly type: 'money'; readonly amount: number }
  | { readonly type: 'beaten'; readonly trainer: string }
  /** So many species in the catalogue. */
  | { readonly type: 'caught'; readonly count: number }
  | { readonly type: 'hasCaught'; readonly species: string }
  | { readonly type: 'inTeam'; readonly kin: Kin }
  /** Those can be taken, and a healthy creature is left. No pack writes this: `take` asks it. */
  | { readonly type: 'canSpare'; readonly kin: Kin }
  /** Every comparison is made of these: `= 3` is at least 3, and not at least 4. */
  | { readonly type: 'counter'; readonly counter: string; readonly least: number }
  | { readonly type: 'night'; readonly cycle: DayCycle }
  /** Per cent. Only an `if` has one, since a `when` is asked again at each change. */
  | { readonly type: 'chance'; readonly percent: number }
  /** The last duel, Nim or arena of this script. */
  | { readonly type: 'won' };

export type Condition =
  | Fact
  | { readonly type: 'all' | 'any'; readonly of: readonly Condition[] }
  | { readonly type: 'not'; readonly of: Condition };

export const ALWAYS: Condition = { type: 'all', of: [] };
export const NEVER: Condition = { type: 'any', of: [] };

/**
 * Whether a condition can come out as `wanted`, given whether each fact can. A game knows its facts, and `check`
 * only which of them may come true, so both walk the tree through here.
 */
export function canBe(
  wanted: boolean,
  condition: Condition,
  can: (wanted: boolean, fact: Fact) => boolean,
): boolean {
  if (!('of' in condition)) return can(wanted, condition);
  if (condition.type === 'not') return canBe(!wanted, condition.of, can);
  const needsAll = (condition.type === 'all') === wanted;
  for (const part of condition.of) if (canBe(wanted, part, can) !== needsAll) return !needsAll;
  return needsAll;
}

/** The facts that a condition asks about, each with whether it is under a `not`. */
export function clausesIn(
  condition: Condition,
  negated = false,
): readonly { fact: Fact; negated: boolean }[] {
  if (!('of' in condition)) return [{ fact: condition, negated }];
  if (condition.type === 'not') return clausesIn(condition.of, !negated);
  return condition.of.flatMap((part) => clausesIn(part, negated));
}
