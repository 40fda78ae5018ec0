// What tables of moves say otherwise than moves.txt does.
import { toId } from '../../content/Text';
import type { Report } from '../Problem';
import { complaints, hint } from '../sections/complaints';
import { numberIn } from './cells';
import { sheetComplaints } from './complaints';
import { CATEGORY } from './headers';
import { asFiller, valueOf, type RowValue, type RowValues } from './RowValues';

const SPECIAL = /^(special|speciale|spe|spec|sp)\.?$/;
const NOT_SPECIAL = /^(physical|physique|phys|phy|status|statut|other|autre)\.?$/;
/** Where 0 is a value like another, or a mistake that the reader tells. */
const ZERO_COUNTS = ['name', 'also', 'about', 'accuracy', 'charges', 'priority', 'special', CATEGORY];
/** The days from 1900 to 2020 and to 2050, which is how a spreadsheet holds a date. */
const DAY_NUMBERS = { from: 43_831, to: 54_789 } as const;

/** The keys that a chance is the chance of. */
function isDecidedBy(chance: string, { key }: RowValue): boolean {
  return chance === 'chance' ? key.endsWith('status') : /(attack|defence|speed)$/.test(key);
}

function readCategory(value: RowValue, report: Report): RowValues {
  const word = toId(value.text);
  if (SPECIAL.test(word) || NOT_SPECIAL.test(word))
    return [{ ...value, key: 'special', text: SPECIAL.test(word) ? 'yes' : 'no' }];
  if (value.key === 'special')
    return [
      numberIn(word) === 1 ? { ...value, text: 'yes' } : numberIn(word) === 0 ? asFiller(value) : value,
    ];
  report(
    value.place,
    complaints.unknown('word', value.text, hint(undefined, ['physical', 'special', 'status'])),
  );
  return [];
}

export function moveRow(values: RowValues, report: Report): RowValues {
  const damage = valueOf(values, 'damage');
  const days = numberIn(damage?.text) ?? 0;
  if (damage && days >= DAY_NUMBERS.from && days <= DAY_NUMBERS.to)
    report(damage.place, sheetComplaints.dayNumber(damage.text));
  return values.flatMap((value): RowValues => {
    const { key, text } = value;
    if (key === CATEGORY || key === 'special') return readCategory(value, report);
    const number = numberIn(text.replace(/ ?%$/, ''));
    // A power below 0 is a table's own code for a move that works some other way.
    if (key === 'power' && number !== undefined && number < 0) return [asFiller(value)];
    if (number !== 0 || ZERO_COUNTS.includes(key)) return [value];
    const isMeant =
      key.endsWith('chance') && values.some((one) => isDecidedBy(key, one) && numberIn(one.text) !== 0);
    return [isMeant ? value : asFiller(value)];
  });
}
