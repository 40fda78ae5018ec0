import { Names } from '../sections/Names';
import type { Tables } from '../tables/readTables';
import { joinWords, type Token } from './words';

const LONGEST_SPECIES_WORDS = 8;

/** The names that the pack's tables give a meaning to. */
export interface Vocabulary extends Omit<Tables['names'], 'species'> {
  /** The species table and the names that stand-ins answer to, each leading to its id. */
  readonly species: Pick<Names<string>, 'find' | 'nearest'>;
}

/** The word at which the longest known species starts, if the words end with one. */
export function speciesStart(words: readonly Token[], { species }: Vocabulary): number | undefined {
  for (let start = Math.max(0, words.length - LONGEST_SPECIES_WORDS); start < words.length; start++) {
    if (species.find(joinWords(words.slice(start))) !== undefined) return start;
  }
  return undefined;
}

export function vocabularyOf(names: Tables['names'], standIns: Tables['standIns']): Vocabulary {
  const pictured = new Names<string>('species');
  for (const name of standIns.flatMap((standIn) => standIn.names)) pictured.add(name, name);
  return {
    ...names,
    species: {
      find: (name) => names.species.find(name)?.id ?? pictured.find(name),
      nearest: (name) => names.species.nearest(name) ?? pictured.nearest(name),
    },
  };
}
