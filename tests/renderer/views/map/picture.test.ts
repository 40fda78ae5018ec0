import { describe, expect, it } from 'vitest';
import type { Thing } from '../../../../src/model/content/GameMap';
import { GROUND_LOOKS, PROP_LOOKS, SETTINGS } from '../../../../src/model/content/terrain';
import type { PlotLookup } from '../../../../src/renderer/views/map/land/Plot';
import { Region } from '../../../../src/renderer/views/map/land/Region';
import { Pixels } from '../../../../src/renderer/views/map/picture/Pixels';
import { blankSketch, luck, ovalShadow } from '../../../../src/renderer/views/map/picture/Stamp';
import { sketchThing } from '../../../../src/renderer/views/map/picture/things';
import { bridgeRunsAcross, wallPart } from '../../../../src/renderer/views/map/picture/tiles';
import { growthAt } from '../../../../src/renderer/views/map/picture/trees';
import { door, drawnMap, item, object } from './drawnMap';
import { has, paint } from './painted';

const landOf = (drawing: string) => new Region(drawnMap(drawing)).plotAt;

describe('painting a chunk', () => {
  const jumble =
    (setting: (typeof SETTINGS)[number]): PlotLookup =>
    (x, y) => ({
      ground: GROUND_LOOKS[luck(x >> 1, y >> 1, 50, GROUND_LOOKS.length)]!,
      prop: PROP_LOOKS[luck(x, y, 51, PROP_LOOKS.length * 2)] ?? 'none',
      setting,
    });

  it.each(SETTINGS)('has a picture for any mix of grounds and props, and leaves no hole: %s', (setting) => {
    for (const left of [-16, -8, 0, 8, 16, 24]) {
      const { stamps, bytes } = paint(jumble(setting), left, -left);
      expect(stamps.filter(({ picture }) => !has(picture))).toEqual([]);
      expect(bytes.every((value, at) => at % 4 !== 3 || value === 255)).toBe(true);
    }
  });

  it('shows no seam: chunks that overlap agree on every pixel that they share', () => {
    const [first, second] = [paint(jumble('meadow'), 0, 0), paint(jumble('meadow'), 4, 4)];
    const quarter = (bytes: Uint8ClampedArray, from: number) =>
      Array.from({ length: 64 }, (_, y) =>
        bytes.slice(((y + from) * 128 + from) * 4, ((y + from) * 128 + from + 64) * 4).join(),
      );
    expect(quarter(first.bytes, 64)).toEqual(quarter(second.bytes, 0));
  });

  it('darkens the ground once where shadows overlap', () => {
    const shaded = (count: number) => {
      const pixels = new Pixels(16, 16, new Uint8ClampedArray(1024).fill(200));
      pixels.shade(Array(count).fill(ovalShadow(8, 10, 6)), 0, 0);
      return pixels.bytes;
    };
    expect(shaded(1)).not.toEqual(shaded(0));
    expect(shaded(3)).toEqual(shaded(1));
  });
});

describe('shapes worked out from neighbours', () => {
  it('runs a bridge from bank to bank, even when it is wider than long', () => {
    expect(bridgeRunsAcross(landOf('..... ~===~ .....'), 2, 1)).toBe(false);
    expect(bridgeRunsAcross(landOf('.~. .=. .=. .=. .~.'), 1, 2)).toBe(true);
  });

  it('gives a thick wall a top and a face two cells high', () => {
    const land = landOf('# # # # . # .');
    expect([1, 2, 3, 4, 5].map((y) => wallPart(land, 0, y))).toEqual([
      'top',
      'upper',
      'foot',
      undefined,
      'foot',
    ]);
  });

  it('keeps crowns off a narrow lane, whichever way it runs', () => {
    const across = landOf('TTTTTT TTTTTT TwwwwT TTTTTT TTTTTT TTTTTT');
    const along = landOf('TTTTT TT.TT TT.TT TT.TT TTTTT');
    expect([growthAt(across, 2, 3), growthAt(across, 2, 4), growthAt(across, 3, 3)]).toEqual([
      'bush',
      'bush',
      'bush',
    ]);
    expect([growthAt(along, 1, 3), growthAt(along, 3, 3)]).toEqual(['bush', 'bush']);
  });

  it('thins a wood inside, but shows something on every cell of its edge', () => {
    const land = landOf('...... .TTTT. .TTTT. .TTTT. .TTTT. ......');
    const rows = [1, 2, 3, 4].map((y) => [1, 2, 3, 4].map((x) => growthAt(land, x, y)[0]).join(''));
    expect(rows).toEqual(['bbbb', 'btnt', 'tntb', 'btbt']);
  });
});

describe('things', () => {
  const picturesOf = (thing: Thing, isOwn = false) => {
    const sketch = blankSketch();
    sketchThing(thing, { x: 0, y: 0 }, { has, isOwn: () => isOwn }, sketch);
    return sketch.live.map(({ picture }) => picture);
  };

  it('draws an item unless it is hidden', () => {
    expect(picturesOf(item(0, 0))).toContain('objects/parcel');
    expect(picturesOf(item(0, 0, true))).toEqual([]);
  });

  it('draws a creature that a look names, large on a large block', () => {
    expect(picturesOf(object('dormousse', 0, 0, 1, 1))).toEqual(['creatures/dormousse-icon']);
    expect(picturesOf(object('dormousse', 0, 0, 3, 2))).toEqual(['creatures/dormousse-front']);
  });

  it('stands something in for a look that has no picture', () => {
    expect(picturesOf(object('piano', 0, 0, 2, 1))).toEqual(['objects/crate', 'objects/crate']);
    expect(picturesOf(object('bakery', 0, 0, 5, 4))[0]).toMatch(/^objects\/house-/);
    expect(picturesOf(door(0, 0, 'portal'))).toEqual(['objects/mat']);
  });
});
