import { distance } from 'fastest-levenshtein';
import { toId } from '../content/Text';

const LONGEST_WORD = 80;
const LETTERS_PER_SLIP = 3;

function sortLetters(word: string): string {
  return [...word].sort().join('');
}

/** Two swapped letters are one slip of the fingers, though they are two edits. */
function slipsBetween(typed: string, candidate: string): number {
  const edits = distance(typed, candidate);
  return edits === 2 && sortLetters(typed) === sortLetters(candidate) ? 1 : edits;
}

/** The known word that `word` is most likely a misspelling of, if any is close enough. */
export function nearest(word: string, known: Iterable<string>): string | undefined {
  if (word.length > LONGEST_WORD) return undefined;
  const typed = toId(word);
  let fewestSlips = Math.min(typed.length - 1, Math.max(1, Math.floor(typed.length / LETTERS_PER_SLIP))) + 1;
  let best: string | undefined;
  for (const candidate of known) {
    if (candidate.length > LONGEST_WORD) continue;
    const slips = slipsBetween(typed, toId(candidate));
    if (slips < fewestSlips) [best, fewestSlips] = [candidate, slips];
  }
  return best;
}
