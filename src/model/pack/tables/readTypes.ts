import type { Place } from '../../content/Place';
import type { CreatureType, TypeId } from '../../content/tables';
import type { PackLayer } from '../PackLayer';
import type { Report } from '../Problem';
import { keysOf, type Fields } from '../sections/Fields';
import type { Names } from '../sections/Names';
import type { Reader } from '../sections/values';
import { tableComplaints } from './complaints';
import { buildTable, mergeTable, nameOf, NAMING, type TableRow, type NamedTable } from './mergeTable';

const SCHEMA = {
  ...NAMING,
  colour: 'value',
  look: 'value',
  ...keysOf('list', ['strong against', 'weak against', 'useless against', 'fears', 'resists', 'ignores']),
} as const;
type Key = keyof typeof SCHEMA;

/** A new type gives both sides of the chart by itself, so that adding one touches no other. */
const FACTORS = [
  { key: 'strong against', factor: 2, attacking: true },
  { key: 'weak against', factor: 0.5, attacking: true },
  { key: 'useless against', factor: 0, attacking: true },
  { key: 'fears', factor: 2, attacking: false },
  { key: 'resists', factor: 0.5, attacking: false },
  { key: 'ignores', factor: 0, attacking: false },
] as const;

const PLAIN = { colour: '#9a9484', look: 'normal' } as const;
const MOST_TYPES = 2;

const colour: Reader<string> = ({ text, place }, report) => {
  const digits = /^#?([\da-f]{6})$/i.exec(text)?.[1];
  if (!digits) report(place, tableComplaints.badColour(text));
  return digits && `#${digits.toLowerCase()}`;
};

type Chart = ReadonlyMap<TypeId, Map<TypeId, { factor: number; place: Place }>>;

function readChart(
  rows: readonly TableRow<Key>[],
  ids: Names<TypeId>,
  packs: readonly string[],
  report: Report,
): Chart {
  const chart: Chart = new Map(rows.map(({ id }) => [id, new Map()]));
  for (const { id, fields } of rows) {
    for (const { key, factor, attacking } of FACTORS) {
      for (const { other, place } of fields.list(key, (name) => ({
        other: ids.read(name, report),
        ...name,
      }))) {
        if (other === undefined) continue;
        const [attacker, defender] = attacking ? [id, other] : [other, id];
        const earlier = chart.get(attacker)?.get(defender);
        if (earlier?.place.pack === place.pack && earlier.factor !== factor) {
          report(place, tableComplaints.twoFactors(earlier.place.line));
        } else if (!earlier || packs.indexOf(earlier.place.pack) < packs.indexOf(place.pack)) {
          chart.get(attacker)?.set(defender, { factor, place });
        }
      }
    }
  }
  return chart;
}

export function readTypes(
  layers: readonly PackLayer[],
  report: Report,
): NamedTable<CreatureType> & { readonly idNames: Names<TypeId> } {
  const merged = mergeTable(layers, 'types', SCHEMA, report);
  const ids = buildTable(merged, 'type', ({ id }) => id).names;
  const packs = layers.map(({ id }) => id);
  const chart = readChart(merged.rows, ids, packs, report);
  const builtIn = new Set(
    merged.rows.filter((row) => row.fields.title.place.pack === packs[0]).map(({ id }) => id),
  );
  const table = buildTable(merged, 'type', (row) => {
    const look = row.fields.read('look', ids.read) ?? row.id;
    return {
      id: row.id,
      name: nameOf(row),
      colour: row.fields.read('colour', colour) ?? PLAIN.colour,
      look: builtIn.has(look) ? look : PLAIN.look,
      against: new Map([...(chart.get(row.id) ?? [])].map(([defender, { factor }]) => [defender, factor])),
    };
  });
  return { ...table, idNames: ids };
}

/** The one or two types of a creature. */
export function creatureTypes<Other extends string>(
  fields: Fields<Other | 'types'>,
  types: Names<CreatureType>,
): TypeId[] {
  const chosen = new Set<TypeId>();
  return fields.list('types', (name, report) => {
    const id = types.read(name, report)?.id;
    if (id === undefined) return undefined;
    if (chosen.size < MOST_TYPES && !chosen.has(id)) {
      chosen.add(id);
      return id;
    }
    report(name.place, tableComplaints.typeCount());
    return undefined;
  });
}
