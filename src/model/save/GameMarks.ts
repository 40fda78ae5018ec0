import * as v from 'valibot';
import { inLanguage, LANGUAGES, toId, type Text } from '../content/Text';
import { folderOf, type PackFolder } from '../pack/PackFolder';
import { declaredId, packCover } from '../pack/settings/packCover';
import { text } from './schema';

/** What a game is known by, away from its author's disk. A copied folder has its original's `id`, and many have none. */
export const gameMarksSchema = v.object({
  id: v.optional(v.string()),
  folder: v.string(),
  name: text,
  author: v.optional(text),
});

export type GameMarks = v.InferOutput<typeof gameMarksSchema>;

/** Its `pack.txt` is enough. */
export function marksOf(pack: PackFolder): GameMarks {
  const { name, author } = packCover(pack);
  return { id: declaredId(pack), folder: toId(folderOf(pack.id)), name, author };
}

function inSomeLanguage(one: Text, other: Text, agree: (one: string, other: string) => boolean): boolean {
  return LANGUAGES.some((language) =>
    agree(toId(inLanguage(one, language)), toId(inLanguage(other, language))),
  );
}

export function haveOneName(one: GameMarks, other: GameMarks): boolean {
  return inSomeLanguage(one.name, other.name, (first, second) => first === second);
}

/** Nothing unless both name theirs. "Lou" may have become "Lou and Sam". */
export function haveOneAuthor({ author: one }: GameMarks, { author: other }: GameMarks): boolean | undefined {
  if (!one || !other) return undefined;
  const isAmong = (few: string, all: string): boolean => {
    const words = all.split(/[\s,&]+/);
    return few.split(/[\s,&]+/).every((word) => words.includes(word));
  };
  return inSomeLanguage(one, other, (first, second) => isAmong(first, second) || isAmong(second, first));
}

/**
 * Whether these look like two versions of one game. Many a game starts as a copy of another's folder, so an `id` needs
 * a name to bear it out, and two authors never share a game.
 */
export function looksLikeOneGame(one: GameMarks, other: GameMarks): boolean {
  const isByOne = haveOneAuthor(one, other);
  if (isByOne === false) return false;
  const [hasName, hasFolder] = [haveOneName(one, other), one.folder === other.folder];
  if (one.id && other.id) return one.id === other.id && (hasName || hasFolder);
  return hasName && (hasFolder || isByOne === true);
}
