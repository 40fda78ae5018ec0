// The count of numbers decides what a name is, so a slip can make one record vanish into another with every rule
// kept. These are the signs of it. The reading stays as the rules say, and quotes round a name silence them.
import { isKnownItem } from './belongings';
import type { ClassicEntry } from './entries';
import { speciesStart, type Vocabulary } from './Vocabulary';
import { joinWords } from './words';

const CAPITAL = /^\p{Lu}/u;

/** How many first words of a creature's name may be another owner's, as in `Ondine Carapuce`. */
export function possibleOwnerWords(
  { words, opensLine, spacesOnly }: ClassicEntry,
  known: Vocabulary,
): number {
  const start = speciesStart(words, known);
  if (start !== undefined) return start;
  const [before, last] = words.slice(-2);
  if (!before || !last || !opensLine || !spacesOnly) return 0;
  // As `M. Mime` and `Dragon rouge` are.
  const isOneName = before.text.endsWith('.') || (CAPITAL.test(words[0].text) && !CAPITAL.test(last.text));
  return isOneName ? 0 : words.length - 1;
}

/** What an attack seems to be, if it is more like a creature or an item with a number too many. */
export function likelierThanAttack(
  entry: ClassicEntry,
  /** Whether it opens a line of its own where the creature's other attacks share the creature's. */
  standsOut: boolean,
  nextAttack: ClassicEntry | undefined,
  known: Vocabulary,
): 'creature' | 'item' | undefined {
  const name = joinWords(entry.words);
  if (entry.words[0].quoted || known.moves.find(name)) return undefined;
  if (nextAttack && known.species.find(name) !== undefined) return 'creature';
  if (known.items.find(name) ?? (standsOut && isKnownItem(name, known))) return 'item';
  return standsOut && nextAttack?.opensLine === false ? 'creature' : undefined;
}
