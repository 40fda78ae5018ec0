import { toId } from '../../content/Text';
import type { Report } from '../Problem';
import type { Schema } from '../sections/Fields';
import { isBlank, numberIn, withoutExponent } from './cells';
import { sheetComplaints, type SpareColumn } from './complaints';
import { CATEGORY, HeaderReader, type ColumnHeading } from './headers';
import { cellsOf, columnLetter, headerOf, type Sheet } from './Sheet';
import type { SheetFile } from './sheetFiles';

export interface SheetColumn extends ColumnHeading {
  /** Its shares go from 0 to 1, and not from 0 to 100. */
  readonly countsToOne: boolean;
}

export interface SheetColumns {
  /** By rank. */
  readonly keyed: ReadonlyMap<number, SheetColumn>;
  /** In a chart, the ranks of those that are headed by a type. */
  readonly ofTypes: readonly number[];
}

/** The keys that take a per cent and nothing else. */
export const SHARE_KEYS = ['accuracy', 'chance', 'stat chance', 'recoil', 'drain', 'catch rate'];
const MOST_SUGGESTIONS = 100;

/** One `0.85` among per cents is a slip, but a column of such is a choice. A 1 alone tells nothing, save in accuracy. */
function countsToOne({ rows, header }: Sheet, column: number, key: string): boolean {
  if (!SHARE_KEYS.includes(key)) return false;
  const numbers = rows
    .slice(header + 1)
    .flatMap((cells) => numberIn(withoutExponent(cells[column] ?? '')) || []);
  const small = numbers.filter((value) => value > 0 && value <= 1);
  return 2 * small.length > numbers.length && (key === 'accuracy' || small.some((value) => value < 1));
}

function filledColumns({ rows, header }: Sheet): ReadonlySet<number> {
  const filled = new Set<number>();
  for (const cells of rows.slice(header + 1))
    cells.forEach((text, column) => void (filled.has(column) || isBlank(text) || filled.add(column)));
  return filled;
}

/** What each column holds, or nothing if none means anything. `isType` is for a chart. */
export function readColumns(
  sheet: Sheet,
  table: SheetFile,
  schema: Schema<string>,
  isType: (name: string) => boolean,
  report: Report,
): SheetColumns | undefined {
  const headers = cellsOf(sheet, sheet.header);
  const reader = new HeaderReader(table, schema, sheet.rows[sheet.header] ?? []);
  const filled = filledColumns(sheet);
  const keyed = new Map<number, SheetColumn>();
  const ofTypes: number[] = [];
  const spare = new Map<number, SpareColumn>();
  const holders = new Map<string, number>();
  const twins: [number, number][] = [];
  const isFirst = (meaning: string, rank: number): boolean => {
    const holder = holders.get(meaning);
    if (holder === undefined) holders.set(meaning, rank);
    else twins.push([holder, rank]);
    return holder === undefined;
  };
  headers.forEach(({ text }, rank) => {
    const heading = reader.read(text);
    if (rank === sheet.titles) {
      // Under `name.en`, a title is also the name in that language, which a mod may be changing.
      if (heading?.language) keyed.set(rank, { ...heading, countsToOne: false });
      isFirst(`name ${heading?.language}`, rank);
    } else if (table === 'types' && text !== '' && isType(text)) {
      if (isFirst(`type ${toId(text)}`, rank)) ofTypes.push(rank);
    } else if (heading) {
      const { key, language } = heading;
      if (schema[key] === 'list' || isFirst(`${key === CATEGORY ? 'special' : key} ${language}`, rank))
        keyed.set(rank, { ...heading, countsToOne: countsToOne(sheet, rank, key) });
    } else if (filled.has(rank) && !text.startsWith('#')) {
      const suggestion = spare.size < MOST_SUGGESTIONS ? reader.suggest(text) : undefined;
      spare.set(rank, { letter: columnLetter(rank), header: headerOf(sheet, rank), suggestion });
    }
  });
  const tell = (rank: number, complaint: Parameters<Report>[1]): void => {
    const header = headers[rank];
    if (header) report(header.place, complaint);
  };
  if (keyed.size + ofTypes.length === 0) return void tell(sheet.titles, sheetComplaints.noHeader(table));
  for (const [first, second] of twins)
    tell(second, sheetComplaints.twoColumns(columnLetter(first), headerOf(sheet, first)));
  const [firstSpare] = spare.keys();
  if (firstSpare !== undefined) tell(firstSpare, sheetComplaints.spareColumns([...spare.values()]));
  return { keyed, ofTypes };
}
