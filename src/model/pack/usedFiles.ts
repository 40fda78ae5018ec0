import type { Content } from '../content/Content';
import type { PackFolder } from './PackFolder';
import { picturesWanted } from './pictures/checkPictures';
import { pictureIn } from './pictures/pictureIn';
import { roleOf } from './reading/fileRoles';
import { toSlug } from './sections/Phrase';
import { ROOT_PACK } from './shippedPacks';

function tuneIn(path: string): string | undefined {
  const role = roleOf(path);
  return role.kind === 'score' ? toSlug(role.name) : undefined;
}

/**
 * The same folders, less all that the game would never read, show or play: notes, drafts, pictures and tunes that
 * nothing names, and the pictures and recordings of a base that a later pack replaces.
 */
export function usedFiles(
  content: Content,
  folders: readonly PackFolder[],
  shippedPictures: readonly string[],
): readonly PackFolder[] {
  // The game plays each tune of `base` by itself, on the title, in a duel or on a map that names none.
  const usual = [...(folders.find(({ id }) => id === ROOT_PACK)?.files.keys() ?? [])].map(tuneIn);
  const tunes = new Set([...usual, ...(content.namedTunes ?? [])]);
  const wanted = picturesWanted(content, folders, shippedPictures);
  const holders = new Map<string, string>();
  for (const { id, media } of folders.toReversed()) {
    for (const file of media) {
      const name = pictureIn(file);
      if (name !== undefined && wanted.has(name)) holders.set(name, `${id}/${file}`);
    }
  }
  const recordings = [...content.tunes].flatMap(([name, { recording }]) =>
    recording && tunes.has(name) ? [`${recording.pack}/${recording.file}`] : [],
  );
  const usedMedia = new Set([...holders.values(), ...recordings]);
  const isRead = (path: string): boolean => {
    const { kind } = roleOf(path);
    return kind === 'score' ? tunes.has(tuneIn(path)) : kind !== 'other' && kind !== 'unknown';
  };
  return folders.map(({ id, files, media, lone }) => ({
    id,
    files: new Map([...files].filter(([path]) => lone || isRead(path))),
    media: media.filter((file) => usedMedia.has(`${id}/${file}`)),
    unread: new Map(),
    lone,
  }));
}
