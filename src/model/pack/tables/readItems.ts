import type { Item, ItemUse } from '../../content/tables';
import type { Status } from '../../content/Trait';
import type { PackLayer } from '../PackLayer';
import type { Report } from '../Problem';
import { complaints } from '../sections/complaints';
import { keysOf, type Fields } from '../sections/Fields';
import type { Names } from '../sections/Names';
import { oneOf, percent, slug, whole } from '../sections/values';
import { buildTable, mergeTable, nameOf, NAMING } from './mergeTable';
import { healing } from './readMoves';
import { readNoun, type TableOfNouns } from './readNouns';

const SCHEMA = {
  ...NAMING,
  gender: 'value',
  plural: 'value',
  about: 'text',
  ...keysOf('value', ['picture', 'price', 'use', 'value', 'status']),
} as const;

const USES = ['heal', 'revive', 'ball', 'cure', 'refill', 'key', 'badge', 'treasure'] as const;

function readUse(fields: Fields<keyof typeof SCHEMA>, statuses: Names<Status>, report: Report): ItemUse {
  fields.require('use');
  const type = fields.read('use', oneOf(USES));
  if (!type) return { type: 'treasure' };
  const [value, status] = [fields.written('value'), fields.written('status')];
  if (status && type !== 'cure') report(status.place, complaints.idleKey(status.text, 'use = cure'));
  if (type === 'heal' || type === 'revive' || type === 'ball') {
    fields.require('value');
    if (type === 'ball') return { type, chance: fields.read('value', percent(1)) ?? 1 };
    return { type, amount: fields.read('value', healing) ?? { value: 1, percent: false } };
  }
  if (value) report(value.place, complaints.idleKey(value.text, 'use = heal / revive / ball'));
  return type === 'cure' ? { type, status: fields.read('status', statuses.read)?.id } : { type };
}

export function readItems(
  layers: readonly PackLayer[],
  statuses: Names<Status>,
  report: Report,
): TableOfNouns<Item> {
  const merged = mergeTable(layers, 'items', SCHEMA, report);
  const table = buildTable(merged, 'item', (row) => ({
    id: row.id,
    name: nameOf(row),
    about: row.fields.text('about'),
    picture: row.fields.read('picture', slug),
    price: row.fields.read('price', whole(0)) ?? 0,
    use: readUse(row.fields, statuses, report),
  }));
  return { ...table, nouns: merged.rows.map((row) => readNoun(row, layers, 'plural')) };
}
