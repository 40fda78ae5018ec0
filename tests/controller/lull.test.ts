import { expect, it, vi } from 'vitest';
import { CurrentGame } from '../../src/controller/CurrentGame';
import { Preferences } from '../../src/controller/Preferences';
import { Session } from '../../src/controller/Session';
import { Shelf } from '../../src/controller/Shelf';
import { memoryHost } from '../soak/memoryHost';
import { classicPack } from '../support/packs';
import { SYSTEM } from '../support/scenario';

const PACK = classicPack('.7\n@.');

/** The hero has just been challenged, and no lull has come yet. */
async function challenged() {
  const host = memoryHost(PACK);
  const written = vi.spyOn(host, 'writeSlot');
  const lulls: (() => void)[] = [];
  const lull = () => new Promise<void>((resolve) => lulls.push(resolve));
  const game = new CurrentGame(PACK, host, { now: () => 0, seed: () => 1, lull });
  const session = new Session(game, new Shelf(host), new Preferences(host, SYSTEM));
  session.startNew();
  session.act({ type: 'walk', direction: 'right' });
  await new Promise((resolve) => setTimeout(resolve));
  expect([lulls.length > 0, written.mock.calls.length]).toEqual([true, 0]);
  return { session, written, lulls };
}

it('writes the autosave of an action once a lull has come', async () => {
  const { session, written, lulls } = await challenged();
  for (const come of lulls) come();
  await session.settled();
  expect(written).toHaveBeenCalledOnce();
});

it.each(['flush', 'close'] as const)('waits for no lull to %s', async (leave) => {
  const { session, written } = await challenged();
  await session[leave]();
  expect(written).toHaveBeenCalledOnce();
});
