import { describe, expect, it } from 'vitest';
import { scratch } from '../main/support/scratch';
import { HURRIED } from '../support/settingsFile';
import { clickAt } from './support/clickAt';
import { playGame } from './support/playGame';

/** Any blow knocks any of them out, and the player strikes first, with the first move. */
async function openArena(size: number, moves: string) {
  const roster = Array.from(
    { length: size },
    (_, rank) => `Fighter ${rank + 1}\tNormal\t1\t50\t50\n${moves}\n`,
  );
  const game = await playGame({ pack: scratch({ 'pokemons.txt': roster.join('\n') }), settings: HURRIED });
  await game.choose(/^Arena/);
  await game.page.getByRole('menuitem', { name: /^Fighter 1,/ }).waitFor({ state: 'attached' });
  return game;
}

describe('the arena', () => {
  it.each([
    { size: 4, moves: 'Blow,50', score: 'Wins: 2/2. Losses: 0/2.', ending: 'Victory!' },
    {
      size: 4,
      moves: 'Pose,defense+,1\tBlow,50\tKick,50',
      score: 'Wins: 0/2. Losses: 2/2.',
      ending: 'Defeat…',
    },
    { size: 2, moves: 'Blow,50', score: 'Wins: 1/2. Losses: 0/2.', ending: 'Fewer than two creatures' },
  ])('is played to the ending "$ending"', async ({ size, moves, score, ending }) => {
    const game = await openArena(size, moves);
    await game.pressUntil('Enter', async () => (await game.menu()).includes('Play again'));
    expect(await game.messages()).toContain(score);
    expect(await game.messages()).toContain(ending);
    expect(game.errors).toEqual([]);
  });

  it('picks by mouse in a roster that has scrolled', async () => {
    const game = await openArena(30, 'Blow,50');
    await game.press(...Array(5).fill('ArrowDown'));
    const secondOfTopRow = [90, 63] as const;
    await clickAt(game, ...secondOfTopRow);
    await game.waitForText(/^You choose/);
    expect(await game.messages()).toContain('You choose Fighter 10!');
    expect(game.errors).toEqual([]);
  });
});
