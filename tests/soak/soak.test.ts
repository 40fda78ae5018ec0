import { describe, expect, it } from 'vitest';
import { gridPack, SHIPPED, shippedPack } from '../support/packs';
import { checkpointsOf } from './checkpoints';
import { checkSave } from './checkSave';
import { soakController } from './soakController';

const SHORT = { keys: 12_000, keysASitting: 1500, seed: 1 };

describe.each(SHIPPED)('%s', (id) => {
  it('takes random keys with no error, dead end or invalid save', async () => {
    const { events, files, maps } = await soakController(await shippedPack(id), SHORT);
    expect([...events.keys()]).toEqual(expect.arrayContaining(['walked', 'said', 'duel won']));
    expect([...files.keys()].sort()).toEqual(['loaded', 'replayed', 'saved']);
    expect(maps.size).toBeGreaterThan(2);
  });
});

describe('the soak', () => {
  it('finds a hero who is walled in', async () => {
    const walledIn = gridPack('ttt\ntXt\nttt');
    await expect(soakController(walledIn, { ...SHORT, keysASitting: SHORT.keys })).rejects.toThrow(
      /Dead end/,
    );
  });

  it('refuses a save that is cut short, or that would not open as it is', async () => {
    const { content } = await shippedPack('exemple');
    const [text] = checkpointsOf(content, 1);
    const save = JSON.parse(text);
    const astray = JSON.stringify({ ...save, hero: { ...save.hero, map: 'nowhere' } });
    expect(() => checkSave(text, content)).not.toThrow();
    expect(() => checkSave(text.slice(0, -1), content)).toThrow(/damaged/);
    expect(() => checkSave(astray, content)).toThrow(/movedToSafety/);
  });
});
