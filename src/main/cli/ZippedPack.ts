import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { PackFolder } from '../../model/pack/PackFolder';
import type { Complaint } from '../../model/pack/Problem';
import { isReadByGame } from '../../model/pack/reading/emptyPack';
import { PARCEL_LIMITS } from '../../model/storage/limits';
import { fileComplaints } from '../host/fileComplaints';
import { packFolderOf } from '../host/packFiles';
import { codeOf } from '../host/systemErrors';
import { Refused, type NamedParcel, type Parcel } from '../workshop/Parcel';
import { holdsArchive, zipComplaint } from './zipComplaints';

export const ZIP = /\.zip$/i;
/** The others are only known so as to be refused for the right cause. */
export const ARCHIVE = /\.(zip|7z|rar|tar|tgz|gz|xz|bz2)$/i;

/** A pack that is read from its zip in memory, so that nothing is left on the disk. */
export interface ZippedPack {
  /** The zip's path, then the folders that the pack lies in. */
  readonly path: string;
  readonly folderName?: string;
  readonly parcel: Parcel;
  readonly bases: readonly NamedParcel[];
  readonly leftOut: readonly string[];
  readonly refusal?: Complaint;
}

async function readZip(path: string): Promise<Uint8Array> {
  const facts = await stat(path);
  // Opening a pipe could wait for ever.
  if (!facts.isFile() || !ZIP.test(path)) throw new Refused('notAZip');
  if (facts.size > PARCEL_LIMITS.zipBytes) throw new Refused('zipTooLarge');
  return readFile(path);
}

/** A zip that is refused is still a pack, with that one error, so that the rest of a class is checked. */
export async function openZip(path: string): Promise<ZippedPack> {
  // The library is large, so only a zip waits for it.
  const { unzipParcel } = await import('../workshop/zips');
  try {
    const { root, ...contents } = await unzipParcel(await readZip(path));
    const files = [...contents.parcel.keys()];
    const inner = files.some(isReadByGame) ? undefined : files.find((file) => ARCHIVE.test(file));
    const refusal = inner === undefined ? undefined : holdsArchive(inner);
    return { path: join(path, ...root), folderName: root.at(-1), ...contents, refusal };
  } catch (failure) {
    const refusal = failure instanceof Refused ? zipComplaint(failure.setback) : undefined;
    return {
      path,
      parcel: new Map(),
      bases: [],
      leftOut: [],
      refusal: refusal ?? fileComplaints.unreadable(codeOf(failure)),
    };
  }
}

/** Nothing for a zip that cannot be read, or that holds a pack's contents with no folder. */
export async function folderNameAt(path: string): Promise<string | undefined> {
  const { folderNameIn } = await import('../workshop/zips');
  return readZip(path)
    .then(folderNameIn)
    .catch(() => undefined);
}

export function asPackFolder(id: string, { parcel, refusal }: ZippedPack): PackFolder {
  const folder = packFolderOf(id, parcel);
  return refusal ? { ...folder, unread: new Map([['.', refusal]]) } : folder;
}
