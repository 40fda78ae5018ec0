// A spreadsheet goes through the readers of the text files, which locate words by line and character. So a row counts
// as one line, with its cells end to end, and `inSheetTerms` turns a character back into a column for the author.
import type { Place } from '../../content/Place';
import type { Problem } from '../Problem';
import type { Phrase } from '../sections/Phrase';

/** A CSV file once parsed. Its cells are trimmed, and may hold line breaks. */
export interface Sheet {
  readonly pack: string;
  readonly file: string;
  /** The empty ones too, so that each has the number that a spreadsheet shows. */
  readonly rows: readonly (readonly string[])[];
  /** The rank of the row of headers. */
  readonly header: number;
  /** The rank of the column that names the entries. */
  readonly titles: number;
}

const BETWEEN_CELLS = '; ';
const LETTERS = 26;
const LONGEST_HEADER = 30;

/** A for 0, Z for 25, then AA. */
export function columnLetter(rank: number): string {
  const last = String.fromCharCode('A'.charCodeAt(0) + (rank % LETTERS));
  return rank < LETTERS ? last : columnLetter(Math.floor(rank / LETTERS) - 1) + last;
}

export function cellsOf({ pack, file, rows }: Sheet, row: number): Phrase[] {
  let column = 1;
  return (rows[row] ?? []).map((text) => {
    const place = { pack, file, line: row + 1, column };
    column += text.length + BETWEEN_CELLS.length;
    return { text, place };
  });
}

/** The first cell that holds such a thing. */
export function findInSheet(sheet: Sheet, pattern: RegExp): Place | undefined {
  const row = sheet.rows.findIndex((cells) => cells.some((text) => pattern.test(text)));
  return cellsOf(sheet, row).find(({ text }) => pattern.test(text))?.place;
}

/** On one line, and short enough for a message. */
export function headerOf({ rows, header }: Sheet, column: number): string {
  const text = (rows[header]?.[column] ?? '').replace(/\s+/g, ' ');
  return text.length > LONGEST_HEADER ? `${text.slice(0, LONGEST_HEADER - 1)}…` : text;
}

/** Gives problems the column that a spreadsheet shows, and their row as a source. */
export function inSheetTerms<Found extends Place>(
  sheet: Sheet,
  problems: readonly Found[],
): (Found & Pick<Problem, 'source' | 'cell'>)[] {
  const rows = new Map<number, { source: string; cells: Phrase[] }>();
  return problems.map((problem) => {
    const { line, column: caret } = problem;
    const row = rows.get(line) ?? {
      source: (sheet.rows[line - 1] ?? []).join(BETWEEN_CELLS).replace(/[\n\t]/g, ' '),
      cells: cellsOf(sheet, line - 1),
    };
    rows.set(line, row);
    const rank = Math.max(
      0,
      row.cells.findLastIndex(({ place }) => place.column <= caret),
    );
    const cell = { letter: columnLetter(rank), header: headerOf(sheet, rank), caret };
    return { ...problem, column: rank + 1, source: row.source, cell };
  });
}
