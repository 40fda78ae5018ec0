import { toId, type Language } from '../../content/Text';
import { splitFirst } from './Phrase';
import type { Section } from './readSections';
import { SYNONYMS } from './synonyms';

/** One of the formats' own words, as a file in that language has it. */
export function spellingOf(word: string, language: Language): string {
  return (language === 'fr' && SYNONYMS[word]?.split(', ')[0]) || word;
}

/** French files say `[pack]` too. */
const ENGLISH = new Set(Object.keys(SYNONYMS).filter((word) => word !== 'pack'));
const FRENCH = new Set(Object.keys(SYNONYMS).map((word) => toId(spellingOf(word, 'fr'))));

/** The language that most of a file's keys and titles are in, if any. */
export function languageOf(sections: readonly Section[]): Language | undefined {
  const lead = sections
    .flatMap(({ title, lines }) => [splitFirst(title)[0], ...lines.map(({ key }) => key)])
    .map(({ text }) => toId(text.replace(/\..*/, '')))
    .reduce((sum, word) => sum + Number(FRENCH.has(word)) - Number(ENGLISH.has(word)), 0);
  return lead === 0 ? undefined : lead > 0 ? 'fr' : 'en';
}
