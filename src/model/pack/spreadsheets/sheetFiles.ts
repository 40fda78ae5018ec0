// Which files are spreadsheets. The host and the title ask too, so this imports no reader.
import type { Place } from '../../content/Place';
import { toId } from '../../content/Text';
import { nearest } from '../nearest';

/** Each may be `NAME.csv` at the top of a pack, beside `NAME.txt` or in its place. */
export const SHEET_FILES = ['species', 'moves', 'types'] as const;
export type SheetFile = (typeof SHEET_FILES)[number];

/** Windows hides the extension, so people type it a second time, or save `species.txt` as a CSV. */
const EXTENSION = /( ?\.(csv|txt)){0,2} ?\.csv$/i;

/** What people call such files. "Moves by type" holds moves, and "Types of creatures" a chart, hence the order. */
const USUAL_NAMES: readonly (readonly [SheetFile, RegExp])[] = [
  ['moves', /move|capacite|attaque|attack/],
  ['types', /type|efficacit|effectiveness|faiblesse|weakness/],
  ['species', /species|espece|creature|monst|pokemon|dex|besti/],
];

/** The table that the game reads from a file at this path, if any. */
export function sheetNamed(path: string): SheetFile | undefined {
  const stem = EXTENSION.test(path) ? toId(path.replace(EXTENSION, '')) : undefined;
  return SHEET_FILES.find((name) => name === stem);
}

/** The table that a file of another name seems to hold. */
export function sheetMeantBy(path: string): SheetFile | undefined {
  const stem = toId(path.slice(path.lastIndexOf('/') + 1)).replace(/\.\w+$/, '');
  const near = nearest(stem, SHEET_FILES);
  return SHEET_FILES.find((name) => name === near) ?? USUAL_NAMES.find(([, words]) => words.test(stem))?.[0];
}

export function isCsv(path: string): boolean {
  return EXTENSION.test(path);
}

export function isInSheet({ file }: Place): boolean {
  return isCsv(file);
}
