import { describe, expect, it, vi } from 'vitest';
import { WEATHER_LOOKS } from '../../../src/model/content/Trait';
import { onScreen, partsOf } from '../../support/onScreen';
import { Sprite } from 'pixi.js';
import { packOf } from '../../support/packs';

// The ground is slow to paint.
vi.mock('../../../src/renderer/views/map/picture/paintChunk', async (original) => ({
  ...(await original<object>()),
  paintChunk: () => [],
}));

const PACK = packOf({
  'pack.txt': `goal = ending\n[rules]\nmoves known = 1\n[start]\nat = home X
    give = Ann 50 holding Charm, Pin, Stone, Book, Onion`,
  'species.txt': `[Ann]\ntypes = Normal\nmoves = Tap\nability = Grit\nspecial attack = 70\nevolves = Bob with Stone
    [Bob]\ntypes = Normal\nmoves = Tap\nability = Grit`,
  'moves.txt': '[Tap]\ndamage = 10\n[Slap]\ndamage = 12',
  'traits.txt': `[Grit]\nabout = It is tough.\nimmune to = Ghost\n[Spikes]\nabout = It pricks.\non = being hit\nfoe loses = 3
    ${WEATHER_LOOKS.map((look) => `[Much ${look}]\nabout = It is odd.\nlook = ${look}\nimmune to = Ghost`).join('\n')}`,
  'items.txt': `[Charm]\nuse = hold\ntrait = Grit\n[Pin]\nuse = hold\ntrait = Spikes\npicture = nugget
    [Stone]\nuse = evolve\n[Book]\nuse = teach\nmove = Slap\n[Onion]\nuse = repel\nvalue = 5`,
  'maps/home.txt': `[map]\nweather = Much rain\n[grid]\nXA\n[spot X]\nfacing = right
    [trainer A]\nname = Al\nsight = 0\nteam = Bob 50 holding Pin\nduel\nending`,
});

function started(settings = {}) {
  const game = onScreen(PACK, { textSpeed: 'instant', ...settings });
  game.session.startNew();
  game.catchUp();
  const sprites = () => partsOf(game.screen.root).filter((part) => part instanceof Sprite);
  const pictured = (name: string) =>
    sprites().filter(({ texture }) => texture.source.label?.startsWith(name));
  /** Chooses the entry that has this word or this item. */
  const choose = (name: string) => {
    const { entries } = game.session.menu.pages.at(-1)!;
    game.session.menu.point(
      entries.findIndex(({ label }) => label.word === name || label.stack?.item.id === name),
    );
    return game.press('Enter').join(' ');
  };
  return Object.assign(game, { pictured, choose });
}

function inBag() {
  const game = started();
  game.press('Escape');
  game.choose('bag');
  return game;
}

describe('in a duel', () => {
  it('the foe’s traits and the weather show, and the Creatures tab tells what they do', () => {
    const game = started();
    expect(game.press('Enter').join(' ')).toMatch(
      /Opponent: Bob.*Ability: Grit, Held item: Pin\. Weather: Much rain/,
    );
    expect(game.texts()).toEqual(expect.arrayContaining(['GRIT', 'MUCH RAIN']));
    expect(game.choose('creatures')).toContain('Held item: Pin. It pricks. Weather: Much rain. It is odd.');
    expect(game.texts()).toEqual(expect.arrayContaining(['It is tough.', 'It pricks.', 'It is odd.']));
  });

  it('an item that acts has its plate, with its picture, for as long as it does', () => {
    const game = started();
    game.press('Enter');
    game.session.act({ type: 'attack', move: 0 });
    for (let frames = 0; frames < 100 && !game.texts().includes('Pin'); frames++) game.frame(100);
    // One is on its bearer's tag.
    expect(game.pictured('items/nugget')).toHaveLength(2);
    game.catchUp();
    game.frame(200);
    expect(game.pictured('items/nugget')).toHaveLength(1);
  });
});

it.each([
  [false, 'falls'],
  [true, 'stands still'],
])('with reduced motion %s, a map’s rain %s', (reducedMotion) => {
  const game = started({ reducedMotion });
  const heights = () =>
    game
      .pictured('effects/rain-near')
      .map(({ y }) => y)
      .join();
  const before = heights();
  game.frame(100);
  expect(before).not.toBe('');
  expect(heights() === before).toBe(reducedMotion);
});

it('shows the ability, the held item and a special stat in the summary', () => {
  const game = started();
  game.press('Escape');
  game.choose('team');
  expect(game.press('Enter', 'Enter', 'ArrowDown').at(-1)).toContain('Ability: Grit, It is tough.');
  expect(game.texts()).toEqual(expect.arrayContaining(['Grit', 'Charm', 'SP.', '75']));
});

describe('the bag', () => {
  it('gives an item in place of another, and takes it back', () => {
    const game = inBag();
    game.choose('pin');
    expect(game.press('Enter')).toContain('You take back Charm from Ann. Ann now holds: Pin.');
    game.choose('pin');
    expect(game.choose('takeItem')).toContain('You take back Pin from Ann.');
    expect(game.progress.team[0].held).toBeUndefined();
  });

  it('evolves a creature with the ceremony', () => {
    const game = inBag();
    game.choose('stone');
    game.session.menu.choose();
    game.frame(1000);
    expect(game.pictured('backdrops/evolution')).toHaveLength(1);
    game.catchUp();
    expect([game.pictured('backdrops/evolution'), game.progress.team[0].species]).toEqual([[], 'bob']);
  });

  it('teaches a move, and asks which to forget', () => {
    const game = inBag();
    game.choose('book');
    expect(game.press('Enter').join(' ')).toContain('Which move should it forget?');
    expect(game.press('ArrowUp', 'Enter')).toContain('Ann forgets Tap and learns Slap!');
  });

  it('repels', () => {
    expect(inBag().choose('onion')).toMatch(/keep away for 5\ssteps/);
  });
});
