// A trait is whatever stays with a creature in a duel and answers there: today, a status. It is plain data. The
// duel asks for its reactions at each moment of a turn, and for its modifiers when it works a number out.
import type { Amount, MoveEffect, Stat, StatusId } from './tables';
import type { Text } from './Text';

export type Moment =
  /** Its bearer's half of the turn begins. */
  | 'turnStart'
  /** Its bearer is about to use a move. */
  | 'attacking'
  /** Its bearer has lost HP to a blow, and still stands. */
  | 'hit';

/** A trait can do all that a move can, with its bearer as the user, and these too. */
export type Effect =
  | MoveEffect
  /** The bearer loses HP, which the opposing creature gains if it `drains`. */
  | { readonly type: 'hurt'; readonly status: StatusId; readonly amount: Amount; readonly drains: boolean }
  /** The bearer's attack does not happen, and it loses `amount` in its place. */
  | { readonly type: 'block'; readonly status: StatusId; readonly amount: Amount }
  | { readonly type: 'endStatus' };

export interface Reaction {
  readonly on: Moment;
  /** Per cent. */
  readonly chance: number;
  readonly effects: readonly Effect[];
}

export interface Modifier {
  /** The damage of the blows that its bearer deals or takes, or one of its stats. */
  readonly of: 'dealt' | 'taken' | Stat;
  readonly factor: number;
}

export interface Trait {
  readonly kind: 'status';
  readonly name: Text;
  readonly reactions: readonly Reaction[];
  readonly modifiers: readonly Modifier[];
}

export const STATUS_LOOKS = ['poison', 'drainage', 'paralysie', 'sommeil', 'confusion', 'brulure'] as const;

export interface Status extends Trait {
  readonly id: StatusId;
  readonly look: (typeof STATUS_LOOKS)[number];
  /** Whether it outlives the duel. */
  readonly lasts: boolean;
  /** Its author's keys as they were understood, for `dump`. No rule reads them. */
  readonly keys: object;
}

/** In per cent: how likely a trait is to have a kind of effect at a moment. */
export function chanceOf(
  { reactions }: Pick<Trait, 'reactions'>,
  moment: Moment,
  type: Effect['type'],
): number {
  for (const { on, chance, effects } of reactions)
    if (on === moment && effects.some((one) => one.type === type)) return chance;
  return 0;
}
