import type { Place } from '../../content/Place';
import type { CreatureSpec, TypeId } from '../../content/tables';
import { toId } from '../../content/Text';
import { LIMITS } from '../../storage/limits';
import type { SourceFile } from '../PackFolder';
import type { Report } from '../Problem';
import { ErrorBudget } from './ErrorBudget';
import { withoutHeadings } from './headings';
import { joinNumbers, type NumberRun } from './joinNumbers';
import { FIELDS, isNumber, readNumber } from './numbers';
import { withinLimit } from './readOwners';
import { rosterComplaints } from './rosterComplaints';
import { readRosterMoves } from './rosterMoves';
import { readRows } from './tokens';
import type { Vocabulary } from './Vocabulary';
import { fieldsOf, joinWords, type Token, type Words } from './words';

const STAT_COUNT = 3;
const MOST_TYPES = 2;

interface Heading {
  readonly name: string;
  readonly place: Place;
  readonly creature: CreatureSpec;
}

/** The arena's creatures: a line of stats, then a line of moves. */
export function readRoster(source: SourceFile, known: Vocabulary, passOn: Report): readonly CreatureSpec[] {
  const budget = new ErrorBudget(passOn);
  const { report } = budget;
  const roster: Heading[] = [];
  let above: Heading | 'mistake' | undefined;
  const closeCreature = (): void => {
    if (typeof above === 'object') report(above.place, rosterComplaints.noMoves(above.name));
  };
  const mayBeTitle = (words: Words): boolean => !words.slice(1).some(({ text }) => known.types.find(text));
  for (const row of withoutHeadings(readRows(source, 'cells', report), 'roster', mayBeTitle, report)) {
    const tokens = joinNumbers(row.tokens, isOneTooMany);
    if (roster.length > LIMITS.tableEntries || budget.runsOutAt(tokens[0].place)) break;
    if (row.broken) above = 'mistake';
    else if (endsWithStats(tokens) || (!above && !looksLikeMoves(tokens))) {
      closeCreature();
      above = readHeading(tokens, known, report) ?? 'mistake';
    } else if (above === 'mistake' && !looksLikeMoves(tokens))
      report(tokens[0].place, rosterComplaints.badHeading());
    else if (!above && holdsStats(tokens)) report(tokens[0].place, rosterComplaints.movesOnHeading());
    else {
      const moves = readRosterMoves(tokens, known, report);
      if (!above) report(tokens[0].place, rosterComplaints.strayMoves());
      else if (above !== 'mistake') roster.push({ ...above, creature: { ...above.creature, moves } });
      above = undefined;
    }
  }
  closeCreature();
  reportNamesakes(roster, report);
  return withinLimit(roster, report).map(({ creature }) => creature);
}

/** A creature has three numbers and a move has one, unless the next move's name begins with another. */
function isOneTooMany({ apart, next }: NumberRun): boolean {
  const opensName = apart[1]?.gap === 'space' && next?.gap === 'space';
  return apart.length > STAT_COUNT || (apart.length === 2 && !opensName);
}

/** `Charge,50,5,3` ends with three numbers too, but has no type before them. */
function endsWithStats(tokens: Words): boolean {
  const head = tokens.slice(0, -STAT_COUNT);
  const isStat = (token: Token, at: number): boolean =>
    isNumber(token) && (at > 0 || head.length > 1 || token.gap !== 'comma');
  return head.length > 0 && tokens.slice(-STAT_COUNT).every(isStat);
}

function holdsStats(tokens: Words): boolean {
  const isStat = (token?: Token): boolean => token !== undefined && isNumber(token) && token.gap !== 'comma';
  return tokens.some((token, at) => isStat(token) && isStat(tokens[at + 1]) && isStat(tokens[at + 2]));
}

function looksLikeMoves(tokens: Words): boolean {
  return tokens.some((token) => token.gap === 'comma' && isNumber(token));
}

function readHeading(tokens: Words, known: Vocabulary, report: Report): Heading | undefined {
  const [{ place }] = tokens;
  const head = tokens.slice(0, -STAT_COUNT);
  const [hp, attack, defence] = tokens.slice(-STAT_COUNT);
  const typesAt = hp ? startOfTypes(head, hp) : 0;
  if (
    !hp ||
    !attack ||
    !defence ||
    typesAt < 1 ||
    !endsWithStats(tokens) ||
    head.slice(typesAt).some(isNumber)
  ) {
    report(place, rosterComplaints.badHeading());
    return undefined;
  }
  const name = joinWords(head.slice(0, typesAt));
  const lastWord = head[typesAt - 1];
  if (typesAt > 1 && head[typesAt]?.gap === 'space' && lastWord && known.types.find(lastWord.text)) {
    report(lastWord.place, rosterComplaints.typeInName(name));
  }
  const stats = {
    maxHp: readNumber(hp, FIELDS.hp, 1, report) ?? 1,
    attack: readNumber(attack, FIELDS.attack, 1, report) ?? 1,
    defence: readNumber(defence, FIELDS.defence, 1, report) ?? 1,
  };
  const types = readTypes(head.slice(typesAt), known, report);
  return { name, place, creature: { species: known.species.find(name) ?? toId(name), name, types, stats } };
}

/** After the first cell; with only spaces, at the last word and those that commas or slashes tie to it. */
function startOfTypes(head: readonly Token[], hp: Token): number {
  const cell = head.findIndex(
    ({ gap }) => gap === 'tab' || gap === 'bar' || (gap === 'comma' && hp.gap === 'comma'),
  );
  if (cell > 0) return cell;
  let start = head.length - 1;
  const isTied = (token?: Token, before?: Token): boolean =>
    token?.gap === 'comma' || Boolean(token?.text.startsWith('/')) || Boolean(before?.text.endsWith('/'));
  while (isTied(head[start], head[start - 1])) start--;
  return start;
}

function readTypes(words: readonly Token[], known: Vocabulary, report: Report): readonly TypeId[] {
  const written = fieldsOf(words, ({ gap }) => gap !== 'space').flatMap((field) => {
    const whole = { ...field[0], text: joinWords(field) };
    const pieces = field.flatMap((word) => word.text.split('/').map((text) => ({ ...word, text })));
    const named = pieces.filter(({ text }) => text !== '');
    return known.types.find(whole.text) || named.length === 0 ? [whole] : named;
  });
  const types: TypeId[] = [];
  const extra = written[MOST_TYPES];
  if (extra) report(extra.place, rosterComplaints.tooManyTypes());
  for (const { text, place } of written.slice(0, MOST_TYPES)) {
    const type = known.types.find(text);
    if (!type) report(place, rosterComplaints.unknownType(text, known.types.nearest(text)));
    else if (types.includes(type.id)) report(place, rosterComplaints.repeatedType(text));
    else types.push(type.id);
  }
  return types;
}

function reportNamesakes(roster: readonly Heading[], report: Report): void {
  const lines = new Map<string, number>();
  for (const { name, place } of roster) {
    const earlier = lines.get(toId(name));
    if (earlier) report(place, rosterComplaints.namesake(name, earlier));
    else lines.set(toId(name), place.line);
  }
}
