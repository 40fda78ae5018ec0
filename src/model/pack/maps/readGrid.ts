import type { Place } from '../../content/Place';
import type { Terrains } from '../../content/terrain';
import type { Cell } from '../../geometry';
import { LIMITS } from '../../storage/limits';
import type { Report } from '../Problem';
import { complaints } from '../sections/complaints';
import { slice, withThreeDots, type Phrase } from '../sections/Phrase';
import { mapComplaints } from './complaints';
import { isMark, PLAIN_SIGN } from './legend';

export const MOST_MARKED_CELLS = 100_000;
export const LONG_DASH = /[–—]/;

export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly rows: readonly Phrase[];
  /** The cells of each mark, in reading order. */
  readonly marks: ReadonlyMap<string, readonly Cell[]>;
  /** When it is not, cells may be missing or out of line, and nothing is concluded from them. */
  readonly sound: boolean;
}

export const NO_GRID: Grid = { width: 0, height: 0, rows: [], marks: new Map(), sound: false };

/** Empty outside the grid. */
export function signAt({ rows }: Grid, { x, y }: Cell): string {
  return rows[y]?.text.charAt(x) ?? '';
}

export function placeOf({ rows }: Grid, { x, y }: Cell, fallback: Place): Place {
  const row = rows[y];
  return row ? { ...row.place, column: row.place.column + x } : fallback;
}

/** The commonest length, so that the odd row is blamed even when it comes first. */
export function usualWidth(rows: readonly Phrase[]): number {
  const counts = new Map<number, number>();
  for (const { text } of rows) counts.set(text.length, (counts.get(text.length) ?? 0) + 1);
  return [...counts].sort((one, other) => other[1] - one[1])[0]?.[0] ?? 0;
}

function overflow(rows: readonly Phrase[]): Place | undefined {
  const wide = rows.find(({ text }) => text.length > LIMITS.mapSide);
  return wide ? slice(wide, LIMITS.mapSide).place : rows[LIMITS.mapSide]?.place;
}

export function readGrid(typed: readonly Phrase[], { grounds, props }: Terrains, report: Report): Grid {
  const signs = new Set(PLAIN_SIGN + [...grounds, ...props].map((terrain) => terrain?.signs).join(''));
  const lines = signs.has('…') ? typed : typed.map(withThreeDots);
  const excess = overflow(lines);
  if (excess) {
    report(excess, mapComplaints.tooLarge(LIMITS.mapSide));
    return NO_GRID;
  }
  const spaced = lines.find(({ text }) => /\s/.test(text));
  if (spaced) {
    const column = spaced.place.column + spaced.text.search(/\s/);
    report({ ...spaced.place, column }, mapComplaints.notARow());
  }
  const rows = lines.filter(({ text }) => !/\s/.test(text));
  const width = usualWidth(rows);
  const marks = new Map<string, Cell[]>();
  const strangers = new Set<string>();
  let sound = !spaced;
  let marked = 0;
  for (const [y, row] of rows.entries()) {
    let x = 0;
    for (const sign of row.text) {
      if (signs.has(sign)) {
        x++;
        continue;
      }
      if (isMark(sign)) {
        const cells = marks.get(sign) ?? [];
        cells.push({ x, y });
        marks.set(sign, cells);
      } else if (!strangers.has(sign)) {
        strangers.add(sign);
        const complaint = LONG_DASH.test(sign)
          ? mapComplaints.longDash(sign)
          : mapComplaints.unknownSign(sign, [...signs].join(' '));
        report(slice(row, x).place, complaint);
      }
      if (isMark(sign) && ++marked > MOST_MARKED_CELLS) {
        report(slice(row, x).place, complaints.tooMany(MOST_MARKED_CELLS));
        return NO_GRID;
      }
      x++;
    }
    if (x !== width && !strangers.has(LONG_DASH.exec(row.text)?.[0] ?? ''))
      report(slice(row, Math.min(x, width)).place, mapComplaints.ragged(x, width));
    sound &&= x === width;
  }
  return { width, height: rows.length, rows, marks, sound: sound && strangers.size === 0 };
}
