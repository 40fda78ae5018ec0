import { describe, expect, it } from 'vitest';
import { PLAY_BUTTON, STICK, stickLeft } from '../../src/renderer/views/nim/layout';
import { HURRIED } from '../support/settingsFile';
import { clickAt } from './support/clickAt';
import type { GamePage } from './support/GamePage';
import { playGame } from './support/playGame';

const STICKS = 21;

async function openNim(level: RegExp) {
  const game = await playGame({ settings: HURRIED });
  await game.choose(/^Nim/);
  await game.choose(level);
  await game.page.getByRole('menuitem', { name: /^Stick 21/ }).waitFor({ state: 'attached' });
  return game;
}

async function sticksThatAre(game: GamePage, state: string) {
  return (await game.menu()).flatMap((entry, rank) => (entry.endsWith(state) ? [rank] : []));
}

async function clickSticks(game: GamePage, ranks: number[]) {
  for (const rank of ranks) await clickAt(game, stickLeft(rank, STICKS) + STICK.width / 2, STICK.top + 20);
}

async function clickPlay(game: GamePage) {
  await clickAt(game, PLAY_BUTTON.x + 10, PLAY_BUTTON.y + 10);
  await game.ready();
}

describe('Nim', () => {
  it('is won by mouse against the perfect level, by always leaving a multiple of four', async () => {
    const game = await openNim(/^Perfect/);
    for (let expected = 20; expected >= 0; expected -= 4) {
      const left = await sticksThatAre(game, 'on the table');
      await clickSticks(game, left.slice(0, left.length - expected));
      await clickPlay(game);
    }
    expect(await game.messages()).toContain('Master Nim selects stick');
    expect(await game.messages()).toContain('You win!');
    expect(await game.menu()).toEqual(['Play again', 'Title screen']);
    expect(game.errors).toEqual([]);
  });

  it('changes the number of sticks with the arrows on the screen', async () => {
    const game = await playGame();
    await game.choose(/^Nim/);
    const [fewer, more, row] = [222, 416, 175];
    for (const arrow of [fewer, fewer, fewer, more]) await clickAt(game, arrow, row);
    expect(await game.menu()).toContain(`Sticks: ${STICKS - 2}`);
  });

  it('raises an alert for four sticks, and keeps them selected', async () => {
    const game = await openNim(/^Easy/);
    await clickSticks(game, [0, 5, 10, 20]);
    await clickPlay(game);
    expect(await game.messages()).toContain('Take one, two or three sticks.');
    expect(await sticksThatAre(game, 'selected')).toEqual([0, 5, 10, 20]);
    await clickSticks(game, [5]);
    expect(await sticksThatAre(game, 'selected')).toEqual([0, 10, 20]);
    expect(game.errors).toEqual([]);
  });
});
