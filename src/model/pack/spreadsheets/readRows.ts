// Turns each row of a spreadsheet into what a text file would hold: a title, and a `key = value` for each cell that is
// not empty. The readers of the text files then take over, so any of their keys works as a column.
import { toId } from '../../content/Text';
import { LIMITS } from '../../storage/limits';
import type { Report } from '../Problem';
import { complaints } from '../sections/complaints';
import type { Schema } from '../sections/Fields';
import type { Phrase } from '../sections/Phrase';
import type { Section } from '../sections/readSections';
import { spells } from '../sections/vocabulary';
import { isBlank, isSpoilt, numberIn, unguarded, withoutExponent } from './cells';
import { sheetComplaints } from './complaints';
import { moveRow } from './moveRow';
import { readColumns, type SheetColumn, type SheetColumns } from './readColumns';
import type { RowValue, RowValues } from './RowValues';
import { cellsOf, type Sheet } from './Sheet';
import type { SheetFile } from './sheetFiles';
import { speciesRow } from './speciesRow';

export interface SheetRow extends Section {
  readonly values: RowValues;
  /** If not, a key that seems to be missing may be in the cell that could not be read. */
  readonly isSound: boolean;
}

export interface SheetTable extends SheetColumns {
  readonly sheet: Sheet;
  readonly rows: readonly SheetRow[];
}

const HIGHEST_RATE = 10;
const COMMENT = /^(#\s|\/\/)/;
const TOTAL = /^((grand |sub|sous[- ])?tota(l|ux)|moyenne|average) ?:?$/i;

function oneLine({ text, place }: Phrase, between = ' '): Phrase {
  return { text: text.replaceAll('\n', between).replaceAll('\t', ' '), place };
}

/** Gives nothing only after it has reported why. */
function readValue(
  written: Phrase,
  { key, language, number, countsToOne }: SheetColumn,
  form: Schema<string>[string] | undefined,
  report: Report,
): RowValue | undefined {
  const cell = oneLine(unguarded(written), form === 'list' ? ',' : ' ');
  if (isSpoilt(cell, form === 'text', report)) return undefined;
  const text = form === 'text' ? cell.text : withoutExponent(cell.text);
  const share = countsToOne ? numberIn(text) : undefined;
  if (share === undefined) return { key, language, number, text, place: cell.place };
  // Only a catch rate may pass 100 %.
  if (share > (key === 'catch rate' ? HIGHEST_RATE : 1))
    return void report(cell.place, sheetComplaints.otherScale(text));
  return { key, text: `${Number((100 * share).toFixed(4))} %`, place: cell.place };
}

/** A list may go on over several columns, of which the last are often `None`. */
function withoutSpareNones(values: RowValues): RowValues {
  const counts = new Map<string, number>();
  for (const { key } of values) counts.set(key, (counts.get(key) ?? 0) + 1);
  return values.filter(({ key, text }) => counts.get(key) === 1 || !spells(text, 'none'));
}

function toRow(title: Phrase, values: RowValues, isSound: boolean): SheetRow {
  const lines = values.map(({ key, language, text, place }) => ({
    key: { text: language ? `${key}.${language}` : key, place },
    value: { text, place },
  }));
  return { title, values, isSound, lines, rows: [] };
}

/** `isKnown` tells the names that other files give to entries of this table. */
export function readRows(
  sheet: Sheet,
  table: SheetFile,
  schema: Schema<string>,
  isKnown: (name: string) => boolean,
  report: Report,
): SheetTable | undefined {
  const titles = new Set(sheet.rows.slice(sheet.header + 1).map((cells) => toId(cells[sheet.titles] ?? '')));
  const columns = readColumns(
    sheet,
    table,
    schema,
    (name) => isKnown(name) || titles.has(toId(name)),
    report,
  );
  if (!columns) return undefined;
  const { keyed, ofTypes } = columns;
  const keys = new Set([...keyed.values()].map(({ key }) => key));
  const headers = sheet.rows[sheet.header] ?? [];
  const charted = new Set(ofTypes.map((rank) => toId(headers[rank] ?? '')));

  function readRow(cells: readonly Phrase[]): SheetRow | undefined {
    const first = cells.find(({ text }) => !isBlank(text));
    const isHeaderAgain = headers.every((header, rank) => header === (cells[rank]?.text ?? ''));
    if (!first || COMMENT.test(first.text) || isHeaderAgain) return undefined;
    const title = oneLine(unguarded(cells[sheet.titles] ?? { ...first, text: '' }));
    const isAlone =
      numberIn(first.text) === undefined && cells.every((cell) => cell === first || isBlank(cell.text));
    // A name is all that a new type needs, unless it is in a chart.
    const isEntry =
      isKnown(title.text) || (table === 'types' && (charted.size === 0 || charted.has(toId(title.text))));
    const isTotal = TOTAL.test(first.text) && (title.text === '' || title.text === first.text);
    if ((isAlone || isTotal) && !(isEntry && title.text !== ''))
      return void report(first.place, sheetComplaints.note(first.text));
    const extra = cells.slice(headers.length).find(({ text }) => text !== '');
    if (extra) report(extra.place, sheetComplaints.beyondHeaders());

    const values: RowValue[] = [];
    let isSound = !extra;
    for (const [rank, written] of extra ? [] : cells.entries()) {
      const column = keyed.get(rank);
      if (!column || isBlank(written.text)) continue;
      const value = readValue(written, column, schema[column.key], report);
      if (value) values.push(value);
      else isSound = false;
    }
    if (title.text === '' || /^#N\/A$/i.test(title.text)) {
      const hasFactor = ofTypes.some((rank) => !isBlank(cells[rank]?.text ?? ''));
      if (values.length > 0 || hasFactor) report(title.place, sheetComplaints.noName());
      return undefined;
    }
    if (isSpoilt(title, true, report)) return undefined;
    const given = withoutSpareNones(values).toSorted((one, other) => (one.number ?? 0) - (other.number ?? 0));
    const read =
      table === 'species'
        ? speciesRow(given, keys, report)
        : table === 'moves'
          ? moveRow(given, report)
          : given;
    return toRow(title, read, isSound);
  }

  const rows: SheetRow[] = [];
  for (let rank = sheet.header + 1; rank < sheet.rows.length; rank++) {
    const row = readRow(cellsOf(sheet, rank));
    if (row && rows.length === LIMITS.tableEntries) {
      report(row.title.place, complaints.tooMany(LIMITS.tableEntries));
      break;
    }
    if (row) rows.push(row);
  }
  return { ...columns, sheet, rows };
}
