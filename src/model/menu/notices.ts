import type { Text } from '../content/Text';

export type WriteFailure = 'diskFull' | 'readOnly' | 'other';

/** What had to give way, for a save to open in a pack that has changed. */
export type Adjustment =
  | { readonly type: 'movedToSafety'; readonly lostMap: boolean }
  | { readonly type: 'speciesGone'; readonly name: Text };

export type Notice =
  | { readonly type: 'saved' }
  | { readonly type: 'overwrite' }
  /** A new game will take the autosave over. */
  | { readonly type: 'startOver' }
  | { readonly type: 'saveFailed'; readonly failure: WriteFailure }
  /** Another copy of the game wrote there: overwrite? */
  | { readonly type: 'saveConflict' }
  /** The game could not be saved: leave it all the same? */
  | { readonly type: 'quitUnsaved' }
  | { readonly type: 'saveDamaged' }
  /** The slot is damaged: open its backup? */
  | { readonly type: 'useBackup' }
  | { readonly type: 'saveNewer' }
  | { readonly type: 'adjusted'; readonly adjustments: readonly Adjustment[] }
  | { readonly type: 'resetControls' }
  | { readonly type: 'settingsDamaged' }
  | { readonly type: 'settingsNewer' }
  /** The game's files cannot be reached. */
  | { readonly type: 'hostLost' };

export interface PackSummary {
  readonly id: string;
  readonly name: Text;
  readonly about?: Text;
  /** `given` is the folder named on the command line. */
  readonly origin: 'shipped' | 'user' | 'given';
}
