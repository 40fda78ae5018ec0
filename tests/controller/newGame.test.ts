import { expect, it } from 'vitest';
import { shippedPack } from '../support/packs';
import { playing } from '../support/scenario';

async function atNewGame(pack: string) {
  const game = playing({ ...(await shippedPack(pack)), id: pack });
  game.session.showTitle();
  game.choose('newGame');
  return game;
}

it('starts a usual game for a player who only confirms', async () => {
  const game = await atNewGame('classique');
  expect(game.entries()).toEqual(['play', 'twist', 'twist']);
  game.press('Enter');
  expect(game.progress.twists).toEqual({});
});

it('starts with the twists that are on, and the seed that is typed', async () => {
  const game = await atNewGame('aventure');
  for (const rank of [1, 2, 2, 3, 4]) game.chooseRank(rank);
  game.session.menu.type({ kind: 'text', text: 'pear' });
  game.choose('ok');
  expect(game.page().entries.at(-1)!.label).toEqual({ kind: 'seed', seed: 'pear' });
  game.choose('play', 'ok');
  expect(game.progress.twists).toEqual({ hard: true, shuffle: 'pear' });
});
