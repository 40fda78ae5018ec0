import { partsOf, shippedSprites } from '../../../support/onScreen';
import { Sprite, type Container } from 'pixi.js';
import { describe, expect, it } from 'vitest';
import type { DuelScene, MapScene } from '../../../../src/model/scenes';
import { Backdrop } from '../../../../src/renderer/views/duel/Backdrop';
import { MapStage } from '../../../../src/renderer/views/map/MapStage';
import { personOutfit, Walker } from '../../../../src/renderer/views/map/Walker';
import { colourOf, daylightAt, NOON } from '../../../../src/renderer/views/weather/daylight';
import { story, type StorySetup } from '../../../support/story';

const TERRAIN = `[Shallows]\nsign = j\nlook = water\nneeds = has Raft\n[Ford]\nsign = e\nlook = water
[Pool]\nsign = r\nlook = water\nneeds = has Raft\nblocks = no\n[Bramble]\nsign = k\nlook = bush\nneeds = has Axe`;
const [DAY, NIGHT] = [false, true].map((isNight) => ({ isNight, twilight: 0 }));
const spritesIn = (root: Container) => partsOf(root).filter((part) => part instanceof Sprite);

function staged(map: string, { files, ...setup }: StorySetup = {}) {
  const game = story(map, {
    start: 'give = Mulotin 5\ngive = Axe',
    ...setup,
    files: { 'terrain.txt': TERRAIN, 'maps/room.txt': '[map]\nsetting = indoor\n[grid]\n..', ...files },
  });
  const sprites = shippedSprites(game.content);
  const stage = new MapStage(sprites, game.content, game.model.scene() as MapScene);
  const show = (changes: Partial<MapScene> = {}) => {
    const scene = { ...(game.model.scene() as MapScene), ...changes };
    stage.setScene(scene);
    stage.lookAt(stage.landscape.locate(scene.hero));
    stage.tick(0, 0);
  };
  show();
  const shown = (picture: string, root = stage.layer) =>
    spritesIn(root).filter(({ texture }) => texture.source.label === `${picture}.png`);
  const isDark = () => spritesIn(stage.ambience.gloom).some(({ blendMode }) => blendMode === 'multiply');
  const walker = new Walker(sprites, stage.layer, stage.land, personOutfit(sprites, 'hero'));
  return { game, sprites, stage, show, shown, isDark, walker };
}

it('takes away what the hero has cut at once, and has it back after another map', () => {
  const { game, show, shown } = staged('Xk.k');
  const counts = [shown('tiles/thicket').length];
  game.press('>');
  for (const changes of [{}, { map: 'room', cleared: [] }, { cleared: [] }]) {
    show(changes);
    counts.push(shown('tiles/thicket').length);
  }
  expect(counts).toEqual([2, 1, 0, 2]);
});

it.each([
  ['under a tree', 't', 1],
  ['in the open', '.', 0],
])('gives someone who has walked up and stands %s (%s) %i faint copies', (_, below, copies) => {
  const { stage } = staged(`.....\n.A...\n....X\n${below.repeat(5)}\n[person A]`);
  const end = { x: 3, y: 2, facing: 'right' } as const;
  const rank = stage.landscape.home.region.map.things.findIndex(({ kind }) => kind === 'person');
  stage.crowd.lead(rank, stage.landscape, end)!.pose(stage.landscape.locate(end), end.facing);
  const faint = () => spritesIn(stage.layer).filter(({ alpha }) => alpha < 1).length;
  const before = faint();
  stage.crowd.releaseAll(stage.landscape.locate({ x: 4, y: 2 }));
  expect(faint() - before).toBe(copies);
});

describe('a walker on water', () => {
  it.each([
    ['nothing on land', 0, 0, 0, 24],
    ['nothing when bumping into it', 0.125, 0, 0, 24],
    ['a raft where it needs something', 1, 1, 0, 24],
    ['rings, and no feet, where it is simply walked', 3, 0, 1, 20],
    ['rings where it needs something but is said not to block', 4, 0, 1, 20],
  ])('has %s', (_, x, ...expected) => {
    const { walker, shown } = staged('Xjjer');
    walker.pose({ x, y: 0 }, 'right');
    expect([shown('tiles/raft').length, shown('tiles/wading').length, walker.body.height]).toEqual(expected);
  });

  it('boards a raft that waits, and then takes it along', () => {
    const { walker, shown } = staged('Xjje');
    const places = [0.5, 1, 1.5].map((x) => (walker.pose({ x, y: 0 }, 'right'), shown('tiles/raft')[0].x));
    expect(places.map((x) => x - places[0])).toEqual([0, 0, 8]);
  });
});

it.each([
  ['reeds that hide creatures', 'look = tall grass\ntiles = reeds\nhides = yes', 1],
  ['paper that hides creatures', 'look = rubble\ntiles = paper-drift\nhides = yes', 1],
  ['reeds that hide nothing', 'look = tall grass\ntiles = reeds', 0],
  ['a haunted floor', 'look = floor\ntiles = dark-parquet\nhides = yes', 0],
])('covers the feet, or not, in %s', (_, keys, covers) => {
  const { walker, stage } = staged('Xr.w\n[wild]\ncreatures = Mulotin 2', {
    files: { 'terrain.txt': `[Own]\nsign = r\n${keys}` },
  });
  const texturesAt = (x: number) => {
    walker.pose(stage.landscape.locate({ x, y: 0 }), 'right');
    return spritesIn(stage.layer).flatMap(({ visible, texture }) => (visible ? [texture] : []));
  };
  const [bare, inside] = [texturesAt(2), texturesAt(1)];
  expect(inside.length - bare.length).toBe(covers);
  expect(texturesAt(1).filter((texture) => !inside.includes(texture))).toEqual([]);
});

describe('night', () => {
  const rules = 'day length = 400';

  it('adds nothing to draw by day', () => {
    expect(spritesIn(staged('X.', { rules }).stage.ambience.gloom)).toEqual([]);
  });

  it('is there at once in a game that opens at night, and through a door, but never indoors', () => {
    const { show, isDark } = staged('X.', { rules, start: 'give = Mulotin 5\ntime = night' });
    const seen = [isDark()];
    for (const map of ['room', 'here']) seen.push((show({ map }), isDark()));
    expect(seen).toEqual([true, false, true]);
  });

  it('lifts little by little', () => {
    const { stage, show, isDark } = staged('X.', { rules, start: 'give = Mulotin 5\ntime = night' });
    show({ hour: DAY });
    expect([700, 800].map((milliseconds) => (stage.tick(milliseconds, 0), isDark()))).toEqual([true, false]);
  });

  it('begins where dusk ends, and ends where the day begins', () => {
    const ends = [DAY, NIGHT].map((hour) => colourOf(daylightAt({ ...hour, twilight: 1 })));
    expect(ends).toEqual([colourOf(daylightAt(NIGHT)), colourOf(NOON)]);
  });

  it('has fireflies, unless motion is reduced', () => {
    const grass = 'wwwwwwwwww\n'.repeat(8);
    const { stage, shown } = staged(`${grass}X.........`, { rules, start: 'give = Mulotin 5\ntime = night' });
    const flies = [1000, 0].map(
      (clock) => (stage.tick(16, clock), shown('effects/firefly', stage.ambience.gloom).length > 0),
    );
    expect(flies).toEqual([true, false]);
  });
});

describe('a duel’s backdrop', () => {
  const light = { colour: '#40e0d0', strength: 15 };

  it.each([
    ['is plain by day', { setting: 'meadow', surroundings: { hour: DAY } }, ['backdrops/meadow.png']],
    [
      'is dark at night',
      { setting: 'shore', surroundings: { hour: NIGHT } },
      ['backdrops/shore.png', 'multiply'],
    ],
    ['knows no night in a cave', { setting: 'cave', surroundings: { hour: NIGHT } }, ['backdrops/cave.png']],
    [
      'has the sun in a room’s window by day',
      { setting: 'indoor', surroundings: { hour: DAY } },
      ['backdrops/indoor.png'],
    ],
    [
      'has the night laid over that window after dark',
      { setting: 'indoor', surroundings: { hour: NIGHT } },
      ['backdrops/indoor.png', 'inherit'],
    ],
    [
      'is borrowed, under the setting’s light',
      { setting: 'cave', surroundings: { ownSetting: { id: 'a', backdrop: 'shore', light } } },
      ['backdrops/shore.png', 'normal'],
    ],
    [
      'is left as drawn when it is no setting’s',
      { setting: 'cave', surroundings: { ownSetting: { id: 'a', backdrop: 'evolution', light } } },
      ['backdrops/evolution.png'],
    ],
  ])('%s', (_, scene, expected) => {
    const backdrop = new Backdrop(staged('X.').sprites);
    backdrop.show({ against: 'wild', ...scene } as DuelScene);
    const [picture, ...washes] = spritesIn(backdrop.root);
    expect([picture.texture.source.label, ...washes.map(({ blendMode }) => blendMode)]).toEqual(expected);
  });
});
