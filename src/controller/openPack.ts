import { loadContent, type Loaded } from '../model/pack/loadContent';
import type { PackFolder } from '../model/pack/PackFolder';
import { nearestPack } from '../model/pack/reading/bases';
import { fileComplaints } from '../model/pack/reading/fileComplaints';
import { ROOT_PACK } from '../model/pack/shippedPacks';
import { gatherFolders } from './gatherFolders';
import type { Host } from './Host';

export interface OpenedPack extends Loaded {
  /** From the pack itself down to `base`, as far as they were found. */
  readonly folders: readonly PackFolder[];
}

export async function openPack(host: Host, id: string): Promise<OpenedPack> {
  return openFolders(host, id, await gatherFolders(host, id));
}

export async function openFolders(
  host: Host,
  id: string,
  folders: readonly PackFolder[],
): Promise<OpenedPack> {
  const otherPacks = folders.at(-1)?.id === ROOT_PACK ? [] : (await host.listPacks()).map((pack) => pack.id);
  if (folders.length > 0)
    return {
      ...loadContent(folders, {
        ids: otherPacks,
        root: otherPacks.length ? await host.readPack(ROOT_PACK) : undefined,
      }),
      folders,
    };
  // Only a pack that was once found has its origin in its id.
  const complaint = id.includes('/')
    ? fileComplaints.movedPack()
    : fileComplaints.missingPack(id, nearestPack(id, otherPacks));
  return { problems: [{ pack: id, file: 'pack.txt', line: 1, column: 1, ...complaint }], folders };
}
