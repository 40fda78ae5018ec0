import { chanceOf, STATUS_LOOKS, type Status } from '../../content/Trait';
import type { PackLayer } from '../PackLayer';
import type { Report } from '../Problem';
import { keysOf } from '../sections/Fields';
import { oneOf, yesOrNo } from '../sections/values';
import { buildTable, mergeTable, nameOf, NAMING, type NamedTable } from '../tables/mergeTable';
import { block } from './block';
import { damage } from './damage';
import { damageFactor } from './damageFactor';
import { endsWhenHit } from './endsWhenHit';

/** What a status can do, with the keys that say so. At one moment, they act in this order. */
const STATUS_RULES = [
  { read: damage, keys: ['damage', 'drains'] },
  { read: block, keys: ['block chance', 'block damage'] },
  { read: endsWhenHit, keys: ['ends when hit'] },
  { read: damageFactor, keys: ['damage factor'] },
] as const;

const SCHEMA = {
  ...NAMING,
  ...keysOf('value', ['look', ...STATUS_RULES.flatMap(({ keys }) => keys), 'lasts']),
};

export function readStatuses(layers: readonly PackLayer[], report: Report): NamedTable<Status> {
  return buildTable(mergeTable(layers, 'statuses', SCHEMA, report), 'status', (row) => {
    const { id, fields } = row;
    const parts = STATUS_RULES.map(({ read }) => read(fields, id));
    const reactions = parts.flatMap((part) => part.reactions ?? []).filter(({ chance }) => chance > 0);
    const usualLook = chanceOf({ reactions }, 'attacking', 'block') > 0 ? 'paralysie' : 'poison';
    return {
      kind: 'status',
      id,
      name: nameOf(row),
      look: fields.read('look', oneOf(STATUS_LOOKS)) ?? STATUS_LOOKS.find((look) => look === id) ?? usualLook,
      reactions,
      modifiers: parts.flatMap((part) => part.modifiers ?? []).filter(({ factor }) => factor !== 1),
      lasts: fields.read('lasts', yesOrNo) ?? false,
      keys: Object.assign({}, ...parts.map(({ keys }) => keys)),
    };
  });
}
