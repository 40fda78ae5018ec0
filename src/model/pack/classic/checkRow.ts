// The slips that show within one line of `player.txt`, `wild.txt` or `trainers.txt`. Each would otherwise change
// the count of numbers after a name, and so be told as something else, or not at all.
import { toId } from '../../content/Text';
import type { Report } from '../Problem';
import { DASH, RANGE_LINK } from '../reading/numerals';
import { classicComplaints } from './classicComplaints';
import { joinNumbers } from './joinNumbers';
import { isNumber, valueOf } from './numbers';
import type { TokenRow } from './tokens';
import { speciesStart, type Vocabulary } from './Vocabulary';
import { isBareWord, joinWords, type Token, type Words } from './words';

const MOST_NUMBERS = 3;
const DASHED = new RegExp(`^(\\d+${RANGE_LINK}\\d*|${DASH}{1,2})$`);
const LINK = new RegExp(`^${RANGE_LINK}$`);
/** Digits with a slip among them, or what a spreadsheet writes for no number. */
const MISTYPED = /^(\d+\D{1,3}\d*|[lIoO]\d+|NaN|[nN]\/?[aA]|[iI]nf(inity)?|\?+)$/;

/** Three numbers make an attack, so they are joined into two only where they could not be one. */
function withWholeNumbers(tokens: Words, known: Vocabulary, report: Report): Words {
  return joinNumbers(tokens, ({ apart, joined, name }) => {
    const glued = joined.find(({ text }) => /[, ]/.test(text));
    if (!glued || joined.length < 2) return false;
    if (apart.length > MOST_NUMBERS) return true;
    const text = joinWords(name);
    const isLowBall = toId(text).endsWith('ball') && /^[01],/.test(joined[0]?.text ?? '');
    const takesTwo = isLowBall || known.items.find(text) || speciesStart(name, known) !== undefined;
    if ((takesTwo && !known.moves.find(text)) || /[, ]0\d/.test(glued.text)) return true;
    // `3,9, 15` is only careless spacing.
    if (!glued.text.includes(' ') && !apart.slice(1).some(({ gap }) => gap === 'bar' || gap === 'tab'))
      return false;
    const [min, max = min] = apart;
    if (valueOf(min) > valueOf(max)) return true;
    report(glued.place, classicComplaints.splitNumber(glued.text, text));
    return false;
  });
}

/** How many numbers follow each other from there, in that direction. More than three count as four. */
function numbersFrom(tokens: Words, start: number, step: 1 | -1): number {
  const isThere = (token?: Token): boolean => token !== undefined && isNumber(token);
  let count = 0;
  while (count <= MOST_NUMBERS && isThere(tokens[start + step * count])) count++;
  return count;
}

/** A word such as `3S` or `3-9` is a faulty number where no name could stand, and is queried where either could. */
function reportFaultyNumber(tokens: Words, report: Report): boolean {
  let doubt: Token | undefined;
  for (const [at, token] of tokens.entries()) {
    const { text, place } = token;
    const [isDashed, isLink] = [DASHED.test(text), LINK.test(text)];
    if (at === 0 || !(isDashed || isLink || MISTYPED.test(text)) || !isBareWord(token)) continue;
    const [before, after] = [numbersFrom(tokens, at - 1, -1), numbersFrom(tokens, at + 1, 1)];
    // Numbers that open a line go on from the line above.
    if (before === at || (isLink && !isDashed && (before === 0 || after === 0))) continue;
    const opensName = tokens[at + 1]?.gap === 'space' && isBareWord(tokens[at + 1]);
    const isThird = before === 2 && after === 0;
    const isFirstOfThree = before === 0 && after === 2;
    if (before === 1 || after === 1 || (isThird && !opensName) || (isFirstOfThree && /\d-$/.test(text))) {
      const isRange = (isDashed || isLink) && (after > 0 || !isLink);
      const around = isLink ? tokens.slice(at - 1, at + 2) : tokens.slice(at, at + 2);
      const [min, max] = joinWords(around).match(/\d+/g) ?? [];
      report(
        place,
        isRange
          ? classicComplaints.dashedRange(min && max ? `${min}, ${max}` : '3, 9')
          : classicComplaints.notANumber(text),
      );
      return true;
    }
    if ((isThird || isFirstOfThree) && /\d/.test(text)) doubt ??= token;
  }
  if (doubt) report(doubt.place, classicComplaints.numberAsName(doubt.text));
  return false;
}

/** In `Porygon 2, 5, 30`, nothing tells whether the 2 belongs to the name. */
function reportJoinedNumber(tokens: readonly Token[], report: Report): boolean {
  const punctuated = tokens.some(({ gap }) => gap !== 'space' && gap !== 'tab');
  const joinedAt = tokens.findIndex((token, at) => {
    const [before, after] = [tokens[at - 1], tokens[at + 1]];
    if (!before || token.gap !== 'space') return false;
    if (isBareWord(before) && isNumber(token)) return punctuated || (after?.gap === 'tab' && isNumber(after));
    return punctuated && isNumber(before) && isBareWord(token);
  });
  const joined = tokens[joinedAt];
  if (!joined) return false;
  let start = joinedAt - 1;
  while (start > 0 && tokens[start]?.gap === 'space' && isBareWord(tokens[start - 1])) start--;
  report(joined.place, classicComplaints.joinedNumber(joinWords(tokens.slice(start, joinedAt + 1))));
  return true;
}

export function checkRow(row: TokenRow, known: Vocabulary, report: Report): TokenRow {
  if (row.broken) return row;
  const tokens = withWholeNumbers(row.tokens, known, report);
  return { ...row, tokens, broken: reportFaultyNumber(tokens, report) || reportJoinedNumber(tokens, report) };
}
