import { GROUND_STYLES } from '../land/grounds';
import type { PlotLookup, Plot } from '../land/Plot';
import type { Pixels } from './Pixels';
import { sketchCell } from './props';
import { blankSketch, CELL, frameSize, type Shadow, type Stamp } from './Stamp';
import { GROUND_PASSES, WALL_PASSES, type LayTile } from './tiles';

/** The side of a chunk, in cells. */
export const CHUNK = 8;
/** How many cells away a shadow or a tuft may come from. */
const SPILL = 2;
/** How far round a chunk plots are remembered while it is painted. */
const SURVEYED = 5;

/** Each plot is asked for dozens of times. */
function remembering(land: PlotLookup, left: number, top: number): PlotLookup {
  const side = CHUNK + 2 * SURVEYED;
  const plots = new Array<Plot | undefined>(side * side);
  return (x, y) => {
    const column = x - left + SURVEYED;
    const row = y - top + SURVEYED;
    if (column < 0 || row < 0 || column >= side || row >= side) return land(x, y);
    return (plots[row * side + column] ??= land(x, y));
  };
}

/** Paints the ground of the chunk whose first cell is `left top`, and returns what stands or moves on it. */
export function paintChunk(
  target: Pixels,
  { left, top }: { readonly left: number; readonly top: number },
  wholeLand: PlotLookup,
  objectShadows: readonly Shadow[],
  pixelsOf: (picture: string) => Pixels,
): readonly Stamp[] {
  const land = remembering(wholeLand, left, top);
  const [originX, originY] = [left * CELL, top * CELL];
  const eachCell = (before: number, after: number, visit: (x: number, y: number) => void): void => {
    for (let y = top - before; y < top + CHUNK + after; y++) {
      for (let x = left - before; x < left + CHUNK + after; x++) visit(x, y);
    }
  };
  const lay: LayTile = (sheet, rank, x, y) =>
    target.draw(pixelsOf(sheet), rank, CELL, CELL, x - originX, y - originY);

  eachCell(0, 0, (x, y) => {
    const { ground, setting } = land(x, y);
    const base = GROUND_STYLES[ground].base ?? (setting === 'cave' ? 'tiles/cave' : 'tiles/grass');
    target.fill(pixelsOf(base), originX, originY, (x - left) * CELL, (y - top) * CELL, CELL);
  });
  for (const pass of GROUND_PASSES) eachCell(1, 1, (x, y) => pass(land, x, y, lay));

  const sketch = blankSketch();
  const spilling = { ...sketch, live: [] };
  eachCell(SPILL, SPILL, (x, y) => {
    const inside = x >= left && y >= top && x < left + CHUNK && y < top + CHUNK;
    sketchCell(land, x, y, inside ? sketch : spilling);
  });
  for (const { picture, x, y, frame = 0 } of sketch.painted) {
    const sheet = pixelsOf(picture);
    const { width, height } = frameSize(picture, sheet.width, sheet.height);
    target.draw(sheet, frame, width, height, x - (width >> 1) - originX, y - height - originY);
  }
  target.shade([...sketch.shadows, ...objectShadows], originX, originY);
  for (const pass of WALL_PASSES) eachCell(1, 0, (x, y) => pass(land, x, y, lay));
  return sketch.live;
}
