import type { CreatureType, MoveEffect, Move } from '../../content/tables';
import type { Status } from '../../content/Trait';
import type { PackLayer } from '../PackLayer';
import type { Report } from '../Problem';
import { keysOf, type Fields } from '../sections/Fields';
import type { Names } from '../sections/Names';
import { amount, decimal, LARGEST_NUMBER, orUnlimited, percent, range, whole } from '../sections/values';
import { tableComplaints } from './complaints';
import { buildTable, mergeTable, nameOf, NAMING, type NamedTable } from './mergeTable';

const SCHEMA = {
  ...NAMING,
  ...keysOf('value', ['type', 'power', 'damage', 'charges', 'accuracy', 'status', 'turns', 'chance', 'heal']),
  ...keysOf('value', ['attack', 'defence', 'speed', 'foe attack', 'foe defence', 'foe speed']),
} as const;
type MoveFields = Fields<keyof typeof SCHEMA>;

const STAT_CHANGES = [
  { key: 'attack', target: 'self', stat: 'attack' },
  { key: 'defence', target: 'self', stat: 'defence' },
  { key: 'speed', target: 'self', stat: 'speed' },
  { key: 'foe attack', target: 'foe', stat: 'attack' },
  { key: 'foe defence', target: 'foe', stat: 'defence' },
  { key: 'foe speed', target: 'foe', stat: 'speed' },
] as const;
const EFFECT_KEYS = ['power', 'damage', 'status', 'heal', ...STAT_CHANGES.map(({ key }) => key)] as const;

const USUAL_TURNS = 3;
const MOST_TURNS = 99;
const statChange = amount(whole(-LARGEST_NUMBER), decimal(-100, 300));
export const healing = amount(whole(1), decimal(1, 100));

function readEffects(fields: MoveFields, statuses: Names<Status>): MoveEffect[] {
  const effects: MoveEffect[] = [];
  const power = fields.read('power', whole(1));
  if (power) effects.push({ type: 'powerDamage', power });
  const damage = fields.read('damage', range(whole(0)));
  if (damage) effects.push({ type: 'rangeDamage', ...damage });
  const status = fields.read('status', statuses.read)?.id;
  const turns = fields.read('turns', whole(1, MOST_TURNS)) ?? USUAL_TURNS;
  const chance = fields.read('chance', percent()) ?? 100;
  if (status) effects.push({ type: 'status', status, turns, chance });
  for (const { key, target, stat } of STAT_CHANGES) {
    const by = fields.read(key, statChange);
    if (by) effects.push({ type: 'stat', target, stat, by });
  }
  const healed = fields.read('heal', healing);
  if (healed) effects.push({ type: 'heal', amount: healed });
  return effects;
}

function checkKeys(fields: MoveFields, report: Report): void {
  const damage = fields.written('damage');
  if (damage && fields.written('power')) report(damage.place, tableComplaints.powerAndDamage());
  if (fields.understood && !EFFECT_KEYS.some((key) => fields.written(key))) {
    report(fields.title.place, tableComplaints.noEffect(fields.title.text));
  }
  fields.dependsOn('turns', 'status');
  fields.dependsOn('chance', 'status');
}

export function readMoves(
  layers: readonly PackLayer[],
  { types, statuses }: { types: Names<CreatureType>; statuses: Names<Status> },
  report: Report,
): NamedTable<Move> {
  return buildTable(mergeTable(layers, 'moves', SCHEMA, report), 'move', (row) => {
    const { fields } = row;
    checkKeys(fields, report);
    const charges = fields.read('charges', orUnlimited(whole(1)));
    return {
      name: nameOf(row),
      type: fields.read('type', types.read)?.id,
      charges: charges === Infinity ? undefined : charges,
      accuracy: fields.read('accuracy', percent(1)) ?? 100,
      effects: readEffects(fields, statuses),
    };
  });
}
