import { describe, expect, it } from 'vitest';
import { groundAt } from '../../../src/model/content/GameMap';
import { story, type StorySetup } from '../../support/story';

function on(terrain: string, map: string, { files, ...setup }: StorySetup = {}) {
  return story(map, { ...setup, files: { 'terrain.txt': terrain, ...files } });
}

describe('water that needs a raft', () => {
  const SHALLOWS = '[Shallows]\nsign = j\nlook = water\ncolour = #6fd0c8\nneeds = has Raft';

  it('blocks as water until the hero has one', () => {
    const game = on(SHALLOWS, 'IXjj.\n[item I]\nitem = Raft');
    expect(game.press('>').events('bumped')).toEqual([{ type: 'bumped', obstacle: 'water' }]);
    expect(game.press('<>>>>').hero).toBe('4 0 right');
  });

  it('plays its script when it stops the hero, and when it is examined', () => {
    const game = on(`${SHALLOWS}\nnarrate = Deep.`, 'IXj\n[item I]\nitem = Raft');
    expect(game.press('>!').said).toHaveLength(2);
    expect(game.press('<>>').said).toHaveLength(2);
  });

  it('strands nobody who loses the raft at sea', () => {
    const game = on(SHALLOWS, 'XjTjj.\n[trigger T]\ntake = Raft', { start: 'give = Raft' });
    expect(game.press('>>>>>').hero).toBe('5 0 right');
    expect(game.press('<').hero).toBe('5 0 left');
  });

  it('is not walked on by strollers because the hero has a raft', () => {
    const game = on(SHALLOWS, 'Xjj\njAj\njjj\n[person A]\nmovement = wander\nground = g', {
      start: 'give = Raft',
    });
    for (let moment = 0; moment < 60; moment++) {
      game.act({ type: 'wait' });
      expect(game.person('A')).toMatch(/^1 1/);
    }
  });

  it('is crossed in a scene only with the raft', () => {
    const map = 'XTj.Y\n[trigger T]\nwalk = hero to Y\n[spot Y]';
    expect(on(SHALLOWS, map).press('>').hero).toBe('1 0 right');
    expect(on(SHALLOWS, map, { start: 'give = Raft' }).press('>').hero).toBe('4 0 right');
  });

  it('can be the built-in water itself', () => {
    expect(on('[Water]\nneeds = has Raft', 'X~.', { start: 'give = Raft' }).press('>>').hero).toBe(
      '2 0 right',
    );
  });
});

describe('a bush to cut', () => {
  const BUSH = '[Bush]\nsigne = é\napparence = buisson\nexige = possède Axe';
  const files = { 'maps/hut.txt': '[grid]\nZ1\n[spot Z]\n[door 1]\nto = here X' };
  const cutting = () => on(BUSH, '1Xéb\n[door 1]\nto = hut Z', { start: 'give = Axe', files });

  it('goes at the step of a hero with an axe, and leaves the built-in bush alone', () => {
    const game = cutting().press('>>');
    expect(game.hero).toBe('2 0 right');
    expect(game.beats.slice(-3).map(({ event }) => event.type)).toEqual(['cleared', 'walked', 'bumped']);
    expect(game.press('<>').events('cleared')).toHaveLength(1);
  });

  it('grows again once the map is left', () => {
    expect(cutting().press('><<>>').events('cleared')).toHaveLength(2);
  });

  it('hides the hero from a trainer until it is cut', () => {
    const game = on(BUSH, 'X.éB\n[trainer B]\nname = Bo\nfacing = left\nteam = Blob 1', {
      start: 'give = Axe, Mulotin 5',
    });
    expect(game.press('>').events('spotted')).toEqual([]);
    expect(game.press('>').events('spotted')).toHaveLength(1);
  });
});

describe('a floor that hurts', () => {
  const hp = (game: ReturnType<typeof story>) => game.progress.team.map((one) => one.hp);
  const start = 'give = Mulotin 5, Blob 45';

  it('takes its share from each creature, and leaves 1 HP', () => {
    const game = on('[Embers]\nsign = e\nlook = rubble\nhurts = 40 %', 'Xeeee', { start });
    expect(hp(game.press('>'))).toEqual([12, 60]);
    expect(hp(game.press('>>>'))).toEqual([1, 1]);
    expect(game.events('hurt').map(({ amount }) => amount)).toEqual([48, 48, 22]);
  });

  it('spares a hero who has what it takes', () => {
    const game = on(
      '[Embers]\nsign = e\nlook = rubble\nhurts = 3\nunless = has Raft',
      'XeIe\n[item I]\nitem = Raft\nground = g',
      { start },
    );
    expect(hp(game.press('>>>'))).toEqual([17, 97]);
  });
});

it('slides on a ground that says so, whatever its look, until one that is shut', () => {
  const terrain =
    '[Oil]\nsign = e\nlook = carpet\nslides = yes\n[Rink]\nsign = r\nlook = ice\n[Gate]\nsign = k\nlook = fence\nneeds = has Axe';
  expect(on(terrain, 'Xeeek').press('>').hero).toBe('3 0 right');
  expect(on(terrain, 'Xrrr').press('>').hero).toBe('1 0 right');
});

it('jumps a ledge that needs something only with it', () => {
  const CLIFF = '[Cliff]\nsign = k\nlook = ledge right\njump = right\nneeds = has Axe';
  expect(on(CLIFF, 'Xk.').press('>').hero).toBe('0 0 right');
  expect(on(CLIFF, 'Xk.', { start: 'give = Axe' }).press('><').hero).toBe('2 0 left');
});

it("gives a map an author's setting, with its ground, its music and its duels", () => {
  const settings =
    '[Volcano]\nlike = cave\nground = Embers\nwalls = mountain, red\nlight = orange 20 %\nmusic = leader';
  const game = on(
    '[Embers]\nsign = e\nlook = rubble',
    'XA.\n[person A]\nwild = Blob 2\n[map]\nsetting = volcano',
    {
      files: { 'settings.txt': settings },
    },
  );
  const map = game.content.maps.get('here')!;
  const ownSetting = {
    walls: { like: 'mountain', colour: '#d83828' },
    light: { colour: '#f08828', strength: 20 },
  };
  expect(map).toMatchObject({ setting: 'cave', music: 'leader', ownSetting });
  expect(groundAt(map, { x: 2, y: 0 }).name).toBe('Embers');
  expect(game.press('>!').model.scene()).toMatchObject({ setting: 'cave', surroundings: { ownSetting } });
});
