import type { Anatomy, AnatomySlot } from '../content/Anatomy';
import type { Move, Species, TypeId } from '../content/tables';
import type { Trait } from '../content/Trait';
import type { EditRefusal } from '../studio/Edit';
import type { LookSource } from '../studio/maker/Maker';
import type { NameFault } from '../studio/maker/names';
import type { SparringRecord } from '../studio/maker/Sparring';
import type { BaseStat } from '../studio/maker/Tweak';

export const MAKER_TABS = ['look', 'profile', 'numbers', 'moves'] as const;
export type MakerTab = (typeof MAKER_TABS)[number];

export type MakerWord =
  | ('newCreature' | 'roll' | 'dropLook' | 'remove' | 'restore' | 'undo')
  | ('addMove' | 'suggestMoves' | 'forget' | 'noType' | 'noAbility');

/** What an entry of the creature maker stands for. */
export type MakerField =
  | { readonly of: 'word'; readonly word: MakerWord }
  | { readonly of: 'tab'; readonly tab: MakerTab; readonly isOpen: boolean }
  | { readonly of: 'part'; readonly slot: AnatomySlot; readonly anatomy: Anatomy }
  | { readonly of: 'colour'; readonly rank: 0 | 1 | 2; readonly anatomy: Anatomy }
  | { readonly of: 'name'; readonly species: Species }
  | { readonly of: 'species'; readonly species: Species }
  /** With a `rank` it is the creature's first or second, and with none a choice in a list. */
  | { readonly of: 'type'; readonly type?: TypeId; readonly rank?: 0 | 1 }
  | { readonly of: 'ability'; readonly ability?: Trait; readonly isChoice?: boolean }
  /** A special stat that `follows` is its twin's, until it is changed. */
  | { readonly of: 'stat'; readonly stat: BaseStat; readonly value: number; readonly follows: boolean }
  | { readonly of: 'duelLevel'; readonly level: number }
  /** With no `level`, it is a choice in a list. `isKnown` in the test duels, where only the latest are. */
  | { readonly of: 'move'; readonly move: Move; readonly level?: number; readonly isKnown?: boolean };

export type MakerLabel = { readonly kind: 'maker' } & MakerField;

/** What became of the last thing that the author asked for. */
export type MakerRemark =
  | { readonly type: NameFault | 'notANumber' | 'removed' | 'restored' | 'undone' | 'redone' }
  | { readonly type: 'stillUsed'; readonly file: string; readonly source: string }
  | { readonly type: 'refused'; readonly refusal: EditRefusal };

export type MakerSubject =
  /** Entries: `newCreature`, then the species whose name holds what is `sought`. */
  | {
      readonly kind: 'bestiary';
      readonly sought: string;
      readonly count: number;
      readonly remark?: MakerRemark;
    }
  /** Entries: the tabs, the open tab's fields, then `undo`. */
  | {
      readonly kind: 'maker';
      readonly tab: MakerTab;
      readonly species: Species;
      readonly anatomy: Anatomy;
      readonly source: LookSource;
      readonly duelLevel: number;
      readonly standing?: SparringRecord;
      /** The standing is that of before the last change. */
      readonly isSparring: boolean;
      readonly remark?: MakerRemark;
    }
  | { readonly kind: 'makerChoice'; readonly of: 'type' | 'ability' | 'move'; readonly sought: string };
