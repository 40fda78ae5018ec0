import type { Condition } from '../../content/Condition';
import { complaints } from '../sections/complaints';
import { splitFirst, type Phrase } from '../sections/Phrase';
import { percent, whole } from '../sections/values';
import { recognise, spells } from '../sections/vocabulary';
import type { TableNames } from '../tables/TableNames';
import { storyComplaints } from './complaints';
import { splitAmount } from './Counters';
import { EXAMPLES } from './examples';
import { sumIn } from './flagSums';
import { goodsOf, isCreature, kinOf, namesSomething } from './goods';
import { isComparison, readComparison, readCount } from './readComparison';
import type { Scope } from './Scope';

export const TESTS = ['has', 'beaten', 'caught', 'won'] as const;

/** A `when` or a `needs` is asked `always`. An `if` is asked `once`, perhaps after a contest. */
export type Asking = 'always' | 'once' | 'afterContest';

/** What a slip in joining clauses leaves in one. */
const MISJOINED = /&&|\|\||^\(|^[^(]*\)$/;

/** A flag that a script sets is that flag, whatever it looks like. */
function readUntested(clause: Phrase, scope: Scope, asking: Asking): Condition | undefined {
  const { flags, names, report } = scope;
  const flag = (): Condition => ({ type: 'flag', flag: flags.test(clause) });
  if (flags.isRaised(clause.text)) return flag();
  const [, subject = '', moment = ''] = /^([^=]*)=+(.*)$/.exec(clause.text) ?? [];
  const time = recognise(spells(subject, 'time') ? moment : clause.text, ['day', 'night']);
  if (time) {
    if (!names.day) return void report(clause.place, storyComplaints.noDayLength(clause.text));
    const night: Condition = { type: 'night', cycle: names.day };
    return time === 'night' ? night : { type: 'not', of: night };
  }
  const [first, rest] = splitFirst(clause);
  if (spells(first.text, 'chance') && /^[\p{N}.,]/u.test(rest.text)) {
    if (asking === 'always') return void report(clause.place, storyComplaints.chanceOutsideIf());
    return { type: 'chance', percent: percent()(rest, report) ?? 0 };
  }
  if (isComparison(clause)) return readComparison(clause, scope);
  return sumIn(clause) ? void report(clause.place, storyComplaints.sumInCondition(clause.text)) : flag();
}

/** `has 3 shells`, of a counter. */
function readCounted(phrase: Phrase, { counters, replacements, report }: Scope): Condition | undefined {
  const { name, amount } = splitAmount(phrase);
  const counter = spells(name.text, 'coins') ? undefined : counters.read(name, replacements);
  if (counter === undefined) return undefined;
  return { type: 'counter', counter, least: (amount && readCount(amount, report)) ?? 1 };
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
  const isName = scope.flags.isRaised(clause.text) || namesOwnable(clause, names);
  if (!isName && test !== 'beaten' && MISJOINED.test(clause.text))
    return void report(clause.place, complaints.shape(EXAMPLES.joined));
  if (!test) return readUntested(clause, scope, asking);
  if (!isName && (test === 'has' || test === 'caught') && isComparison(clause))
    return readComparison(clause, scope);
  if ((test === 'won') !== (rest.text === ''))
    return void report(clause.place, complaints.shape(EXAMPLES[test]));
  switch (test) {
    case 'has': {
      const counted = isName ? undefined : readCounted(rest, scope);
      if (counted) return counted;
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
