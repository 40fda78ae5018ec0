import { describe, expect, it } from 'vitest';
import { PLAY_BUTTON, STICK, stickLeft } from '../../src/renderer/views/nim/layout';
import { scratch } from '../main/support/scratch';
import { HURRIED } from '../support/settingsFile';
import { clickAt } from './support/clickAt';
import type { GamePage } from './support/GamePage';
import { playGame } from './support/playGame';

const STICKS = 9;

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
  it('is set up by mouse, refuses four sticks, and is won by always leaving a multiple of four', async () => {
    const pack = scratch({ 'pack.txt': `[pack]\nbase = classique\n[rules]\nnim sticks = ${STICKS + 2}` });
    const game = await playGame({ pack, settings: HURRIED });
    await game.choose(/^Nim/);
    const [fewer, more, row] = [222, 416, 175];
    for (const arrow of [fewer, fewer, fewer, more]) await clickAt(game, arrow, row);
    expect(await game.menu()).toContain(`Sticks: ${STICKS}`);
    await game.choose(/^Perfect/);
    await game.page.getByRole('menuitem', { name: `Stick ${STICKS}` }).waitFor({ state: 'attached' });

    await clickSticks(game, [0, 3, 5, 8]);
    await clickPlay(game);
    expect(await game.messages()).toContain('Take one, two or three sticks.');
    expect(await sticksThatAre(game, 'selected')).toEqual([0, 3, 5, 8]);
    await clickSticks(game, [0, 3, 5]);
    expect(await sticksThatAre(game, 'selected')).toEqual([8]);
    await clickPlay(game);

    for (const expected of [4, 0]) {
      const left = await sticksThatAre(game, 'on the table');
      await clickSticks(game, left.slice(0, left.length - expected));
      await clickPlay(game);
    }
    expect(await game.messages()).toContain('Master Nim selects stick');
    expect(await game.messages()).toContain('You win!');
    expect(await game.menu()).toEqual(['Play again', 'Title screen']);
    expect(game.errors).toEqual([]);
  });
});
