import { join } from 'node:path';
import { expect, it } from 'vitest';
import { writeFiles } from '../main/support/scratch';
import { describeInElectron, playInElectron } from './support/onDesktop';
import { playThrough, tinyGame } from './support/playThrough';

describeInElectron('the game in Electron', () => {
  it('starts, walks, duels, saves, closes and continues', () => playThrough(playInElectron));

  it('follows the packs folder: an edit, a broken edit, and a pack dropped into it', async () => {
    const game = await playInElectron(tinyGame());
    const packs = join(game.home, 'packs');
    await game.choose(/^New game/);
    await game.choose(/^Play/);
    writeFiles(packs, { 'fumée/wild.txt': '\nRattata, six, 20; Morsure, 4, 9, 15' });
    await game.waitForText(/last good version.*wild\.txt, line 2/);
    writeFiles(packs, {
      'fumée/wild.txt': 'Rattata, 6, 20; Morsure, 4, 9, 15',
      'fumée/trainers.txt': 'Ada\nMiaous, 5, 12; Leche, 1, 4, 20',
      'été/pack.txt': '[pack]\nname = Summer',
    });
    await game.waitForText('Pack updated.');
    await game.press('e');
    await game.waitForText(/^Trainer: Ada/);

    await game.press('Escape', 'Escape');
    await game.choose(/^Title/);
    await game.choose(/^Mods/);
    await game.waitForText(/^Summer/);
    expect(game.errors).toEqual([]);
  });
});
