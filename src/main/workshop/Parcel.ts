import { mkdir, readdir, readFile, realpath, stat, writeFile } from 'node:fs/promises';
import { dirname, isAbsolute, join, sep } from 'node:path';
import type { Setback } from '../../model/storage/failures';
import { LIMITS, PARCEL_LIMITS } from '../../model/storage/limits';
import { LITTER, type PackLocation } from '../host/packFiles';

/** All of a pack's files, by their path inside it. */
export type Parcel = ReadonlyMap<string, Uint8Array>;

/** A pack in a zip, with the name of its folder there. */
export interface NamedParcel {
  readonly name: string;
  readonly parcel: Parcel;
}

/** Ends an errand with a cause that the player can be told. */
export class Refused extends Error {
  readonly setback: Setback;

  constructor(cause: Setback['cause'], name?: string) {
    super(cause);
    this.setback = { cause, name };
  }
}

/** Among several packs, a file's path is not enough to find it. */
export function blaming(pack: string): (failure: unknown) => never {
  return (failure) => {
    if (!(failure instanceof Refused) || failure.setback.name === undefined) throw failure;
    const { cause, name } = failure.setback;
    throw isAbsolute(name) ? failure : new Refused(cause, `${pack}/${name}`);
  };
}

/** Counts files before they are read or unpacked, and refuses the first that passes a limit. */
export class SizeGuard {
  private files = 0;
  private bytes = 0;

  weigh(path: string, bytes: number): void {
    this.files++;
    this.bytes += bytes;
    if (bytes > LIMITS.fileBytes) throw new Refused('fileTooLarge', path);
    if (this.bytes > PARCEL_LIMITS.unpackedBytes) throw new Refused('tooLarge');
    if (this.files > PARCEL_LIMITS.files) throw new Refused('tooManyFiles');
    if (path.split('/').length > PARCEL_LIMITS.depth + 1) throw new Refused('tooDeep', path);
  }
}

export function isLitter(name: string): boolean {
  return LITTER.test(name) || /^(thumbs\.db|desktop\.ini|#.*#)$|(~|\.bak|\.tmp)$/i.test(name);
}

export interface ParcelReading {
  /** A link gives the file that it leads to. In a pack that is to be sent away, it may not lead out of the folder. */
  readonly links?: 'anywhere' | 'inside';
  /** Shared by packs that travel together. */
  readonly guard?: SizeGuard;
  /** Is asked about each file, before it is weighed. */
  isLeftOut?(path: string): Promise<boolean>;
}

export async function readParcel(
  location: Omit<PackLocation, 'id'>,
  { links = 'anywhere', guard = new SizeGuard(), isLeftOut }: ParcelReading = {},
): Promise<Parcel> {
  const { folder, only } = location;
  const parcel = new Map<string, Uint8Array>();

  async function visit(path: string): Promise<void> {
    const unreadable = (): never => {
      throw new Refused('unreadable', path || folder);
    };
    const facts = await stat(join(folder, path)).catch(unreadable);
    // A pipe or a device.
    if (!facts.isFile() && !facts.isDirectory()) unreadable();
    if (facts.isFile() && (await isLeftOut?.(path))) return;
    if (links === 'inside') await refuseLinkOut(location, path);
    guard.weigh(path, facts.isFile() ? facts.size : 0);
    if (facts.isFile()) parcel.set(path, await readFile(join(folder, path)).catch(unreadable));
    if (!facts.isDirectory()) return;
    for (const name of (await readdir(join(folder, path)).catch(unreadable)).sort())
      if (!isLitter(name)) await visit(path ? `${path}/${name}` : name);
  }

  await visit(only ?? '');
  return parcel;
}

/** The pack's folder, or its lone file, may itself be a link. */
export async function refuseLinkOut(
  { folder, only = '' }: Omit<PackLocation, 'id'>,
  path: string,
): Promise<void> {
  const realOf = async (inner: string): Promise<string> => join(await realpath(join(folder, inner)), sep);
  const [top, real] = await Promise.all([realOf(only), realOf(path)]).catch((): never => {
    throw new Refused('unreadable', path || folder);
  });
  if (!real.startsWith(top)) throw new Refused('linksOutside', path);
}

/** In one order and one spelling of accents, whichever system listed the files. */
export function filesInOrder(parcel: Parcel): readonly (readonly [path: string, bytes: Uint8Array])[] {
  return [...parcel]
    .map(([path, bytes]) => [path.normalize('NFC'), bytes] as const)
    .sort(([one], [other]) => (one < other ? -1 : 1));
}

/** The files are new ones, and so can be edited even when the game's own are read-only. */
export async function writeParcel(folder: string, parcel: Parcel): Promise<void> {
  await mkdir(folder, { recursive: true });
  for (const [path, bytes] of parcel) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), bytes, { flag: 'wx' });
  }
}
