import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { describeOnDesktop } from './support/onDesktop';
import { buildPackage, playPackaged } from './support/packaged';
import { playThrough } from './support/playThrough';

describeOnDesktop('the packaged game', () => {
  it('is played by an ordinary user, in the sandbox, away from the checkout, and shares a page', async () => {
    const program = join(await buildPackage('--linux', 'dir', '--x64'), 'linux-unpacked', 'hautes-herbes');
    await playThrough(async (options) => {
      const game = await playPackaged(program, options);
      expect(await game.callHost('listPacks')).toContainEqual(expect.objectContaining({ id: 'aventure' }));
      const { path } = await game.callHost('sharePack', 'aventure');
      expect(readFileSync(path, 'utf8')).toContain('<title>The Late Letter</title>');
      return game;
    });
  });
});
