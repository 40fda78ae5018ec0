// A pack is loaded here alone, and in one direction: its folders are fetched, their text is read, and their pictures
// and sounds are checked against what the text asks for.
import type { Content } from '../model/content/Content';
import type { Loaded } from '../model/pack/loadContent';
import type { PackFolder } from '../model/pack/PackFolder';
import type { Problem } from '../model/pack/Problem';
import { baseOf, nearestPack } from '../model/pack/reading/bases';
import { fileComplaints } from '../model/pack/reading/fileComplaints';
import { ROOT_PACK } from '../model/pack/shippedPacks';
import type { PackSource } from './Host';

export interface PackReading extends Loaded {
  /** From the pack itself down to `base`, as far as they were found. */
  readonly folders: readonly PackFolder[];
}

/** Whoever can open pictures and sounds. */
export interface PackMedia {
  load(folders: readonly PackFolder[]): Promise<unknown>;
  check(content: Content, folders: readonly PackFolder[]): Promise<readonly Problem[]>;
}

export async function openPack(source: PackSource, id: string, media?: PackMedia): Promise<PackReading> {
  return readFolders(source, id, await fetchFolders(source, id), media);
}

export async function fetchFolders(source: PackSource, id: string): Promise<readonly PackFolder[]> {
  // Every chain ends there, so it is asked for at once: each trip to the host costs the page a frame or two.
  const [own, root] = await Promise.all([source.readPack(id), source.readPack(ROOT_PACK)]);
  const folders = own ? [own] : [];
  for (const folder of folders) {
    const wanted = baseOf(folder);
    const base = wanted === ROOT_PACK ? root : wanted && (await source.readPack(wanted));
    if (base && !folders.some((seen) => seen.id === base.id)) folders.push(base);
  }
  return folders;
}

export async function readFolders(
  source: PackSource,
  id: string,
  folders: readonly PackFolder[],
  media?: PackMedia,
): Promise<PackReading> {
  // The pictures travel while the text is read.
  void media?.load(folders);
  const isWhole = folders.at(-1)?.id === ROOT_PACK;
  const ids = isWhole ? [] : (await source.listPacks()).map((pack) => pack.id);
  if (folders.length === 0) {
    // Only a pack that was once found has its origin in its id.
    const complaint = id.includes('/')
      ? fileComplaints.movedPack()
      : fileComplaints.missingPack(id, nearestPack(id, ids));
    return { problems: [{ pack: id, file: 'pack.txt', line: 1, column: 1, ...complaint }], folders };
  }
  // The readers are a fifth of the page's code, and the title does without them.
  const { loadContent } = await import('../model/pack/loadContent');
  const loaded = loadContent(folders, { ids, root: isWhole ? undefined : await source.readPack(ROOT_PACK) });
  const found = (loaded.content && (await media?.check(loaded.content, folders))) ?? [];
  if (found.some(({ severity }) => severity === 'error'))
    return { folders, problems: [...found, ...loaded.problems] };
  return { ...loaded, folders, problems: [...loaded.problems, ...found] };
}
