import type { PackFolder } from '../pack/PackFolder';

/** One of a pack's own files, before and after. One that does not exist has no bytes. */
export interface FileChange {
  readonly path: string;
  readonly before?: Uint8Array;
  readonly after?: Uint8Array;
}

export function sameBytes(one: Uint8Array | undefined, other: Uint8Array | undefined): boolean {
  if (one === other) return true;
  return !!one && one.length === other?.length && one.every((byte, rank) => byte === other[rank]);
}

export function changesBetween(
  before: PackFolder['files'],
  after: PackFolder['files'],
): readonly FileChange[] {
  return [...new Set([...before.keys(), ...after.keys()])]
    .map((path) => ({ path, before: before.get(path), after: after.get(path) }))
    .filter((change) => !sameBytes(change.before, change.after));
}

/** Whether two readings of a pack and its bases found the same text. */
export function sameText(one: readonly PackFolder[], other: readonly PackFolder[]): boolean {
  const isSame = ({ id, files, unread }: PackFolder, twin: PackFolder | undefined): boolean =>
    twin?.id === id && twin.unread.size === unread.size && changesBetween(files, twin.files).length === 0;
  return one.length === other.length && one.every((folder, rank) => isSame(folder, other[rank]));
}

export function samePictures(one: readonly PackFolder[], other: readonly PackFolder[]): boolean {
  const stampsOf = (folders: readonly PackFolder[]): string =>
    JSON.stringify(folders.map(({ media, mediaStamps }) => [media, mediaStamps]));
  return stampsOf(one) === stampsOf(other);
}

export function reversed(changes: readonly FileChange[]): readonly FileChange[] {
  return changes.map(({ path, before, after }) => ({ path, before: after, after: before }));
}

/** Whether the pack's own files are as these changes found them. */
export function fits(changes: readonly FileChange[], [own]: readonly PackFolder[]): boolean {
  return changes.every(({ path, before }) => sameBytes(before, own?.files.get(path)));
}

export function withChanges(
  [own, ...bases]: readonly PackFolder[],
  changes: readonly FileChange[],
): readonly PackFolder[] {
  if (!own) return [];
  const files = new Map(own.files);
  for (const { path, after } of changes) {
    if (after) files.set(path, after);
    else files.delete(path);
  }
  return [{ ...own, files }, ...bases];
}
