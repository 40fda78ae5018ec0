// What tables of species say otherwise than species.txt does.
import { toId } from '../../content/Text';
import type { Report } from '../Problem';
import { spells } from '../sections/vocabulary';
import { readLevel } from '../tables/levels';
import { numberIn } from './cells';
import { sheetComplaints } from './complaints';
import { BOTH_SPECIALS, EVOLUTION_LEVEL } from './headers';
import { asFiller, valueOf, type RowValue, type RowValues } from './RowValues';

const SPECIALS = ['special attack', 'special defence'];

function isNothing({ text }: RowValue): boolean {
  return numberIn(text) === 0 || spells(text, 'none');
}

/** A species in one column and a level in another. The first may also say it all, as in `Ashkit with Sun stone`. */
function joinEvolution(into: RowValue | undefined, level: RowValue | undefined, report: Report): RowValues {
  const hasLevel = level !== undefined && !isNothing(level);
  if (!into || isNothing(into)) {
    if (hasLevel) report(level.place, sheetComplaints.halfEvolution());
    return into ? [asFiller(into)] : [];
  }
  if (hasLevel) {
    const from = readLevel(level, report);
    return from === undefined ? [] : [{ ...into, text: `${into.text} ${from}` }];
  }
  if (/\d$|\s(with|avec)\s/i.test(into.text)) return [into];
  report(into.place, sheetComplaints.halfEvolution());
  return [];
}

export function speciesRow(values: RowValues, keys: ReadonlySet<string>, report: Report): RowValues {
  const into = valueOf(values, 'evolves');
  const isSplit = keys.has(EVOLUTION_LEVEL);
  const firstType = valueOf(values, 'types');
  const read = values.flatMap((value): RowValues => {
    const { key, text } = value;
    if (key === EVOLUTION_LEVEL || (isSplit && value === into)) return [];
    if (key === BOTH_SPECIALS)
      return SPECIALS.filter((one) => !valueOf(values, one)).map((one) => ({ ...value, key: one }));
    if (key !== 'types') return key === 'evolves' && isNothing(value) ? [asFiller(value)] : [value];
    // Some tables give a creature of one type that type twice.
    const isRepeated = firstType && value !== firstType && toId(text) === toId(firstType.text);
    return isRepeated ? [] : [{ ...value, text: text.replace(/[/|]/g, ',') }];
  });
  return isSplit ? [...read, ...joinEvolution(into, valueOf(values, EVOLUTION_LEVEL), report)] : read;
}
