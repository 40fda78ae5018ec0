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
import { roleOf } from '../../model/pack/reading/fileRoles';
import { PARCEL_LIMITS } from '../../model/storage/limits';
import { isPortable } from './names';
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
const PACK_FOLDERS = /^(maps|sprites|music|sounds)$/i;

interface Placed {
  readonly names: readonly string[];
  readonly entry: FileEntry;
}

export async function zipParcel(folderName: string, parcel: Parcel): Promise<Uint8Array> {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  for (const [path, bytes] of parcel) await writer.add(`${folderName}/${path}`, new Uint8ArrayReader(bytes));
  const zip = await writer.close();
  if (zip.length > PARCEL_LIMITS.zipBytes) throw new Refused('zipTooLarge');
  return zip;
}

/** Takes a zip of a pack's folder or of its contents. It is all judged, in memory, before any of it is written. */
export async function unzipParcel(zip: Uint8Array): Promise<{ folderName?: string; parcel: Parcel }> {
  if (zip.length > PARCEL_LIMITS.zipBytes) throw new Refused('zipTooLarge');
  const placed = await listFiles(zip);
  const wrapping = wrappingFolders(placed);
  const files = placed.map(({ names, entry }) => ({ path: names.slice(wrapping.length).join('/'), entry }));
  const guard = new SizeGuard();
  // An entry is no smaller than what is read to unpack it, even if many point at the same bytes.
  for (const { path, entry } of files)
    guard.weigh(path, Math.max(entry.uncompressedSize, entry.compressedSize));
  refuseNamesakes(files.map(({ path }) => path));
  if (!files.some(({ path }) => belongsInPack(path))) throw new Refused('notAPack');
  const parcel = new Map<string, Uint8Array>();
  for (const { path, entry } of files) parcel.set(path, await unpack(entry));
  return { folderName: wrapping.at(-1), parcel };
}

async function listFiles(zip: Uint8Array): Promise<readonly Placed[]> {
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
  // macOS keeps a folder's own icon in a file named "Icon" and a carriage return.
  if (names.some((part) => isLitter(part) || part === 'Icon\r')) return [];
  if (!names.every(isPortable)) throw new Refused('badName', name);
  return names;
}

/** The folders that hold everything, and are not the pack's own. */
function wrappingFolders(placed: readonly Placed[]): readonly string[] {
  const first = placed[0]?.names.slice(0, -1) ?? [];
  const depth = first.findIndex(
    (folder, rank) =>
      !placed.every(({ names }) => names[rank] === folder && names.length > rank + 1) ||
      (PACK_FOLDERS.test(folder) && !placed.some(({ names }) => /^pack\.txt$/i.test(names[rank + 1] ?? ''))),
  );
  return depth < 0 ? first : first.slice(0, depth);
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

function belongsInPack(path: string): boolean {
  return PACK_FOLDERS.test(path.split('/')[0] ?? '') || !['other', 'unknown'].includes(roleOf(path).kind);
}

/** The library stops at the size that was weighed, whatever the entry really holds. */
function unpack(entry: FileEntry): Promise<Uint8Array> {
  return entry.getData(new Uint8ArrayWriter()).catch(({ message }: Error) => {
    throw message === ERR_UNSUPPORTED_COMPRESSION
      ? new Refused('lockedZip')
      : new Refused('damagedZip', entry.filename);
  });
}
