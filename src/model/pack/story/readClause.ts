import type { Condition } from '../../content/Condition';
import { LARGEST_COUNT } from '../../content/Script';
import { complaints } from '../sections/complaints';
import { slice, splitFirst, type Phrase } from '../sections/Phrase';
import { percent, whole } from '../sections/values';
import { recognise, spells } from '../sections/vocabulary';
import type { TableNames } from '../tables/TableNames';
import { storyComplaints } from './complaints';
import { goodsOf, isCreature, kinOf, namesSomething } from './goods';
import type { Scope } from './Scope';

export const TESTS = ['has', 'beaten', 'caught', 'won'] as const;
const EXAMPLES = { has: 'has Potion', beaten: 'beaten B', caught: 'caught 5', won: 'won' } as const;

/** A `when` or a `needs` is asked `always`. An `if` is asked `once`, perhaps after a contest. */
export type Asking = 'always' | 'once' | 'afterContest';

export const readCount = whole(-LARGEST_COUNT, LARGEST_COUNT);

const COMPARISON = /[<>=!≤≥≠]+/;
const SIGNS: Readonly<Record<string, string>> = {
  ...{ '≥': '>=', '=>': '>=', '≤': '<=', '=<': '<=' },
  ...{ '==': '=', '≠': '!=', '<>': '!=' },
};

function compare(counter: string, sign: string, value: number): Condition | undefined {
  const atLeast = (least: number): Condition => ({ type: 'counter', counter, least });
  const below = (least: number): Condition => ({ type: 'not', of: atLeast(least) });
  const equal: Condition = { type: 'all', of: [atLeast(value), below(value + 1)] };
  const bySign: Readonly<Record<string, Condition>> = {
    ...{ '>=': atLeast(value), '>': atLeast(value + 1), '<': below(value), '<=': below(value + 1) },
    ...{ '=': equal, '!=': { type: 'not', of: equal } },
  };
  return bySign[SIGNS[sign] ?? sign];
}

function readComparison(
  clause: Phrase,
  { 0: sign, index }: RegExpExecArray,
  scope: Scope,
): Condition | undefined {
  const { counters, report } = scope;
  const [name, amount] = [slice(clause, 0, index), slice(clause, index + sign.length)];
  if (name.text === '' || amount.text === '' || !compare('', sign, 0))
    return void report(clause.place, complaints.shape('shells >= 3'));
  const counter = counters.read(name, report);
  const value = counter === undefined ? undefined : readCount(amount, report);
  return counter === undefined || value === undefined ? undefined : compare(counter, sign, value);
}

/** A flag that a script sets is that flag, whatever it looks like. */
function readUntested(clause: Phrase, scope: Scope, asking: Asking): Condition | undefined {
  const { flags, names, report } = scope;
  const flag = (): Condition => ({ type: 'flag', flag: flags.test(clause) });
  if (flags.isRaised(clause.text)) return flag();
  const time = recognise(clause.text, ['day', 'night']);
  if (time) {
    if (!names.day) return void report(clause.place, storyComplaints.noDayLength(clause.text));
    const night: Condition = { type: 'night', cycle: names.day };
    return time === 'night' ? night : { type: 'not', of: night };
  }
  const [first, rest] = splitFirst(clause);
  if (spells(first.text, 'chance') && /^[\d.,]/.test(rest.text)) {
    if (asking === 'always') return void report(clause.place, storyComplaints.chanceOutsideIf());
    return { type: 'chance', percent: percent()(rest, report) ?? 0 };
  }
  const comparison = COMPARISON.exec(clause.text);
  return comparison && comparison[0] !== '!' ? readComparison(clause, comparison, scope) : flag();
}

/** Whether a clause is `has` or `caught`, then the whole name of an item or a species. */
export function namesOwnable(clause: Phrase, names: TableNames): boolean {
  const [first, rest] = splitFirst(clause);
  return recognise(first.text, ['has', 'caught']) !== undefined && namesSomething(rest, names);
}

export function readClause(clause: Phrase, scope: Scope, asking: Asking): Condition | undefined {
  const { names, report } = scope;
  const [first, rest] = splitFirst(clause);
  const test = recognise(first.text, TESTS);
  if (!test) return readUntested(clause, scope, asking);
  if ((test === 'won') !== (rest.text === ''))
    return void report(clause.place, complaints.shape(EXAMPLES[test]));
  switch (test) {
    case 'has': {
      if (isCreature(rest, names)) {
        const kin = kinOf(names)(rest, report);
        return kin && { type: 'inTeam', kin };
      }
      const goods = goodsOf(names.items)(rest, report);
      if (goods?.type !== 'items') return goods;
      return { type: 'has', item: goods.stack.item.id, count: goods.stack.count };
    }
    case 'beaten': {
      const trainer = scope.trainer(rest, report);
      return trainer && { type: 'beaten', trainer: trainer.id };
    }
    case 'caught': {
      if (/^[+-]?[\d.,]/.test(rest.text) && !names.species.find(rest.text))
        return { type: 'caught', count: whole(1)(rest, report) ?? 1 };
      const species = names.species.read(rest, report);
      return species && { type: 'hasCaught', species: species.id };
    }
    case 'won':
      if (asking !== 'afterContest') report(clause.place, storyComplaints.nothingToWin());
      return { type: 'won' };
  }
}
