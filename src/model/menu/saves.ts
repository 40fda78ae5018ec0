import type { Text } from '../content/Text';
import type { CreatureLook } from '../creature/Creature';

export const SLOTS = ['auto', '1', '2', '3'] as const;
export type Slot = (typeof SLOTS)[number];

export interface SaveSummary {
  readonly heroName: string;
  readonly place?: Text;
  readonly team: readonly CreatureLook[];
  readonly secondsPlayed: number;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
}

export type SlotSummary = { readonly slot: Slot } & (
  | { readonly state: 'empty' | 'newer' }
  | { readonly state: 'saved'; readonly save: SaveSummary }
  | { readonly state: 'damaged'; readonly backup?: SaveSummary }
);

export type SaveWord = 'eraseSave';

export interface SaveTopic {
  readonly kind: 'slots';
  readonly purpose: 'save' | 'load';
}
