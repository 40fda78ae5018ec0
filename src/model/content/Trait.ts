// A trait is whatever stays with a creature in a duel and answers there: its ability, the item that it holds, its
// status or the weather. It is plain data, and does not know which of those it will be. The duel asks for its
// reactions at each moment of a turn, for its modifiers when it works a number out, and for its guards before harm.
import type { Circumstance } from './Circumstance';
import type { Amount, MoveEffect, Stat, TypeId } from './tables';
import type { Text } from './Text';

export type Moment =
  /** Its bearer has come in, and has someone to face. */
  | 'entry'
  /** Its bearer's half of the turn begins. */
  | 'turnStart'
  /** Its bearer is about to use a move. */
  | 'attacking'
  /** Its bearer's move has taken HP. */
  | 'hitting'
  /** Its bearer has lost HP to a blow, and still stands. */
  | 'hit'
  /** One of its bearer's guards has turned a move away. */
  | 'immunity'
  /** Its bearer has been given a status. */
  | 'status'
  /** The creature opposite has fainted. */
  | 'knockout'
  | 'fainting'
  /** Its bearer is being called back. */
  | 'leaving';

/** A trait can do all that a move can, with its bearer as the user, and these too. */
export type Effect =
  | MoveEffect
  /** A loss of HP that is no blow, and so sets nothing off. The other creature gains it if it `drains`. */
  | {
      readonly type: 'hurt';
      readonly target: 'self' | 'foe';
      readonly amount: Amount;
      readonly drains: boolean;
    }
  /** The bearer's attack does not happen, and it loses `amount` in its place. */
  | { readonly type: 'block'; readonly amount: Amount }
  | { readonly type: 'endStatus' };

export interface TraitRule {
  readonly onlyIf?: Circumstance;
  /** The trait goes once this rule has served. */
  readonly isUsedUp?: boolean;
}

export interface Reaction extends TraitRule {
  readonly on: Moment;
  /** Per cent. */
  readonly chance: number;
  /** The type that its effects strike with. */
  readonly type?: TypeId;
  readonly statChance?: number;
  readonly effects: readonly Effect[];
}

export interface Modifier extends TraitRule {
  /** The damage of the blows that its bearer deals or takes, or one of its stats. */
  readonly of: 'dealt' | 'taken' | Stat;
  readonly factor: number;
}

/** Adds to the priority of its bearer's moves. */
export interface Haste extends TraitRule {
  readonly priority: number;
}

export interface Guard extends TraitRule {
  /** A guard against a `knockout` leaves its bearer 1 HP. */
  readonly against: 'type' | 'status' | 'weather' | 'statDrop' | 'recoil' | 'knockout';
  /** Which type, status or weather. */
  readonly id?: string;
}

export interface TraitRules {
  readonly reactions: readonly Reaction[];
  readonly modifiers: readonly Modifier[];
  readonly hastes: readonly Haste[];
  readonly guards: readonly Guard[];
}

export const STATUS_LOOKS = [
  'poison',
  'drainage',
  'paralysie',
  'sommeil',
  'confusion',
  'brulure',
  'boon',
] as const;
export const WEATHER_LOOKS = ['rain', 'sun', 'sand', 'snow', 'fog', 'wind'] as const;
export type WeatherLook = (typeof WEATHER_LOOKS)[number];

export interface Trait extends TraitRules {
  readonly id: string;
  readonly name: Text;
  readonly about?: Text;
  /** How it shows as a status, and as the weather. */
  readonly look: (typeof STATUS_LOOKS)[number];
  readonly weatherLook: WeatherLook;
  /** Whether, as a status, it outlives the duel. */
  readonly lasts: boolean;
}

export type TraitKind = 'ability' | 'item' | 'status' | 'weather';

/** How many reactions one reaction may set off, directly or not. */
export const LONGEST_CHAIN = 10;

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
