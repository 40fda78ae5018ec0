// A `#` may start a comment at the end of a line, or be part of a name. It is a comment wherever no field is lost by it.
import type { Report } from '../Problem';
import { classicComplaints } from './classicComplaints';
import { isNumber } from './numbers';
import type { Token } from './words';

const MARK = /#|\/\//;

/** A number that is a field, and not one among words as in `# has 2 badges`. */
function isField(token: Token, at: number, tokens: readonly Token[]): boolean {
  const next = tokens[at + 1];
  return isNumber(token) && (token.gap !== 'space' || (next !== undefined && isNumber(next)));
}

/** The tokens before the line's comment, and the column at which that starts. */
export function beforeComment(
  tokens: readonly Token[],
  report: Report,
): [kept: readonly Token[], column: number] {
  let lastField: number | undefined;
  let doubt: Token | undefined;
  for (const [at, token] of tokens.entries()) {
    const start = token.quoted ? -1 : token.text.search(MARK);
    if (start < 0) continue;
    const [head, mark] = [{ ...token, text: token.text.slice(0, start) }, token.text.slice(start)];
    const before = start > 0 ? head : tokens[at - 1];
    const isAfterNumber = before !== undefined && isNumber(before);
    const isBare = /^(#+|\/\/)$/.test(mark);
    // `Tir #1` and `C# major` are names.
    const isLikely = start === 0 ? !/^#\d/.test(mark) : isBare && start > 3 && at + 1 < tokens.length;
    if (!isAfterNumber && !isLikely) continue;
    lastField ??= tokens.findLastIndex(isField);
    if (lastField <= at || (isAfterNumber && isBare))
      return [[...tokens.slice(0, at), ...(start > 0 ? [head] : [])], token.place.column + start];
    if (isLikely) doubt ??= token;
  }
  if (doubt) report(doubt.place, classicComplaints.commentInName());
  return [tokens, Infinity];
}
