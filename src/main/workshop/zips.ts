import {
  ERR_UNSUPPORTED_COMPRESSION,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
  type Entry,
  type FileEntry,
} from '@zip.js/zip.js/index-native.js';
import iconv from 'iconv-lite';
import { PARCEL_LIMITS } from '../../model/storage/limits';
import { isPortable } from './names';
import { packRoots, type Trail } from './packRoots';
import { isLitter, Refused, SizeGuard, type Parcel } from './Parcel';

const READING = {
  useWebWorkers: false,
  checkCrc32: true,
  // Names are judged below, where a refusal can say which one and why.
  filenameValidation: 'tolerant',
  // Windows in western Europe writes names in code page 850, where the library takes them for 437.
  decodeText: (bytes: Uint8Array, encoding: string) =>
    encoding === 'cp437' ? iconv.decode(Buffer.from(bytes), 'cp850') : undefined,
} as const;
/** With the folders that wrap a pack. Deeper than this, no pack is looked for. */
const DEEPEST = 32;

export interface Unzipped {
  /** The folders that the pack lies in, if any. The last is its own. */
  readonly root: Trail;
  readonly parcel: Parcel;
  /** The paths of the files that lie beside the pack's folder, and are no part of it. */
  readonly leftOut: readonly string[];
}

interface Placed {
  readonly names: Trail;
  readonly entry: FileEntry;
}

/** Refuses all that `unzipParcel` would, so that the author hears of it and not the friend. */
export async function zipParcel(folderName: string, parcel: Parcel): Promise<Uint8Array> {
  refuseNames([...parcel.keys()].map((path) => path.normalize('NFC')));
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  for (const [path, bytes] of parcel) await writer.add(`${folderName}/${path}`, new Uint8ArrayReader(bytes));
  const zip = await writer.close();
  await unzipParcel(zip);
  return zip;
}

/**
 * Takes a zip of a pack's folder or of its contents, and judges it all in memory. A zip with no pack gives its files
 * all the same.
 */
export async function unzipParcel(zip: Uint8Array): Promise<Unzipped> {
  const placed = await listFiles(zip);
  const root = await rootOf(placed);
  const isInside = ({ names }: Placed): boolean => liesIn(root, names);
  const files = placed
    .filter(isInside)
    .map(({ names, entry }) => ({ path: names.slice(root.length).join('/'), entry }));
  refuseNames(files.map(({ path }) => path));
  const guard = new SizeGuard();
  for (const { path, entry } of files) guard.weigh(path, weightOf(entry));
  const parcel = new Map<string, Uint8Array>();
  for (const { path, entry } of files) parcel.set(path, await unpack(entry));
  const leftOut = placed.filter((file) => !isInside(file)).map(({ names }) => names.join('/'));
  return { root, parcel, leftOut };
}

/** The name of the folder that a zip's pack lies in, without unpacking the pack. */
export async function folderNameIn(zip: Uint8Array): Promise<string | undefined> {
  return (await rootOf(await listFiles(zip))).at(-1);
}

async function listFiles(zip: Uint8Array): Promise<readonly Placed[]> {
  if (zip.length > PARCEL_LIMITS.zipBytes) throw new Refused('zipTooLarge');
  const placed: Placed[] = [];
  try {
    for await (const entry of new ZipReader(new Uint8ArrayReader(zip), READING).getEntriesGenerator()) {
      const names = namesIn(entry);
      if (names.length > 0 && !entry.directory && !entry.filename.endsWith('\\'))
        placed.push({ names, entry });
      if (placed.length > PARCEL_LIMITS.files) throw new Refused('tooManyFiles');
    }
  } catch (failure) {
    if (failure instanceof Refused) throw failure;
    throw new Refused(String.fromCharCode(...zip.subarray(0, 2)) === 'PK' ? 'damagedZip' : 'notAZip');
  }
  return placed;
}

/** None for litter. PowerShell writes backslashes, and macOS its accents apart from their letters. */
function namesIn({ filename: name, symlink, encrypted }: Entry): readonly string[] {
  const names = name
    .normalize('NFC')
    .split(/[/\\]/)
    .filter((part) => part !== '' && part !== '.');
  if (/^([/\\]|[a-z]:)/i.test(name) || names.some((part) => /^\.\.[. ]*$/.test(part)))
    throw new Refused('leadsOutside', name);
  if (symlink) throw new Refused('holdsLink', name);
  if (encrypted) throw new Refused('lockedZip');
  if (names.some(isLitter)) return [];
  if (names.length > DEEPEST) throw new Refused('tooDeep', name);
  return names;
}

/** With no pack, it is the folder that holds everything. */
async function rootOf(placed: readonly Placed[]): Promise<Trail> {
  const guard = new SizeGuard();
  const files = placed.map(({ names, entry }) => ({
    names,
    read: (): Promise<Uint8Array> => {
      guard.weigh(names.slice(-2).join('/'), weightOf(entry));
      return unpack(entry);
    },
  }));
  const roots = await packRoots(files);
  if (roots.length > 1) throw new Refused('severalPacks', roots.map((root) => root.join('/')).join(', '));
  const first = placed[0]?.names ?? [];
  const shared = first.findIndex(
    (_, rank) => !placed.every(({ names }) => liesIn(first.slice(0, rank + 1), names)),
  );
  return roots[0] ?? first.slice(0, shared);
}

function liesIn(folder: Trail, file: Trail): boolean {
  return file.length > folder.length && folder.every((name, rank) => file[rank] === name);
}

/** An entry is no smaller than what is read to unpack it, even if many point at the same bytes. */
function weightOf({ uncompressedSize, compressedSize }: FileEntry): number {
  return Math.max(uncompressedSize, compressedSize);
}

function refuseNames(paths: readonly string[]): void {
  const bad = paths.find((path) => !path.split('/').every(isPortable));
  if (bad !== undefined) throw new Refused('badFileName', bad);
  refuseNamesakes(paths);
}

/** On Windows and macOS, one of two names that differ only by case would replace the other. */
function refuseNamesakes(paths: readonly string[]): void {
  const seen = new Set<string>();
  for (const path of paths) {
    if (seen.has(path.toLowerCase())) throw new Refused('sameName', path);
    seen.add(path.toLowerCase());
  }
  for (const path of paths) {
    const folders = [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
    const file = folders.find((folder) => seen.has(folder.toLowerCase()));
    if (file !== undefined) throw new Refused('sameName', file);
  }
}

/** The library stops at the size that was weighed, whatever the entry really holds. */
function unpack(entry: FileEntry): Promise<Uint8Array> {
  return entry.getData(new Uint8ArrayWriter()).catch(({ message }: Error) => {
    throw message === ERR_UNSUPPORTED_COMPRESSION
      ? new Refused('lockedZip')
      : new Refused('damagedZip', entry.filename);
  });
}
