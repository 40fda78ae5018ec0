import { describe, expect, it } from 'vitest';
import { followRoute } from '../../../src/model/analysis/route/followRoute';
import { LIMITS } from '../../../src/model/analysis/search/Budget';
import { sketchOf } from '../../../src/model/analysis/sketch/sketchOf';
import { storyGame } from './support/storyGames';

/** The team with which the bot wins, if it does. */
function winnersAgainst(foe: string, starter: string) {
  const content = storyGame(
    `XwwwwE\n[wild]\ncreatures = Ogre 5\n[trainer E]\nname = Al\nteam = ${foe}\nsight = 0\nduel\nending`,
    { start: `give = ${starter}, Wicker ball x40`, rules: 'experience = 1 %\nencounter chance = 50 %' },
  );
  const journey = followRoute(content, sketchOf(content, LIMITS), (game) => 1 + game);
  return journey?.model.progress.team.map(({ species }) => species);
}

describe('the bot on a route', () => {
  it('catches nothing while it wins', () => {
    expect(winnersAgainst('Blob 2', 'Mulotin 9')).toEqual(['mulotin']);
  });

  it('catches help against a trainer whom its starter cannot beat', () => {
    expect(winnersAgainst('Blob 30', 'Blob 6')).toEqual(['blob', 'ogre']);
  });
});
