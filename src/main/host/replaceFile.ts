import { open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf } from './systemErrors';

const RENAME_PAUSES_MS = [10, 30, 100, 300, 600];

/**
 * Whenever this stops, the file is wholly old or wholly new. The caller holds the file's lock, so one
 * temporary name is enough and a crash leaves no growing litter. `lastCheck` may throw, to leave the file as it is.
 */
export async function replaceFile(
  path: string,
  contents: string | Uint8Array,
  lastCheck?: () => Promise<void>,
): Promise<void> {
  const temporary = `${path}.tmp`;
  try {
    const file = await open(temporary, 'w');
    try {
      await file.writeFile(contents);
      await file.sync();
    } finally {
      await file.close();
    }
    await lastCheck?.();
    await renamePatiently(temporary, path);
  } catch (failure) {
    await rm(temporary, { force: true }).catch(() => undefined);
    throw failure;
  }
  // Windows cannot sync a folder, and the file is in place either way.
  await syncFolder(dirname(path)).catch(() => undefined);
}

/** On Windows an antivirus or an indexer often holds a new file for a moment. */
export async function renamePatiently(from: string, to: string): Promise<void> {
  for (const pause of RENAME_PAUSES_MS) {
    try {
      await rename(from, to);
      return;
    } catch (failure) {
      if (!['EPERM', 'EBUSY', 'EACCES'].includes(codeOf(failure))) throw failure;
      await sleep(pause);
    }
  }
  await rename(from, to);
}

async function syncFolder(path: string): Promise<void> {
  const folder = await open(path, 'r');
  await folder.sync().finally(() => folder.close());
}
