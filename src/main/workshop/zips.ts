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
import { ZIP_DATE } from './earlierExports';
import { isPortable } from './names';
import { liesIn, packRoots, type Trail } from './packRoots';
import { blaming, filesInOrder, isLitter, Refused, SizeGuard, type NamedParcel, type Parcel } from './Parcel';
import { stackAmong, type ZipLayout } from './stackAmong';

const READING = {
  useWebWorkers: false,
  checkCrc32: true,
  // Names are judged below, where a refusal can say which one and why.
  filenameValidation: 'tolerant',
  // Windows in western Europe writes names in code page 850, where the library takes them for 437.
  decodeText: (bytes: Uint8Array, encoding: string) =>
    encoding === 'cp437' ? iconv.decode(Buffer.from(bytes), 'cp850') : undefined,
} as const;
/** Nothing of the machine or the hour goes in. Node's compressor is not Electron's, so the library's own is used. */
const WRITING = {
  useWebWorkers: false,
  useCompressionStream: false,
  rawLastModDate: ZIP_DATE,
  extendedTimestamp: false,
  dataDescriptor: false,
} as const;
const COMPRESSED = /\.(png|ogg|mp3)$/i;
const STORED = { level: 0 } as const;
/** With the folders that wrap a pack. Deeper than this, no pack is looked for. */
const DEEPEST = 32;

export interface Unzipped {
  /** The folders that the pack lies in, if any. The last is its own. */
  readonly root: Trail;
  readonly parcel: Parcel;
  /** The packs beside it that it is built on, each after its own bases. */
  readonly bases: readonly NamedParcel[];
  /** The paths of the files that are no part of any of them. */
  readonly leftOut: readonly string[];
}

interface Placed {
  readonly names: Trail;
  readonly entry: FileEntry;
}

/**
 * A folder for each pack, side by side, so that the zip plays when it is unpacked by hand. It refuses all that
 * `unzipParcel` would, so that the author hears of it and not the friend.
 */
export async function zipParcels(own: NamedParcel, bases: readonly NamedParcel[]): Promise<Uint8Array> {
  const writer = new ZipWriter(new Uint8ArrayWriter(), WRITING);
  const add = async ({ name, parcel }: NamedParcel): Promise<void> => {
    const files = filesInOrder(parcel);
    refuseNames(files.map(([path]) => path));
    for (const [path, bytes] of files)
      await writer.add(`${name}/${path}`, new Uint8ArrayReader(bytes), COMPRESSED.test(path) ? STORED : {});
  };
  await add(own);
  for (const base of bases) await add(base).catch(blaming(base.name));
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
  const { root, bases } = await layoutOf(placed);
  const guard = new SizeGuard();
  const weighed = async (folder: Trail): Promise<ReadonlyMap<string, FileEntry>> => {
    const files = placed
      .filter(({ names }) => liesIn(folder, names))
      .map(({ names, entry }) => [names.slice(folder.length).join('/'), entry] as const);
    refuseNames(files.map(([path]) => path));
    for (const [path, entry] of files) guard.weigh(path, weightOf(entry));
    return new Map(files);
  };
  const parcel = await unpackAll(await weighed(root));
  const carried: NamedParcel[] = [];
  for (const base of bases) {
    const name = base.at(-1) ?? '';
    carried.push({ name, parcel: await unpackAll(await weighed(base).catch(blaming(name))) });
  }
  const leftOut = placed.filter(({ names }) => ![root, ...bases].some((folder) => liesIn(folder, names)));
  return { root, parcel, bases: carried, leftOut: leftOut.map(({ names }) => names.join('/')) };
}

/** The name of the folder that a zip's pack lies in, without unpacking the pack. */
export async function folderNameIn(zip: Uint8Array): Promise<string | undefined> {
  return (await layoutOf(await listFiles(zip))).root.at(-1);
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

/** With no pack, the root is the folder that holds everything. */
async function layoutOf(placed: readonly Placed[]): Promise<ZipLayout> {
  const guard = new SizeGuard();
  const files = placed.map(({ names, entry }) => ({
    names,
    read: (): Promise<Uint8Array> => {
      guard.weigh(names.slice(-2).join('/'), weightOf(entry));
      return unpack(entry);
    },
  }));
  const roots = await packRoots(files);
  if (roots.length > 1) return stackAmong(roots, files);
  const first = placed[0]?.names ?? [];
  const shared = first.findIndex(
    (_, rank) => !placed.every(({ names }) => liesIn(first.slice(0, rank + 1), names)),
  );
  return { root: roots[0] ?? first.slice(0, shared), bases: [] };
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

async function unpackAll(entries: ReadonlyMap<string, FileEntry>): Promise<Parcel> {
  const parcel = new Map<string, Uint8Array>();
  for (const [path, entry] of entries) parcel.set(path, await unpack(entry));
  return parcel;
}

/** The library stops at the size that was weighed, whatever the entry really holds. */
function unpack(entry: FileEntry): Promise<Uint8Array> {
  return entry.getData(new Uint8ArrayWriter()).catch(({ message }: Error) => {
    throw message === ERR_UNSUPPORTED_COMPRESSION
      ? new Refused('lockedZip')
      : new Refused('damagedZip', entry.filename);
  });
}
