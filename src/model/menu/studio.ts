import type { Item } from '../content/tables';
import type { Text } from '../content/Text';
import type { CreatureLook } from '../creature/Creature';
import type { MarkKind } from '../pack/maps/markSections';
import type { Tool } from '../studio/StudioScene';

/** The studio's own words, which the renderer translates. */
export type StudioWord =
  | Tool
  | MarkKind
  | ('studio' | 'palette' | 'tools' | 'maps' | 'thisMap' | 'newMap' | 'creatures' | 'problems' | 'aids')
  | ('undo' | 'redo' | 'playHere' | 'newGameHere' | 'leave' | 'back' | 'create' | 'apply' | 'move' | 'remove')
  | ('name' | 'look' | 'facing' | 'movement' | 'team' | 'sight' | 'skill' | 'count' | 'hidden' | 'goThrough')
  | ('setting' | 'music' | 'size' | 'width' | 'height' | 'north' | 'south' | 'west' | 'east' | 'removeMap')
  | ('wild' | 'chance' | 'species' | 'level' | 'topLevel' | 'weight' | 'addCreature' | 'firstTeam')
  | ('line' | 'addLine' | 'addChallenge' | 'addLastWords' | 'start' | 'ending' | 'newThing' | 'otherEnd')
  | ('game' | 'goal' | 'whichOne' | 'none' | 'erase' | 'done');

/** A word of the studio's, or a text as it is. */
export type StudioText = Text | { readonly word: StudioWord };

/** A small picture of what an entry stands for. */
export type Swatch =
  | { readonly of: 'terrain'; readonly sign: string }
  | { readonly of: 'person' | 'object'; readonly look: string }
  | { readonly of: 'creature'; readonly look: CreatureLook }
  | { readonly of: 'item'; readonly item: Item };

/** With no name, it goes by its picture's. Left and right change the value of a dial. */
export interface FieldLabel {
  readonly kind: 'field';
  readonly name?: StudioText;
  readonly value?: StudioText;
  readonly picture?: Swatch;
  readonly isDial?: boolean;
  /** A line of a script, whose name is its key. */
  readonly isLine?: boolean;
}

export type TextForm = 'line' | 'name' | 'number';
export const LONGEST_TEXT = 1000;

export type StudioSubject =
  /** The map that is being edited. It has no entries. */
  | { readonly kind: 'canvas' }
  /** A column of fields, on the side of the screen that the cursor is not on. */
  | {
      readonly kind: 'form';
      readonly title: StudioText;
      readonly detail?: string;
      readonly side: 'left' | 'right';
    }
  /** A grid of pictures. In a long one, `sought` is what has been typed to narrow it. */
  | { readonly kind: 'gallery'; readonly title: StudioText; readonly sought?: string }
  /** Entries: the text itself, then a row of fields and a grid of letters. `caret` is an index in the text. */
  | {
      readonly kind: 'writing';
      readonly title: StudioText;
      readonly form: TextForm;
      readonly text: string;
      readonly caret: number;
      readonly isSelected: boolean;
      /** In letters, of which no more are taken past `LONGEST_TEXT`. */
      readonly length: number;
    };
