import type { Direction, Spot } from './geometry';

/** One of an author's tools. `duel` is a rank among all the pack's duels. */
export type Shortcut =
  | { readonly type: 'teleport'; readonly to: Spot }
  | { readonly type: 'heal' }
  | { readonly type: 'setFlag'; readonly flag: string; readonly value: boolean }
  | { readonly type: 'duel'; readonly duel: number };

/** Numbers are ranks, from 0, in the team, the bag, the storage, the stock or the list concerned. */
export type IAction =
  | { readonly type: 'walk'; readonly direction: Direction }
  /** Speaks to, or reads, what is ahead. */
  | { readonly type: 'interact' }
  /** Lets a moment pass: people move on the map, a blocked creature sits its turn out. */
  | { readonly type: 'wait' }
  | { readonly type: 'reorder'; readonly creature: number; readonly to: number }
  | { readonly type: 'store'; readonly creature: number }
  | { readonly type: 'withdraw'; readonly stored: number }
  /** A stored creature and a member of the team take each other's place. */
  | { readonly type: 'swap'; readonly stored: number; readonly creature: number }
  | { readonly type: 'useItem'; readonly item: number; readonly creature: number }
  | { readonly type: 'attack'; readonly move: number }
  | { readonly type: 'lastResort' }
  | { readonly type: 'switch'; readonly creature: number }
  | { readonly type: 'throwBall'; readonly item: number }
  | { readonly type: 'flee' }
  | { readonly type: 'forget'; readonly move: number }
  | { readonly type: 'answer'; readonly choice: number }
  | { readonly type: 'buy'; readonly item: number; readonly count: number }
  | { readonly type: 'sell'; readonly item: number; readonly count: number }
  | { readonly type: 'pick'; readonly creature: number }
  | { readonly type: 'toggleStick'; readonly stick: number }
  | { readonly type: 'takeSticks' }
  /** Possible at any time, and takes no turn. */
  | { readonly type: 'setEasy'; readonly easy: boolean }
  /** Allowed on the map but never offered, so that no bot takes one. */
  | { readonly type: 'shortcut'; readonly shortcut: Shortcut }
  /** Closes a shop or a result, gives up a side game, or declines a new move. */
  | { readonly type: 'leave' };

export type BlockedReason =
  | 'notNow'
  | 'noCharges'
  | 'cannotAttack'
  | 'mustReplace'
  | 'alreadyOut'
  | 'fainted'
  | 'notFainted'
  | 'fullHealth'
  | 'nothingToCure'
  | 'fullCharges'
  | 'notUsable'
  | 'cannotFlee'
  | 'cannotCatch'
  | 'arenaRules'
  | 'lastHealthy'
  | 'teamFull'
  | 'tooExpensive'
  | 'noRoom'
  | 'noFighter'
  | 'notForSale'
  | 'oneToThree';

export interface Offer {
  readonly action: IAction;
  readonly blocked?: BlockedReason;
}
