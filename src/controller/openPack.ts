// A pack is loaded here alone, and in one direction: its folders are fetched, their text is read, and their pictures
// and sounds are checked against what the text asks for.
import type { Content } from '../model/content/Content';
import type { Loaded } from '../model/pack/loadContent';
import type { PackFolder } from '../model/pack/PackFolder';
import type { Problem } from '../model/pack/Problem';
import { nearestPack, walkBases } from '../model/pack/reading/bases';
import { fileComplaints } from '../model/pack/reading/fileComplaints';
import { ROOT_PACK } from '../model/pack/shippedPacks';
import { layOrder } from '../model/pack/stacks/layOrder';
import { PackStack } from '../model/pack/stacks/PackStack';
import type { PackSource } from './Host';

export interface PackReading extends Loaded {
  /** From the pack itself down to `base`, each once and over those that it wins against, as far as they were found. */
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
  // Every pack is built on it, so it is asked for at once: each trip to the host costs the page a frame or two.
  const [own, root] = await Promise.all([source.readPack(id), source.readPack(ROOT_PACK)]);
  if (!own) return [];
  const walk = walkBases(own);
  let step = walk.next();
  while (!step.done) step = walk.next(step.value === ROOT_PACK ? root : await source.readPack(step.value));
  return layOrder(step.value.packs);
}

export async function readFolders(
  source: PackSource,
  id: string,
  folders: readonly PackFolder[],
  media?: PackMedia,
): Promise<PackReading> {
  // The pictures travel while the text is read.
  void media?.load(folders);
  const { isWhole } = new PackStack(folders);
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
