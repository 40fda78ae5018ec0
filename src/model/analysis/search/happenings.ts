import type { Pickup } from '../../content/GameMap';
import type { Branch, Change } from '../../content/meaning';
import type { Place } from '../../content/Place';
import type { ServedPlace } from '../../content/RegionMap';
import type { Step } from '../../content/Script';
import type { CreatureSpec, Item } from '../../content/tables';
import type { Direction } from '../../geometry';
import type { Cause } from '../../map/Approach';
import type { Member, Rearrangement } from './Households';

/** What happens on one way through an action. The bot plays these, and a dead end is told in them. */
export type Happening =
  | { readonly type: 'script'; readonly cause: Cause; readonly map: string }
  | { readonly type: 'change'; readonly change: Change; readonly place: Place }
  | { readonly type: 'travel'; readonly to: ServedPlace; readonly place: Place }
  | { readonly type: 'pickup'; readonly item: Pickup }
  | { readonly type: 'answer'; readonly step: Step & { type: 'ask' }; readonly answer: number }
  | { readonly type: 'luck'; readonly isLucky: boolean; readonly place: Place }
  | { readonly type: 'contest'; readonly step: Step; readonly result: Branch['result'] }
  /** These three belong to the contest before them. */
  | { readonly type: 'catch'; readonly creature: CreatureSpec; readonly ball: Item }
  | { readonly type: 'train'; readonly species: string; readonly into?: string }
  /** With no item, all those that nothing asks for. */
  | { readonly type: 'useUp'; readonly item?: Item; readonly isAnyBall?: boolean }
  /** Who wins a duel, and who evolves for it. */
  | { readonly type: 'fighter' | 'grow'; readonly species: string }
  /** To `squander` is to buy an item and sell it back. A sale with no item is of those that nothing asks for. */
  | { readonly type: 'buy' | 'squander' | 'spendAll'; readonly item: Item; readonly place: Place }
  | { readonly type: 'sell'; readonly item?: Item; readonly place: Place }
  | { readonly type: 'rearrange'; readonly rearrangement: Rearrangement }
  | { readonly type: 'evolve'; readonly item: Item; readonly member: Member; readonly into: string }
  /** The one whom the player names when a line changes a creature of their choice. */
  | { readonly type: 'pupil'; readonly species: string }
  /** The player waits until a trainer looks that way, or until someone has strolled on. */
  | { readonly type: 'watch'; readonly rank: number; readonly facing: Direction }
  /** A defeat that may be impossible: by a trainer of whom no count is kept, or at no cost in coarse coins. */
  | { readonly type: 'doubt' }
  /** Defeats that cost all the coins. */
  | { readonly type: 'ruin' }
  | { readonly type: 'wait' }
  | { readonly type: 'pace' };

export const HARDEST = 3;
/** The hardship of a way that may not be there at all. */
export const DOUBTFUL = HARDEST + 1;

/** How much a way asks of the bot. A route takes one of a higher rank only where no lower one leads on. */
export function hardshipOf(happenings: readonly Happening[]): number {
  return Math.max(
    0,
    ...happenings.map((happening) => {
      if (happening.type === 'doubt') return DOUBTFUL;
      if (happening.type === 'contest') return happening.result === 'lost' ? HARDEST : 0;
      if (['useUp', 'squander', 'spendAll', 'travel'].includes(happening.type)) return 2;
      return Number(['sell', 'train', 'evolve', 'rearrange', 'pace', 'wait'].includes(happening.type));
    }),
  );
}
