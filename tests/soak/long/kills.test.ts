import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bigSave, newHome, SLOT } from '../../built/support/saving';
import { serve } from '../../built/support/startBin';
import { saveOver, slotOf } from '../../main/support/disk';

const KILLS = 200;
const LANES = 4;

/** Kills a saving host after each delay. Gives how many kills left a save visibly under way. */
async function killWhileSaving(delays: number[]) {
  const { home, host } = newHome();
  await saveOver(host, bigSave(0));
  let midSave = 0;
  for (const delay of delays) {
    const server = await serve(home);
    const before = await slotOf(host);
    let { revision } = before;
    let steps: number = JSON.parse(before.text!).steps;
    const saveNext = async () => {
      const result = await server.call('writeSlot', SLOT.pack, SLOT.slot, bigSave(steps + 1), revision);
      revision = result.revision;
      if (result.outcome === 'written') steps++;
      return result.outcome;
    };
    // Whatever the last kill left behind must not stand in the way.
    expect(await saveNext()).toBe('written');
    const saving = (async () => {
      for (;;) await saveNext();
    })().catch(() => undefined);
    await sleep(delay);
    await server.stop('SIGKILL');
    await saving;

    const { text, backup } = await slotOf(host);
    expect(text === bigSave(steps) || text === bigSave(steps + 1), 'the old state or the new').toBe(true);
    expect(backup === bigSave(steps - 1) || backup === bigSave(steps), 'a whole backup').toBe(true);
    if (readdirSync(join(home, 'saves', 'classique')).length > 2) midSave++;
  }
  return midSave;
}

describe('the real host process', () => {
  it(`leaves the old save or the new, killed at ${KILLS} random moments`, async () => {
    const lanes = Array.from({ length: LANES }, (_, seed) =>
      fc.sample(fc.noBias(fc.nat(40)), { seed, numRuns: KILLS / LANES }),
    );
    const midSave = await Promise.all(lanes.map(killWhileSaving));
    expect(midSave.reduce((sum, count) => sum + count)).toBeGreaterThan(KILLS / 20);
  });
});
