import { toId } from '../../content/Text';
import { nearest } from '../nearest';
import { folderOf, type PackFolder } from '../PackFolder';
import type { Report } from '../Problem';
import { declaredBase } from '../settings/packCover';
import { ROOT_PACK } from '../shippedPacks';
import { fileComplaints } from './fileComplaints';

const DEFAULT_BASE = 'classique';

/** The name of the pack that a folder is built on. Only `base` has none. */
export function baseOf(folder: PackFolder): string | undefined {
  return folder.id === ROOT_PACK ? undefined : (declaredBase(folder)?.text ?? DEFAULT_BASE);
}

/** Whether the chain of folders ends at `base`. If not, says why. */
export function checkBases(
  folders: readonly PackFolder[],
  otherPacks: readonly string[],
  report: Report,
): boolean {
  const last = folders.at(-1);
  const wanted = last && baseOf(last);
  if (!last || wanted === undefined) return last !== undefined;
  const place = declaredBase(last)?.place ?? { pack: last.id, file: 'pack.txt', line: 1, column: 1 };
  const names = folders.map(({ id }) => folderOf(id));
  const loop = names.findIndex((name) => toId(name) === toId(folderOf(wanted)));
  if (loop >= 0) report(place, fileComplaints.baseCycle([...names.slice(loop), wanted]));
  else report(place, fileComplaints.missingBase(wanted, nearestPack(wanted, otherPacks)));
  return false;
}

export function nearestPack(name: string, packIds: readonly string[]): string | undefined {
  return nearest(folderOf(name), [ROOT_PACK, DEFAULT_BASE, ...packIds.map(folderOf)]);
}
