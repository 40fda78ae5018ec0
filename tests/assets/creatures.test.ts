import { readdirSync, readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { describe, expect, it } from 'vitest';
import { pair } from '../../src/renderer/paint/creature/headOn';
import { Painting } from '../../src/renderer/paint/creature/Painting';
import { RAMPS } from '../../src/renderer/paint/palette';

const sources = new URL('../../assets/art/pictures/creatures/', import.meta.url);
const sprites = new URL('../../assets/sprites/creatures/', import.meta.url);
const ids = new Set([
  ...readdirSync(sources).map((file) => file.replace(/\.ts$/, '')),
  ...readdirSync(sprites).map((file) => file.replace(/-\w+\.png$/, '')),
]);

const PICTURES = [
  { name: 'front', width: 96, height: 96, frame: 96 },
  { name: 'back', width: 136, height: 136, frame: 136 },
  { name: 'icon', width: 32, height: 32, frame: 32 },
  { name: 'follower', width: 48, height: 96, frame: 24 },
];

function frames(picture: PNG, size: number) {
  const found = [];
  for (let top = 0; top < picture.height; top += size) {
    for (let left = 0; left < picture.width; left += size) {
      const frame = new PNG({ width: size, height: size });
      PNG.bitblt(picture, frame, left, top, size, size, 0, 0);
      found.push(frame);
    }
  }
  return found;
}

function drawnPixels({ data, width, height }: PNG) {
  return Array.from({ length: width * height }, (_, at) => ({
    onEdge: [0, width - 1].includes(at % width) || [0, height - 1].includes(Math.floor(at / width)),
    brightness: (data[at * 4]! + data[at * 4 + 1]! + data[at * 4 + 2]!) / 3,
    opacity: data[at * 4 + 3]!,
  })).filter(({ opacity }) => opacity > 0);
}

// An outline may touch the edge. Anything lighter there is the inside of a shape that was cut off.
const LIGHTEST_OUTLINE = 115;

describe.each([...ids])('the pictures of %s', (id) => {
  it.each(PICTURES)('hold a whole creature in each frame of the $name', ({ name, width, height, frame }) => {
    const picture = PNG.sync.read(readFileSync(new URL(`${id}-${name}.png`, sprites)));
    expect([picture.width, picture.height]).toEqual([width, height]);
    for (const pixels of frames(picture, frame).map(drawnPixels)) {
      expect(pixels.length).toBeGreaterThan(frame ** 2 / 10);
      expect(pixels.filter(({ onEdge, brightness }) => onEdge && brightness > LIGHTEST_OUTLINE)).toEqual([]);
    }
  });
});

it('reflects places and tilts in a pair, and keeps corners', () => {
  expect(pair('E 6,5,3,4,-20 + B 7,8! 9,2')).toBe(
    'E 6,5,3,4,-20 + B 7,8! 9,2 + E 18,5,3,4,20 + B 17,8! 15,2',
  );
});

it('names the shape that holds a mistyped point', () => {
  const paint = () =>
    new Painting(8, 'full').add([RAMPS.red, 'B 1,1 4;4 1,4'], { scale: 1, left: 0, top: 0 });
  expect(paint).toThrow('"4;4" is not a point, in "B 1,1 4;4 1,4"');
});
