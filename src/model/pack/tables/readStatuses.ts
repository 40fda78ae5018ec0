import { STATUS_LOOKS, type Amount, type Status } from '../../content/tables';
import type { PackLayer } from '../PackLayer';
import type { Report } from '../Problem';
import { amount, decimal, oneOf, percent, whole, yesOrNo } from '../sections/values';
import { buildTable, mergeTable, nameOf, NAMING, type NamedTable } from './mergeTable';

const SCHEMA = {
  ...NAMING,
  look: 'value',
  damage: 'value',
  drains: 'value',
  'block chance': 'value',
  'block damage': 'value',
  'ends when hit': 'value',
  'damage factor': 'value',
  lasts: 'value',
} as const;

const NOTHING: Amount = { value: 0, percent: false };
const LARGEST_FACTOR = 10;
const loss = amount(whole(0), decimal(0, 100));

export function readStatuses(layers: readonly PackLayer[], report: Report): NamedTable<Status> {
  return buildTable(mergeTable(layers, 'statuses', SCHEMA, report), 'status', (row) => {
    const { id, fields } = row;
    const blockChance = fields.read('block chance', percent()) ?? 0;
    const likeliestLook =
      STATUS_LOOKS.find((look) => look === id) ?? (blockChance > 0 ? 'paralysie' : 'poison');
    fields.dependsOn('drains', 'damage');
    fields.dependsOn('block damage', 'block chance');
    return {
      id,
      name: nameOf(row),
      look: fields.read('look', oneOf(STATUS_LOOKS)) ?? likeliestLook,
      damage: fields.read('damage', loss) ?? NOTHING,
      drains: fields.read('drains', yesOrNo) ?? false,
      blockChance,
      blockDamage: fields.read('block damage', loss) ?? NOTHING,
      endsWhenHit: fields.read('ends when hit', yesOrNo) ?? false,
      damageFactor: fields.read('damage factor', decimal(0, LARGEST_FACTOR)) ?? 1,
      lasts: fields.read('lasts', yesOrNo) ?? false,
    };
  });
}
