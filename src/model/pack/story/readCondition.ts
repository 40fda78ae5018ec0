// A condition is alternatives joined by `or`, each made of clauses joined by commas or `and`. Brackets group.
import { ALWAYS, type Condition } from '../../content/Condition';
import { overlook } from '../Problem';
import { complaints } from '../sections/complaints';
import { slice, splitFirst, type Phrase } from '../sections/Phrase';
import { recognise, spells, suggest } from '../sections/vocabulary';
import { storyComplaints } from './complaints';
import { EXAMPLES } from './examples';
import { namesOwnable, readClause, TESTS, type Asking } from './readClause';
import type { Scope } from './Scope';

/** The comma inside a number joins nothing: `has 1,000 coins`, `shells > 2,5`, `chance 2,5 %`. */
const JOINTS = /(?<!\d),|,(?!\d{3}\b|\d+ ?(?:$|[,;)%]))|[;()]|(?<=\s)(?:and|et|or|ou)(?=\s)/gi;
const OR = /^o[ru]$/i;
/** How many joints a name such as `Clé en or` may hold. */
const MOST_JOINTS_IN_A_NAME = 3;
const DEEPEST = 10;

export function canNameFlag(phrase: Phrase): boolean {
  const [first] = splitFirst(phrase);
  return !recognise(first.text, [...TESTS, 'not']) && !/\s(and|et|or|ou)\s/i.test(phrase.text);
}

/** What an unknown flag may really be: a name without its `has` or its number, or a misspelt test. */
export function likelyTest(
  text: string,
  { names, counters }: Pick<Scope, 'names' | 'counters'>,
): string | undefined {
  if (names.items.find(text) ?? names.species.find(text)) return `has ${text}`;
  if (counters.find(text)) return `${text} >= 1`;
  if (/^(lost|lose)$/i.test(text)) return 'not won';
  if (/^perdue?$/i.test(text)) return 'pas gagné';
  if (/^\d+ ?%$/.test(text)) return `chance ${text}`;
  const [, counter = '', amount] = /^(.*) (\d+)$/.exec(text) ?? [];
  if (counters.find(counter)) return `${counter} >= ${amount}`;
  const [first = '', ...rest] = text.split(' ');
  const test = suggest(first, [
    ...TESTS,
    'not',
    'chance',
    ...(names.day && rest.length === 0 ? ['day', 'night'] : []),
  ]);
  return test && [test, ...rest].join(' ');
}

interface Joint {
  readonly start: number;
  readonly end: number;
  readonly isOr: boolean;
}

/** Those outside brackets, and one more at the very end. */
function jointsOf({ text }: Phrase): Joint[] {
  const joints: Joint[] = [];
  let depth = 0;
  for (const { 0: word, index } of text.matchAll(JOINTS)) {
    if (word === '(' || word === ')') depth = Math.max(0, depth + (word === '(' ? 1 : -1));
    else if (depth === 0) joints.push({ start: index, end: index + word.length, isOr: OR.test(word) });
  }
  return [...joints, { start: text.length, end: text.length, isOr: true }];
}

function alternativesOf(phrase: Phrase, scope: Scope): Phrase[][] {
  const joints = jointsOf(phrase);
  const alternatives: Phrase[][] = [];
  const clauses: Phrase[] = [];
  for (let rank = 0, start = 0; rank < joints.length; rank++) {
    const from = start;
    const reach = joints.slice(rank, rank + 1 + MOST_JOINTS_IN_A_NAME);
    const inName = reach.findLastIndex(
      (joint, beyond) =>
        beyond === 0 || namesOwnable(withoutNot(slice(phrase, from, joint.start)), scope.names),
    );
    const { start: end = 0, end: next = 0, isOr } = joints[(rank += inName)] ?? {};
    const clause = slice(phrase, start, end);
    if (clause.text !== '') clauses.push(clause);
    if (isOr) alternatives.push(clauses.splice(0));
    start = next;
  }
  return alternatives;
}

function withoutNot(clause: Phrase): Phrase {
  const [first, rest] = splitFirst(clause);
  return rest.text !== '' && spells(first.text, 'not') ? rest : clause;
}

/** In French, a name may well end in `or`. */
function isWholeName(clause: Phrase, { flags, names, trainer }: Scope): boolean {
  const [first, rest] = splitFirst(clause);
  if (spells(first.text, 'beaten')) return trainer(rest, overlook) !== undefined;
  return flags.isRaised(clause.text) || namesOwnable(clause, names);
}

function readTree(phrase: Phrase, scope: Scope, asking: Asking, depth: number): Condition {
  const readPart = (written: Phrase): Condition[] => {
    const clause = withoutNot(written);
    const isGroup = /^\(.*\)$/.test(clause.text) && depth < DEEPEST && !scope.flags.isRaised(clause.text);
    const part = isGroup
      ? readTree(slice(clause, 1, clause.text.length - 1), scope, asking, depth + 1)
      : readClause(clause, scope, asking);
    return part ? [clause === written ? part : { type: 'not', of: part }] : [];
  };
  const alternatives = alternativesOf(phrase, scope);
  if (alternatives.some((clauses) => clauses.length === 0) && (alternatives.length > 1 || depth > 0)) {
    scope.report(phrase.place, complaints.shape(EXAMPLES.joined));
    return ALWAYS;
  }
  const dangling = /(^|\s)(or|ou)$/i.exec(phrase.text);
  const last = alternatives.at(-1)?.at(-1);
  if (dangling && last && !isWholeName(withoutNot(last), scope)) {
    scope.report(slice(phrase, dangling.index).place, storyComplaints.danglingOr(dangling[2] ?? ''));
    return ALWAYS;
  }
  const of = alternatives.map((clauses): Condition => ({ type: 'all', of: clauses.flatMap(readPart) }));
  return of.length > 1 ? { type: 'any', of } : (of[0] ?? ALWAYS);
}

export function readCondition(phrase: Phrase, scope: Scope, asking: Asking = 'always'): Condition {
  // Nor does that of `chance 2,5 and night`.
  const text = phrase.text.replace(/(?<=\bchance \d{1,3}),(?=\d)/gi, '.');
  return readTree({ ...phrase, text }, scope, asking, 0);
}
