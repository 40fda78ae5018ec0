import type { CreatureType, TypeId } from '../../content/tables';
import type { PackLayer } from '../PackLayer';
import type { Report } from '../Problem';
import { keysOf, type Fields } from '../sections/Fields';
import type { Names } from '../sections/Names';
import type { Reader } from '../sections/values';
import { tableComplaints } from './complaints';
import { buildTable, mergeTable, nameOf, NAMING, type NamedTable } from './mergeTable';
import { CHART_KEYS, readChart } from './readChart';

export const SCHEMA = {
  ...NAMING,
  colour: 'value',
  look: 'value',
  ...keysOf('list', CHART_KEYS),
} as const;

const PLAIN = { colour: '#9a9484', look: 'normal' } as const;
const MOST_TYPES = 2;

const colour: Reader<string> = ({ text, place }, report) => {
  const digits = /^#?([\da-f]{6})$/i.exec(text)?.[1];
  if (!digits) report(place, tableComplaints.badColour(text));
  return digits && `#${digits.toLowerCase()}`;
};

export function readTypes(
  layers: readonly PackLayer[],
  report: Report,
): NamedTable<CreatureType> & { readonly idNames: Names<TypeId> } {
  const merged = mergeTable(layers, 'types', SCHEMA, report);
  const ids = buildTable(merged, 'type', ({ id }) => id).names;
  const packs = layers.map(({ id }) => id);
  const chart = readChart(merged, ids, packs, report);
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
      against: chart.get(row.id) ?? new Map<TypeId, number>(),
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
