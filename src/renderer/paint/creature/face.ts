import { grid, type Canvas } from '../Canvas';
import { RAMPS, WHITE, type Colour } from '../palette';
import type { Detail } from './Painting';
import { place, type ShapePlacement } from './shapes';
import type { CreatureDrawing, PixelPatch } from './source';

const FACE_LETTERS: Readonly<Record<string, Colour>> = {
  k: RAMPS.coal[0],
  g: RAMPS.coal[4],
  w: WHITE,
  s: RAMPS.snow[2],
  y: RAMPS.gold[3],
  o: RAMPS.gold[2],
  c: RAMPS.volt[3],
  C: RAMPS.volt[1],
  p: RAMPS.pink[3],
  P: RAMPS.pink[2],
  r: RAMPS.red[0],
  R: RAMPS.red[1],
  b: RAMPS.water[4],
  f: RAMPS.fur[0],
};

/** A small stamp is centred where the full one would be. */
export function stampFace(
  picture: Canvas,
  face: readonly PixelPatch[],
  ownLetters: CreatureDrawing['letters'],
  placement: ShapePlacement,
  detail: Detail,
): Canvas {
  const letters = { ...FACE_LETTERS, ...ownLetters };
  for (const [x, y, rows, smallRows] of face) {
    const full = grid(rows, letters);
    if (detail === 'full') {
      const corner = place({ x, y }, placement);
      picture.stamp(full, Math.round(corner.x), Math.round(corner.y));
    } else if (smallRows) {
      const small = grid(smallRows, letters);
      const centre = place({ x: x + full.width / 2, y: y + full.height / 2 }, placement);
      picture.stamp(small, Math.round(centre.x - small.width / 2), Math.round(centre.y - small.height / 2));
    }
  }
  return picture;
}
