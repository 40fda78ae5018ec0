// One cell of the type chart can be written under either of its two types, under several keys, or in a spreadsheet's
// square. So two packs may disagree on it with no key in common.
import { inLanguage } from '../../content/Text';
import type { PackLayer } from '../PackLayer';
import { overlook } from '../Problem';
import { listOf } from '../sections/Phrase';
import { recognise } from '../sections/vocabulary';
import { readMatrix, type MatrixCell } from '../spreadsheets/readMatrix';
import { CHART_KEYS, FACTORS } from '../tables/readChart';
import { readTypes } from '../tables/readTypes';
import type { Claim } from './Claim';
import { entrySections, sheetOf } from './entrySections';
import type { NamedTables } from './plainSpelling';

function listedCells(layer: PackLayer, names: NamedTables): MatrixCell[] {
  return entrySections(layer, 'types', names).flatMap(({ title, lines }) =>
    lines.flatMap(({ key, value }) => {
      const [own, word] = [names.types.find(title.text)?.id, recognise(key.text, CHART_KEYS)];
      const side = FACTORS.find((one) => one.key === word);
      if (own === undefined || !side || !value) return [];
      return listOf(value).flatMap(({ text, place }) => {
        const other = names.types.find(text)?.id;
        if (other === undefined) return [];
        const [attacker, defender] = side.attacking ? [own, other] : [other, own];
        return [{ attacker, defender, factor: side.factor, place }];
      });
    }),
  );
}

/** The chart of the layers below tells which way round a square is drawn. */
function drawnCells(layer: PackLayer, below: readonly PackLayer[], names: NamedTables): MatrixCell[] {
  const sheet = sheetOf(layer, 'types', names);
  if (!sheet) return [];
  const { byId } = readTypes(below, overlook);
  const usual = (attacker: string, defender: string): number | undefined =>
    byId.has(attacker) && byId.has(defender) ? (byId.get(attacker)?.against.get(defender) ?? 1) : undefined;
  return readMatrix(sheet, readTypes([...below, layer], overlook).idNames, usual, overlook);
}

/** Layers run from `base` up. */
export function chartClaims(layers: readonly PackLayer[], names: NamedTables): Claim[] {
  const nameOf = (id: string): string => inLanguage(names.types.find(id)?.name ?? id, 'en');
  return layers
    .flatMap((layer, rank) => [
      ...drawnCells(layer, layers.slice(0, rank), names),
      ...listedCells(layer, names),
    ])
    .map(({ attacker, defender, factor, place }) => ({
      kind: 'chart',
      family: 'chart',
      thing: attacker,
      part: defender,
      title: nameOf(attacker),
      label: nameOf(defender),
      place,
      value: () => String(factor),
    }));
}
