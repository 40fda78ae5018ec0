import { Canvas } from '../../../src/renderer/paint/Canvas';
import { polygons } from '../../../src/renderer/paint/creature/shapes';
import { Silhouette } from '../../../src/renderer/paint/creature/Silhouette';
import type { Ramp } from '../../../src/renderer/paint/palette';

/** The logo's letters, as fat strokes on a 56-pixel square with the baseline at 50. */
const LETTERS: Readonly<Record<string, { readonly shape: string; readonly advance: number }>> = {
  H: {
    shape: 'T 9,8,6.4 9,27,5.4 8,45,6.4 + T 35,6,6.4 34,27,5.4 35,45,6.4 + T 9,28,4.4 22,27,4.2 34,25,4.4',
    advance: 43,
  },
  a: {
    shape:
      'T 27,26,3.8 18,22,3.8 9,27,4.8 7,37,5 13,46,4.2 21,45,3.6 27,39,3.6 + T 28,22,4.8 28,36,4.8 30,46,4.8',
    advance: 36,
  },
  u: {
    shape: 'T 7,22,5 7,36,4.8 12,46,4.2 20,45,3.8 26,39,3.6 + T 27,22,5 27,36,4.8 29,46,4.8',
    advance: 35,
  },
  t: { shape: 'T 11,11,4.8 10,26,4.8 10,39,4.8 14,46,4.3 21,45,3.8 + T 4,23,3.5 20,22,3.7', advance: 26 },
  e: {
    shape:
      'T 8,35,2.8 18,34,2.8 27,33,3.4 + T 27,32,3.9 24,24,3.9 16,21,3.6 9,26,4.4 7,35,4.9 11,44,4.3 19,47,3.7 27,44,3.5',
    advance: 33,
  },
  s: {
    shape: 'T 23,24,3.7 15,21,3.6 8,25,4.2 10,31,4.2 19,36,4.2 22,42,4.3 15,47,3.7 6,44,3.7',
    advance: 28,
  },
  r: { shape: 'T 7,22,5 7,35,4.8 7,46,5 + T 8,32,3.6 14,24,3.8 22,22,4.6', advance: 26 },
  b: {
    shape:
      'T 7,9,5.2 7,28,4.8 7,46,4.8 + T 8,29,3.6 15,22,3.6 23,23,4.2 28,33,5 25,43,4.6 17,47,3.7 8,42,3.6',
    advance: 35,
  },
};

const SIDE = 56;

/** A shape that swells like a cushion, darker towards the bottom. */
export function cushion(shape: string, ramp: Ramp, side = SIDE): Canvas {
  const silhouette = new Silhouette(polygons(shape, { scale: 1, left: 1, top: 1 }), side);
  const lightAt = silhouette.lighting();
  const canvas = new Canvas(side, side);
  for (const pixel of silhouette.pixels) {
    const light = lightAt(pixel) + (0.55 - pixel.y / side) * 0.5;
    canvas.pixel(pixel.x, pixel.y, ramp[light > 1 ? 5 : light > 0.62 ? 4 : light > 0.05 ? 3 : 2]);
  }
  return canvas.outline(ramp[0]);
}

/** Letters side by side, each a little higher or lower than the last. */
export function word(text: string, ramp: Ramp, bounce: readonly number[]): Canvas {
  const canvas = new Canvas(text.length * SIDE, SIDE + 4);
  let x = 0;
  [...text].forEach((character, rank) => {
    const letter = LETTERS[character];
    if (!letter) throw new Error(`The logo has no letter ${character}.`);
    canvas.stamp(cushion(letter.shape, ramp), x, bounce[rank] ?? 0);
    x += letter.advance;
  });
  return canvas;
}
