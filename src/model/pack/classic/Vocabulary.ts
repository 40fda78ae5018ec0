import { Names } from '../sections/Names';
import type { Tables } from '../tables/readTables';

/** The names that the pack's tables give a meaning to. */
export interface Vocabulary extends Omit<Tables['names'], 'species'> {
  /** The species table and the names that stand-ins answer to, each leading to its id. */
  readonly species: Pick<Names<string>, 'find' | 'nearest'>;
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
