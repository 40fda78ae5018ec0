import { crc32, inflateRawSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { roleOf } from '../../model/pack/reading/fileRoles';
import { PARCEL_LIMITS } from '../../model/storage/limits';
import { isPortable } from './names';
import { isLitter, Refused, SizeGuard, type Parcel } from './Parcel';
import { zipEntries, type ZipEntry } from './zipDirectory';

const METHODS = { stored: 0, deflated: 8 };
const PACK_FOLDERS = /^(maps|sprites|music|sounds)$/i;

interface Placed {
  readonly names: readonly string[];
  readonly entry: ZipEntry;
}

export function zipParcel(folderName: string, parcel: Parcel): Uint8Array {
  const files = [...parcel].map(([path, bytes]) => [`${folderName}/${path}`, bytes] as const);
  const zip = zipSync(Object.fromEntries(files));
  if (zip.length > PARCEL_LIMITS.zipBytes) throw new Refused('zipTooLarge');
  return zip;
}

/** Takes a zip of a pack's folder or of its contents. It is all judged, in memory, before any of it is written. */
export function unzipParcel(zip: Uint8Array): { readonly folderName?: string; readonly parcel: Parcel } {
  if (zip.length > PARCEL_LIMITS.zipBytes) throw new Refused('zipTooLarge');
  const placed = listFiles(Buffer.from(zip.buffer, zip.byteOffset, zip.length));
  const wrapping = wrappingFolders(placed);
  const files = placed.map(({ names, entry }) => ({ path: names.slice(wrapping.length).join('/'), entry }));
  const guard = new SizeGuard();
  // An entry is no smaller than what is read to unpack it, even if many point at the same bytes.
  for (const { path, entry } of files) guard.weigh(path, Math.max(entry.size, entry.packed.length));
  refuseNamesakes(files.map(({ path }) => path));
  if (!files.some(({ path }) => belongsInPack(path))) throw new Refused('notAPack');
  return {
    folderName: wrapping.at(-1),
    parcel: new Map(files.map(({ path, entry }) => [path, unpack(entry)])),
  };
}

function listFiles(zip: Buffer): readonly Placed[] {
  const placed: Placed[] = [];
  try {
    for (const entry of zipEntries(zip)) {
      const names = namesIn(entry);
      if (names.length > 0 && !/[/\\]$/.test(entry.name)) placed.push({ names, entry });
      if (placed.length > PARCEL_LIMITS.files) throw new Refused('tooManyFiles');
    }
  } catch (failure) {
    throw failure instanceof RangeError ? new Refused('damagedZip') : failure;
  }
  return placed;
}

/** None for litter. PowerShell writes backslashes, and macOS its accents apart from their letters. */
function namesIn({ name, isLink, isLocked }: ZipEntry): readonly string[] {
  const names = name
    .normalize('NFC')
    .split(/[/\\]/)
    .filter((part) => part !== '' && part !== '.');
  if (/^([/\\]|[a-z]:)/i.test(name) || names.some((part) => /^\.\.[. ]*$/.test(part)))
    throw new Refused('leadsOutside', name);
  if (isLink) throw new Refused('holdsLink', name);
  if (isLocked) throw new Refused('lockedZip');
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

function unpack({ name, method, packed, size, checksum }: ZipEntry): Uint8Array {
  if (method !== METHODS.stored && method !== METHODS.deflated) throw new Refused('lockedZip');
  try {
    // zlib stops at the size that was weighed, whatever the entry really holds.
    const bytes = method === METHODS.stored ? packed : inflateRawSync(packed, { maxOutputLength: size + 1 });
    if (bytes.length === size && crc32(bytes) === checksum) return bytes;
  } catch {
    // Told below, as a wrong checksum is.
  }
  throw new Refused('damagedZip', name);
}
