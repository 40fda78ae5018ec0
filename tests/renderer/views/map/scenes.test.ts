import { describe, expect, it } from 'vitest';
import { SCENE_EFFECTS } from '../../../../src/model/content/staging';
import { partsOf } from '../../../support/onScreen';
import { sceneOnScreen } from '../../../support/sceneOnScreen';

const CALM = { reducedMotion: true, flashes: false };
const CAVE = { 'maps/cave.txt': '[map]\nname = The cave\n[grid]\nX.\n[spot X]' };

describe('a walk', () => {
  it('starts where the walker stood, and goes at its pace', () => {
    const game = sceneOnScreen('walk = A right 5, slow');
    expect(game.cellOf('rival')).toEqual([0, 0]);
    game.pass(1000);
    expect(game.cellOf('rival')).toEqual([2.5, 0]);
    game.pass(1020);
    expect([game.cellOf('rival'), game.screen.playing]).toEqual([[5, 0], 'nothing']);
  });

  it('turns its corners, on moving feet', () => {
    const game = sceneOnScreen('walk = A to Y');
    const frames = new Set();
    game.pass(1800, () => {
      expect(game.cellOf('rival').some(Number.isInteger)).toBe(true);
      frames.add(game.sprites('people/rival')[0].texture);
    });
    expect([game.cellOf('rival'), frames.size >= 6]).toEqual([[7, 2], true]);
  });

  it('leaves the ground over a ledge', () => {
    const game = sceneOnScreen('walk = A down 2', { grid: 'A.XT\nv..Y\n....' });
    game.pass(200);
    expect(game.cellOf('rival')).toEqual([0, 1 - 12 / 16]);
  });

  it('sets the hero off with the others, with the camera on the hero and the follower behind', () => {
    const game = sceneOnScreen('walk = hero to Y, A right 4');
    const onScreen = () => game.sprites('people/hero')[0].getGlobalPosition().x;
    const middle = onScreen();
    game.pass(400);
    expect([game.cellOf('hero'), game.cellOf('rival'), onScreen()]).toEqual([[5, 2], [2, 0], middle]);
    game.controller.press('confirm');
    expect(game.cellOf('hero')).toEqual([7, 2]);
    const [follower] = game.sprites('creatures/');
    expect(Math.floor((follower.x + follower.width / 2) / 16)).toBe(6);
  });

  it('makes the follower give way to someone who comes up from behind', () => {
    const game = sceneOnScreen('walk = A to hero', { grid: '.....\nA.XTY\n.....' });
    game.pass(1000);
    const [follower, camille] = ['creatures/', 'people/rival'].map((name) => game.sprites(name)[0]);
    expect(game.cellOf('rival')).toEqual([2, 1]);
    expect(follower.zIndex).not.toBe(camille.zIndex);
  });

  it.each([
    ['comes from', `A${'.'.repeat(200)}Y.\n${'.'.repeat(201)}XT`],
    ['goes off', `..A${'.'.repeat(200)}Y\nXT${'.'.repeat(202)}`],
  ])('keeps nobody waiting for one who %s far out of sight', (_, grid) => {
    const game = sceneOnScreen('walk = A to Y', { grid });
    game.pass(3000);
    expect(game.screen.playing).toBe('scene');
    game.pass(400);
    expect(game.screen.playing).toBe('nothing');
  });
});

describe.each(SCENE_EFFECTS)('the effect %s', (effect) => {
  const looksOver = (settings: object) => {
    const game = sceneOnScreen(`wait = 0.2\neffect = ${effect} on A\nwait = 9`, { settings });
    const motes = () => [...game.sprites('effects/'), ...game.sprites('tiles/alert')];
    const [looks, cameras, covers] = [new Set(), new Set(), new Set()];
    game.pass(
      2000,
      () => {
        if (motes().length > 0)
          looks.add(
            motes()
              .map(({ x, y, texture }) => `${x} ${y} ${texture.uid}`)
              .join(),
          );
        cameras.add(game.sprites('people/hero')[0].getGlobalPosition().x);
        covers.add(game.cover());
      },
      70,
    );
    expect(motes()).toEqual([]);
    return [looks.size, cameras.size, covers.size];
  };

  it('moves, and leaves nothing behind', () => expect(looksOver({})[0]).toBeGreaterThan(2));
  it('is one still picture with reduced motion', () => expect(looksOver(CALM)).toEqual([1, 1, 1]));
});

describe('a tint', () => {
  it('eases in, and out when its script ends', () => {
    const game = sceneOnScreen('tint = blue 60 %\nsay = Cold.');
    game.pass(280);
    expect(game.cover()).toBeCloseTo(0.3, 1);
    game.pass(1000);
    expect([game.cover(), game.texts()]).toEqual([0.6, expect.arrayContaining(['Cold.'])]);
    game.press('Enter');
    expect(game.cover()).toBe(0);
  });

  it('hides a warp whole, and keeps the name of the place for afterwards', () => {
    const game = sceneOnScreen('tint = white 100 %\nwarp = cave X\nwait = 4\ntint = none', { files: CAVE });
    game.pass(560);
    game.pass(3900, () => {
      expect(game.cover()).toBe(1);
      expect(partsOf(game.screen.view['curtain'].root)).toEqual([]);
      expect(game.texts()).not.toContain('The cave');
    });
    game.pass(2000);
    expect([game.cover(), game.texts()]).toEqual([0, expect.arrayContaining(['The cave'])]);
  });

  it('is there from the first frame of a map that is tinted on arrival', () => {
    const files = { 'maps/cave.txt': `${CAVE['maps/cave.txt']}\n[arrival]\ntint = black 100 %\nwait = 1` };
    const game = sceneOnScreen('warp = cave X', { files });
    game.pass(180);
    expect(game.cover()).toBe(1);
  });

  it('that stays shows at once in a loaded game', () => {
    const game = sceneOnScreen('tint = red 30 %, stay');
    game.pass(1000);
    expect(game.reopened().cover()).toBe(0.3);
  });
});

describe('what is held up', () => {
  it('stays through the lines that follow it', () => {
    const game = sceneOnScreen('show = Ogre\nsay = One.\nsay = Two.\nshow = none\nsay = Three.');
    const shown = [1, 2, 3].map(() => {
      game.pass(800);
      const { length } = game.sprites('ui/glade');
      game.controller.press('confirm');
      return length;
    });
    expect(shown).toEqual([1, 1, 0]);
  });

  it('has time to be seen when no line follows', () => {
    const game = sceneOnScreen('show = Raft');
    game.pass(1500);
    expect(game.sprites('items/')).toHaveLength(1);
    game.pass(600);
    expect(game.sprites('items/')).toEqual([]);
  });

  it.each([
    ['a small picture', 'objects/well', 'Yes'],
    ['a picture as large as the screen', 'backdrops/shore', 'Yes'],
    ['a large picture, by long choices', 'backdrops/shore', 'Yes, and I shall bring a bucket and spade'],
  ])('shows %s on even pixels, clear of the question', (_, picture, choice) => {
    const game = sceneOnScreen(`show = ${picture}\nask = Go?\nchoice = ${choice}\nchoice = No\nend`);
    game.pass(400);
    const [sprite] = game.sprites(picture);
    const { left, right, top, bottom } = sprite.getBounds();
    expect([sprite.scale.x, 1 / sprite.scale.x].some(Number.isInteger)).toBe(true);
    expect([left > 0, top > 0, right < 480, bottom < 182]).toEqual([true, true, true, true]);
    expect(game.screen.view.menu.entryAt(right + 6, bottom + 6)).toBeUndefined();
  });
});

describe('the land', () => {
  const files = {
    'terrain.txt':
      '[Bramble]\nsign = k\nlook = bush\nneeds = has Mulotin\n[Embers]\nsign = e\nlook = sand\nhurts = 1',
  };
  const walkOver = (ground: string, watch: (game: ReturnType<typeof sceneOnScreen>) => void) => {
    const game = sceneOnScreen('set = seen', {
      grid: `XT${ground}..\nAY${'.'.repeat(ground.length + 2)}`,
      files,
    });
    game.controller.keyDown({ code: 'ArrowRight', key: 'ArrowRight' });
    game.pass(ground.length * 180 + 200, () => watch(game));
    return game;
  };

  it('throws up leaves where a bush is cut', () => {
    const game = walkOver('k', () => {});
    expect(game.sprites('effects/small-leaf').length).toBeGreaterThan(5);
    expect(game.heard).toContain('You clear the way: Bramble.');
  });

  it('keeps the hero red without a flicker over a ground that hurts, and says so once', () => {
    const tints: number[] = [];
    const game = walkOver('eeeeee', ({ sprites }) => tints.push(sprites('people/hero')[0].tint));
    expect(new Set(tints.slice(10, 55))).toEqual(new Set([0xff8878]));
    expect(game.texts()).toContain('-1');
    expect(game.heard.filter((words) => words.includes('hurts'))).toHaveLength(1);
  });

  it('tells of nightfall', () => {
    const game = sceneOnScreen('time = night', { rules: 'day length = 100' });
    game.pass(400);
    expect([game.texts(), game.heard]).toEqual([
      expect.arrayContaining(['Night falls']),
      expect.arrayContaining(['Night falls.']),
    ]);
  });
});

it('names the new species when a renamed creature evolves', () => {
  const game = sceneOnScreen('rename = Mulotin to Biscuit\nlevel = Mulotin 10');
  game.pass(400);
  expect(game.sprites('ui/glade')).toHaveLength(1);
  game.catchUp();
  expect(game.heard.join()).toMatch(/Biscuit evolves into Grand Mulot/);
});
