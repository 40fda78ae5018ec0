import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { PARCEL_LIMITS } from '../../model/storage/limits';
import { listEntries, LITTER, MAX_FILES, type PackLocation } from './packFiles';

const LONGEST_WAIT_MS = 5000;
const WATCHING = {
  ignoreInitial: true,
  depth: PARCEL_LIMITS.depth,
  // An editor empties a file before it fills it, so a change is told once it has held still.
  awaitWriteFinish: { stabilityThreshold: 20, pollInterval: 10 },
} as const;

/** It changes whenever a file of these packs does, so an edit made between two waits is not missed. */
export async function revisionOf(packs: readonly (PackLocation | undefined)[]): Promise<string> {
  const entries = await Promise.all(packs.map((pack) => pack && listEntries(pack)));
  return createHash('sha256').update(JSON.stringify(entries)).digest('hex');
}

/** Ends at the first change under these paths, at once if `hasChanged`, when `leaving` says so, or after a while. */
export async function waitForChange(
  paths: readonly string[],
  hasChanged: () => Promise<boolean>,
  leaving: AbortSignal,
): Promise<void> {
  // Loaded only now, so that the launch does not wait for it.
  const { watch } = await import('chokidar');
  if (leaving.aborted) return;
  const seen = new Set<string>();
  const ignored = (path: string): boolean =>
    !paths.includes(path) && (LITTER.test(basename(path)) || seen.add(path).size > MAX_FILES);
  const watcher = watch([...paths], { ...WATCHING, ignored });
  await new Promise<unknown>((end, fail) => {
    for (const signal of [leaving, AbortSignal.timeout(LONGEST_WAIT_MS)])
      signal.addEventListener('abort', end);
    watcher.on('all', end).on('ready', () => hasChanged().then((changed) => changed && end(changed), fail));
    // Where the system refuses to watch, the next wait still finds the edit.
    watcher.on('error', () => undefined);
  }).finally(() => watcher.close());
}
