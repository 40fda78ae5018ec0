import type { PackFolder } from '../model/pack/PackFolder';
import { baseOf } from '../model/pack/reading/bases';
import { ROOT_PACK } from '../model/pack/shippedPacks';
import type { Host } from './Host';

/** Fetches a pack and the chain of its bases, as far as they are found. */
export async function gatherFolders(host: Host, id: string): Promise<readonly PackFolder[]> {
  const folders: PackFolder[] = [];
  // Every chain ends there, so it is asked for at once: each trip to the host costs the page a frame or two.
  const [own, root] = await Promise.all([host.readPack(id), host.readPack(ROOT_PACK)]);
  const known = new Map([
    [ROOT_PACK, root],
    [id, own],
  ]);
  let wanted: string | undefined = id;
  while (wanted !== undefined) {
    const folder: PackFolder | undefined = known.get(wanted) ?? (await host.readPack(wanted));
    if (!folder || folders.some((seen) => seen.id === folder.id)) break;
    folders.push(folder);
    wanted = baseOf(folder);
  }
  return folders;
}
