// Commas and spaces separate fields, but a spreadsheet also writes them inside a number: `0,5` or `1 200`. Where the
// numbers around have another separator, a run of numbers has two readings, and each file's reader chooses one.
import { isNumber } from './numbers';
import { fieldsOf, type Token, type Words } from './words';

/** Numbers that follow each other. */
export interface NumberRun {
  readonly apart: Words;
  /** Fewer than `apart`. */
  readonly joined: readonly Token[];
  /** The words of the name before them. */
  readonly name: readonly Token[];
  readonly next?: Token;
}

/** Three numbers with a decimal part and thousands each. A longer run is a mistake of another kind. */
const LONGEST_RUN = 12;

function touches(before: Token | undefined, token: Token): before is Token {
  if (!before || before.quoted || token.quoted) return false;
  return token.place.column === before.place.column + before.text.length + 1;
}

export function isThousandsGap(before: Token | undefined, token: Token): boolean {
  const isGroup = token.gap === 'space' && /^\d{3}$/.test(token.text);
  return isGroup && touches(before, token) && /^[+-]?([1-9]\d{0,2}|\d{3})$/.test(before.text);
}

function isInnerComma(before: Token | undefined, token: Token): boolean {
  return token.gap === 'comma' && /^\d+%?$/.test(token.text) && touches(before, token);
}

function joinWhere(
  run: readonly Token[],
  sign: string,
  isInner: (before: Token | undefined, token: Token) => boolean,
): readonly Token[] {
  return fieldsOf(run, (token, at) => !isInner(run[at - 1], token)).map((pieces) => ({
    ...pieces[0],
    text: pieces.map(({ text }) => text).join(sign),
  }));
}

function joinRun(run: Words): readonly Token[] {
  // Between two numbers, the only separator to compare with is the one before them.
  const compared = run.length > 2 ? 1 : 0;
  const isPunctuated = run.slice(compared).some(({ gap }) => gap !== 'space');
  const grouped = joinWhere(
    run,
    ' ',
    (before, token) => (isPunctuated || token.text === '000') && isThousandsGap(before, token),
  );
  const hasOtherSeparator = grouped.some(
    (token, at) => at >= compared && (at > 0 ? !isInnerComma(grouped[at - 1], token) : token.gap !== 'comma'),
  );
  return hasOtherSeparator ? joinWhere(grouped, ',', isInnerComma) : grouped;
}

/** The line, with each run of numbers joined if it can be and `isMeant` says so. */
export function joinNumbers(tokens: Words, isMeant: (run: NumberRun) => boolean): Words {
  const mayJoin = tokens.some(
    (token, at) => isInnerComma(tokens[at - 1], token) || isThousandsGap(tokens[at - 1], token),
  );
  if (!mayJoin) return tokens;
  const kinds = tokens.map(isNumber);
  const fields = fieldsOf(
    tokens,
    ({ gap }, at) => kinds[at] !== kinds[at - 1] || (!kinds[at] && gap !== 'space'),
  );
  const [first = tokens[0], ...rest] = fields.flatMap((apart, at) => {
    if (apart.length < 2 || apart.length > LONGEST_RUN || !isNumber(apart[0])) return apart;
    const joined = joinRun(apart);
    const isReadable = joined.length < apart.length && joined.every(isNumber);
    return isReadable && isMeant({ apart, joined, name: fields[at - 1] ?? [], next: fields[at + 1]?.[0] })
      ? joined
      : apart;
  });
  return [first, ...rest];
}
