import type { Text } from '../content/Text';
import type { Kind } from '../save/outline/kinds';
import type { BrowserFailure, SaveFailure } from '../storage/slots';
import type { SlotSummary } from './saves';

/** What had to give way, for a save to open in a pack that has changed. */
export type Adjustment =
  | { readonly type: 'movedToSafety'; readonly lostMap: boolean }
  | { readonly type: 'refugeMoved' }
  /** The scene under way no longer goes as it did, and resumes from an earlier moment. */
  | { readonly type: 'sceneChanged' }
  /** It had ended, so its outcome is kept, and its last lines are not shown. */
  | { readonly type: 'linesSkipped' }
  | { readonly type: 'gone'; readonly kind: Kind; readonly name: Text };

export const ADJUSTMENTS_A_PAGE = 4;

export type SaveFault =
  | { readonly type: 'saveFailed'; readonly failure: SaveFailure }
  /** Another copy of the game wrote there: overwrite? */
  | { readonly type: 'saveConflict' }
  | { readonly type: 'saveNewer' }
  /** The game's files cannot be reached. */
  | { readonly type: 'hostLost' };

export type Notice =
  | SaveFault
  | { readonly type: 'saved' }
  | { readonly type: 'overwrite' }
  | { readonly type: 'overwriteDamaged' }
  | { readonly type: 'erase'; readonly slot: SlotSummary }
  | { readonly type: 'notErased' }
  /** Leaving for the title ends a side game: leave? */
  | { readonly type: 'dropRun' }
  /** The game could not be saved: leave it all the same? */
  | { readonly type: 'quitUnsaved'; readonly fault: SaveFault }
  | { readonly type: 'saveDamaged' }
  /** The window was not closed, since the game could not be saved. */
  | { readonly type: 'closeUnsaved'; readonly fault: SaveFault }
  /** The slot's file is damaged or missing: open its backup? */
  | { readonly type: 'useBackup'; readonly isMissing: boolean }
  /** The last save cannot be opened: open this one? */
  | { readonly type: 'useOlder'; readonly unreadable: SlotSummary; readonly older: SlotSummary }
  /** The pack has changed: open the save all the same? It shows one page of them, from 0. */
  | { readonly type: 'adjusted'; readonly adjustments: readonly Adjustment[]; readonly page: number }
  /** The save has been handed to the browser or the system, under this name. */
  | { readonly type: 'saveGiven'; readonly file: string }
  | { readonly type: 'notASave'; readonly file: string }
  /** The file was saved in another game: open it in this one all the same? */
  | { readonly type: 'saveOfOther'; readonly pack: Text }
  /** A shared page will keep no save. */
  | { readonly type: 'savesUnkept'; readonly failure: BrowserFailure }
  /** A zip holds a version of this pack: update it? */
  | { readonly type: 'updatePack'; readonly pack: Text }
  | { readonly type: 'removePack'; readonly pack: Text }
  /** The studio does not change a pack that came with the game: make a mod of it? */
  | { readonly type: 'makeMod'; readonly pack: Text; readonly isInGame: boolean }
  /** One file was given in place of a pack's folder. */
  | { readonly type: 'loneFile' }
  /** The studio's last edits could not be written: leave it all the same? */
  | { readonly type: 'leaveUnwritten' }
  | { readonly type: 'closeUnwritten' }
  | { readonly type: 'resetControls' }
  | { readonly type: 'settingsDamaged' }
  | { readonly type: 'settingsNewer' };

export interface PackSummary {
  readonly id: string;
  readonly name: Text;
  readonly about?: Text;
  readonly author?: Text;
  /** `given` is the folder named on the command line. */
  readonly origin: 'shipped' | 'user' | 'given';
}
