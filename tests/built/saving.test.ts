import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DiskHost } from '../../src/main/host/DiskHost';
import { findPlaces } from '../../src/main/places';
import { saveOver, slotOf } from '../main/support/disk';
import { saveText } from '../main/support/saves';
import { scratch } from '../main/support/scratch';
import { BIN, serve, startServing } from './support/startBin';

const KILLS = 200;
const LANES = 4;
const SLOT = { pack: 'classique', slot: '1' };
/** Large enough for a kill to fall inside the writing itself. */
const bigSave = (steps: number) => saveText(steps, { heroName: `${steps}`.padEnd(200_000, '.') });

function newHome() {
  const home = scratch();
  return { home, host: new DiskHost(findPlaces({ HAUTES_HERBES_HOME: home })) };
}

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
      const result = await server.call('writeSlot', { ...SLOT, text: bigSave(steps + 1), revision });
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
  it(`leaves the old save or the new, killed at ${KILLS} random moments`, { timeout: 900_000 }, async () => {
    const lanes = Array.from({ length: LANES }, (_, seed) =>
      fc.sample(fc.noBias(fc.nat(40)), { seed, numRuns: KILLS / LANES }),
    );
    const midSave = await Promise.all(lanes.map(killWhileSaving));
    expect(midSave.reduce((sum, count) => sum + count)).toBeGreaterThan(KILLS / 20);
  });

  it('lets exactly one of two copies win, when both save to one slot at once', async () => {
    const { home, host } = newHome();
    const copies = await Promise.all([serve(home), serve(home)]);
    for (let round = 0; round < 40; round++) {
      const { revision } = await slotOf(host);
      const texts = copies.map((_copy, rank) => saveText(round * 2 + rank));
      const results = await Promise.all(
        copies.map((copy, rank) => copy.call('writeSlot', { ...SLOT, text: texts[rank], revision })),
      );
      const outcomes = results.map(({ outcome }) => outcome);
      expect(outcomes.toSorted()).toEqual(['conflict', 'written']);
      expect((await slotOf(host)).text).toBe(texts[outcomes.indexOf('written')]);
    }
  });

  it.skipIf(process.platform === 'win32')('reports a write that the system cuts short', async () => {
    const { home, host } = newHome();
    await saveOver(host, saveText(1));
    const limited = ['sh', '-c', 'ulimit -f 16 && exec "$@"', 'sh', process.execPath, BIN, 'serve'];
    const server = await startServing(limited, home);
    const { revision } = await slotOf(host);
    const result = await server.call('writeSlot', { ...SLOT, text: bigSave(2), revision });
    expect(result).toEqual({ outcome: 'failed', failure: 'diskFull' });
    expect((await slotOf(host)).text).toBe(saveText(1));
  });
});
