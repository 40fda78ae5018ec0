import { TOP_LEVEL } from '../../creature/levels';
import { splitLast, type Phrase } from '../sections/Phrase';
import { whole } from '../sections/values';
import { spells } from '../sections/vocabulary';

export const readLevel = whole(1, TOP_LEVEL);

/** Splits `Ember 7`, `Ember level 7` or `Mulotin 2-4`. A known name stays whole, even `Robot 2`. */
export function splitLevel(
  phrase: Phrase,
  names: { find(name: string): unknown },
): { name: Phrase; level?: Phrase } {
  const [before, last] = splitLast(phrase);
  if (before.text === '' || !/^-?\d/.test(last.text) || names.find(phrase.text)) return { name: phrase };
  const [name, word] = splitLast(before);
  return { name: name.text !== '' && spells(word.text, 'level') ? name : before, level: last };
}
