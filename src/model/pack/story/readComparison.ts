// `shells >= 3`, and the same of coins, of an item or of the catalogue.
import { ALWAYS, type Condition } from '../../content/Condition';
import { LARGEST_COUNT } from '../../content/Script';
import { plainNumeral } from '../reading/numerals';
import { complaints, hint } from '../sections/complaints';
import { slice, splitFirst, type Phrase } from '../sections/Phrase';
import { whole } from '../sections/values';
import { recognise, spells } from '../sections/vocabulary';
import { storyComplaints } from './complaints';
import { EXAMPLES } from './examples';
import { sumIn } from './flagSums';
import type { Scope } from './Scope';

export const readCount = whole(-LARGEST_COUNT, LARGEST_COUNT);

/** Every comparison is made of these. */
type AtLeast = (least: number) => Condition;

const COMPARISON = /[<>=≤≥≠][<>=!]*|!=+/;
const SIGNS: Readonly<Record<string, string>> = {
  ...{ '≥': '>=', '=>': '>=', '≤': '<=', '=<': '<=' },
  ...{ '==': '=', '≠': '!=', '<>': '!=' },
};
const MIRRORED: Readonly<Record<string, string>> = { '<': '>', '<=': '>=', '>': '<', '>=': '<=' };

function compare(atLeast: AtLeast, sign: string, value: number): Condition | undefined {
  const below = (least: number): Condition => ({ type: 'not', of: atLeast(least) });
  const equal: Condition = { type: 'all', of: [atLeast(value), below(value + 1)] };
  const bySign: Readonly<Record<string, Condition>> = {
    ...{ '>=': atLeast(value), '>': atLeast(value + 1), '<': below(value), '<=': below(value + 1) },
    ...{ '=': equal, '!=': { type: 'not', of: equal } },
  };
  return bySign[sign];
}

/** What the player has, of which there are never fewer than none. */
function holdingCalled(name: string, { names }: Scope): AtLeast | undefined {
  const [item, species] = [names.items.find(name), names.species.find(name)];
  if (item) return (count) => ({ type: 'has', item: item.id, count });
  if (species)
    return (count) => ({ type: 'inTeam', kin: { species: species.id, name: species.name, level: 1, count } });
  if (recognise(name, ['coins', 'money'])) return (amount) => ({ type: 'money', amount });
  return spells(name, 'caught') ? (count) => ({ type: 'caught', count }) : undefined;
}

function readMeasure(written: Phrase, scope: Scope): AtLeast | undefined {
  const { counters, flags, names, report } = scope;
  const [first, rest] = splitFirst(written);
  const { text, place } = rest.text !== '' && spells(first.text, 'has') ? rest : written;
  const counter = counters.read({ text, place }, scope.replacements);
  if (counter !== undefined) return (least) => ({ type: 'counter', counter, least });
  const holding = holdingCalled(text, scope);
  if (holding) return (least) => (least > 0 ? holding(least) : ALWAYS);
  if (spells(text, 'level')) return void report(place, complaints.shape(EXAMPLES.hasLevel));
  if (flags.isRaised(text)) return void report(place, storyComplaints.flagCompared(text));
  if (sumIn(written)) return void report(place, storyComplaints.sumInCondition(written.text));
  const near = counters.nearest(text) ?? names.items.nearest(text);
  return void report(place, storyComplaints.counterNeverSet(text, hint(near)));
}

export function isComparison({ text }: Phrase): boolean {
  return COMPARISON.test(text);
}

export function readComparison(clause: Phrase, scope: Scope): Condition | undefined {
  const { 0: written = '', index = 0 } = COMPARISON.exec(clause.text) ?? {};
  const sign = SIGNS[written] ?? written;
  const [left, right] = [slice(clause, 0, index), slice(clause, index + written.length)];
  if (left.text === '' || right.text === '' || !compare(() => ALWAYS, sign, 0))
    return void scope.report(clause.place, complaints.shape(EXAMPLES.comparison));
  const isMirrored = /^[+-]?[\d.]+$/.test(plainNumeral(left.text));
  const [name, amount] = isMirrored ? [right, left] : [left, right];
  const measure = readMeasure(name, scope);
  const value = measure && readCount(amount, scope.report);
  if (!measure || value === undefined) return undefined;
  return compare(measure, isMirrored ? (MIRRORED[sign] ?? sign) : sign, value);
}
