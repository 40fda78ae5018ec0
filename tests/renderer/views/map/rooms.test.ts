import '../../../support/blankBrowser';
import { describe, expect, it } from 'vitest';
import { WALL_STYLES } from '../../../../src/model/content/terrain';
import { Landscape } from '../../../../src/renderer/views/map/land/Landscape';
import { Region } from '../../../../src/renderer/views/map/land/Region';
import { poolsOf } from '../../../../src/renderer/views/map/light/lights';
import { blankSketch } from '../../../../src/renderer/views/map/picture/Stamp';
import { sketchThing } from '../../../../src/renderer/views/map/picture/things';
import { game } from '../../../model/pack/sections/game';
import { object } from './drawnMap';
import { has, paint, pixelsOf } from './painted';

const ORIGIN = { x: 0, y: 0 };
const GRID = '########\n###A####\n#......#\n#......#\n#......#\n#.....X#\n########';

interface Setup {
  readonly look?: string;
  readonly setting?: string;
  readonly isNight?: boolean;
  readonly left?: number;
}

/** Gives the red, green and blue of any pixel of a room that has one thing in its wall. */
function room({ look = 'painting', setting = 'like = indoor', isNight = false, left = 0 }: Setup) {
  const map = game({
    'settings.txt': `[Room]\n${setting}`,
    'maps/here.txt': `[map]\nsetting = Room\n[grid]\n${GRID}\n[spot X]\n[object A]\nlook = ${look}`,
  }).maps.get('here')!;
  const landscape = new Landscape({ region: new Region(map), origin: ORIGIN }, () => undefined);
  const sketch = blankSketch();
  for (const thing of map.things) sketchThing(thing, ORIGIN, { has, isOwn: () => false }, sketch, isNight);
  const { bytes } = paint((x, y) => landscape.plotAt(x, y), left, 0, pixelsOf, { ...sketch, isNight });
  return (x: number, y: number) => {
    const at = (y * 128 + x - left * 16) * 4;
    return [...bytes.subarray(at, at + 3)];
  };
}

describe('light', () => {
  const unlit = room({});

  it.each(['wall-torch', 'window'])(
    'falls from a %s on the floor below, and not on the far corner',
    (look) => {
      const lit = room({ look });
      expect(lit(70, 50)[0]).toBeGreaterThan(unlit(70, 50)[0]! + 10);
      expect(lit(20, 90)).toEqual(unlit(20, 90));
    },
  );

  it('is dimmer and bluer from a window at night', () => {
    const [day, night] = [false, true].map((isNight) => room({ look: 'window', isNight })(70, 50));
    expect(night[0]).toBeLessThan(day[0]!);
    expect(night[2]! / night[0]!).toBeGreaterThan(day[2]! / day[0]!);
  });

  it('is the same on both sides of a seam between chunks', () => {
    const [one, other] = [0, 3].map((left) => room({ look: 'wall-torch', left }));
    for (let x = 48; x < 128; x++) expect(one(x, 44)).toEqual(other(x, 44));
  });

  it('leaves the ground out of doors as it is', () => {
    const [lit, plain] = ['wall-torch', 'painting'].map((look) => room({ look, setting: 'like = meadow' }));
    expect(lit(70, 50)).toEqual(plain(70, 50));
  });

  it('comes no more than smoke does from a pack’s own picture that shares a name with the game’s', () => {
    const drawn = (isOwn: boolean) => {
      const sketch = blankSketch();
      for (const thing of [object('brazier', 0, 0), object('house-brick', 2, 0, 5, 4)])
        sketchThing(thing, ORIGIN, { has, isOwn: () => isOwn }, sketch);
      const smoke = sketch.live.filter(({ picture }) => picture === 'tiles/smoke');
      return [sketch.lights, smoke, sketch.live.flatMap(poolsOf)].map((all) => all.length > 0);
    };
    expect([drawn(false), drawn(true)]).toEqual([
      [true, true, true],
      [false, false, false],
    ]);
  });
});

describe('a style of wall', () => {
  const faceOf = (walls: string) => {
    const pixel = room({ setting: `like = indoor\nwalls = ${walls}` });
    return Array.from({ length: 32 }, (_, y) => pixel(21, y)).join();
  };

  it('looks like no other, and takes a dye', () => {
    const faces = WALL_STYLES.flatMap((style) => [faceOf(style), faceOf(`${style}, purple`)]);
    expect(new Set(faces).size).toBe(WALL_STYLES.length * 2);
  });

  it('may be named in French', () => {
    expect(faceOf('briques')).toBe(faceOf('bricks'));
  });
});
