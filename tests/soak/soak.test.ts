import { describe, expect, it } from 'vitest';
import { gridPack, shippedPack } from '../support/packs';
import { checkpointsOf } from './checkpoints';
import { checkSave } from './checkSave';
import { soakController } from './soakController';

describe('the soak', () => {
  it('finds a hero who is walled in', async () => {
    const walledIn = gridPack('ttt\ntXt\nttt');
    await expect(soakController(walledIn, { keys: 12_000, keysASitting: 12_000, seed: 1 })).rejects.toThrow(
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
