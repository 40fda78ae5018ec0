import type { CreatureType, Move, Species } from '../../content/tables';
import type { PackLayer } from '../PackLayer';
import type { Report } from '../Problem';
import { complaints } from '../sections/complaints';
import { keysOf } from '../sections/Fields';
import type { Names } from '../sections/Names';
import { slug, whole, type Reader } from '../sections/values';
import { tableComplaints } from './complaints';
import { readLevel, splitLevel } from './levels';
import { buildTable, mergeTable, nameOf, NAMING, type TableRow } from './mergeTable';
import { readNoun, type TableOfNouns } from './readNouns';
import { creatureTypes } from './readTypes';

const SCHEMA = {
  ...NAMING,
  gender: 'value',
  about: 'text',
  picture: 'value',
  types: 'list',
  ...keysOf('value', ['hp', 'attack', 'defence', 'speed']),
  moves: 'list',
  evolves: 'value',
} as const;

const ORDINARY_STAT = 50;
const stat = whole(1, 999);

function lesson(moves: Names<Move>): Reader<Species['learns'][number]> {
  return (phrase, report) => {
    const { name, level } = splitLevel(phrase, moves);
    const move = moves.read(name, report);
    return move && { move, level: (level && readLevel(level, report)) ?? 1 };
  };
}

function evolution(ids: Names<string>): Reader<Species['evolution']> {
  return (phrase, report) => {
    const { name, level } = splitLevel(phrase, ids);
    const into = ids.read(name, report);
    if (into && !level) report(phrase.place, complaints.shape(`${name.text} 16`));
    const from = level && readLevel(level, report);
    return into && from ? { level: from, into } : undefined;
  };
}

/** Each line of evolution is walked once, and each circle reported once. */
function checkCycles(
  rows: readonly TableRow<keyof typeof SCHEMA>[],
  species: ReadonlyMap<string, Species>,
  report: Report,
): void {
  const fieldsOf = new Map(rows.map(({ id, fields }) => [id, fields]));
  const reachedFrom = new Map<string, string>();
  for (const origin of species.keys()) {
    let id: string | undefined = origin;
    let last: string | undefined;
    while (id !== undefined && !reachedFrom.has(id)) {
      reachedFrom.set(id, origin);
      last = id;
      id = species.get(id)?.evolution?.into;
    }
    const fields = last === undefined ? undefined : fieldsOf.get(last);
    const closing = id !== undefined && reachedFrom.get(id) === origin && fields?.versions('evolves')[0];
    if (closing && fields) report(closing.place, tableComplaints.evolutionCycle(fields.title.text));
  }
}

export function readSpecies(
  layers: readonly PackLayer[],
  { types, moves }: { types: Names<CreatureType>; moves: Names<Move> },
  report: Report,
): TableOfNouns<Species> {
  const merged = mergeTable(layers, 'species', SCHEMA, report);
  const ids = buildTable(merged, 'species', ({ id }) => id).names;
  const table = buildTable(merged, 'species', (row): Species => {
    const { id, fields } = row;
    fields.require('types');
    fields.require('moves');
    return {
      id,
      name: nameOf(row),
      about: fields.text('about'),
      picture: fields.read('picture', slug),
      types: creatureTypes(fields, types),
      base: {
        maxHp: fields.read('hp', stat) ?? ORDINARY_STAT,
        attack: fields.read('attack', stat) ?? ORDINARY_STAT,
        defence: fields.read('defence', stat) ?? ORDINARY_STAT,
        speed: fields.read('speed', stat) ?? ORDINARY_STAT,
      },
      learns: fields.list('moves', lesson(moves)).sort((one, other) => one.level - other.level),
      evolution: fields.read('evolves', evolution(ids)),
    };
  });
  checkCycles(merged.rows, table.byId, report);
  return { ...table, nouns: merged.rows.map((row) => readNoun(row, layers)) };
}
