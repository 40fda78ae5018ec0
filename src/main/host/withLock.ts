import { randomInt, randomUUID } from 'node:crypto';
import { mkdir, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf } from './systemErrors';

const CLAIM = /^\.lock-(\d+)-/;
/** No write lasts this long: the claimant died, and its process number has been given to another. */
const STALE_MS = 20_000;
const LONGEST_PAUSE_MS = 40;

/**
 * Runs `work` while no other process works in this folder. Each one lays a claim under a name of its own,
 * then looks: if it sees another it steps back and tries again, so two can never both go on. Unlike a
 * single lock file, a dead process's claim can be removed at once and without a race.
 */
export async function withLock<T>(folder: string, work: () => Promise<T>): Promise<T> {
  await mkdir(folder, { recursive: true });
  const claim = `.lock-${process.pid}-${randomUUID()}`;
  for (;;) {
    await writeFile(join(folder, claim), '');
    try {
      if (!(await hasRival(folder, claim))) return await work();
    } finally {
      await withdraw(join(folder, claim));
    }
    await sleep(randomInt(LONGEST_PAUSE_MS));
  }
}

async function hasRival(folder: string, claim: string): Promise<boolean> {
  for (const name of await readdir(folder)) {
    const claimant = CLAIM.exec(name)?.[1];
    if (claimant === undefined || name === claim) continue;
    const facts = await stat(join(folder, name)).catch(() => undefined);
    if (facts === undefined) continue;
    if (isAlive(Number(claimant)) && Math.abs(Date.now() - facts.mtimeMs) < STALE_MS) return true;
    await withdraw(join(folder, name));
  }
  return false;
}

/** A claim that cannot be removed goes stale by itself. */
async function withdraw(claim: string): Promise<void> {
  await rm(claim, { force: true }).catch(() => undefined);
}

function isAlive(processId: number): boolean {
  try {
    // Signal 0 only asks whether the process exists.
    return process.kill(processId, 0);
  } catch (failure) {
    return codeOf(failure) === 'EPERM';
  }
}
