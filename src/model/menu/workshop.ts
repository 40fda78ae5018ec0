import type { Finishability } from '../analysis/finishability';
import type { Text } from '../content/Text';
import type { Problem } from '../pack/Problem';
import type { Setback } from '../storage/failures';
import type { Tool } from '../studio/StudioScene';
import type { Adjustment, PackSummary } from './notices';

export const AUTHOR_KEYS = { overlay: 'F2', tools: 'F3', offer: 'F4', studio: 'F5' } as const;
export type AuthorCommand = keyof typeof AUTHOR_KEYS;

/** Those that a hint may name, and what is printed on their keys. */
export const SHORTCUT_KEYS = { ...AUTHOR_KEYS, nextTool: '1-8', undo: 'Ctrl+Z' } as const;
export type HintedShortcut = keyof typeof SHORTCUT_KEYS;

export function isHintedShortcut(name: string): name is HintedShortcut {
  return Object.hasOwn(SHORTCUT_KEYS, name);
}

/** What a key, a button or a click on the studio's bar does, beside the player's commands. */
export type StudioShortcut =
  AuthorCommand | Tool | 'undo' | 'redo' | 'nextTool' | 'palette' | 'maps' | 'remove';

/** By rank in a pad's standard layout. One that the player has given to a command is that command's. */
export const AUTHOR_BUTTONS = { offer: 7, tools: 8, overlay: 10, studio: 11 } as const;
export const STUDIO_BUTTONS = { nextTool: 5, undo: 6, redo: 7, ...AUTHOR_BUTTONS } as const;

/** What became of a base that came in a zip, and the name of the folder that now holds it. */
export interface BaseFate {
  /** A base is `renamed` when another pack has its name, and `reused` when that one is the same. */
  readonly fate: 'added' | 'renamed' | 'reused' | 'updated';
  readonly name: string;
}

/** What an author must know before sending a zip or a page, or a player after installing a zip. */
export type Caveat =
  | { readonly type: 'errors'; readonly count: number }
  /** The author's name could not be written in the pack. */
  | { readonly type: 'unsigned' }
  /** Those that the author lacks, and so the zip does. */
  | { readonly type: 'bases'; readonly names: readonly string[] }
  /** The bases of a pack just installed that are not there yet. */
  | { readonly type: 'missingBases'; readonly names: readonly string[] }
  | { readonly type: 'builtOnIt'; readonly names: readonly string[] }
  | { readonly type: 'leftOut'; readonly names: readonly string[] };

/** Which bases went into a zip, or what became of those that came out of one. Nothing is amiss. */
export interface BaseNote {
  readonly type: 'carried' | BaseFate['fate'];
  readonly names: readonly string[];
}

/** How an errand to the disk ended. */
export type Receipt =
  | {
      readonly type: 'made' | 'installed' | 'updated' | 'removed' | 'exported' | 'recorded' | 'folder';
      readonly path: string;
      readonly caveats?: readonly Caveat[];
      readonly notes?: readonly BaseNote[];
    }
  /** `size` is the page's, in bytes. */
  | {
      readonly type: 'shared';
      readonly path: string;
      readonly size: number;
      readonly caveats?: readonly Caveat[];
    }
  | { readonly type: 'refused'; readonly setback: Setback };

export type WorkshopWord =
  | 'newPack'
  | 'blankPack'
  | 'openStudio'
  | 'packsFolder'
  | 'openZip'
  | 'openFolder'
  | 'checkPack'
  | 'copyPack'
  | 'exportPack'
  | 'sharePack'
  | 'removePack'
  | 'updatePack'
  | 'keepBoth'
  | 'seeProblems'
  | 'teleport'
  | 'healTeam'
  | 'flags'
  | 'counters'
  | 'toNight'
  | 'toDay'
  | 'startDuel'
  | 'restartHere'
  | 'writeReplay';

export type WorkshopLabel =
  /** A map, a mark or an opponent. */
  | { readonly kind: 'listed'; readonly name: Text; readonly details: readonly Text[] }
  | { readonly kind: 'flag'; readonly flag: string; readonly isSet: boolean }
  /** Left and right change it. */
  | { readonly kind: 'counter'; readonly counter: string; readonly value: number };

export type WorkshopSubject =
  /** Entries: words, then the packs. */
  | { readonly kind: 'mods' }
  /** Entries: words. */
  | { readonly kind: 'mod'; readonly pack: PackSummary; readonly folder: string }
  /** There is no verdict while the check runs. */
  | { readonly kind: 'verdict'; readonly pack: Text; readonly verdict?: Finishability }
  | { readonly kind: 'receipt'; readonly receipt: Receipt }
  | { readonly kind: 'tools' }
  | { readonly kind: 'toolList'; readonly of: 'maps' | 'marks' | 'flags' | 'counters' | 'duels' };

/** What came of the author's last edit. */
export interface Bulletin {
  /** `waiting` is a sound edit that will apply on the map; `opened` a pack just chosen, which has warnings. */
  readonly state: 'broken' | 'waiting' | 'applied' | 'opened';
  readonly problems: readonly Problem[];
  readonly adjustments: readonly Adjustment[];
  /** The edit changed what a game starts with, which the game under way cannot show. */
  readonly offersRestart: boolean;
}

export interface WorkshopNews {
  readonly bulletin?: Bulletin;
  /** Present while the author's overlay shows. Its `flags` begin with the counters that are not 0. */
  readonly overlay?: { readonly flags: readonly string[] };
  /** A new game would start otherwise than this one did. */
  readonly offersRestart?: boolean;
}

/** A bulletin with problems of its own keeps the key for them. */
export function isRestartOffered({ bulletin, offersRestart = false }: WorkshopNews): boolean {
  return offersRestart && (!bulletin || bulletin.offersRestart || bulletin.problems.length === 0);
}
