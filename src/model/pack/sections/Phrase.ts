import type { Place } from '../../content/Place';
import { toId } from '../../content/Text';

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

/** Splits off what looks like a comment at the end of a line. `#1` and `#e8603c` do not. */
export function splitComment(phrase: Phrase): [Phrase, Phrase | undefined] {
  const start = phrase.text.search(/\s#\s/);
  return start < 0 ? [phrase, undefined] : [slice(phrase, 0, start), slice(phrase, start)];
}

export function withoutFinalComma(phrase: Phrase): Phrase {
  return phrase.text.endsWith(',') ? slice(phrase, 0, phrase.text.length - 1) : phrase;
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

/** One spelling for the name of a picture, a tune or a map, which may also be a file's. */
export function toSlug(name: string): string {
  return toId(name).replace(/[ _]/g, '-');
}
