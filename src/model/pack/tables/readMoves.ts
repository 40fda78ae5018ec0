import type { Move } from '../../content/tables';
import type { PackLayer } from '../PackLayer';
import type { Report } from '../Problem';
import { keysOf } from '../sections/Fields';
import { orUnlimited, percent, whole } from '../sections/values';
import { tableComplaints } from './complaints';
import { buildTable, mergeTable, nameOf, NAMING, type NamedTable } from './mergeTable';
import {
  checkChance,
  DETAIL_KEYS,
  EFFECT_KEYS,
  readEffects,
  readPriority,
  type EffectNames,
} from './readEffects';

const SCHEMA = {
  ...NAMING,
  about: 'text',
  ...keysOf('value', ['charges', 'accuracy', 'priority', ...EFFECT_KEYS, ...DETAIL_KEYS]),
} as const;

export function readMoves(
  layers: readonly PackLayer[],
  names: EffectNames,
  report: Report,
): NamedTable<Move> {
  return buildTable(mergeTable(layers, 'moves', SCHEMA, report), 'move', (row) => {
    const { fields } = row;
    if (fields.understood && !EFFECT_KEYS.some((key) => fields.written(key)))
      report(fields.title.place, tableComplaints.noEffect(fields.title.text));
    checkChance(fields, report);
    const { type, effects, statChance } = readEffects(fields, names, report);
    const charges = fields.read('charges', orUnlimited(whole(1)));
    return {
      name: nameOf(row),
      type,
      charges: charges === Infinity ? undefined : charges,
      accuracy: fields.read('accuracy', percent(1)) ?? 100,
      effects,
      about: fields.text('about'),
      priority: fields.read('priority', readPriority) || undefined,
      statChance,
    };
  });
}
