import { open, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Size } from '../../model/geometry';
import type { PackFolder } from '../../model/pack/PackFolder';
import type { PictureSizes } from '../../model/pack/pictures/checkPictures';
import { pictureIn } from '../../model/pack/pictures/pictureIn';
import type { DiskHost } from '../host/DiskHost';
import { PACKAGE_ROOT } from '../places';

const SPRITES = join(PACKAGE_ROOT, 'assets', 'sprites');
const HEADER = { signature: '\x89PNG\r\n\x1a\n', width: 16, height: 20, length: 24 };

async function sizeOf(path: string): Promise<Size | undefined> {
  const file = await open(path);
  const { buffer, bytesRead } = await file.read(Buffer.alloc(HEADER.length)).finally(() => file.close());
  if (bytesRead < HEADER.length || !buffer.toString('latin1').startsWith(HEADER.signature)) return undefined;
  return { width: buffer.readUInt32BE(HEADER.width), height: buffer.readUInt32BE(HEADER.height) };
}

/** One file at a time, since a pack may hold more than a process can have open. */
async function sizesIn(folder: string, files: readonly string[]): Promise<ReadonlyMap<string, Size>> {
  const sizes = new Map<string, Size>();
  for (const file of files) {
    const size = await sizeOf(join(folder, file)).catch(() => undefined);
    if (size) sizes.set(file, size);
  }
  return sizes;
}

export async function measureShipped(): Promise<PictureSizes['shipped']> {
  const files = (await readdir(SPRITES, { recursive: true })).filter((file) => file.endsWith('.png')).sort();
  const sizes = await sizesIn(SPRITES, files);
  return new Map([...sizes].map(([file, size]) => [file.replaceAll('\\', '/').replace(/\.png$/, ''), size]));
}

export async function measurePacks(
  host: DiskHost,
  folders: readonly PackFolder[],
): Promise<PictureSizes['of']> {
  const packs = new Map<string, ReadonlyMap<string, Size>>();
  for (const { id, media } of folders) {
    const location = await host.locatePack(id);
    if (location) packs.set(id, await sizesIn(location.folder, media.filter(pictureIn)));
  }
  return (pack, file) => packs.get(pack)?.get(file);
}
