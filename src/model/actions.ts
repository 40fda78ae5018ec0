import type { Direction } from './map/geometry';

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
  | 'notForSale'
  | 'oneToThree';

export interface Offer {
  readonly action: IAction;
  readonly blocked?: BlockedReason;
}
