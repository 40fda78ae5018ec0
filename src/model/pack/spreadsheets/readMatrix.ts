// A type chart drawn as a square. People put the attackers down the side or along the top, and a chart read the wrong
// way still plays, so only two readings pass in silence: the one that its corner states, and attackers down the side
// when the chart of the bases bears that out.
import type { TypeId } from '../../content/tables';
import { toId } from '../../content/Text';
import type { Report } from '../Problem';
import type { Names } from '../sections/Names';
import type { Phrase } from '../sections/Phrase';
import { factorIn, isBlank, isSpoilt, unguarded } from './cells';
import { sheetComplaints, type ChartExample } from './complaints';
import type { SheetTable } from './readRows';
import { cellsOf, columnLetter, headerOf } from './Sheet';

export interface MatrixCell extends Pick<Phrase, 'place'> {
  readonly attacker: TypeId;
  readonly defender: TypeId;
  readonly factor: number;
}

/** A cell, before it is known which of its two types attacks. */
interface Crossing extends Pick<MatrixCell, 'factor' | 'place'> {
  readonly row: NamedType;
  readonly column: NamedType;
}

interface NamedType extends Phrase {
  readonly id: TypeId;
}

type UsualFactor = (attacker: TypeId, defender: TypeId) => number | undefined;

const MOST_TYPES = 250;
const HIGHEST_FACTOR = 10;
/** One reading must agree with the bases this many times, and this many times as often as the other. */
const CLEAR_LEAD = 3;
const SIDES = /\b(?:(att|atk|atq|off)|def|cible|target)[a-z]*\.? ?(→|->|>)?/;

/** The first word of `attacker \ defender` is for the rows, unless its arrow points along the top. */
function statedIn(corner: string): boolean | undefined {
  const [word, attack, arrow] = SIDES.exec(toId(corner)) ?? [];
  return word === undefined ? undefined : (attack !== undefined) === (arrow === undefined);
}

function suggestedBy(crossings: readonly Crossing[], usual: UsualFactor): boolean | undefined {
  let [straight, turned] = [0, 0];
  for (const { row, column, factor } of crossings) {
    const [ifStraight, ifTurned] = [usual(row.id, column.id), usual(column.id, row.id)];
    if (ifStraight === ifTurned || factor === 1) continue;
    if (factor === ifStraight) straight++;
    if (factor === ifTurned) turned++;
  }
  if (Math.max(straight, turned) < CLEAR_LEAD * Math.max(1, Math.min(straight, turned))) return undefined;
  return straight > turned;
}

function doRowsAttack(
  corner: Phrase,
  crossings: readonly Crossing[],
  usual: UsualFactor,
  report: Report,
): boolean {
  const factors = new Map(crossings.map(({ row, column, factor }) => [`${row.id}\n${column.id}`, factor]));
  const oneWay = crossings.filter(
    ({ row, column, factor }) => factors.get(`${column.id}\n${row.id}`) !== factor,
  );
  const telling = oneWay.find(({ factor }) => factor > 1) ?? oneWay[0];
  if (!telling) return true;
  const [stated, suggested] = [statedIn(corner.text), suggestedBy(crossings, usual)];
  const rowsAttack = stated ?? suggested ?? true;
  const [attacker, defender] = rowsAttack ? [telling.row, telling.column] : [telling.column, telling.row];
  const example: ChartExample = { attacker: attacker.text, defender: defender.text, factor: telling.factor };
  if (suggested === !rowsAttack)
    report(corner.place, sheetComplaints.orientationDoubted(rowsAttack, example));
  else if (stated === undefined && suggested === undefined)
    report(corner.place, sheetComplaints.orientationUnknown(example));
  else if (stated === undefined && !rowsAttack)
    report(corner.place, sheetComplaints.orientationGuessed(example));
  return rowsAttack;
}

/** Charts leave the ordinary cells empty, as often as not. */
function readFactor(cell: Phrase, report: Report): number | undefined {
  if (isBlank(cell.text)) return 1;
  if (isSpoilt(cell, false, report)) return undefined;
  const factor = factorIn(unguarded(cell).text);
  if (factor !== undefined && factor <= HIGHEST_FACTOR) return factor;
  return void report(cell.place, sheetComplaints.badFactor(cell.text, HIGHEST_FACTOR));
}

/** `usual` is the chart of the bases, which says nothing of the types that they lack. */
export function readMatrix(
  { sheet, rows, ofTypes }: SheetTable,
  ids: Names<TypeId>,
  usual: UsualFactor,
  report: Report,
): MatrixCell[] {
  const headers = cellsOf(sheet, sheet.header);
  const corner = headers[sheet.titles];
  if (!corner || ofTypes.length === 0) return [];
  if (Math.max(rows.length, ofTypes.length) > MOST_TYPES) {
    report(corner.place, sheetComplaints.chartTooLarge(MOST_TYPES));
    return [];
  }
  const columns = new Map<TypeId, NamedType & { readonly rank: number }>();
  for (const rank of ofTypes) {
    const header = headers[rank];
    const id = header && ids.find(header.text);
    const twin = id === undefined ? undefined : columns.get(id);
    if (header && twin)
      report(header.place, sheetComplaints.twoColumns(columnLetter(twin.rank), headerOf(sheet, twin.rank)));
    else if (header && id !== undefined) columns.set(id, { ...header, id, rank });
  }
  const crossings = rows.flatMap(({ title }): Crossing[] => {
    const id = ids.find(title.text);
    if (id === undefined) return [];
    if (!columns.has(id) && usual(id, id) === undefined)
      report(title.place, sheetComplaints.noColumnForType(title.text));
    const cells = cellsOf(sheet, title.place.line - 1);
    return [...columns.values()].flatMap((column) => {
      const cell = cells[column.rank] ?? { ...title, text: '' };
      const factor = readFactor(cell, report);
      return factor === undefined ? [] : [{ row: { ...title, id }, column, factor, place: cell.place }];
    });
  });
  const rowsAttack = doRowsAttack(corner, crossings, usual, report);
  return crossings.map(({ row, column, factor, place }) => {
    const [attacker, defender] = rowsAttack ? [row.id, column.id] : [column.id, row.id];
    return { attacker, defender, factor, place };
  });
}
