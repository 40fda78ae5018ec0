import type { Move } from '../../content/tables';
import type { PackLayer } from '../PackLayer';
import type { Report } from '../Problem';
import { keysOf } from '../sections/Fields';
import type { Phrase } from '../sections/Phrase';
import { orUnlimited, percent, whole } from '../sections/values';
import { sheetComplaints } from '../spreadsheets/complaints';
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

export const SCHEMA = {
  ...NAMING,
  about: 'text',
  ...keysOf('value', ['charges', 'accuracy', 'priority', ...EFFECT_KEYS, ...DETAIL_KEYS]),
} as const;

export interface MoveTable extends NamedTable<Move> {
  /** The moves that a pack adds, or has a row for. */
  ownedBy(pack: string): readonly Move[];
}

export function readMoves(layers: readonly PackLayer[], names: EffectNames, report: Report): MoveTable {
  const merged = mergeTable(layers, 'moves', SCHEMA, report);
  const idle: Phrase[] = [];
  const table = buildTable(merged, 'move', (row): Move => {
    const { fields } = row;
    if (fields.understood && !EFFECT_KEYS.some((key) => fields.written(key))) {
      const inSheet = row.inSheets.at(-1);
      if (inSheet) idle.push(inSheet);
      else report(fields.title.place, tableComplaints.noEffect(fields.title.text));
    }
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
  // A table made for another game has moves that ours cannot express. They must not keep the others from playing.
  for (const { sheet } of merged.sheets) {
    const own = idle
      .filter(({ place }) => place.pack === sheet.pack)
      .sort((one, other) => one.place.line - other.place.line);
    if (own[0]) report(own[0].place, sheetComplaints.idleMoves(own.map(({ text }) => text)));
  }
  const ownedBy = (pack: string): Move[] =>
    merged.rows
      .filter(({ fields, inSheets }) => [fields.title, ...inSheets].some(({ place }) => place.pack === pack))
      .flatMap(({ id }) => table.byId.get(id) ?? []);
  return { ...table, ownedBy };
}
