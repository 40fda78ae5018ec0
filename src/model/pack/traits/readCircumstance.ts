// The `when` of a trait. Commas join clauses that must all hold. Within one, `and` binds tighter than `or`.
import type { Circumstance } from '../../content/Circumstance';
import type { Report } from '../Problem';
import { complaints, hint } from '../sections/complaints';
import { slice, splitFirst, splitLast, type Phrase } from '../sections/Phrase';
import { amount, decimal, whole } from '../sections/values';
import { recognise, spells, suggest } from '../sections/vocabulary';
import { circumstanceInOneShape } from '../tables/oneShape';
import { traitComplaints } from './complaints';
import { momentNamed } from './moments';
import type { TraitNames } from './TraitNames';

const SUBJECTS = ['hp', 'move', 'power', 'weather', 'status', 'type'] as const;
const LINKS = ['is', 'below', 'above'] as const;
const MOVE_KINDS = ['special', 'physical', 'effective'] as const;
const EXAMPLES = {
  hp: { en: 'hp below 33 %', fr: 'pv sous 33 %' },
  move: { en: 'move is Fire', fr: 'attaque est Feu' },
  power: { en: 'power below 30', fr: 'puissance sous 30' },
  weather: { en: 'weather is Rain', fr: 'météo est Pluie' },
  status: { en: 'status is Burn', fr: 'statut est Brûlure' },
  type: { en: 'type is Fire', fr: 'type est Feu' },
} as const;
/** A comma between two digits is a French decimal one. */
const COMMA = /;|(?<!\d),|,(?!\d)/g;
const OR = /(?<=\s)(?:or|ou)(?=\s)/gi;
const AND = /(?<=\s)(?:and|et)(?=\s)/gi;
const hpLevel = amount(whole(0), decimal(0, 100));

/** `foe hp is not below 50 %`, up to its value. */
interface Opening {
  readonly subject: (typeof SUBJECTS)[number];
  readonly link: (typeof LINKS)[number];
  readonly ofFoe: boolean;
  readonly isNegated: boolean;
}

function cut(phrase: Phrase, separator: RegExp): Phrase[] {
  const cuts = [...phrase.text.matchAll(separator)];
  const starts = [0, ...cuts.map(({ 0: word, index }) => index + word.length)];
  return starts
    .map((start, rank) => slice(phrase, start, cuts[rank]?.index))
    .filter(({ text }) => text !== '');
}

function joined(type: 'all' | 'any', of: readonly Circumstance[]): Circumstance {
  return of.length === 1 && of[0] ? of[0] : circumstanceInOneShape({ type, of });
}

function negated(fact: Circumstance, isNegated: boolean): Circumstance {
  const of = circumstanceInOneShape(fact);
  return isNegated ? circumstanceInOneShape({ type: 'not', of }) : of;
}

/** Takes the small words off the front of a clause, in the order of either language. */
function open(clause: Phrase): Partial<Opening> & { readonly rest: Phrase } {
  let opening: Partial<Opening> = {};
  for (let rest = clause; ;) {
    const [{ text: word }, after] = splitFirst(rest);
    const subject = opening.subject ? undefined : recognise(word, SUBJECTS);
    const link = opening.subject && (opening.link ?? 'is') === 'is' ? recognise(word, LINKS) : undefined;
    if (subject) opening = { ...opening, subject };
    else if (link) opening = { ...opening, link };
    else if (after.text === '') return { ...opening, rest };
    else if (spells(word, 'not')) opening = { ...opening, isNegated: !opening.isNegated };
    else if (spells(word, 'foe')) opening = { ...opening, ofFoe: true };
    else return { ...opening, rest };
    rest = after;
  }
}

function readValue(
  opening: Opening,
  value: Phrase,
  names: TraitNames,
  report: Report,
): Circumstance | undefined {
  const { subject, link, ofFoe } = opening;
  const isAbove = link === 'above';
  if (subject === 'hp' && link === 'is') return { type: 'fullHp', ofFoe };
  if (subject === 'hp') {
    const level = hpLevel(value, report);
    return level && { type: 'hp', isAbove, amount: level, ofFoe };
  }
  if (subject === 'power') return { type: 'power', isAbove, value: whole(0)(value, report) ?? 0 };
  if (subject === 'move') {
    const kind = recognise(value.text, MOVE_KINDS);
    if (kind && !names.types.find(value.text)) return { type: 'moveKind', kind };
    const near = names.types.find(value.text) ? undefined : suggest(value.text, MOVE_KINDS);
    if (near) return void report(value.place, complaints.unknown('word', value.text, hint(near)));
  }
  if (subject === 'move' || subject === 'type') {
    const id = names.type(value, report);
    return id === undefined
      ? undefined
      : subject === 'move'
        ? { type: 'moveType', id }
        : { type: 'type', id, ofFoe };
  }
  const isNone = spells(value.text, 'none');
  const id =
    isNone || spells(value.text, 'any')
      ? undefined
      : names[subject === 'status' ? 'status' : 'trait'](value, report);
  return negated(subject === 'status' ? { type: 'status', id, ofFoe } : { type: 'weather', id }, isNone);
}

function isWellFormed({ subject, link, ofFoe }: Opening, value: string): boolean {
  if (value === '' || (ofFoe && (subject === 'move' || subject === 'power' || subject === 'weather')))
    return false;
  if (subject === 'hp') return link !== 'is' || spells(value, 'full');
  return (subject === 'power') === (link !== 'is');
}

/** `before` is the opening of the clause before an `or`, which serves again in `move is Fire or Water`. */
function readClause(
  clause: Phrase,
  before: Opening | undefined,
  names: TraitNames,
  report: Report,
): { fact?: Circumstance; opening?: Opening } {
  if (momentNamed(clause.text)) {
    report(clause.place, traitComplaints.momentAsCondition(clause.text));
    return {};
  }
  const { rest, subject, link, ofFoe = false, isNegated = false } = open(clause);
  const [words, last] = splitLast(rest);
  const endsWithFoe = spells(last.text, 'foe');
  if (!subject && spells((endsWithFoe ? words : rest).text, 'first turn'))
    return { fact: negated({ type: 'firstTurn', ofFoe: ofFoe || endsWithFoe }, isNegated) };
  const opening = subject ? { subject, link: link ?? 'is', ofFoe, isNegated } : before;
  const [word] = splitFirst(rest);
  if (!opening) {
    const near = suggest(rest.text, ['first turn']) ?? suggest(word.text, [...SUBJECTS, 'foe', 'not']);
    const help = names.types.find(rest.text)
      ? { en: ' Join several types with "or".', fr: ' Reliez plusieurs types par « ou ».' }
      : hint(near);
    report(rest.place, traitComplaints.badCircumstance(clause.text, help));
    return {};
  }
  const near = subject && !link && word.text !== rest.text ? suggest(word.text, LINKS) : undefined;
  if (near) report(word.place, complaints.unknown('word', word.text, hint(near)));
  else if (!isWellFormed(opening, rest.text))
    report(clause.place, traitComplaints.badShape(EXAMPLES[opening.subject]));
  else {
    const fact = readValue(opening, rest, names, report);
    return { opening, fact: fact && negated(fact, opening.isNegated) };
  }
  return { opening };
}

function readAlternatives(clause: Phrase, names: TraitNames, report: Report): Circumstance {
  const alternatives: Circumstance[][] = [];
  let before: Opening | undefined;
  for (const alternative of cut(clause, OR)) {
    cut(alternative, AND).forEach((part, rank) => {
      const { fact, opening } = readClause(part, rank === 0 ? before : undefined, names, report);
      const last = alternatives.at(-1);
      const goesOn = rank === 0 && before !== undefined && opening === before;
      // `type is not Rock or Steel` means neither.
      if (fact && last && goesOn)
        last.push(joined(opening.isNegated ? 'all' : 'any', [...last.splice(-1), fact]));
      else if (fact && last && rank > 0) last.push(fact);
      else if (fact) alternatives.push([fact]);
      before = opening;
    });
  }
  return joined(
    'any',
    alternatives.map((facts) => joined('all', facts)),
  );
}

/** Several `when` lines in a row must all hold. */
export function circumstanceOf(
  lines: readonly Phrase[],
  names: TraitNames,
  report: Report,
): Circumstance | undefined {
  const clauses = lines
    .flatMap((line) => cut(line, COMMA))
    .map((clause) => readAlternatives(clause, names, report));
  return clauses.length > 0 ? joined('all', clauses) : undefined;
}
