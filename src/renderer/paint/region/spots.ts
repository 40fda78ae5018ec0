import { REGION_PICTURE } from '../../../model/content/RegionMap';
import type { Cell } from '../../../model/geometry';
import { hash } from '../noise';

const { width: WIDTH, height: HEIGHT } = REGION_PICTURE;

/** Staggered rows of spots, each a little out of line, with a number from 0 to 1 of its own. */
export function spotsEvery([across, down]: readonly [number, number]): readonly (Cell & {
  readonly luck: number;
})[] {
  const spots = [];
  for (let row = 0; row * down < HEIGHT + 2 * down; row++)
    for (let column = 0; column * across < WIDTH + across; column++) {
      const x = (column + (row % 2) / 2 + (hash(column, row, 1) - 0.5) * 0.5) * across;
      const y = (row + (hash(column, row, 2) - 0.5) * 0.5) * down;
      spots.push({ x: Math.round(x), y: Math.round(y), luck: hash(column, row, 3) });
    }
  return spots;
}
