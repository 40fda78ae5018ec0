import { describe, expect, it } from 'vitest';
import { sceneOnScreen } from '../support/sceneOnScreen';

const ENTER = { code: 'Enter', key: 'Enter' };
const SCENE =
  'walk = A right 4, slow\nwait = 5\neffect = smoke\nwalk = A down 1\nsay = Alpha.\nwait = 5\nsay = Bravo.';

describe('hurrying a scene', () => {
  it('ends only the walk under way on confirm', () => {
    const game = sceneOnScreen(SCENE);
    game.controller.press('confirm');
    game.pass(2000);
    expect([game.cellOf('rival'), game.screen.isStaging]).toEqual([[4, 0], true]);
  });

  it('runs on to the next line on back, and no further however often it is pressed', () => {
    const game = sceneOnScreen(SCENE);
    game.pass(1000, () => game.controller.press('back'));
    expect([game.cellOf('rival'), game.texts()]).toEqual([[4, 1], expect.arrayContaining(['Alpha.'])]);
  });

  it('does the same while confirm is held', () => {
    const game = sceneOnScreen(SCENE);
    game.controller.keyDown(ENTER);
    game.pass(3000, () => game.controller.keyDown({ ...ENTER, repeat: true }));
    expect(game.texts()).toContain('Alpha.');
  });

  it('drops a press that comes just after the line has', () => {
    const game = sceneOnScreen('wait = 1\nsay = Alpha.\nsay = Bravo.');
    game.pass(1100);
    game.controller.press('confirm');
    game.pass(300);
    expect(game.texts()).toContain('Alpha.');
    game.controller.press('confirm');
    expect(game.texts()).toContain('Bravo.');
  });

  it('answers no question by a press too many', () => {
    const game = sceneOnScreen('wait = 5\nask = Go?\nchoice = Yes\nchoice = No\nend');
    game.pass(100, () => game.controller.press('confirm'));
    expect(game.session.menu.subject?.kind).toBe('question');
  });

  it('stops at a duel', () => {
    const game = sceneOnScreen('wait = 5\nwild = Blob 3');
    game.controller.press('back');
    expect([game.screen.playing, game.screen.isStaging]).toEqual(['scene', false]);
  });

  it('shows its key once a scene has lasted', () => {
    const game = sceneOnScreen(SCENE);
    game.pass(500);
    expect(game.texts()).not.toContain('Hurry');
    game.pass(1500);
    expect(game.texts()).toEqual(['ESC', 'Hurry']);
  });
});

describe('a scene that is closed in the middle', () => {
  it('goes on from the walk under way, with everyone where they were', () => {
    const game = sceneOnScreen(
      'tint = blue\nwalk = A right 4\nwalk = A down 1, hero right 3, slow\nsay = Alpha.',
    );
    game.pass(1600);
    const later = game.reopened();
    expect([later.cellOf('rival'), later.cellOf('hero'), later.cover()]).toEqual([[4, 0], [3, 2], 0.4]);
    later.pass(1300);
    expect([later.cellOf('rival'), later.cellOf('hero')]).toEqual([
      [4, 1],
      [6, 2],
    ]);
    expect(later.texts()).toContain('Alpha.');
  });

  it.each(['say = Alpha.', 'ask = Alpha.\nchoice = Yes\nchoice = No\nend'])(
    'still holds its picture up at %j',
    (line) => {
      const game = sceneOnScreen(`show = Ogre\n${line}`);
      game.pass(400);
      const later = game.reopened();
      expect([later.sprites('ui/glade').length, later.texts()]).toEqual([
        1,
        expect.arrayContaining(['Alpha.']),
      ]);
    },
  );

  it('can be closed again, and again, to its end', () => {
    let game = sceneOnScreen('walk = A right 1\nwalk = A right 1\nwalk = A right 1\ntint = red, stay');
    for (const x of [1, 2, 3]) {
      game.pass(220);
      game = game.reopened();
      expect(game.cellOf('rival')).toEqual([x, 0]);
    }
    game.pass(600);
    expect([game.screen.playing, game.cover()]).toEqual(['nothing', 0.4]);
  });
});
