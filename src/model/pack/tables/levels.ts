import { TOP_LEVEL } from '../../creature/levels';
import type { Report } from '../Problem';
import { DASH, GROUPED, RANGE_LINK } from '../reading/numerals';
import { complaints, hint } from '../sections/complaints';
import { slice, splitLast, type Phrase } from '../sections/Phrase';
import { whole } from '../sections/values';
import { spells, suggest } from '../sections/vocabulary';

export const readLevel = whole(1, TOP_LEVEL);

/** A last number that has spaces in it, as `2 – 4` has. */
const SPACED = new RegExp(`\\s(\\d+\\s{0,9}${RANGE_LINK}\\s{0,9}\\d+|${GROUPED})$`, 'i');
const NUMERAL = new RegExp(`^${DASH}?\\d`);

/** Splits `Ember 7`, `Ember level 7` or `Mulotin 2-4`. A known name stays whole, even `Robot 2`. */
export function splitLevel(
  phrase: Phrase,
  names: { find(name: string): unknown },
): { name: Phrase; level?: Phrase } {
  const words = splitLast(phrase);
  const gap = names.find(words[0].text) ? -1 : phrase.text.search(SPACED);
  const [before, last] = gap < 0 ? words : [slice(phrase, 0, gap), slice(phrase, gap)];
  if (before.text === '' || !NUMERAL.test(last.text) || names.find(phrase.text)) return { name: phrase };
  const [name, word] = splitLast(before);
  return { name: name.text !== '' && spells(word.text, 'level') ? name : before, level: last };
}

/** Names run to a few words, and a longer phrase is a mistake that need not be searched to its end. */
const MOST_WORDS = 20;

/** Cuts a phrase at a word such as `with`. One that comes after a whole name may be misspelt, which is told. */
export function splitAtWord(
  phrase: Phrase,
  keyword: string,
  isWhole: (before: Phrase) => boolean,
  report: Report,
): [before: Phrase, after?: Phrase] {
  const cuts = phrase.text.split(/(?<=\s)(?=\S)/, MOST_WORDS).map((word, rank, words) => {
    const start = words.slice(0, rank).join('').length;
    const end = start + word.length;
    return { before: slice(phrase, 0, start), word: slice(phrase, start, end), after: slice(phrase, end) };
  });
  const inner = cuts.filter(({ before, after }) => before.text !== '' && after.text !== '');
  const exact = inner.filter(({ word }) => spells(word.text, keyword));
  const found = exact.find(({ before }) => isWhole(before)) ?? exact[0];
  if (found) return [found.before, found.after];
  for (const { before, word, after } of inner) {
    const near = isWhole(before) ? suggest(word.text, [keyword]) : undefined;
    if (near) report(word.place, complaints.unknown('word', word.text, hint(near)));
    if (near) return [before, after];
  }
  return [phrase];
}
