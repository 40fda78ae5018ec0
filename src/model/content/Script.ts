import type { Spot } from '../geometry';
import type { Condition } from './Condition';
import type { Place } from './Place';
import type { CreatureSpec, Item, NimLevel, Stack, Trainer } from './tables';
import type { Text } from './Text';

export type Goods =
  { readonly type: 'items'; readonly stack: Stack } | { readonly type: 'money'; readonly amount: number };

export type Verb =
  /** `{player}` in a text stands for the hero's name. */
  | { readonly type: 'say'; readonly text: Text; readonly speaker?: Text }
  | {
      readonly type: 'ask';
      readonly text: Text;
      readonly speaker?: Text;
      readonly choices: readonly { readonly text: Text; readonly script: Script }[];
    }
  | { readonly type: 'if'; readonly condition: Condition; readonly then: Script; readonly otherwise: Script }
  | { readonly type: 'set'; readonly flag: string; readonly value: boolean }
  | { readonly type: 'give'; readonly goods: Goods }
  | { readonly type: 'giveCreature'; readonly creature: CreatureSpec }
  /** Takes as much of it as the player has. */
  | { readonly type: 'take'; readonly goods: Goods }
  /** Restores the team; a defeat now brings the player back here. */
  | { readonly type: 'heal' }
  /** Losing ends the script. */
  | { readonly type: 'duel'; readonly trainer: Trainer }
  /** Losing ends the script; fleeing is not `won`. */
  | { readonly type: 'wildDuel'; readonly creature: CreatureSpec }
  | { readonly type: 'shop'; readonly stock: readonly Item[] }
  | { readonly type: 'nim'; readonly level: NimLevel; readonly sticks?: number }
  | { readonly type: 'arena' }
  | { readonly type: 'warp'; readonly to: Spot }
  | { readonly type: 'journal'; readonly text: Text }
  | { readonly type: 'ending'; readonly credits: readonly Text[] };

export type Step = Verb & { readonly place: Place };

/** It has no loops, so it always ends. */
export type Script = readonly Step[];
