import type { PartialAnatomy } from './Anatomy';
import type { Text } from './Text';

/** The id of a type or a status is its folded section name: `fire`, `poison`. */
export type TypeId = string;
export type StatusId = string;

export interface CreatureType {
  readonly id: TypeId;
  readonly name: Text;
  /** `#rrggbb`, for badges. */
  readonly colour: string;
  /** The id of the built-in type whose icon and animation it has. */
  readonly look: string;
  /** Damage factor by defending type; 1 where absent. */
  readonly against: ReadonlyMap<TypeId, number>;
}

/** So many points, or so many per cent of the maximum (HP) or of the base (a stat). */
export interface Amount {
  readonly value: number;
  readonly percent: boolean;
}

export const STATS = ['attack', 'defence', 'speed', 'specialAttack', 'specialDefence'] as const;
export type Stat = (typeof STATS)[number];

export const MOST_HITS = 10;

export type Blow = (
  | { readonly type: 'rangeDamage'; readonly min: number; readonly max: number }
  | { readonly type: 'powerDamage'; readonly power: number; readonly isSpecial?: boolean }
) & {
  readonly hits?: { readonly min: number; readonly max: number };
  /** Per cent of the HP that it takes, which its user loses or gains. */
  readonly recoil?: number;
  readonly drain?: number;
};

/** Saves hold moves by value, so these are part of their format. */
export type MoveEffect =
  | Blow
  | {
      readonly type: 'status';
      readonly status: StatusId;
      readonly turns: number;
      readonly chance: number;
      /** The foe when absent. */
      readonly target?: 'self';
    }
  | { readonly type: 'stat'; readonly target: 'self' | 'foe'; readonly stat: Stat; readonly by: Amount }
  | { readonly type: 'heal'; readonly amount: Amount }
  | { readonly type: 'weather'; readonly weather: string; readonly turns: number };

export interface Move {
  readonly name: Text;
  readonly type?: TypeId;
  /** Unlimited when absent. */
  readonly charges?: number;
  /** Per cent; it counts only in packs that turn accuracy on. */
  readonly accuracy: number;
  readonly effects: readonly MoveEffect[];
  readonly about?: Text;
  /** The higher goes first; 0 when absent. */
  readonly priority?: number;
  /** Per cent, for all its changes of stats together; certain when absent. */
  readonly statChance?: number;
}

export type ItemUse =
  | { readonly type: 'heal'; readonly amount: Amount }
  | { readonly type: 'revive'; readonly amount: Amount }
  | { readonly type: 'ball'; readonly chance: number }
  /** Any status when none is named. */
  | { readonly type: 'cure'; readonly status?: StatusId }
  | { readonly type: 'refill' }
  | { readonly type: 'hold'; readonly trait: string }
  /** Each species says what it becomes with which item. */
  | { readonly type: 'evolve' }
  | { readonly type: 'teach'; readonly move: Move }
  | { readonly type: 'repel'; readonly steps: number }
  /** Kept for the story: neither used nor sold. */
  | { readonly type: 'key' }
  | { readonly type: 'badge' }
  /** Only good for selling. */
  | { readonly type: 'treasure' };

export interface Item {
  readonly id: string;
  readonly name: Text;
  readonly about?: Text;
  /** `items/NAME`. Without one, the view picks by use. */
  readonly picture?: string;
  readonly price: number;
  readonly use: ItemUse;
}

export const GENDERS = ['masculine', 'feminine'] as const;
export type Gender = (typeof GENDERS)[number];

/** What French grammar needs to know of an item's or a creature's name. */
export interface Noun {
  readonly name: string;
  readonly gender?: Gender;
  readonly plural?: string;
}

export interface Stack {
  readonly item: Item;
  readonly count: number;
}

export interface Stats {
  readonly maxHp: number;
  readonly attack: number;
  readonly defence: number;
  readonly speed: number;
  /** Its attack and its defence serve when these are absent. */
  readonly specialAttack?: number;
  readonly specialDefence?: number;
}

export interface Species {
  readonly id: string;
  readonly name: Text;
  readonly about?: Text;
  /** `creatures/NAME-front` and its kin. */
  readonly picture?: string;
  /** The parts and colours that it is given. */
  readonly anatomy?: PartialAnatomy;
  readonly types: readonly TypeId[];
  /** About what it has at level 50; 50 is ordinary. */
  readonly base: Stats;
  /** By rising level. */
  readonly learns: readonly { readonly level: number; readonly move: Move }[];
  readonly evolution?: { readonly level: number; readonly into: string };
  readonly itemEvolutions?: readonly { readonly item: string; readonly into: string }[];
  /** The id of a trait. */
  readonly ability?: string;
  /** Per cent of a ball's usual chance; 100 when absent. */
  readonly catchRate?: number;
}

/** A drawn creature that serves those with no picture: by one of its `names` (folded), else by type. */
export interface StandIn {
  readonly picture: string;
  readonly types: readonly TypeId[];
  readonly names: readonly string[];
}

/** A creature as a file describes it. What is left out comes from its species and level. */
export interface CreatureSpec {
  /** The folded name, which need not be in the species table. */
  readonly species: string;
  readonly name: Text;
  /** Absent for the arena's roster, which has no levels. */
  readonly level?: number;
  readonly types?: readonly TypeId[];
  readonly stats?: Partial<Stats>;
  readonly moves?: readonly Move[];
  readonly held?: Item;
}

/** A section of `teams.txt`. */
export interface Team {
  readonly id: string;
  readonly name: Text;
  readonly team: readonly CreatureSpec[];
  readonly bag: readonly Stack[];
}

export const OPPONENT_LEVELS = ['random', 'greedy', 'clever', 'expert'] as const;
export type OpponentLevel = (typeof OPPONENT_LEVELS)[number];

export const NIM_LEVELS = ['random', 'sometimes', 'perfect'] as const;
export type NimLevel = (typeof NIM_LEVELS)[number];

export interface Trainer {
  /** Saves remember the win under it: `map/mark`, or `name#rank` for a classic record. */
  readonly id: string;
  readonly name: Text;
  /** `people/NAME` and `portraits/NAME`. */
  readonly look: string;
  readonly team: readonly CreatureSpec[];
  readonly bag: readonly Stack[];
  readonly level: OpponentLevel;
  readonly prize: number;
  readonly music?: string;
}
