import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { describeOnDesktop, desktop, playInElectron } from './support/onDesktop';
import { tinyGame } from './support/playThrough';

describeOnDesktop('a versus', () => {
  it('is played on the two halves of a French keyboard, and saves nothing', async () => {
    await desktop.run('setxkbmap', 'fr');
    const game = await playInElectron(tinyGame());
    const hasSaid = (words: string) => async () => (await game.messages()).includes(words);
    await game.choose(/^Versus/);
    await game.choose(/^Fight/);
    await game.pressUntil('Enter', hasSaid('MichMich chooses in secret'));
    expect(await game.messages()).toContain('Zoé chooses in secret; Z: Griffe');
    await game.press('z');
    await game.waitForText('Zoé is ready');
    await game.press('Up');
    await game.pressUntil('Enter', hasSaid('Score, Zoé: 1, MichMich: 0'));
    await game.choose(/^Rematch/);
    expect(game.errors).toEqual([]);
    expect(await game.quit()).toBe(0);
    expect(existsSync(join(game.home, 'saves/user/fumée/auto.json'))).toBe(false);
  });
});
