import { describe, expect, it } from 'vitest';
import { GROUND_LOOKS, PROP_LOOKS } from '../../../../src/model/content/terrain';
import { dyeOf, pack } from '../../../../src/renderer/paint/dye';
import { RAMPS } from '../../../../src/renderer/paint/palette';
import { Landscape } from '../../../../src/renderer/views/map/land/Landscape';
import { Region } from '../../../../src/renderer/views/map/land/Region';
import { dyedPicture } from '../../../../src/renderer/views/map/picture/dyedPicture';
import { Pixels } from '../../../../src/renderer/views/map/picture/Pixels';
import { game } from '../../../model/pack/sections/game';
import { storyFiles } from '../../../support/story';
import { has, paint, pixelsOf } from './painted';

const hex = (bytes: ArrayLike<number>) => `#${Buffer.from(Array.from(bytes)).toString('hex')}`;
const written = (look: string) => look.replace(/[A-Z]/g, ' $&').toLowerCase();

/** Each 16 px square has one colour: the first is #0a0000, the next #140000 and so on. */
function squares(columns: number, rows = 1, isFirstClear = false) {
  const pixels = new Pixels(columns * 16, rows * 16);
  for (let at = 0; at < pixels.width * pixels.height; at++) {
    const rank = ((at % pixels.width) >> 4) + columns * Math.floor(at / pixels.width / 16);
    if (rank > 0 || !isFirstClear) pixels.bytes.set([10 + rank * 10, 0, 0, 255], at * 4);
  }
  return pixels;
}

/** The first chunk of a map in which `j` is a terrain with these keys. */
function drawn(grid: string, keys: string, more: { own?: Pixels; terrain?: string; setting?: string } = {}) {
  const { own, terrain = '', setting } = more;
  const files = {
    'terrain.txt': `[Mine]\nsign = j\n${keys.replaceAll('; ', '\n')}\n${terrain}`,
    ...(setting && { 'settings.txt': `[Meadow]\n${setting.replaceAll('; ', '\n')}` }),
  };
  const map = `${grid.replaceAll(' ', '\n')}\n[map]\nsetting = meadow`;
  const here = game(storyFiles(map, { files })).maps.get('here')!;
  const pictures = (name: string) => (name === 'tiles/own' ? own : has(name) ? pixelsOf(name) : undefined);
  const landscape = new Landscape(
    { region: new Region(here, undefined, pictures), origin: { x: 0, y: 0 } },
    () => undefined,
  );
  const land = (x: number, y: number) => landscape.plotAt(x, y);
  const chunk = (left: number, top: number) => paint(land, left, top, (name) => pictures(name)!);
  const { bytes, stamps } = chunk(0, 0);
  const pixel = (x: number, y: number) => hex(bytes.slice((y * 128 + x) * 4, (y * 128 + x) * 4 + 3));
  return {
    ...{ land, chunk, stamps, pixel, bytes },
    middleOf: (x: number, y: number) => pixel(x * 16 + 8, y * 16 + 8),
    standingOn: (x: number, y: number) =>
      stamps.filter((stamp) => stamp.x >> 4 === x && (stamp.y - 2) >> 4 === y).map(({ picture }) => picture),
  };
}

describe('a dye', () => {
  it.each(['#d83828', '#6fd0c8', '#ffffff', '#000000', '#f8d840'])(
    'keeps the order of shades: %s',
    (colour) => {
      const lightness = (tone: number) => (tone & 255) * 3 + ((tone >> 8) & 255) * 6 + (tone >> 16);
      const shades = RAMPS.leaf.map(pack).map(dyeOf(RAMPS.leaf[3], colour)).map(lightness);
      expect(shades).toEqual([...new Set(shades)].sort((one, other) => one - other));
    },
  );

  it('changes a tree’s leaves, and leaves its trunk and its shape', () => {
    const tree = pixelsOf('tiles/tree');
    const blue = dyedPicture('tiles/tree', tree, '#3060d0');
    const at = ({ bytes, width }: Pixels, x: number, y: number) => [
      ...bytes.slice((y * width + x) * 4).slice(0, 3),
    ];
    expect(at(blue, 23, 44)).toEqual(at(tree, 23, 44));
    expect(at(blue, 24, 16)[2]).toBeGreaterThan(at(blue, 24, 16)[1]);
    expect(blue.bytes.filter((_, at) => at % 4 === 3)).toEqual(tree.bytes.filter((_, at) => at % 4 === 3));
  });

  it.each([...GROUND_LOOKS.filter((look) => look !== 'void'), ...PROP_LOOKS])('shows on %s', (look) => {
    const [plain, pink] = ['', '; colour = pink'].map((colour) =>
      drawn('X.... .jjj. .jjj. .....', `look = ${written(look)}${colour}`),
    );
    expect(hex(pink.bytes) !== hex(plain.bytes) || pink.stamps.some(({ dye }) => dye)).toBe(true);
  });

  it('makes shallows that share the sea’s bank, and have none of their own', () => {
    const { pixel, middleOf } = drawn(
      'X....... .jjj~~~. .jjj~~~. .jjj~~~. ........',
      'look = water; colour = #6fd0c8; needs = has Raft',
    );
    const crossing = Array.from({ length: 40 }, (_, along) => pixel(44 + along, 33));
    expect(middleOf(2, 2)).toBe('#6fd0c8');
    expect(crossing.filter((tone) => RAMPS.wood.some((earth) => earth === tone))).toEqual([]);
    expect(pixel(40, 14)).toBe(pixel(88, 14));
  });

  it('shows no seam between chunks', () => {
    const { chunk } = drawn(
      'X....... ........ ........ ...jjjj. ..jj:j~~ ..j.jjj~ ..jjj.j. ....jj..',
      'look = grass; colour = white',
    );
    const quarter = ({ bytes }: { bytes: Uint8ClampedArray }, from: number) =>
      Array.from({ length: 64 }, (_, y) => hex(bytes.slice(((y + from) * 128 + from) * 4).slice(0, 256)));
    expect(quarter(chunk(0, 0), 64)).toEqual(quarter(chunk(4, 4), 0));
  });

  it('may be given to a built-in terrain, past the map’s sides too', () => {
    const { land } = drawn('X.~ ..~', 'look = path', { terrain: '[Water]\ncolour = red' });
    expect([land(2, 0).groundDye, land(9, 0).groundDye]).toEqual(['#d83828', '#d83828']);
  });

  it('changes nothing far from its terrain', () => {
    const grid = 'X.:~~w.t..... .s:~~w.#....j';
    expect(hex(drawn(grid, 'look = path; colour = red').bytes)).toBe(hex(drawn(grid, 'look = path').bytes));
  });
});

describe('a pack’s own tiles', () => {
  const grid = 'X.... .jjj. .jjj. .....';

  it('fill their cells exactly, and repeat when they are larger', () => {
    const { middleOf, pixel } = drawn(grid, 'tiles = own', { own: squares(2, 2) });
    expect([middleOf(1, 1), middleOf(2, 1), middleOf(3, 1), middleOf(2, 2)]).toEqual([
      '#280000',
      '#1e0000',
      '#280000',
      '#0a0000',
    ]);
    expect([pixel(16, 16), pixel(15, 16)].map((tone) => tone.endsWith('0000'))).toEqual([true, false]);
  });

  it('move when they are a row of frames', () => {
    const { stamps } = drawn(grid, 'tiles = own', { own: squares(3) });
    expect(stamps.filter(({ picture, pace }) => picture === 'tiles/own' && pace)).toHaveLength(6);
  });

  it('join up when they are a sheet of borders', () => {
    const { pixel } = drawn(grid, 'tiles = own', { own: squares(16, 1, true) });
    expect([pixel(16, 16), pixel(32, 32)]).toEqual(['#5a0000', '#a00000']);
  });

  it('stand on their cell for a prop', () => {
    expect(drawn(grid, 'look = tree; tiles = own', { own: squares(1, 2) }).standingOn(2, 2)).toEqual([
      'tiles/own',
    ]);
  });

  it('give way to the look when they are missing', () => {
    expect(hex(drawn(grid, 'look = sand; tiles = own').bytes)).toBe(hex(drawn(grid, 'look = sand').bytes));
  });
});

describe('what can be cut', () => {
  it.each(PROP_LOOKS)('stands by itself, with a picture: %s', (look) => {
    const pictures = drawn('..X.. ttjtt tt.tt', `look = ${written(look)}; needs = has Axe`).standingOn(2, 1);
    expect(pictures.map(has)).toEqual([true]);
  });

  it('is hidden by no crown, and looks like none of the bushes beside it', () => {
    const { standingOn } = drawn('..X.. ttjtt ttttt ttttt', 'look = bush; needs = has Axe');
    const around = [
      [1, 1],
      [3, 1],
      [2, 2],
      [2, 3],
    ].flatMap(([x, y]) => standingOn(x, y));
    expect([standingOn(2, 1), new Set(around)]).toEqual([['tiles/thicket'], new Set(['tiles/bush'])]);
  });
});

describe('a pack’s own setting', () => {
  it('leaves no green along a path or a pond in the snow, nor past the map', () => {
    const { bytes } = drawn('X.:.... ..:.~~. ..:.~~. .......', 'look = grass; colour = white', {
      setting: 'ground = Mine',
    });
    const tones = new Set(Array.from({ length: 128 * 128 }, (_, at) => hex(bytes.slice(at * 4, at * 4 + 3))));
    expect(RAMPS.grass.filter((green) => tones.has(green))).toEqual([]);
  });

  it('has the walls of another, in its dye', () => {
    const grid = '##### ##### ##### ##### ..X..';
    const [cliff, cave, pink] = ['walls = meadow', 'walls = cave', 'walls = cave, pink'].map((setting) =>
      drawn(grid, 'look = path', { setting }).middleOf(2, 3),
    );
    expect(new Set([cliff, cave, pink]).size).toBe(3);
  });
});
