import { onScreen } from '../../../support/onScreen';
import { expect, it } from 'vitest';
import { arenaRoster, classicPack } from '../../../support/packs';

it.each([
  { size: 4, moves: 'Blow,50', score: 'Wins: 2/2. Losses: 0/2.', ending: 'Victory!' },
  {
    size: 4,
    moves: 'Pose,defense+,1\tBlow,50\tKick,50',
    score: 'Wins: 0/2. Losses: 2/2.',
    ending: 'Defeat…',
  },
  { size: 2, moves: 'Blow,50', score: 'Wins: 1/2. Losses: 0/2.', ending: 'Fewer than two creatures' },
])('the arena is played by keyboard to the ending $ending', ({ size, moves, score, ending }) => {
  const game = onScreen(classicPack('.7\n@.', { 'pokemons.txt': arenaRoster(size, moves) }));
  game.session.startNew({ type: 'arena' });
  game.catchUp();
  let heard = '';
  for (let presses = 0; presses < 120 && game.session.menu.subject?.kind !== 'result'; presses++)
    heard += game.press('Enter').join(' ');
  expect(heard).toContain(score);
  expect(heard).toContain(ending);
  expect(game.texts()).toContain('Play again');
});
