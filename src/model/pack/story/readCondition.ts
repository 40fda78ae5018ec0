import { ALWAYS, type Condition, type Fact } from '../../content/Condition';
import { complaints } from '../sections/complaints';
import { listOf, slice, splitFirst, type Phrase } from '../sections/Phrase';
import { whole } from '../sections/values';
import { recognise, spells, suggest } from '../sections/vocabulary';
import type { TableNames } from '../tables/TableNames';
import { storyComplaints } from './complaints';
import { goodsOf } from './goods';
import type { Scope } from './Scope';

const TESTS = ['has', 'beaten', 'caught', 'won'] as const;
const AND = /(?<=\s)(?:and|et)(?=\s)/gi;
const OR = /(?<=\s)(?:or|ou)(?=\s)/i;
const EXAMPLES = { has: 'has Potion', beaten: 'beaten B', caught: 'caught 5', won: 'won' } as const;

export function canNameFlag(phrase: Phrase): boolean {
  const [first] = splitFirst(phrase);
  return !recognise(first.text, [...TESTS, 'not']) && phrase.text.search(AND) < 0 && !OR.test(phrase.text);
}

/** What an unknown flag may really be: an item without its `has`, or a misspelt test. */
export function likelyTest(text: string, names: TableNames): string | undefined {
  if (names.items.find(text)) return `has ${text}`;
  const [first = '', ...rest] = text.split(' ');
  const test = suggest(first, [...TESTS, 'not']);
  return test && [test, ...rest].join(' ');
}

function clausesOf(phrase: Phrase): Phrase[] {
  return listOf({ ...phrase, text: phrase.text.replace(AND, (word) => ','.padEnd(word.length)) });
}

function readFact(clause: Phrase, scope: Scope, afterContest: boolean): Fact | undefined {
  const { report } = scope;
  const [first, rest] = splitFirst(clause);
  const test = recognise(first.text, TESTS);
  if (!test) return { type: 'flag', flag: scope.flags.test(clause) };
  if ((test === 'won') !== (rest.text === '')) {
    report(clause.place, complaints.shape(EXAMPLES[test]));
    return undefined;
  }
  switch (test) {
    case 'has': {
      const goods = goodsOf(scope.names.items)(rest, report);
      if (goods?.type !== 'items') return goods;
      return { type: 'has', item: goods.stack.item.id, count: goods.stack.count };
    }
    case 'beaten': {
      const trainer = scope.trainer(rest, report);
      return trainer && { type: 'beaten', trainer: trainer.id };
    }
    case 'caught':
      return { type: 'caught', count: whole(1)(rest, report) ?? 1 };
    case 'won':
      if (!afterContest) report(clause.place, storyComplaints.nothingToWin());
      return { type: 'won' };
  }
}

/** Clauses joined by commas or `and`, each of which may start with `not`. */
export function readCondition(phrase: Phrase, scope: Scope, afterContest = false): Condition {
  const or = phrase.text.search(OR);
  if (or >= 0) {
    scope.report(slice(phrase, or).place, storyComplaints.noOr());
    return ALWAYS;
  }
  const of = clausesOf(phrase).flatMap((clause): Condition[] => {
    const [first, rest] = splitFirst(clause);
    const negated = rest.text !== '' && spells(first.text, 'not');
    const fact = readFact(negated ? rest : clause, scope, afterContest);
    return fact ? [negated ? { type: 'not', of: fact } : fact] : [];
  });
  return { type: 'all', of };
}
