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
});
