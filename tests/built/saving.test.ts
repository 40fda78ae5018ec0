import { describe, expect, it } from 'vitest';
import { saveOver, slotOf } from '../main/support/disk';
import { saveText } from '../main/support/saves';
import { bigSave, newHome, SLOT } from './support/saving';
import { BIN, serve, startServing } from './support/startBin';

describe('the real host process', () => {
  it('lets exactly one of two copies win, when both save to one slot at once', async () => {
    const { home, host } = newHome();
    const copies = await Promise.all([serve(home), serve(home)]);
    for (let round = 0; round < 40; round++) {
      const { revision } = await slotOf(host);
      const texts = copies.map((_copy, rank) => saveText(round * 2 + rank));
      const results = await Promise.all(
        copies.map((copy, rank) => copy.call('writeSlot', SLOT.pack, SLOT.slot, texts[rank], revision)),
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
    const result = await server.call('writeSlot', SLOT.pack, SLOT.slot, bigSave(2), revision);
    expect(result).toEqual({ outcome: 'failed', failure: 'diskFull' });
    expect((await slotOf(host)).text).toBe(saveText(1));
  });
});
