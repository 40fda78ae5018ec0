import { describe, expect, it } from 'vitest';
import { SHIPPED, shippedPack } from '../../support/packs';
import { soakController } from '../soakController';

const SHORT = { keys: 12_000, keysASitting: 1500, seed: 1 };

describe.each(SHIPPED)('%s', (id) => {
  it('takes random keys with no error, dead end or invalid save', async () => {
    const { events, files, maps } = await soakController(await shippedPack(id), SHORT);
    expect([...events.keys()]).toEqual(expect.arrayContaining(['walked', 'said', 'duel won']));
    expect([...files.keys()].sort()).toEqual(['loaded', 'replayed', 'saved']);
    expect(maps.size).toBeGreaterThan(2);
  });

  it('takes them in a versus too', async () => {
    const soak = { keys: 4000, keysASitting: 500, seed: 1, opening: ['versus', 'fight'] };
    const { events, pages } = await soakController(await shippedPack(id), soak);
    expect(events.get('fainted')).toBeGreaterThan(0);
    expect([...pages.keys()]).toEqual(expect.arrayContaining(['versusTurn', 'versusResult', 'versusSetup']));
  });
});
