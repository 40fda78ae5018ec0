import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Content } from '../../model/content/Content';
import { folderOf, type PackFolder } from '../../model/pack/PackFolder';
import { isReadByGame } from '../../model/pack/reading/emptyPack';
import { pageOf } from '../share/pageOf';
import type { ExportSource } from './ExportSource';
import { blaming, Refused, refuseLinkOut } from './Parcel';

/** As in a zip, no link may lead out of its pack. One that the page has no use for does no harm. */
export async function packAsPage(
  source: ExportSource,
  { folders, content }: { readonly folders: readonly PackFolder[]; readonly content: Content },
  pageFolder: string,
): Promise<Uint8Array> {
  const vouchFor = async (id: string, path: string): Promise<void> => {
    const contents = await source.contentsOf(id);
    if (!('folder' in contents)) return;
    const verdict = refuseLinkOut(contents, path);
    await (id === folders[0]?.id ? verdict : verdict.catch(blaming(folderOf(id))));
  };
  const readMedia = async (id: string, path: string): Promise<Uint8Array> => {
    await vouchFor(id, path);
    const contents = await source.contentsOf(id);
    const bytes =
      'folder' in contents
        ? await readFile(join(contents.folder, path)).catch(() => undefined)
        : contents.get(path);
    if (!bytes) throw new Refused('unreadable', path);
    return bytes;
  };
  for (const { id, files } of folders)
    await Promise.all([...files.keys()].filter(isReadByGame).map((path) => vouchFor(id, path)));
  return pageOf({ folders, content, readMedia }, pageFolder);
}
