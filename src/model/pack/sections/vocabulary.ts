import { toId } from '../../content/Text';
import { nearest } from '../nearest';
import { SYNONYMS } from './synonyms';

function fold(word: string): string {
  return toId(word.replace(/[-_]/g, ' '));
}

const WRITTEN = new Map(Object.entries(SYNONYMS).map(([word, others]) => [word, others.split(', ')]));
const FOLDED = new Map([...WRITTEN].map(([word, others]) => [word, others.map(fold)]));

function standsFor(folded: string, word: string): boolean {
  return folded === word || (FOLDED.get(word)?.includes(folded) ?? false);
}

/** Whether `typed` is that word, in either language. */
export function spells(typed: string, word: string): boolean {
  return standsFor(fold(typed), word);
}

export function recognise<Word extends string>(typed: string, words: readonly Word[]): Word | undefined {
  const folded = fold(typed);
  return words.find((word) => word === folded) ?? words.find((word) => standsFor(folded, word));
}

/** The closest spelling of one of the words, in either language. */
export function suggest(typed: string, words: readonly string[]): string | undefined {
  return nearest(
    typed,
    words.flatMap((word) => [word, ...(WRITTEN.get(word) ?? [])]),
  );
}
