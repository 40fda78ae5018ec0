import { gatherFolders } from '../controller/gatherFolders';
import type { Host } from '../controller/Host';
import { stampOf, type Preread } from '../controller/preread';
import type { PackReading } from '../controller/Shelf';
import { checkRecordings } from './audio/recordings';
import type { PictureStore } from './PictureStore';

/** Reads packs with their pictures and recordings. The build's reading serves as long as its files are untouched. */
export function packReader(
  host: Host,
  pictures: Pick<PictureStore, 'furnish'>,
  preread: Preread | undefined,
): (id: string) => Promise<PackReading> {
  return async (id) => {
    const folders = await gatherFolders(host, id);
    if (id === preread?.content.id && preread.stamp === (await stampOf(folders)))
      return { content: preread.content, folders, problems: [] };
    return pictures.furnish(folders, async () => {
      const { openFolders } = await import('../controller/openPack');
      return checkRecordings(await openFolders(host, id, folders));
    });
  };
}
