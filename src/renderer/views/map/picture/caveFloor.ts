import { hash } from '../../../paint/noise';
import { SIDES, sidesWhere, type Plot, type PlotLookup } from '../land/Plot';
import { CELL, FLAT, luck, type Sketch } from './Stamp';

/** The frames of `tiles/cave-marks`: the first is a puddle. */
const MARKS = { count: 6, puddle: 0, share: 0.42 };

function isBare({ ground, prop, tile, base }: Plot): boolean {
  return ground === 'cave' && prop === 'none' && !tile && !base;
}

/** Cracks, slabs, moss and puddles with their drip. They keep to every other cell, so that none overlap. */
export function sketchCaveFloor(land: PlotLookup, x: number, y: number, { painted, live }: Sketch): void {
  if ((x + y) & 1 || !isBare(land(x, y)) || hash(x, y, 41) > MARKS.share) return;
  const level = SIDES.left | SIDES.right;
  if ((sidesWhere(land, x, y, ({ ground }) => ground === 'cave') & level) !== level) return;
  const frame = luck(x, y, 42, MARKS.count);
  const foot = { x: x * CELL + 8, y: y * CELL + 15 };
  painted.push({ picture: 'tiles/cave-marks', ...foot, frame });
  if (frame === MARKS.puddle)
    live.push({
      picture: 'tiles/drip',
      x: foot.x,
      y: foot.y - 3,
      frame: luck(x, y, 43, 16),
      pace: 140,
      depth: FLAT,
    });
}
