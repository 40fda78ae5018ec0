import { parse } from 'node:path';
import { toId } from '../../model/content/Text';
import { folderOf, type PackFolder } from '../../model/pack/PackFolder';
import { isLitter } from './Parcel';

const FORBIDDEN = /[<>:"/\\|?*\p{Cc}]/gu;
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;
const LONGEST_BYTES = 255;
const LONGEST_FOLDER_NAME = 60;

/** Whether Windows, macOS and Linux all take this as the name of one file. Packs travel between them. */
export function isPortable(name: string): boolean {
  const isClean = name.search(FORBIDDEN) < 0 && !/[. ]$/.test(name) && !DEVICE.test(name);
  return isClean && name !== '' && Buffer.byteLength(name) <= LONGEST_BYTES;
}

/** A player's words as the name of a folder, if anything is left of them. */
export function folderNameOf(words: string): string | undefined {
  const plain = words.normalize('NFC').replace(FORBIDDEN, ' ').replace(/\s+/g, ' ');
  const name = [...plain]
    .slice(0, LONGEST_FOLDER_NAME)
    .join('')
    .replace(/^[. ~]+|[. ~]+$/g, '');
  return isPortable(name) && !isLitter(name) ? name : undefined;
}

/** A pack in a zip goes by its folder, or else by the zip. */
export function nameOfZipped(folder: string | undefined, fileName: string): string {
  return folderNameOf(folder ?? fileName.replace(/\.zip$/i, '')) ?? 'pack';
}

/** What an export is called. A lone file goes without its extension. */
export function nameOfPack({ id, lone }: Pick<PackFolder, 'id' | 'lone'>): string {
  return folderNameOf(lone ? parse(folderOf(id)).name : folderOf(id)) ?? 'pack';
}

/** `name`, else `name 2`, `name 3`… Case and accents tell no two names apart. */
export function freeName(name: string, extension: string, taken: readonly string[]): string {
  const ids = new Set(taken.map(toId));
  for (let rank = 1; ; rank++) {
    const candidate = `${rank === 1 ? name : `${name} ${rank}`}${extension}`;
    if (!ids.has(toId(candidate))) return candidate;
  }
}
