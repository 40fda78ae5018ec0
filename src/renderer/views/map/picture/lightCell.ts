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

function poolAt({ x, y, size }: Light, left: number, top: number): number {
  const [across, down] = [left + 0.5 - x, (top + 0.5 - y) / POOL.flatness];
  const far = (Math.sqrt(across * across + down * down) + ((left + top) & 1) * 1.5) / size;
  return far >= 1 ? 0 : Math.min(1, Math.ceil((1 - far) ** 1.3 * (POOL.bands + 1)) / POOL.bands);
}

function shaftAt({ x, y, size }: Light, left: number, top: number): number {
  const down = top - y;
  const across = Math.abs(left + 0.5 - x - Math.floor((down - SHAFT.sill) * SHAFT.slant));
  if (down < SHAFT.sill || down >= SHAFT.far || across > size / 2) return 0;
  const isBar = across < 1 || down === SHAFT.bar || down === SHAFT.bar + 1;
  return down < SHAFT.near || isBar ? SHAFT.beam : 1;
}

function reaches({ shape, x, y, size }: Light, left: number, top: number): boolean {
  if (shape === 'pool')
    return (
      Math.abs(left + CELL / 2 - x) < size + CELL / 2 &&
      Math.abs(top + CELL / 2 - y) < size * POOL.flatness + CELL / 2
    );
  return (
    top + CELL > y + SHAFT.sill && top < y + SHAFT.far && left + CELL > x - size && left < x + size + CELL * 2
  );
}

/** The share of wall in the four cells round the top left corner of this one. */
function enclosure(land: PlotLookup, x: number, y: number): number {
  return [land(x - 1, y - 1), land(x, y - 1), land(x - 1, y), land(x, y)].filter(isSolid).length / 4;
}

/** Lights the cell `x y` of the chunk whose first cell is `first`. Out of doors, the night has a light of its own. */
export function lightCell(
  target: Pixels,
  first: Cell,
  land: PlotLookup,
  { x, y }: Cell,
  lights: readonly Light[],
  isNight: boolean,
): void {
  const plot = land(x, y);
  if (isOutdoors(plot.setting) || (plot.setting !== 'cave' && wallPart(land, x, y) === 'top')) return;
  const [left, top] = [x * CELL, y * CELL];
  const dimness = DIMNESS[plot.setting === 'cave' ? 'cave' : isNight ? 'night' : 'room'];
  const near = lights.filter((light) => reaches(light, left, top));
  const [a = 0, b = 0, c = 0, d = 0] =
    isSolid(plot) && plot.setting !== 'cave'
      ? []
      : [0, 1, 2, 3].map((rank) => enclosure(land, x + (rank & 1), y + (rank >> 1)));
  const { bytes } = target;
  for (let down = 0; down < CELL; down++) {
    const [west, east] = [a + ((c - a) * down) / CELL, b + ((d - b) * down) / CELL];
    let at = (((y - first.y) * CELL + down) * target.width + (x - first.x) * CELL) * 4;
    for (let across = 0; across < CELL; across++, at += 4) {
      const walled =
        (west + ((east - west) * across) / CELL) * 2 * CORNERS.bands + ((across + down) & 1) * 0.25;
      const shade = 1 - Math.min(CORNERS.bands, Math.floor(walled)) * CORNERS.shade;
      let [red, green, blue] = [0, 0, 0];
      for (const light of near) {
        const share = (light.shape === 'pool' ? poolAt : shaftAt)(light, left + across, top + down);
        red = Math.max(red, light.colour[0] * share);
        green = Math.max(green, light.colour[1] * share);
        blue = Math.max(blue, light.colour[2] * share);
      }
      // A pale floor would burn out, so it takes less of the light than a dark one.
      const room = 1.25 - (bytes[at + 1] ?? 0) / 255;
      bytes[at] = (bytes[at] ?? 0) * (dimness[0] * shade + red * room) + red * room * HAZE;
      bytes[at + 1] = (bytes[at + 1] ?? 0) * (dimness[1] * shade + green * room) + green * room * HAZE;
      bytes[at + 2] = (bytes[at + 2] ?? 0) * (dimness[2] * shade + blue * room) + blue * room * HAZE;
    }
  }
}
