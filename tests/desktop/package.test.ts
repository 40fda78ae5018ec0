import { join } from 'node:path';
import { expect, it } from 'vitest';
import { describeOnDesktop } from './support/onDesktop';
import { buildPackage, playPackaged } from './support/packaged';
import { playThrough } from './support/playThrough';

describeOnDesktop('the packaged game', () => {
  it('is played by an ordinary user, in the sandbox, away from the checkout', async () => {
    const program = join(await buildPackage('--linux', 'dir', '--x64'), 'linux-unpacked', 'hautes-herbes');
    await playThrough(async (options) => {
      const game = await playPackaged(program, options);
      expect(await game.callHost('listPacks')).toContainEqual(expect.objectContaining({ id: 'aventure' }));
      return game;
    });
  });
});
