import type { Thing } from '../../content/GameMap';
import type { Branch, Change } from '../../content/meaning';
import type { Place } from '../../content/Place';
import type { Step } from '../../content/Script';
import type { CreatureSpec, Item } from '../../content/tables';
import type { Terrain } from '../../content/terrain';
import type { Direction } from '../../geometry';
import type { Cause } from '../../map/Approach';
import type { Member, Rearrangement } from './Households';

/** What happens on one way through an action. The bot plays these, and a dead end is told in them. */
export type Deed =
  | { readonly type: 'script'; readonly cause: Cause; readonly map: string }
  | { readonly type: 'change'; readonly change: Change; readonly place: Place }
  | { readonly type: 'pickup'; readonly key: string }
  | { readonly type: 'answer'; readonly step: Step & { type: 'ask' }; readonly answer: number }
  | { readonly type: 'luck'; readonly isLucky: boolean; readonly place: Place }
  | { readonly type: 'contest'; readonly step: Step; readonly result: Branch['result'] }
  /** These three belong to the contest before them. */
  | { readonly type: 'catch'; readonly creature: CreatureSpec; readonly ball: Item }
  | { readonly type: 'train'; readonly species: string; readonly into?: string }
  /** With no item, all those that nothing asks for. */
  | { readonly type: 'useUp'; readonly item?: Item }
  /** To `squander` is to buy an item and sell it back. A sale with no item is of those that nothing asks for. */
  | { readonly type: 'buy' | 'squander'; readonly item: Item; readonly count: number; readonly place: Place }
  | { readonly type: 'sell'; readonly item?: Item; readonly place: Place }
  | { readonly type: 'rearrange'; readonly rearrangement: Rearrangement }
  | { readonly type: 'evolve'; readonly item: Item; readonly member: Member; readonly into: string }
  /** The one whom the player names when a line changes a creature of their choice. */
  | { readonly type: 'pupil'; readonly species: string }
  /** The player waits until a trainer looks that way, or until someone has strolled on. */
  | { readonly type: 'watch'; readonly rank: number; readonly facing: Direction }
  | { readonly type: 'wait' }
  | { readonly type: 'pace' };

/** A thing or a terrain that may bar the way. */
export type Lock = Thing | Terrain;

export const HARDEST = 3;

/** How much a way asks of the bot. A route takes one of a higher rank only where no lower one leads on. */
export function hardshipOf(deeds: readonly Deed[]): number {
  return Math.max(
    0,
    ...deeds.map((deed) => {
      if (deed.type === 'contest') return deed.result === 'lost' ? HARDEST : 0;
      if (deed.type === 'useUp' || deed.type === 'squander') return 2;
      return Number(['sell', 'train', 'evolve', 'rearrange', 'pace', 'wait'].includes(deed.type));
    }),
  );
}
