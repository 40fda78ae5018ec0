import type { Spot } from '../geometry';
import type { Condition, Kin } from './Condition';
import type { DayCycle } from './daylight';
import type { Place } from './Place';
import type { Movement, Staging } from './staging';
import type { CreatureSpec, Item, Move, NimLevel, Stack, Trainer } from './tables';
import type { Text } from './Text';

export type Goods =
  { readonly type: 'items'; readonly stack: Stack } | { readonly type: 'money'; readonly amount: number };

/** Whom a script changes: the team's last of a species, its lead, all of it, or the one that the player picks. */
export type Members = Kin | 'first' | 'team' | 'chosen';

export type Alteration =
  | { readonly type: 'name'; readonly name: string }
  | { readonly type: 'level'; readonly level: number; readonly isRelative: boolean }
  | { readonly type: 'learn' | 'forget'; readonly move: Move };

/** A counter goes no further from 0, so that a save can always hold it. */
export const LARGEST_COUNT = 999_999;

export type Verb =
  | Movement
  | Staging
  /** `{player}` in a text stands for the hero's name, and a counter's id in braces for its value. */
  | { readonly type: 'say'; readonly text: Text; readonly speaker?: Text }
  | {
      readonly type: 'ask';
      readonly text: Text;
      readonly speaker?: Text;
      readonly choices: readonly { readonly text: Text; readonly script: Script }[];
    }
  | { readonly type: 'if'; readonly condition: Condition; readonly then: Script; readonly otherwise: Script }
  | { readonly type: 'set'; readonly flag: string; readonly value: boolean }
  | {
      readonly type: 'count';
      readonly counter: string;
      readonly amount: number;
      readonly isRelative: boolean;
    }
  /** Moves the time on to the next nightfall or dawn, unless it is night or day already. */
  | { readonly type: 'time'; readonly isNight: boolean; readonly cycle: DayCycle }
  | { readonly type: 'give'; readonly goods: Goods }
  | { readonly type: 'giveCreature'; readonly creature: CreatureSpec }
  /** Takes as much of it as the player has. */
  | { readonly type: 'take'; readonly goods: Goods }
  /** In a trade, a gift is sure to follow, so even the last healthy creature may go. */
  | { readonly type: 'takeCreature'; readonly kin: Kin; readonly isTrade: boolean }
  | { readonly type: 'alter'; readonly whom: Members; readonly alteration: Alteration }
  /** Restores the team; a defeat now brings the player back here. */
  | { readonly type: 'heal' }
  /** Losing ends the script, unless the player `mayLose`. */
  | { readonly type: 'duel'; readonly trainer: Trainer; readonly mayLose?: boolean }
  /** Likewise; fleeing is not `won`. */
  | { readonly type: 'wildDuel'; readonly creature: CreatureSpec; readonly mayLose?: boolean }
  /** A wild duel with a creature drawn from a named list of that map, or else of the hero's. */
  | { readonly type: 'wildRoll'; readonly list: string; readonly map?: string; readonly mayLose?: boolean }
  | { readonly type: 'shop'; readonly stock: readonly Item[] }
  | { readonly type: 'nim'; readonly level: NimLevel; readonly sticks?: number }
  | { readonly type: 'arena' }
  | { readonly type: 'warp'; readonly to: Spot }
  | { readonly type: 'journal'; readonly text: Text }
  | { readonly type: 'ending'; readonly credits: readonly Text[] };

export type Step = Verb & { readonly place: Place };

/** It has no loops, so it always ends. */
export type Script = readonly Step[];
