import { access, constants, mkdir, readFile, realpath, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { roleOf } from '../../model/pack/reading/fileRoles';
import { reversed, sameBytes, type FileChange } from '../../model/studio/FileChange';
import { replaceFile } from '../host/replaceFile';
import { codeOf } from '../host/systemErrors';

class ChangedMeanwhile extends Error {}

/** Only a text file that the game reads, and so none outside the pack's folder. */
export function isPackText(path: string): boolean {
  const isPlain = path.split('/').every((name) => name !== '' && !/^\.|[\\:\p{Cc}]/u.test(name));
  return isPlain && /\.txt$/i.test(path) && ['table', 'map', 'classic'].includes(roleOf(path).kind);
}

function unlessMissing(failure: unknown): undefined {
  if (codeOf(failure) !== 'ENOENT') throw failure;
  return undefined;
}

async function expectAsFound(folder: string, { path, before }: FileChange): Promise<void> {
  if (!sameBytes(before, await readFile(join(folder, path)).catch(unlessMissing)))
    throw new ChangedMeanwhile();
}

/** Is given a file just before it is removed. */
type Keep = (path: string, bytes: Uint8Array) => Promise<unknown>;

/** A link is written through, as a text editor would, and a file marked read-only is left alone. */
async function change(folder: string, wanted: FileChange, keep?: Keep): Promise<void> {
  const path = join(folder, wanted.path);
  if (wanted.before) await access(path, constants.W_OK);
  if (wanted.before && !wanted.after) await keep?.(wanted.path, wanted.before);
  if (!wanted.after) return expectAsFound(folder, wanted).then(() => rm(path));
  await mkdir(dirname(path), { recursive: true });
  const target = wanted.before ? await realpath(path) : path;
  await replaceFile(target, wanted.after, () => expectAsFound(folder, wanted));
}

/** Makes all the changes or none. A file that is not as it was last read is a conflict, and is never written over. */
export async function changeFiles(
  folder: string,
  changes: readonly FileChange[],
  keep?: Keep,
): Promise<'written' | 'conflict'> {
  const made: FileChange[] = [];
  try {
    for (const wanted of changes) await expectAsFound(folder, wanted);
    for (const wanted of changes) {
      await change(folder, wanted, keep);
      made.push(wanted);
    }
    return 'written';
  } catch (failure) {
    for (const undoing of reversed(made)) await change(folder, undoing).catch(() => undefined);
    if (failure instanceof ChangedMeanwhile) return 'conflict';
    throw failure;
  }
}
