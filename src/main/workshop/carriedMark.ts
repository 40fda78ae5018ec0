// A base that came in a zip has a hidden file that says so. Only such a base, if nobody has changed it since, is the
// game's to replace. Like any hidden file, the mark is left out of copies and exports.
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as v from 'valibot';
import { exportsIn } from './earlierExports';
import { filesInOrder, readParcel, type Parcel } from './Parcel';

const MARK = '.came-in-a-zip';
const markSchema = v.pipe(v.string(), v.parseJson(), v.object({ name: v.string(), digest: v.string() }));

export function digestOf(parcel: Parcel): string {
  const hash = createHash('sha256');
  for (const [path, bytes] of filesInOrder(parcel)) hash.update(`${path}\0${bytes.length}\0`).update(bytes);
  return hash.digest('hex');
}

/** What an export would take from an installed pack. Nothing if it cannot all be read. */
export function readInstalled(folder: string): Promise<Parcel | undefined> {
  return readParcel({ folder }, { isLeftOut: exportsIn(folder) }).catch(() => undefined);
}

/** `name` is the base's in the zip, which its folder may not have got. */
export function marked(parcel: Parcel, name: string): Parcel {
  return new Map(parcel).set(MARK, Buffer.from(JSON.stringify({ name, digest: digestOf(parcel) })));
}

/** The name that a pack had in its zip, if it came as a base and is as it came. */
export async function carriedAs(folder: string): Promise<string | undefined> {
  const mark = v.safeParse(markSchema, await readFile(join(folder, MARK), 'utf8').catch(() => ''));
  const parcel = mark.success ? await readInstalled(folder) : undefined;
  return mark.success && parcel && digestOf(parcel) === mark.output.digest ? mark.output.name : undefined;
}
