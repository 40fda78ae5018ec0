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

export type Stat = 'attack' | 'defence' | 'speed';

/** Saves hold moves by value, so these are part of their format. */
export type MoveEffect =
  | { readonly type: 'rangeDamage'; readonly min: number; readonly max: number }
  | { readonly type: 'powerDamage'; readonly power: number }
  | { readonly type: 'status'; readonly status: StatusId; readonly turns: number; readonly chance: number }
  | { readonly type: 'stat'; readonly target: 'self' | 'foe'; readonly stat: Stat; readonly by: Amount }
  | { readonly type: 'heal'; readonly amount: Amount };

export interface Move {
  readonly name: Text;
  readonly type?: TypeId;
  /** Unlimited when absent. */
  readonly charges?: number;
  /** Per cent; it counts only in packs that turn accuracy on. */
  readonly accuracy: number;
  readonly effects: readonly MoveEffect[];
}

export type ItemUse =
  | { readonly type: 'heal'; readonly amount: Amount }
  | { readonly type: 'revive'; readonly amount: Amount }
  | { readonly type: 'ball'; readonly chance: number }
  /** Any status when none is named. */
  | { readonly type: 'cure'; readonly status?: StatusId }
  | { readonly type: 'refill' }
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

export interface Stats extends Readonly<Record<Stat, number>> {
  readonly maxHp: number;
}

export interface Species {
  readonly id: string;
  readonly name: Text;
  readonly about?: Text;
  /** `creatures/NAME-front` and its kin. */
  readonly picture?: string;
  readonly types: readonly TypeId[];
  /** About what it has at level 50; 50 is ordinary. */
  readonly base: Stats;
  /** By rising level. */
  readonly learns: readonly { readonly level: number; readonly move: Move }[];
  readonly evolution?: { readonly level: number; readonly into: string };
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
}

export const OPPONENT_LEVELS = ['random', 'greedy', 'clever'] as const;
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
