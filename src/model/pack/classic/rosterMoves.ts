import type { MoveEffect, Move } from '../../content/tables';
import { toId } from '../../content/Text';
import { nearest } from '../nearest';
import type { Report } from '../Problem';
import { FIELDS, isNumber, readNumber } from './numbers';
import { rosterComplaints } from './rosterComplaints';
import type { Vocabulary } from './Vocabulary';
import { fieldsOf, joinWords, type Token, type Words } from './words';

const STAT_EFFECT = /^(attaque|attack|defense|defence) ?([-+−–—]) ?(e?)$/;
const STAT_EFFECTS = ['attaque', 'defense'].flatMap((stat) =>
  ['+', '-', '+e', '-e'].map((sign) => stat + sign),
);

/** A creature's second line: `Charge,50  Rugissement,attaque-e,5`. */
export function readRosterMoves(tokens: Words, known: Vocabulary, report: Report): readonly Move[] {
  const tabbed = tokens.some(({ gap }) => gap === 'tab' || gap === 'bar');
  return splitMoves(tokens).flatMap((words): Move[] => {
    const fields = fieldsOf(words, ({ gap }) => gap !== 'space' && gap !== 'colon');
    const [nameWords = words, second, third, extra] = fields;
    const [value, afterValue] = third ?? second ?? [];
    if (!value || afterValue || extra || !isNumber(value) || (third && second && isNumber(second[0]))) {
      report(words[0].place, rosterComplaints.badMove(fields.map(joinWords).join(',')));
      return [];
    }
    const name = joinWords(nameWords);
    const inner = tabbed ? undefined : nameWords.slice(1, -1).find(isNumber);
    if (inner) report(inner.place, rosterComplaints.numberInMove(name));
    const effect = second && third ? readEffect(second, value, known, report) : readPower(value, report);
    return effect ? [{ name, accuracy: 100, effects: [effect] }] : [];
  });
}

/** A move ends at its number, or at a tab that no number follows. */
function splitMoves(tokens: Words): readonly Words[] {
  const endsMove = (token: Token | undefined): boolean =>
    token !== undefined && token.gap !== 'space' && isNumber(token);
  // Unless a spreadsheet gave each field a cell of its own, and so left no comma.
  const cellsAreMoves = tokens.some(({ gap }) => gap === 'comma');
  return fieldsOf(tokens, (token, at) => {
    const before = tokens[at - 1];
    if (cellsAreMoves && (token.gap === 'tab' || token.gap === 'bar'))
      return !isNumber(token) || endsMove(before);
    return (
      endsMove(before) && !(isNumber(token) && token.gap === 'comma') && !opensMove(before, cellsAreMoves)
    );
  });
}

/** In `Charge,50→100 Coups,20`, the 100 begins a name. */
function opensMove(token: Token | undefined, cellsAreMoves: boolean): boolean {
  return cellsAreMoves && token?.gap !== 'comma';
}

function readPower(value: Token, report: Report): MoveEffect | undefined {
  const power = readNumber(value, FIELDS.power, 0, report);
  return power === undefined ? undefined : { type: 'powerDamage', power };
}

function readEffect(words: Words, value: Token, known: Vocabulary, report: Report): MoveEffect | undefined {
  const name = joinWords(words);
  const [, stat, sign, onFoe] = STAT_EFFECT.exec(toId(name)) ?? [];
  if (stat) {
    const size = readNumber(value, FIELDS.value, 0, report) ?? 0;
    return {
      type: 'stat',
      target: onFoe ? 'foe' : 'self',
      stat: stat.startsWith('att') ? 'attack' : 'defence',
      by: { value: sign === '+' ? size : 0 - size, percent: false },
    };
  }
  const status = known.statuses.find(name);
  if (status)
    return {
      type: 'status',
      status: status.id,
      turns: readNumber(value, FIELDS.turns, 1, report) ?? 1,
      chance: 100,
    };
  report(
    words[0].place,
    rosterComplaints.unknownEffect(name, known.statuses.nearest(name) ?? nearest(name, STAT_EFFECTS)),
  );
  return undefined;
}
