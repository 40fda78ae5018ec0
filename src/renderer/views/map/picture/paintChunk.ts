import { finish, type InStages } from '../../../paint/stages';
import { GROUND_STYLES } from '../land/grounds';
import type { PlotLookup, Plot } from '../land/Plot';
import { dyedPicture } from './dyedPicture';
import { GroundDyer } from './GroundDyer';
import { Lighting } from './Lighting';
import { layOwnGround, layOwnWall, type OwnBrush } from './ownTiles';
import type { Pixels } from './Pixels';
import { sketchCell } from './props';
import { blankSketch, CELL, frameSize, type Light, type Shadow, type Stamp } from './Stamp';
import { GROUND_PASSES, RAISED_PASSES, WALL_PASSES, type LayTile } from './tiles';

/** The side of a chunk, in cells. */
export const CHUNK = 8;
/** How many cells away a shadow or a tuft may come from. */
export const SPILL = 2;
/** How far round a chunk plots are remembered while it is painted. */
const SURVEYED = 5;

/** What the map's things and the hour cast on the ground. */
export interface Cast {
  readonly shadows: readonly Shadow[];
  readonly lights: readonly Light[];
  readonly isNight: boolean;
}

export const NOTHING_CAST: Cast = { shadows: [], lights: [], isNight: false };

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

/** What stands or moves on the chunk whose first cell is `left top`. */
export function stampsOn(
  { left, top }: { readonly left: number; readonly top: number },
  wholeLand: PlotLookup,
): readonly Stamp[] {
  const land = remembering(wholeLand, left, top);
  const sketch = blankSketch();
  for (let y = top; y < top + CHUNK; y++)
    for (let x = left; x < left + CHUNK; x++) sketchCell(land, x, y, sketch);
  return sketch.live;
}

/** It ends with what stands or moves on the chunk. */
export type ChunkPainting = InStages<readonly Stamp[]>;

export function paintChunk(...inputs: Parameters<typeof paintInStages>): readonly Stamp[] {
  return finish(paintInStages(...inputs));
}

/** Paints the ground of the chunk whose first cell is `left top`, in three stages of about the same work. */
export function* paintInStages(
  target: Pixels,
  { left, top }: { readonly left: number; readonly top: number },
  wholeLand: PlotLookup,
  things: Cast,
  pixelsOf: (picture: string) => Pixels,
): ChunkPainting {
  const land = remembering(wholeLand, left, top);
  const [originX, originY] = [left * CELL, top * CELL];
  const eachCell = (before: number, after: number, visit: (x: number, y: number) => void): void => {
    for (let y = top - before; y < top + CHUNK + after; y++) {
      for (let x = left - before; x < left + CHUNK + after; x++) visit(x, y);
    }
  };
  const dyer = new GroundDyer(land, { x: left, y: top }, CHUNK);
  const lay: LayTile = (sheet, rank, x, y) =>
    target.draw(pixelsOf(sheet), rank, CELL, CELL, x - originX, y - originY, dyer.recolouring(sheet));
  const brush: OwnBrush = {
    target,
    origin: { x: originX, y: originY },
    pixelsOf: ({ picture, dye }) => dyedPicture(picture, pixelsOf(picture), dye),
  };

  eachCell(0, 0, (x, y) => {
    const { ground, setting, base } = land(x, y);
    const usual = GROUND_STYLES[ground].base ?? (setting === 'cave' ? 'tiles/cave' : 'tiles/grass');
    const [across, down] = [(x - left) * CELL, (y - top) * CELL];
    target.fill(base ? brush.pixelsOf(base) : pixelsOf(usual), originX, originY, across, down, CELL);
    const recolour = base ? undefined : dyer.recolouring(usual);
    if (recolour) target.recolour(across, down, CELL, recolour);
  });
  yield;

  for (const pass of GROUND_PASSES) eachCell(1, 1, (x, y) => pass(land, x, y, lay));
  if (dyer.isRestyled) eachCell(1, 0, (x, y) => layOwnGround(land, x, y, brush));
  for (const pass of RAISED_PASSES) eachCell(1, 1, (x, y) => pass(land, x, y, lay));
  yield;

  const sketch = blankSketch();
  const spilling = { ...sketch, live: [] };
  eachCell(SPILL, SPILL, (x, y) => {
    const inside = x >= left && y >= top && x < left + CHUNK && y < top + CHUNK;
    sketchCell(land, x, y, inside ? sketch : spilling);
  });
  for (const { picture, dye, x, y, frame = 0 } of sketch.painted) {
    const sheet = dyedPicture(picture, pixelsOf(picture), dye);
    const { width, height } = frameSize(picture, sheet.width, sheet.height);
    target.draw(sheet, frame, width, height, x - (width >> 1) - originX, y - height - originY);
  }
  target.shade([...sketch.shadows, ...things.shadows], originX, originY);
  for (const pass of WALL_PASSES) eachCell(1, 0, (x, y) => pass(land, x, y, lay));
  if (dyer.isRestyled) eachCell(1, 0, (x, y) => layOwnWall(land, x, y, brush));
  const lights = [...sketch.lights, ...things.lights];
  const lighting = new Lighting(target, { x: left, y: top }, land, lights, things.isNight);
  eachCell(0, 0, (x, y) => lighting.light(x, y));
  return sketch.live;
}
