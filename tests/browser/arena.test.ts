import { describe, expect, it } from 'vitest';
import { scratch } from '../main/support/scratch';
import { arenaRoster } from '../support/packs';
import { HURRIED } from '../support/settingsFile';
import { clickAt } from './support/clickAt';
import { playGame } from './support/playGame';

describe('the arena', () => {
  it('is picked for by mouse in a roster that has scrolled and played', async () => {
    const game = await playGame({
      pack: scratch({ 'pokemons.txt': arenaRoster(30, 'Blow,50') }),
      settings: HURRIED,
    });
    await game.choose(/^Arena/);
    await game.page.getByRole('menuitem', { name: /^Fighter 1,/ }).waitFor({ state: 'attached' });
    await game.press(...Array(5).fill('ArrowDown'));
    const secondOfTopRow = [90, 63] as const;
    await clickAt(game, ...secondOfTopRow);
    await game.waitForText('You choose Fighter 10!');
    await game.pressUntil('Enter', async () => (await game.messages()).includes('Wins: 1/'));
    expect(game.errors).toEqual([]);
  });
});
