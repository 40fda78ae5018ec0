// A folder in which the game reads nothing, but which holds packs, is a class. Pupils hand in folders and zips, and
// their tools wrap those in more folders, so each of the class's folders is searched for the packs that it holds.
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { toId } from '../../model/content/Text';
import { isReadByGame } from '../../model/pack/reading/emptyPack';
import { PARCEL_LIMITS } from '../../model/storage/limits';
import { listEntries, LITTER } from '../host/packFiles';
import { ARCHIVE } from './ZippedPack';

export const PAGE = /\.html?$/i;
/** The only folders in which the game reads anything. */
const PARTS_OF_A_PACK = ['maps', 'music', 'sprites'];
const WINDOWS_LITTER = /^(Thumbs\.db|desktop\.ini)$/i;
/** In one pupil's folder, which may be a whole memory stick's copy. */
const MOST_FOLDERS_SEARCHED = 500;

export interface HandIn {
  /** From the class's folder. */
  readonly path: string;
  /** `nothing` is a pupil's folder that holds none of the others. */
  readonly kind: 'pack' | 'archive' | 'page' | 'nothing';
}

export interface ClassList {
  readonly handIns: readonly HandIn[];
  /** The other files at the top, of which one may be a pupil's work in the wrong form. */
  readonly strays: readonly string[];
}

interface Entry {
  readonly name: string;
  readonly isFolder: boolean;
}

/** Nothing for a pack, however faulty, nor for a folder in which nobody has handed anything in. */
export async function classIn(folder: string): Promise<ClassList | undefined> {
  const entries = await entriesOf(folder);
  if (await isPack(folder, entries)) return undefined;
  const found: HandIn[] = [];
  const strays: string[] = [];
  for (const { name, isFolder } of inNaturalOrder(entries)) {
    const held = isFolder ? await handInsOfPupil(folder, name) : handedFile(name);
    found.push(...held);
    if (held.length === 0 && !(await isBlank(join(folder, name)))) strays.push(name);
  }
  if (found.every(({ kind }) => kind === 'nothing')) return undefined;
  // A page beside the pack of the same name is that pack's export, and no mistake.
  const packs = new Set(found.filter(isWork).map(({ path }) => path.replace(ARCHIVE, '')));
  const handIns = found.filter(({ path, kind }) => kind !== 'page' || !packs.has(path.replace(PAGE, '')));
  return { handIns, strays };
}

function isWork({ kind }: HandIn): boolean {
  return kind === 'pack' || kind === 'archive';
}

function handedFile(path: string): readonly HandIn[] {
  if (ARCHIVE.test(path)) return [{ path, kind: 'archive' }];
  return PAGE.test(path) ? [{ path, kind: 'page' }] : [];
}

/** Every pack and archive. With none, it is a page, or else the folder itself: each pupil has a row. */
async function handInsOfPupil(classFolder: string, pupil: string): Promise<readonly HandIn[]> {
  let foldersLeft = MOST_FOLDERS_SEARCHED;

  async function search(path: string, depth: number): Promise<readonly HandIn[]> {
    if (depth > PARCEL_LIMITS.depth || foldersLeft-- <= 0) return [];
    const entries = await entriesOf(join(classFolder, path));
    if (await isPack(join(classFolder, path), entries)) return [{ path, kind: 'pack' }];
    const found: HandIn[] = [];
    for (const { name, isFolder } of inNaturalOrder(entries))
      found.push(...(isFolder ? await search(join(path, name), depth + 1) : handedFile(join(path, name))));
    return found;
  }

  const found = await search(pupil, 1);
  return found.some(isWork) ? found.filter(isWork) : [found[0] ?? { path: pupil, kind: 'nothing' }];
}

/** By names alone, so that a pack whose files cannot be read is a pack all the same. */
async function isPack(folder: string, entries: readonly Entry[]): Promise<boolean> {
  if (entries.some(({ name, isFolder }) => !isFolder && isReadByGame(name))) return true;
  for (const { name, isFolder } of entries) {
    if (!isFolder || !PARTS_OF_A_PACK.includes(toId(name))) continue;
    const files = await listEntries({ id: name, folder: join(folder, name) });
    if (files.some(({ path }) => isReadByGame(`${name}/${path}`))) return true;
  }
  return false;
}

/** A folder that cannot be listed seems empty here. Its row says why. */
async function entriesOf(folder: string): Promise<readonly Entry[]> {
  const entries: Entry[] = [];
  for (const entry of await readdir(folder, { withFileTypes: true }).catch(() => [])) {
    const { name } = entry;
    if (LITTER.test(name) || WINDOWS_LITTER.test(name)) continue;
    const target = entry.isSymbolicLink() ? await stat(join(folder, name)).catch(() => entry) : entry;
    entries.push({ name, isFolder: target.isDirectory() });
  }
  return entries;
}

/** As is the file that the shell has just made for this very report. */
async function isBlank(path: string): Promise<boolean> {
  return (await stat(path).catch(() => undefined))?.size === 0;
}

/** `Élève 2` comes before `eleve 10.zip`, whatever the language and the system. */
function inNaturalOrder(entries: readonly Entry[]): readonly Entry[] {
  const { compare } = new Intl.Collator('fr', { numeric: true });
  return entries.toSorted((one, other) => compare(one.name, other.name) || (one.name < other.name ? -1 : 1));
}
