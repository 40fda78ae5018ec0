import { realpath, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import * as v from 'valibot';
import { toId } from '../../model/content/Text';
import { linesOf, RESEMBLANCE, resemblance, sampleOf } from '../../model/pack/resemblance';
import { declaredId } from '../../model/pack/settings/packCover';
import { fingerprintOf } from '../../model/save/replay';
import { readPackFolder, type PackLocation } from './packFiles';

// Nothing alone tells one pack from another. Folders share names, a copied folder has its original's `id`, and
// older or hand-made packs have none. So saves remember several things of their pack, and go by the surest.

export const identitySchema = v.object({
  /** `user/NAME`, or the whole path of a pack that was given on the command line. */
  place: v.string(),
  /** The folder itself, which a rename or a move on one disk keeps; then those that it has taken over from. */
  inodes: v.array(v.string()),
  id: v.optional(v.string()),
  fingerprint: v.string(),
  /** Digests of some of its lines. */
  lines: v.array(v.number()),
});

export type Identity = v.InferOutput<typeof identitySchema>;

/** A pack as it now is, with all its lines. */
export interface Sighting extends Identity {
  readonly allLines: ReadonlySet<number>;
}

/** Nothing where the disk cannot tell. The number of a deleted folder is soon reused, but not its date of birth. */
export async function inodeOf(folder: string, only = ''): Promise<string | undefined> {
  const facts = await stat(folder, { bigint: true }).catch(() => undefined);
  return facts && facts.ino > 0 && facts.birthtimeNs > 0
    ? `${facts.ino} ${facts.birthtimeNs} ${only}`.trim()
    : undefined;
}

export async function sight(location: PackLocation): Promise<Sighting> {
  const { id, folder, only = '' } = location;
  const [pack, inode, path] = await Promise.all([
    readPackFolder(location),
    inodeOf(folder, only),
    realpath(folder),
  ]);
  const allLines = linesOf(pack.files.values());
  return {
    place: id.startsWith('user/') ? id.normalize() : join(path, only),
    inodes: inode ? [inode] : [],
    id: declaredId(pack),
    fingerprint: fingerprintOf([pack]),
    lines: sampleOf(allLines),
    allLines,
  };
}

/** For a folder that has been put where another was, as when an update is unzipped by hand. */
export function isSuccessor(known: Identity, pack: Sighting): boolean {
  if (known.place !== pack.place) return false;
  if (known.id && pack.id) return known.id === pack.id;
  return resemblance(known.lines, pack.allLines) >= RESEMBLANCE.faint;
}

/** For a pack that is no longer in its place. */
export function hasMovedTo(known: Identity, pack: Sighting): boolean {
  if (known.id && pack.id) return known.id === pack.id;
  const isNamesake = toId(basename(known.place)) === toId(basename(pack.place));
  const isClose = resemblance(known.lines, pack.allLines) >= RESEMBLANCE.close;
  return known.fingerprint === pack.fingerprint || (isNamesake && isClose);
}
