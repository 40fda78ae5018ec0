// The type chart comes from the lists of each type, and from the squares that spreadsheets draw. A mod's word counts
// over its base's, and within one pack the text file's over the spreadsheet's.
import type { Place } from '../../content/Place';
import type { TypeId } from '../../content/tables';
import type { Report } from '../Problem';
import type { Names } from '../sections/Names';
import { sheetComplaints } from '../spreadsheets/complaints';
import { readMatrix } from '../spreadsheets/readMatrix';
import { isInSheet } from '../spreadsheets/sheetFiles';
import { tableComplaints } from './complaints';
import type { MergedTable } from './mergeTable';

/** A new type gives both sides of the chart by itself, so that adding one touches no other. */
export const FACTORS = [
  { key: 'strong against', factor: 2, attacking: true },
  { key: 'weak against', factor: 0.5, attacking: true },
  { key: 'useless against', factor: 0, attacking: true },
  { key: 'fears', factor: 2, attacking: false },
  { key: 'resists', factor: 0.5, attacking: false },
  { key: 'ignores', factor: 0, attacking: false },
] as const;

export const CHART_KEYS = FACTORS.map(({ key }) => key);
type ChartKey = (typeof CHART_KEYS)[number];

interface Given {
  readonly factor: number;
  readonly place: Place;
}

/** For each attacking type, its factor by defending type, where that is not 1. */
export function readChart<Other extends string>(
  { rows, sheets }: MergedTable<Other | ChartKey>,
  ids: Names<TypeId>,
  packs: readonly string[],
  report: Report,
): ReadonlyMap<TypeId, ReadonlyMap<TypeId, number>> {
  const chart = new Map(rows.map(({ id }) => [id, new Map<TypeId, Given>()]));
  const fieldsOf = new Map(rows.map(({ id, fields }) => [id, fields]));
  const layerOf = ({ pack }: Pick<Place, 'pack'>): number => packs.indexOf(pack);
  const rankOf = ({ place }: Given): number => 2 * layerOf(place) + (isInSheet(place) ? 0 : 1);

  function give(attacker: TypeId, defender: TypeId, given: Given): void {
    const earlier = chart.get(attacker)?.get(defender);
    if (!earlier || rankOf(earlier) < rankOf(given)) chart.get(attacker)?.set(defender, given);
    if (earlier?.place.pack !== given.place.pack || earlier.factor === given.factor) return;
    if (rankOf(earlier) === rankOf(given))
      return report(given.place, tableComplaints.twoFactors(earlier.place.line));
    const [{ place }, winner] = isInSheet(given.place) ? [given, earlier] : [earlier, given];
    report(place, sheetComplaints.overruled(winner.place.file, winner.place.line, `× ${winner.factor}`));
  }

  for (const { id, fields } of rows) {
    for (const { key, factor, attacking } of FACTORS) {
      for (const name of fields.list(key, (phrase) => phrase)) {
        const other = ids.read(name, report);
        if (other !== undefined)
          give(attacking ? id : other, attacking ? other : id, { factor, place: name.place });
      }
    }
  }

  for (const table of sheets) {
    const layer = layerOf(table.sheet);
    const isOlder = (id: TypeId): boolean => layerOf(fieldsOf.get(id)?.title.place ?? table.sheet) < layer;
    const usual = (attacker: TypeId, defender: TypeId): number | undefined => {
      if (!isOlder(attacker) || !isOlder(defender)) return undefined;
      const given = chart.get(attacker)?.get(defender);
      return given && layerOf(given.place) < layer ? given.factor : 1;
    };
    for (const { attacker, defender, ...cell } of readMatrix(table, ids, usual, report)) {
      // A list is replaced whole, so a text file's `strong against` stands for all the 2s of that type.
      const key = FACTORS.find(({ factor, attacking }) => attacking && factor === cell.factor)?.key;
      const list = key && fieldsOf.get(attacker)?.lastValue(key)?.place;
      const listed = chart.get(attacker)?.get(defender);
      const omission = list && { factor: 1, place: list };
      const isOmitted =
        omission && rankOf(omission) > rankOf(cell) && (!listed || rankOf(listed) < rankOf(cell));
      if (isOmitted) chart.get(attacker)?.set(defender, omission);
      give(attacker, defender, cell);
    }
  }

  return new Map(
    [...chart].map(([attacker, against]) => [
      attacker,
      new Map(
        [...against].flatMap(([defender, { factor }]) => (factor === 1 ? [] : [[defender, factor] as const])),
      ),
    ]),
  );
}
