import type { Content } from '../content/Content';
import type { GameMap } from '../content/GameMap';
import type { Cell, Direction, Size, Spot } from '../geometry';
import type { Block } from '../pack/maps/blocks';
import type { MarkKind } from '../pack/maps/markSections';
import type { Problem } from '../pack/Problem';
import type { WriteFailure } from '../storage/failures';
import type { Edit, EditRefusal } from './Edit';
import type { Pin } from './pins';

export const TOOLS = ['pencil', 'rectangle', 'fill', 'pick', 'copy', 'paste', 'things', 'door'] as const;
export type Tool = (typeof TOOLS)[number];

/** All that an author can do in the studio. `press` and `release` are the mouse's button, or the key that confirms. */
export type StudioAction =
  | {
      readonly type:
        'press' | 'release' | 'cancel' | 'pick' | 'carry' | 'undo' | 'redo' | 'settle' | 'toggleAids';
    }
  | { readonly type: 'point'; readonly at: Cell }
  | { readonly type: 'step'; readonly direction: Direction; readonly cells: number }
  | { readonly type: 'scroll'; readonly by: Cell }
  | { readonly type: 'goTo'; readonly map: string; readonly at?: Cell }
  | { readonly type: 'chooseTool'; readonly tool: Tool }
  | { readonly type: 'chooseBrush'; readonly sign: string }
  | { readonly type: 'refuse'; readonly cause: 'broken' | 'noRoom' | 'changedOutside' }
  | { readonly type: 'edit'; readonly edit: Edit };

/** What the studio needs to be told next: what to put on a cell, what to change in a thing, or where a door leads. */
export type StudioPrompt = 'newThing' | 'thing' | 'otherEnd';

export type StudioRemark =
  | { readonly type: 'refused'; readonly refusal: EditRefusal }
  | { readonly type: 'undone' | 'redone' | 'copied' | 'linked' | 'takenIn' };

/** What is under way, and ends with the next press or release. */
export type Gesture =
  | { readonly type: 'stroke' }
  | { readonly type: 'frame'; readonly from: Cell }
  /** A thing is `held` from the press that may turn out to be a drag, and carried once it is one. */
  | { readonly type: 'carry'; readonly from: Cell; readonly block: Block; readonly isHeld: boolean }
  | { readonly type: 'door'; readonly from: Spot };

export interface StudioScene {
  readonly content: Content;
  /** With the stroke under way, which `content` does not have yet. */
  readonly map: GameMap;
  /** Its grid, one sign a cell. */
  readonly rows: readonly string[];
  readonly cursor: Cell;
  /** The cell in the middle of the screen. */
  readonly centre: Cell;
  readonly tool: Tool;
  readonly brush: string;
  readonly gesture?: Gesture;
  readonly copied?: Size;
  /** The sign of the terrain under the cursor, and the kind and mark of what stands there. */
  readonly under: { readonly sign: string; readonly kind?: MarkKind; readonly mark?: string };
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Whether the grid, the marks, the lines of sight and what is out of reach are drawn. */
  readonly showsAids: boolean;
  readonly watched: readonly Cell[];
  readonly problems: readonly Problem[];
  readonly pins: readonly Pin[];
  readonly outOfReach?: Uint8Array;
  readonly remark?: StudioRemark;
  /** `broken` while a text editor has left an error in the pack. */
  readonly disk: 'saved' | 'unsaved' | 'broken' | WriteFailure;
}
