import type { Text } from '../content/Text';
import type { CreatureLook } from '../creature/Creature';
import type { Slot } from '../storage/slots';

export interface SaveSummary {
  readonly heroName: string;
  readonly place?: Text;
  readonly team: readonly CreatureLook[];
  readonly secondsPlayed: number;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  readonly sideGame?: 'arena' | 'nim';
}

export type SlotSummary = { readonly slot: Slot } & (
  | { readonly state: 'empty' | 'newer' }
  | { readonly state: 'saved'; readonly save: SaveSummary }
  /** A `missing` file has left its backup. */
  | { readonly state: 'damaged' | 'missing'; readonly backup?: SaveSummary }
);

export type SaveWord = 'eraseSave' | 'more' | 'saveToFile' | 'openSaveFile' | 'copySaveOut';

export interface SaveSubject {
  readonly kind: 'slots';
  readonly purpose: 'save' | 'load' | 'erase' | 'copyOut';
}
