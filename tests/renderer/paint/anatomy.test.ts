import { describe, expect, it } from 'vitest';
import {
  ANATOMY_SLOTS,
  COAT_COLOURS,
  partsIn,
  swatchOf,
  type Anatomy,
} from '../../../src/model/content/Anatomy';
import { hashText } from '../../../src/model/Random';
import { COAT_RAMPS } from '../../../src/renderer/paint/anatomy/coats';
import { paintAnatomy } from '../../../src/renderer/paint/anatomy/paintAnatomy';
import type { Canvas } from '../../../src/renderer/paint/Canvas';

const POSES = [
  { pose: 'front', width: 96, height: 96, frame: 96 },
  { pose: 'back', width: 136, height: 136, frame: 136 },
  { pose: 'icon', width: 32, height: 32, frame: 32 },
  { pose: 'follower', width: 48, height: 96, frame: 24 },
] as const;
// An outline may touch the edge. Anything lighter there is the inside of a shape that was cut off.
const LIGHTEST_OUTLINE = 125;
const OTHER_SLOTS = ANATOMY_SLOTS.filter((slot) => slot !== 'body');

/** Between them they wear every part, and each body meets the parts in other company. */
function creaturesOf(body: Anatomy['body']): Anatomy[] {
  const count = Math.max(...OTHER_SLOTS.map((slot) => partsIn(slot).length));
  return Array.from({ length: count }, (_, rank) => {
    const nth = <T>(list: readonly T[], salt: string) => list[(hashText(body + salt) + rank) % list.length]!;
    const parts = Object.fromEntries(OTHER_SLOTS.map((slot) => [slot, nth(partsIn(slot), slot)]));
    return {
      ...parts,
      body,
      colours: ['a', 'b', 'c'].map((salt) => nth(COAT_COLOURS, salt)),
    } as unknown as Anatomy;
  });
}

function faultsOfFrame(picture: Canvas, left: number, top: number, side: number): string[] {
  const drawn = new Set<number>();
  let isCut = false;
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      if (picture.opacityAt(left + x, top + y) === 0) continue;
      drawn.add(y * 256 + x);
      const brightness = picture.colourAt(left + x, top + y).reduce((sum, value) => sum + value) / 3;
      isCut ||= [x, y].some((at) => at === 0 || at === side - 1) && brightness > LIGHTEST_OUTLINE;
    }
  }
  const piece = new Set([...drawn].slice(0, 1));
  for (const at of piece)
    for (const step of [-256, -1, 1, 256]) if (drawn.has(at + step)) piece.add(at + step);
  return [
    drawn.size < side ** 2 / 10 ? 'tiny' : [],
    isCut ? 'cut off' : [],
    piece.size < drawn.size ? 'in pieces' : [],
  ].flat();
}

describe.each(partsIn('body'))('the body %s', (body) => {
  it.each(POSES)(
    'carries every part in one piece, within the frame of its $pose',
    ({ pose, width, height, frame }) => {
      const faults = creaturesOf(body).flatMap((anatomy) => {
        const picture = paintAnatomy(anatomy, pose);
        expect([picture.width, picture.height]).toEqual([width, height]);
        const found: string[] = [];
        for (let top = 0; top < height; top += frame) {
          for (let left = 0; left < width; left += frame)
            found.push(...faultsOfFrame(picture, left, top, frame));
        }
        return found.length > 0 ? `${found}: ${Object.values(anatomy)}` : [];
      });
      expect(faults).toEqual([]);
    },
  );
});

it.each(ANATOMY_SLOTS)('shows each choice of %s as a different picture', (slot) => {
  const plain = { ...creaturesOf('seated')[0]!, crest: 'none', colours: ['orange', 'cream', 'teal'] };
  const fronts = partsIn(slot).map((part) =>
    paintAnatomy({ ...plain, [slot]: part } as Anatomy, 'front').data.join(),
  );
  expect(new Set(fronts).size).toBe(fronts.length);
});

it('paints each colour in the tone of its swatch', () => {
  expect(COAT_COLOURS.map((colour) => COAT_RAMPS[colour][3])).toEqual(COAT_COLOURS.map(swatchOf));
});
