import { describe, expect, it } from 'vitest';
import { BOSS, bout, FOE } from '../map/bout';

function winByTool(game: ReturnType<typeof bout>) {
  game.session.act({ type: 'shortcut', shortcut: { type: 'duel', duel: 0 } });
  game.win();
}

describe('a duel started by the tool', () => {
  it('comes with the gifts of the trainer, the first time only', () => {
    const game = bout(`X.B\n[trainer B]\n${FOE}\ngive = Potion\nduel\ngive = Pearl`);
    winByTool(game);
    winByTool(game);
    expect(game.events('duelEnded')).toHaveLength(2);
    expect(game.progress.bag.map(({ item, count }) => `${item.id} ${count}`)).toEqual([
      'potion 1',
      'pearl 1',
    ]);
  });

  it('takes the branches that lead to a trainer who stands nowhere', () => {
    const script =
      'if = has Potion\nask = Duel?\nchoice = No\nchoice = Yes\nduel = boss\ngive = Pearl\nend\nend\nset = met';
    const game = bout(`X.A\n[person A]\n${script}\n${BOSS}`);
    winByTool(game);
    expect(game.progress.bag).toMatchObject([{ item: { id: 'pearl' } }]);
    expect([...game.progress.flags]).toEqual(['met']);
  });
});

it('teleports into a line of sight without a challenge', () => {
  const game = bout(`#B\n#.\nX#\n[trainer B]\n${FOE}`);
  game.session.act({ type: 'shortcut', shortcut: { type: 'teleport', to: { map: 'home', x: 1, y: 1 } } });
  game.session.act({ type: 'wait' });
  expect(game.place).toBe('home 1 1');
  expect(game.model.isAtRest).toBe(true);
});
