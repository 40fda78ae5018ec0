import type { Place } from '../../content/Place';
import { toId } from '../../content/Text';
import type { Cell } from '../../geometry';
import { LIMITS } from '../../storage/limits';
import { nearest } from '../nearest';
import type { SourceFile } from '../PackFolder';
import type { Report } from '../Problem';
import { ErrorBudget } from './ErrorBudget';
import { withoutHeadings } from './headings';
import { joinNumbers } from './joinNumbers';
import { mapComplaints, type ClassicMarkKind } from './mapComplaints';
import { FIELDS, isNumber, readNumber, valueOf } from './numbers';
import { readRows } from './tokens';
import type { Token, Words } from './words';

export interface PlacedCell extends Cell {
  readonly place: Place;
}

export interface Mark extends PlacedCell {
  readonly kind: ClassicMarkKind;
}

/** The lines of `map.txt`, before they are laid on a grid. */
export interface Marks {
  readonly marks: readonly Mark[];
  /** Its `x` is the width and its `y` the height. */
  readonly size?: PlacedCell;
  readonly start?: PlacedCell;
}

const KINDS: ReadonlyMap<number, ClassicMarkKind> = new Map([
  [1, 'house'],
  [3, 'grass'],
  [5, 'plant'],
  [6, 'tree'],
  [7, 'trainer'],
]);

const KEYWORDS: ReadonlyMap<string, 'size' | 'start'> = new Map([
  ['size', 'size'],
  ['taille', 'size'],
  ['start', 'start'],
  ['depart', 'start'],
]);

const FIELD_COUNT = 3;

function mayBeTitle([first]: Words): boolean {
  return !KEYWORDS.has(toId(first.text));
}

export function readMarks(source: SourceFile, passOn: Report): Marks {
  const budget = new ErrorBudget(passOn);
  const { report } = budget;
  const marks: Mark[] = [];
  const settings: { size?: PlacedCell; start?: PlacedCell } = {};
  for (const row of withoutHeadings(readRows(source, 'cells', report), 'map', mayBeTitle, report)) {
    const [first] = row.tokens;
    if (budget.runsOutAt(first.place)) break;
    const keyword = isNumber(first) ? undefined : KEYWORDS.get(toId(first.text));
    const whole = joinNumbers(
      row.tokens,
      ({ apart }) => apart.length > FIELD_COUNT - Number(Boolean(keyword)),
    );
    // `size = 20 x 15` is as clear as `size 20 15`.
    const tokens = keyword ? whole.filter(({ text }) => !/^[=x×]$/i.test(text)) : whole;
    const [, second, third, extra] = tokens;
    if (row.broken) continue;
    if (!second || !third || extra || !(keyword || isNumber(first))) {
      const known = keyword !== undefined || isNumber(first);
      const suggestion = known ? undefined : nearest(first.text, KEYWORDS.keys());
      report(((known && extra) || first).place, mapComplaints.badLine(suggestion));
    } else if (keyword) {
      const earlier = settings[keyword];
      if (earlier) report(first.place, mapComplaints.repeated(first.text, earlier.place.line));
      else settings[keyword] = (keyword === 'size' ? readSize : readCell)(second, third, report);
    } else {
      const [cell, kind] = [readCell(whole[0], second, report), readKind(third, report)];
      if (cell && kind) marks.push({ x: cell.x, y: cell.y, place: cell.place, kind });
    }
  }
  return { marks, ...settings };
}

function readCell(across: Token, down: Token, report: Report): PlacedCell | undefined {
  const [x, y] = [readNumber(across, FIELDS.x, 0, report), readNumber(down, FIELDS.y, 0, report)];
  return x === undefined || y === undefined ? undefined : { x, y, place: across.place };
}

function readSize(across: Token, down: Token, report: Report): PlacedCell | undefined {
  const [x, y] = [readNumber(across, FIELDS.width, 1, report), readNumber(down, FIELDS.height, 1, report)];
  if (x === undefined || y === undefined) return undefined;
  if (Math.max(x, y) <= LIMITS.mapSide) return { x, y, place: across.place };
  report((x > LIMITS.mapSide ? across : down).place, mapComplaints.tooLarge(LIMITS.mapSide));
  return undefined;
}

function readKind(token: Token, report: Report): ClassicMarkKind | undefined {
  const kind = KINDS.get(valueOf(token));
  if (!kind) report(token.place, mapComplaints.unknownType(token.text));
  return kind;
}
