import { closeSync, openSync, readSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Size } from '../../model/geometry';
import type { PictureSizes } from '../../model/pack/pictures/checkPictures';
import { PACKAGE_ROOT } from '../places';
import type { Parcel } from './Parcel';

const SPRITES = join(PACKAGE_ROOT, 'assets', 'sprites');
const HEADER = { signature: '\x89PNG\r\n\x1a\n', width: 16, height: 20, length: 24 };

function sizeIn(start: Uint8Array): Size | undefined {
  const header = Buffer.from(start.subarray(0, HEADER.length));
  if (header.length < HEADER.length || !header.toString('latin1').startsWith(HEADER.signature))
    return undefined;
  return { width: header.readUInt32BE(HEADER.width), height: header.readUInt32BE(HEADER.height) };
}

/** It blocks, because waiting for each of a thousand small reads in turn takes several times as long. */
function sizeOf(path: string): Size | undefined {
  let file: number | undefined;
  try {
    const header = Buffer.alloc(HEADER.length);
    file = openSync(path, 'r');
    return sizeIn(header.subarray(0, readSync(file, header)));
  } catch {
    return undefined;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

export function sizesAmong(parcel: Parcel, files: readonly string[]): ReadonlyMap<string, Size> {
  return new Map(
    files.flatMap((file) => {
      const size = sizeIn(parcel.get(file) ?? new Uint8Array());
      return size ? [[file, size]] : [];
    }),
  );
}

/** One file at a time, since a pack may hold more than a process can have open. */
export async function sizesIn(folder: string, files: readonly string[]): Promise<ReadonlyMap<string, Size>> {
  const sizes = new Map<string, Size>();
  for (const file of files) {
    const size = sizeOf(join(folder, file));
    if (size) sizes.set(file, size);
  }
  return sizes;
}

export async function measureShipped(): Promise<PictureSizes['shipped']> {
  const files = (await readdir(SPRITES, { recursive: true })).filter((file) => file.endsWith('.png')).sort();
  const sizes = await sizesIn(SPRITES, files);
  return new Map([...sizes].map(([file, size]) => [file.replaceAll('\\', '/').replace(/\.png$/, ''), size]));
}
