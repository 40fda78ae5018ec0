import type { Place } from '../../content/Place';
import { toId } from '../../content/Text';
import { isSigned } from '../reading/numerals';

/** Some words of a file, which remember where they were written. */
export interface Phrase {
  readonly text: string;
  readonly place: Place;
}

/** A part of a phrase, without the spaces around it. */
export function slice({ text, place }: Phrase, start: number, end = text.length): Phrase {
  const part = text.slice(start, end);
  const indent = part.length - part.trimStart().length;
  const { pack, file, line, column } = place;
  return { text: part.trim(), place: { pack, file, line, column: column + start + indent } };
}

export function withoutFinalComma(phrase: Phrase): Phrase {
  return phrase.text.endsWith(',') ? slice(phrase, 0, phrase.text.length - 1) : phrase;
}

/** Where each dot counts, as in a grid or a bar, gives back the three that a word processor made one sign of. */
export function withThreeDots(phrase: Phrase): Phrase {
  return { ...phrase, text: phrase.text.replaceAll('…', '...') };
}

export function wordsOf(phrase: Phrase): Phrase[] {
  return [...phrase.text.matchAll(/\S+/g)].map(({ 0: word, index }) =>
    slice(phrase, index, index + word.length),
  );
}

/** The first word, and what follows it. */
export function splitFirst(phrase: Phrase): [Phrase, Phrase] {
  const gap = phrase.text.search(/\s|$/);
  return [slice(phrase, 0, gap), slice(phrase, gap)];
}

/** What precedes the last word, and that word. */
export function splitLast(phrase: Phrase): [Phrase, Phrase] {
  const gap = Math.max(phrase.text.lastIndexOf(' '), phrase.text.lastIndexOf('\t')) + 1;
  return [slice(phrase, 0, gap), slice(phrase, gap)];
}

/** The same, but a sign stays with its number across a space, as in `route + 1`. */
export function splitLastNumber(phrase: Phrase): [Phrase, Phrase] {
  const [before, last] = splitLast(phrase);
  const [name, sign] = splitLast(before);
  return sign.text.length === 1 && isSigned(sign.text)
    ? [name, slice(phrase, name.text.length)]
    : [before, last];
}

/** The entries between commas or semicolons. Those inside brackets do not separate. */
export function listOf(phrase: Phrase): Phrase[] {
  const entries: Phrase[] = [];
  let start = 0;
  let bracketed = false;
  for (const { 0: sign, index } of phrase.text.matchAll(/[,;()]/g)) {
    if (sign === '(' || sign === ')') bracketed = sign === '(';
    else if (!bracketed) {
      entries.push(slice(phrase, start, index));
      start = index + 1;
    }
  }
  entries.push(slice(phrase, start));
  return entries.filter(({ text }) => text !== '');
}

/** As `listOf`, but `1,000 coins` and `Potion x1,5` stay whole: a number alone is no entry. */
export function quantitiesOf(phrase: Phrase): Phrase[] {
  const entries: Phrase[] = [];
  const offset = ({ place }: Phrase): number => place.column - phrase.place.column;
  for (const entry of listOf(phrase)) {
    const [last, start] = [entries.at(-1), offset(entry)];
    const isTied = last && /^\d,\d$/.test(phrase.text.slice(Math.max(0, start - 2), start + 1));
    if (isTied && (/^[+-]?[\d,]{1,12}$/.test(last.text) || /^(\d+$|0)/.test(entry.text)))
      entries.splice(-1, 1, slice(phrase, offset(last), start + entry.text.length));
    else entries.push(entry);
  }
  return entries;
}

/** One spelling for the name of a picture, a tune or a map, which may also be a file's. */
export function toSlug(name: string): string {
  return toId(name).replace(/[ _]/g, '-');
}
