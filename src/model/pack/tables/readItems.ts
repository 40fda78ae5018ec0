import type { Item, ItemUse, Move, Species } from '../../content/tables';
import type { PackLayer } from '../PackLayer';
import type { Report } from '../Problem';
import { complaints } from '../sections/complaints';
import { keysOf, type Fields } from '../sections/Fields';
import type { Names } from '../sections/Names';
import type { Phrase } from '../sections/Phrase';
import { oneOf, percent, slug, whole, type Reader } from '../sections/values';
import { tableComplaints } from './complaints';
import { buildTable, mergeTable, nameOf, NAMING } from './mergeTable';
import { healing, type EffectNames } from './readEffects';
import { readNoun, type TableOfNouns } from './readNouns';

const SCHEMA = {
  ...NAMING,
  gender: 'value',
  plural: 'value',
  about: 'text',
  ...keysOf('value', ['picture', 'price', 'use', 'value', 'status', 'trait', 'move']),
} as const;

const USES = [
  ...(['heal', 'revive', 'ball', 'cure', 'refill', 'hold', 'evolve', 'teach', 'repel'] as const),
  ...(['key', 'badge', 'treasure'] as const),
];
/** The uses that each key is for. */
const USES_OF_KEY = {
  value: ['heal', 'revive', 'ball', 'repel'],
  status: ['cure'],
  trait: ['hold'],
  move: ['teach'],
} as const;
const USUAL_REPEL_STEPS = 100;
/** Stands for a use that has a mistake. */
const NO_USE: ItemUse = { type: 'treasure' };

type ItemNames = EffectNames & { readonly moves: Names<Move> };

export interface ItemTable extends TableOfNouns<Item> {
  readonly titles: ReadonlyMap<string, Phrase>;
}

function readUse(fields: Fields<keyof typeof SCHEMA>, names: ItemNames, report: Report): ItemUse {
  fields.require('use');
  const type = fields.read('use', oneOf(USES));
  if (!type) return NO_USE;
  for (const key of ['status', 'value', 'trait', 'move'] as const) {
    const [written, uses] = [fields.written(key), USES_OF_KEY[key]];
    if (written && !uses.some((use) => use === type))
      report(written.place, complaints.idleKey(written.text, `use = ${uses.join(' / ')}`));
  }
  switch (type) {
    case 'heal':
    case 'revive':
      fields.require('value');
      return { type, amount: fields.read('value', healing) ?? { value: 1, percent: false } };
    case 'ball':
      fields.require('value');
      return { type, chance: fields.read('value', percent(1)) ?? 1 };
    case 'cure':
      return { type, status: fields.read('status', names.status) };
    case 'hold':
      fields.require('trait');
      return { type, trait: fields.read('trait', names.trait) ?? '' };
    case 'teach': {
      fields.require('move');
      const move = fields.read('move', names.moves.read);
      return move ? { type, move } : NO_USE;
    }
    case 'repel':
      return { type, steps: fields.read('value', whole(1)) ?? USUAL_REPEL_STEPS };
    default:
      return { type };
  }
}

/** Reads the name of an item that must have that use. One whose own use has a mistake is let pass. */
export function itemFor(use: 'hold' | 'evolve', items: Names<Item>): Reader<Item> {
  return (phrase, report) => {
    const item = items.read(phrase, report);
    if (!item || item.use.type === use || item.use === NO_USE) return item;
    return void report(phrase.place, tableComplaints.wrongUse(phrase.text, use));
  };
}

export function checkEvolvers(
  { byId, titles }: ItemTable,
  species: ReadonlyMap<string, Species>,
  report: Report,
): void {
  const named = new Set(
    [...species.values()].flatMap(({ itemEvolutions = [] }) => itemEvolutions.map(({ item }) => item)),
  );
  for (const [id, { text, place }] of titles)
    if (byId.get(id)?.use.type === 'evolve' && !named.has(id))
      report(place, tableComplaints.evolvesNobody(text));
}

export function readItems(layers: readonly PackLayer[], names: ItemNames, report: Report): ItemTable {
  const merged = mergeTable(layers, 'items', SCHEMA, report);
  const table = buildTable(merged, 'item', (row) => ({
    id: row.id,
    name: nameOf(row),
    about: row.fields.text('about'),
    picture: row.fields.read('picture', slug),
    price: row.fields.read('price', whole(0)) ?? 0,
    use: readUse(row.fields, names, report),
  }));
  const titles = new Map(merged.rows.map(({ id, fields }) => [id, fields.title]));
  return { ...table, titles, nouns: merged.rows.map((row) => readNoun(row, layers, 'plural')) };
}
