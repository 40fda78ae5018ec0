import { toId } from '../../content/Text';
import { nearest } from '../nearest';
import type { PackFolder } from '../PackFolder';
import type { Report } from '../Problem';
import type { Phrase } from '../sections/Phrase';
import { declaredBase } from '../settings/packCover';
import { ROOT_PACK } from '../shippedPacks';
import { decodeFile } from './decodeFile';
import { fileComplaints } from './fileComplaints';
import { roleOf } from './fileRoles';

const DEFAULT_BASE = 'classique';

/** The name of the pack that a folder is built on. Only `base` has none. */
export function baseOf(folder: PackFolder): string | undefined {
  return folder.id === ROOT_PACK ? undefined : (baseLine(folder)?.text ?? DEFAULT_BASE);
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
  const place = baseLine(last)?.place ?? { pack: last.id, file: 'pack.txt', line: 1, column: 1 };
  const names = folders.map(({ id }) => bareName(id));
  const loop = names.findIndex((name) => toId(name) === toId(bareName(wanted)));
  if (loop >= 0) report(place, fileComplaints.baseCycle([...names.slice(loop), wanted]));
  else report(place, fileComplaints.missingBase(wanted, nearestPack(wanted, otherPacks)));
  return false;
}

export function nearestPack(name: string, packIds: readonly string[]): string | undefined {
  return nearest(bareName(name), [ROOT_PACK, DEFAULT_BASE, ...packIds.map(bareName)]);
}

function bareName(id: string): string {
  return id.slice(id.lastIndexOf('/') + 1);
}

function baseLine({ id, files }: PackFolder): Phrase | undefined {
  const [file, bytes] =
    [...files].find(([path]) => {
      const role = roleOf(path);
      return role.kind === 'table' && role.name === 'pack';
    }) ?? [];
  // The file's problems are reported when the whole pack is read.
  const source = file !== undefined && bytes ? decodeFile(id, file, bytes, () => undefined) : undefined;
  return source && declaredBase(source);
}
