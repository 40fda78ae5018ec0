import type { Content } from '../content/Content';
import { STATS, type Item, type Move } from '../content/tables';
import type { Reaction, Trait } from '../content/Trait';
import type { Creature } from '../creature/Creature';
import { abilityOf } from '../creature/levels';
import type { Side } from '../scenes';
import type { TraitMark } from './Hit';

/** What the two sides share. */
export interface Field {
  readonly content: Content;
  /** The map's weather, which comes back when another ends. */
  readonly usualWeather: Trait | undefined;
  weather: Trait | undefined;
  /** `Infinity` for the usual one. */
  weatherTurns: number;
  /** The reactions under way, outermost first, and how many the outermost has set off. */
  readonly chain: { readonly bearer: Fighter; readonly reaction: Reaction }[];
  setOff: number;
}

export function fieldOf(content: Content, usualWeather: Trait | undefined): Field {
  return { content, usualWeather, weather: usualWeather, weatherTurns: Infinity, chain: [], setOff: 0 };
}

export interface BorneTrait {
  readonly trait: Trait;
  readonly mark: TraitMark;
}

/** A fighter's traits, with what they were found from, so that `traitsOf` can tell when to look again. */
export interface TraitCache {
  readonly ability?: Trait;
  readonly held?: Item;
  /** An id, or empty. */
  readonly status: string;
  readonly weather?: Trait;
  readonly traits: readonly BorneTrait[];
}

export const NO_TRAITS: TraitCache = {
  ability: undefined,
  held: undefined,
  status: '',
  weather: undefined,
  traits: [],
};

/** A creature, with what holds of it only until the duel ends. */
export interface Fighter {
  readonly creature: Creature;
  readonly side: Side;
  readonly field: Field;
  /** In the order of `STATS`. Replaced, never changed in place. */
  shifts: readonly number[];
  /** Maximum HP that exhaustion has taken for good. */
  exhausted: number;
  /** It has not acted since a status last blocked it. */
  stunned: boolean;
  fought: boolean;
  /** How far it has got since it was last sent out. It has `arrived` once its traits have answered its entry. */
  stage: 'sentOut' | 'arrived' | 'settled' | 'fallen';
  /** Until it is used up. */
  ability: Trait | undefined;
  /** The moves that the other side has seen it use. Replaced, never changed in place. */
  movesShown: readonly Move[];
  /** The last weather that it was said to be sheltered from, which is said only once. */
  shelteredFrom: Trait | undefined;
  cache: TraitCache;
}

const NO_SHIFTS: Fighter['shifts'] = STATS.map(() => 0);
const NO_MOVES: readonly Move[] = [];

export function fighterOf(creature: Creature, side: Side, field: Field): Fighter {
  return {
    creature,
    side,
    field,
    shifts: NO_SHIFTS,
    exhausted: 0,
    stunned: false,
    fought: false,
    stage: 'sentOut',
    ability: abilityOf(creature, field.content),
    movesShown: NO_MOVES,
    shelteredFrom: undefined,
    cache: NO_TRAITS,
  };
}

/** Says how many HP it really lost. */
export function loseHp({ creature }: Fighter, amount: number): number {
  const lost = Math.min(amount, creature.hp);
  creature.hp -= lost;
  return lost;
}

export function ceilingOf(fighter: Fighter): number {
  return Math.max(0, fighter.creature.maxHp - fighter.exhausted);
}
