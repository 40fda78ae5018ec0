import type { CreatureType, Item, Move, Species } from '../../content/tables';
import type { PackLayer } from '../PackLayer';
import type { Report } from '../Problem';
import { complaints } from '../sections/complaints';
import { keysOf, type Fields } from '../sections/Fields';
import type { Names } from '../sections/Names';
import { percent, slug, whole, type Reader } from '../sections/values';
import { tableComplaints } from './complaints';
import { readLevel, splitAtWord, splitLevel } from './levels';
import { buildTable, mergeTable, nameOf, NAMING, type TableRow } from './mergeTable';
import { ANATOMY_KEYS, readAnatomy } from './readAnatomy';
import { itemFor } from './readItems';
import type { MoveTable } from './readMoves';
import { readNoun, type TableOfNouns } from './readNouns';
import { creatureTypes } from './readTypes';
import { UsualMoves } from './UsualMoves';

export const SCHEMA = {
  ...NAMING,
  gender: 'value',
  about: 'text',
  picture: 'value',
  types: 'list',
  ...keysOf('value', ['hp', 'attack', 'defence', 'speed', 'special attack', 'special defence']),
  moves: 'list',
  evolves: 'list',
  ...keysOf('value', ['ability', 'catch rate']),
  ...ANATOMY_KEYS,
} as const;

const ORDINARY_STAT = 50;
const HIGHEST_CATCH_RATE = 1000;
const stat = whole(1, 999);

function lesson(moves: Names<Move>): Reader<Species['learns'][number]> {
  return (phrase, report) => {
    const { name, level } = splitLevel(phrase, moves);
    const move = moves.read(name, report);
    return move && { move, level: (level && readLevel(level, report)) ?? 1 };
  };
}

/** `Emberlord 16`, or `Ashkit with Sun stone`. */
function readEvolutions(
  fields: Fields<keyof typeof SCHEMA>,
  ids: Names<string>,
  items: Names<Item>,
): Pick<Species, 'evolution' | 'itemEvolutions'> {
  const ways = new Set<string | undefined>();
  const all = fields.list('evolves', (phrase, report) => {
    const { name, level } = splitLevel(phrase, ids);
    const [target, means] = ids.find(name.text)
      ? [name]
      : splitAtWord(phrase, 'with', (before) => ids.find(before.text) !== undefined, report);
    const into = ids.read(means ? target : name, report);
    const item = means && itemFor('evolve', items)(means, report)?.id;
    if (into && !level && !means) report(phrase.place, complaints.shape(`${name.text} 16`));
    const from = means ? undefined : level && readLevel(level, report);
    if (!into || (!from && !item)) return undefined;
    if (ways.has(item)) report(phrase.place, tableComplaints.twoEvolutions());
    ways.add(item);
    return { into, level: from, item };
  });
  const byItem = all.flatMap(({ item, into }) => (item ? [{ item, into }] : []));
  const [evolution] = all.flatMap(({ level, into }) => (level ? [{ level, into }] : []));
  return { evolution, itemEvolutions: byItem.length > 0 ? byItem : undefined };
}

/** Each line of evolution by level is walked once, and each circle reported once. Items may go round. */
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

interface SpeciesNames {
  readonly types: Names<CreatureType>;
  readonly moves: MoveTable;
  readonly items: Names<Item>;
  readonly trait: Reader<string>;
}

export function readSpecies(
  layers: readonly PackLayer[],
  { types, moves, items, trait }: SpeciesNames,
  report: Report,
): TableOfNouns<Species> {
  const merged = mergeTable(layers, 'species', SCHEMA, report);
  const ids = buildTable(merged, 'species', ({ id }) => id).names;
  const usual = new UsualMoves(moves);
  const table = buildTable(merged, 'species', (row): Species => {
    const { id, fields } = row;
    fields.require('types');
    const sheet = fields.written('moves') ? undefined : row.inSheets[0];
    if (!sheet) fields.require('moves');
    const species = {
      id,
      name: nameOf(row),
      about: fields.text('about'),
      picture: fields.read('picture', slug),
      anatomy: readAnatomy(fields),
      types: creatureTypes(fields, types),
      base: {
        maxHp: fields.read('hp', stat) ?? ORDINARY_STAT,
        attack: fields.read('attack', stat) ?? ORDINARY_STAT,
        defence: fields.read('defence', stat) ?? ORDINARY_STAT,
        speed: fields.read('speed', stat) ?? ORDINARY_STAT,
        specialAttack: fields.read('special attack', stat),
        specialDefence: fields.read('special defence', stat),
      },
      learns: fields.list('moves', lesson(moves.names)),
      ...readEvolutions(fields, ids, items),
      ability: fields.read('ability', trait),
      catchRate: fields.read('catch rate', percent(0, HIGHEST_CATCH_RATE)),
    };
    const learns = sheet ? usual.lessonsFor(species, sheet.place.pack) : species.learns;
    return { ...species, learns: learns.toSorted((one, other) => one.level - other.level) };
  });
  checkCycles(merged.rows, table.byId, report);
  return { ...table, nouns: merged.rows.map((row) => readNoun(row, layers)) };
}
