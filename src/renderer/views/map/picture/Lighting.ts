// Rooms and caves are lit once, as their ground is painted, so that light costs a frame nothing. Each pixel is
// multiplied by the dimness of the place, less along the walls, plus the strongest light that reaches it. Light falls
// off in flat bands with a dithered edge.
import type { Cell } from '../../../../model/geometry';
import type { Rgb } from '../../../paint/Canvas';
import { isOutdoors, type PlotLookup } from '../land/Plot';
import type { Pixels } from './Pixels';
import { CELL, type Light } from './Stamp';
import { isSolid, wallPart } from './tiles';

const DIMNESS = {
  room: [0.97, 0.935, 0.93],
  night: [0.74, 0.71, 0.84],
  cave: [0.82, 0.81, 0.92],
} as const satisfies Record<string, Rgb>;
const CORNERS = { bands: 3, shade: 0.05 };
const POOL = { bands: 5, flatness: 0.8 };
/** In pixels from the foot of the wall: the beam starts at the sill, and lays the panes on the floor. */
const SHAFT = { sill: -12, near: 14, bar: 26, far: 40, slant: 0.4, beam: 0.36 };
/** Light also adds a little of its own colour, or it would not show on a dark floor. */
const HAZE = 46;
/** A local copy, which the loops over pixels read faster than an import. */
const SIDE = CELL;

/** The share of a light that falls on each pixel round it. `left top` is from the light. */
interface Mask {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly shares: Float32Array;
}

function poolAt(radius: number, x: number, y: number): number {
  const far = (Math.hypot(x + 0.5, (y + 0.5) / POOL.flatness) + ((x + y) & 1) * 1.5) / radius;
  return far >= 1 ? 0 : Math.min(1, Math.ceil((1 - far) ** 1.3 * (POOL.bands + 1)) / POOL.bands);
}

function shaftAt(width: number, x: number, y: number): number {
  const across = Math.abs(x + 0.5 - Math.floor((y - SHAFT.sill) * SHAFT.slant));
  if (across > width / 2) return 0;
  const isBar = across < 1 || y === SHAFT.bar || y === SHAFT.bar + 1;
  return y < SHAFT.near || isBar ? SHAFT.beam : 1;
}

const masks = new Map<number, Mask>();

function maskOf({ shape, size }: Light): Mask {
  const isPool = shape === 'pool';
  const known = masks.get(isPool ? size : -size);
  if (known) return known;
  const top = isPool ? -Math.ceil(size * POOL.flatness) : SHAFT.sill;
  const height = isPool ? -2 * top : SHAFT.far - top;
  const width = size * 2 + (isPool ? 0 : Math.ceil(height * SHAFT.slant));
  const shares = new Float32Array(width * height).map((_, at) =>
    (isPool ? poolAt : shaftAt)(size, (at % width) - size, Math.floor(at / width) + top),
  );
  const mask = { left: -size, top, width, height, shares };
  masks.set(isPool ? size : -size, mask);
  return mask;
}

/** By the walls among the nine cells round a cell: the share of its light that each of its pixels keeps. */
const shades = new Map<number, Float32Array>();

function shadesOf(walls: number): Float32Array {
  const known = shades.get(walls);
  if (known) return known;
  const [a = 0, b = 0, c = 0, d = 0] = [0, 1, 3, 4].map(
    (first) => [0, 1, 3, 4].filter((by) => (walls >> (first + by)) & 1).length / 4,
  );
  const made = new Float32Array(SIDE * SIDE).map((_, at) => {
    const [x, y] = [at % SIDE, Math.floor(at / SIDE)];
    const [west, east] = [a + ((c - a) * y) / SIDE, b + ((d - b) * y) / SIDE];
    const walled = (west + ((east - west) * x) / SIDE) * 2 * CORNERS.bands + ((x + y) & 1) * 0.25;
    return 1 - Math.min(CORNERS.bands, Math.floor(walled)) * CORNERS.shade;
  });
  shades.set(walls, made);
  return made;
}

function wallsAround(land: PlotLookup, x: number, y: number): number {
  let walls = 0;
  for (let rank = 0; rank < 9; rank++)
    if (isSolid(land(x - 1 + (rank % 3), y - 1 + Math.floor(rank / 3)))) walls |= 1 << rank;
  return walls;
}

/** Lights the cells of the chunk whose first cell is `first`. */
export class Lighting {
  /** The red, green and blue that fall on each pixel of the cell in hand. */
  private readonly glow = new Float32Array(SIDE * SIDE * 3);

  constructor(
    private readonly target: Pixels,
    private readonly first: Cell,
    private readonly land: PlotLookup,
    private readonly lights: readonly Light[],
    private readonly isNight: boolean,
  ) {}

  /** Out of doors, the night has a light of its own. */
  light(x: number, y: number): void {
    const { land, glow, first } = this;
    const plot = land(x, y);
    const isCave = plot.setting === 'cave';
    if (isOutdoors(plot.setting) || (!isCave && wallPart(land, x, y) === 'top')) return;
    const [dimRed, dimGreen, dimBlue] = DIMNESS[isCave ? 'cave' : this.isNight ? 'night' : 'room'];
    const kept = shadesOf(isSolid(plot) && !isCave ? 0 : wallsAround(land, x, y));
    glow.fill(0);
    for (const light of this.lights) this.gather(light, x * SIDE, y * SIDE);
    const { bytes, width } = this.target;
    for (let down = 0, pixel = 0; down < SIDE; down++) {
      let at = (((y - first.y) * SIDE + down) * width + (x - first.x) * SIDE) * 4;
      for (let across = 0; across < SIDE; across++, pixel++, at += 4) {
        const shade = kept[pixel] ?? 1;
        // A pale floor would burn out, so it takes less of the light than a dark one.
        const room = 1.25 - (bytes[at + 1] ?? 0) / 255;
        const red = (glow[pixel * 3] ?? 0) * room;
        const green = (glow[pixel * 3 + 1] ?? 0) * room;
        const blue = (glow[pixel * 3 + 2] ?? 0) * room;
        bytes[at] = (bytes[at] ?? 0) * (dimRed * shade + red) + red * HAZE;
        bytes[at + 1] = (bytes[at + 1] ?? 0) * (dimGreen * shade + green) + green * HAZE;
        bytes[at + 2] = (bytes[at + 2] ?? 0) * (dimBlue * shade + blue) + blue * HAZE;
      }
    }
  }

  private gather(light: Light, left: number, top: number): void {
    const mask = maskOf(light);
    const column = left - light.x - mask.left;
    const row = top - light.y - mask.top;
    if (column <= -SIDE || row <= -SIDE || column >= mask.width || row >= mask.height) return;
    const { glow } = this;
    const [red, green, blue] = light.colour;
    const last = Math.min(SIDE, mask.width - column);
    for (let down = Math.max(0, -row); down < Math.min(SIDE, mask.height - row); down++) {
      for (let across = Math.max(0, -column); across < last; across++) {
        const share = mask.shares[(row + down) * mask.width + column + across] ?? 0;
        if (share === 0) continue;
        const at = (down * SIDE + across) * 3;
        if (red * share > (glow[at] ?? 0)) glow[at] = red * share;
        if (green * share > (glow[at + 1] ?? 0)) glow[at + 1] = green * share;
        if (blue * share > (glow[at + 2] ?? 0)) glow[at + 2] = blue * share;
      }
    }
  }
}
