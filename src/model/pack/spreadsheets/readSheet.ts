// From the bytes of a CSV file to its cells. The separator is whichever makes the best row of headers, since a title,
// decimal commas or lists would mislead a count of the characters.
// The browser's build brings its own Buffer, so it runs in the page, in a worker and in Node alike.
import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import { LIMITS } from '../../storage/limits';
import { topOf } from '../PackFolder';
import type { Complaint, Report } from '../Problem';
import { checkCharacters, LINE_BREAK, plainText } from '../reading/decodeFile';
import { fileComplaints } from '../reading/fileComplaints';
import { sheetComplaints } from './complaints';
import { findHeader, type Header } from './findHeader';
import { cellsOf, findInSheet, type Sheet } from './Sheet';
import { SHEET_FILES, type SheetFile } from './sheetFiles';

const SEPARATORS = [';', '\t', ',', '|'];
/** Excel obeys this line and does not show it, so it counts as no row. */
const DECLARED_SEPARATOR = /^"?sep=(.)"?[;,\t]*\n/i;
const HEAD = { rows: 50, characters: 100_000 } as const;
/** Room for an empty row after each entry. The columns are all that a spreadsheet has. */
const MOST = { rows: 2 * LIMITS.tableEntries + HEAD.rows, columns: 16_384, cells: 1_000_000 } as const;
/** Three of the longest cells that a spreadsheet holds. */
const LONGEST_ROW = 100_000;
const TELLING_WORDS: Readonly<Record<SheetFile, RegExp>> = {
  species: /\b(hp|pv)\b/i,
  moves: /\b(power|puissance|pp)\b/i,
  types: /\b(0[.,]5|against|contre)\b/i,
};
const LINE_BREAKS = new RegExp(LINE_BREAK, 'g');

interface Parsed {
  readonly rows: string[][];
  /** The cell whose quotes are never closed, or that goes on for too long to tell. */
  readonly openQuote?: { readonly row: number; readonly column: number };
}

function textOf(bytes: Uint8Array): string | undefined {
  return plainText(bytes)?.replace(/\r{1,2}\n|\r/g, '\n');
}

function parseRows(text: string, delimiter: string, most: number, isLenient: boolean): Parsed {
  const rows: string[][] = [];
  try {
    // The library's own encoder would take longer than its parsing.
    parse(new TextEncoder().encode(text), {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: isLenient,
      trim: true,
      to: most,
      max_record_size: LONGEST_ROW,
      on_record: (cells) => void rows.push(cells.map((cell) => cell.replace(LINE_BREAKS, '\n').trim())),
    });
    return { rows };
  } catch (failure) {
    if (!(failure instanceof CsvError)) throw failure;
    return { rows, openQuote: { row: rows.length, column: Number(failure.index) } };
  }
}

/** A file typed by hand may have a quote inside a cell. One that opens a cell and swallows rows is still a mistake. */
function splitRows(text: string, delimiter: string, most: number): Parsed {
  const strict = parseRows(text, delimiter, most, false);
  if (!strict.openQuote) return strict;
  const lenient = parseRows(text, delimiter, most, true);
  const hasSwallowed = (cell: string): boolean => cell.startsWith('"') && cell.includes('\n');
  const row = lenient.rows.findIndex((cells) => cells.some(hasSwallowed));
  const column = lenient.rows[row]?.findIndex(hasSwallowed);
  return column === undefined ? lenient : { rows: lenient.rows.slice(0, row), openQuote: { row, column } };
}

function chooseSeparator(
  text: string,
  separators: readonly string[],
  table: SheetFile,
): (Header & { readonly separator: string }) | undefined {
  const head = text.slice(0, HEAD.characters);
  const found = separators.flatMap((separator) => {
    if (!head.includes(separator)) return [];
    const header = findHeader(splitRows(head, separator, HEAD.rows).rows, table);
    return header ? [{ ...header, separator }] : [];
  });
  return found.sort((one, other) => other.words - one.words)[0];
}

/** A spreadsheet may save a million empty rows after the last one. */
function withoutEmptyEnd(text: string, separator: string): string {
  let end = text.length;
  while (end > 0 && `\n "${separator}`.includes(text.charAt(end - 1))) end--;
  const lineEnd = text.indexOf('\n', end);
  // A quote alone on the next line closes a cell that ends with a line break.
  const isClosing = /^\n+"(?!")/.test(text.slice(lineEnd, lineEnd + HEAD.rows));
  return lineEnd < 0 || isClosing ? text : text.slice(0, lineEnd);
}

function occursMoreThan(most: number, sign: string, text: string): boolean {
  let at = -1;
  for (let count = 0; count <= most; count++) {
    at = text.indexOf(sign, at + 1);
    if (at < 0) return false;
  }
  return true;
}

/** Counted before parsing, so that a refusal is quick. Within quotes, a line break starts no row. */
function isPlainlyTooLarge(text: string, separator: string): boolean {
  return (
    occursMoreThan(MOST.cells, separator, text) ||
    (!text.includes('"') && occursMoreThan(MOST.rows, '\n', text))
  );
}

/** For a file given alone under another name. `hinted` is the table that its name points to. */
export function tableHeldBy(bytes: Uint8Array, hinted: SheetFile | undefined): SheetFile | undefined {
  const text = textOf(bytes) ?? '';
  const hasHeader = (table: SheetFile): boolean => chooseSeparator(text, SEPARATORS, table) !== undefined;
  if (hinted && hasHeader(hinted)) return hinted;
  const head = text.slice(0, HEAD.characters);
  return SHEET_FILES.find((table) => TELLING_WORDS[table].test(head) && hasHeader(table));
}

/**
 * A file that is no table at all gets a warning and no more, since older packs may hold anything under these names.
 * `onParsed` is told of the cells before any problem is located in them.
 */
export function readSheet(
  { pack, file }: Pick<Sheet, 'pack' | 'file'>,
  bytes: Uint8Array,
  table: SheetFile,
  report: Report,
  onParsed?: (sheet: Sheet) => void,
): Sheet | undefined {
  const top = topOf({ pack, file });
  const refuse = (complaint: Complaint): undefined => void report(top, complaint);
  if (bytes.length > LIMITS.fileBytes) return refuse(fileComplaints.tooLarge());
  const decoded = textOf(bytes);
  if (decoded === undefined) return refuse(sheetComplaints.notCsv());
  const [declaration = '', declared] = DECLARED_SEPARATOR.exec(decoded) ?? [];
  const whole = decoded.slice(declaration.length);
  const found = chooseSeparator(whole, declared ? [declared, ...SEPARATORS] : SEPARATORS, table);
  if (!found) return refuse(sheetComplaints.noHeader(table));

  const { separator, header, titles } = found;
  const text = withoutEmptyEnd(whole, separator);
  if (isPlainlyTooLarge(text, separator)) return refuse(sheetComplaints.tooLarge(MOST));
  const { rows, openQuote } = splitRows(text, separator, MOST.rows + 1);
  if (rows.length > MOST.rows || rows.some(({ length }) => length > MOST.columns))
    return refuse(sheetComplaints.tooLarge(MOST));
  // The parser gives nothing of the row that it could not finish.
  if (openQuote) rows.push([...Array<string>(Math.min(openQuote.column, MOST.columns)).fill('…'), '"']);
  const sheet: Sheet = { pack, file, rows, header, titles };
  onParsed?.(sheet);
  if (openQuote)
    return void report(cellsOf(sheet, openQuote.row).at(-1)?.place ?? top, sheetComplaints.openQuote());
  return checkCharacters((pattern) => findInSheet(sheet, pattern), report) ? sheet : undefined;
}
