import type { SourceFile } from './PackFolder';
import type { Sheet } from './spreadsheets/Sheet';

/** Each is `NAME.txt` at the top of a pack. `house` is the room behind the door of a classic house. */
export const TABLE_FILES = [
  'pack',
  'types',
  'statuses',
  'traits',
  'moves',
  'items',
  'species',
  'teams',
  'pictures',
  'house',
  'terrain',
  'settings',
  'quests',
  'region',
] as const;
export type TableFile = (typeof TABLE_FILES)[number];

/** The files of one folder that are written as `[Section]` and `key = value`. */
export interface PackLayer {
  readonly id: string;
  readonly tables: ReadonlyMap<TableFile, SourceFile>;
  /** The tables that are given as spreadsheets, beside those or in their place. */
  readonly sheets: ReadonlyMap<TableFile, Sheet>;
  /** Those in `maps/`, by their name without `.txt`. */
  readonly maps: ReadonlyMap<string, SourceFile>;
  /** Those in `music/`, likewise. */
  readonly scores: ReadonlyMap<string, SourceFile>;
  /** The paths of its pictures and sounds. */
  readonly media: readonly string[];
}
