// What gives light in a room or a cave, and how much.
import type { Rgb } from '../../../paint/Canvas';
import type { Plot } from '../land/Plot';
import { burns } from './materials';
import { CELL, type Light } from './Stamp';

/** What each adds to red, green and blue where it is brightest, 1 being a picture's own colours. */
const FLAME: Rgb = [0.5, 0.3, 0.02];
const BULB: Rgb = [0.4, 0.3, 0.08];
const GLEAM: Rgb = [0.06, 0.48, 0.42];
const SUN: Rgb = [0.36, 0.34, 0.2];
const MOON: Rgb = [0.1, 0.2, 0.3];

/** In cells from the foot of a thing. A terrain's light stays within the cells that a chunk sketches round itself. */
export const LIGHT_REACH = 4;
const TERRAIN_RADIUS = 40;

/** `below` is from the foot of its picture to the middle of its pool. */
type Lamp = readonly [colour: Rgb, radius: number, below: number];

const LAMPS: ReadonlyMap<string, Lamp> = new Map(
  Object.entries<Lamp>({
    ...{ fireplace: [FLAME, 50, 4], campfire: [FLAME, 62, -6], brazier: [FLAME, 52, -6] },
    ...{ stove: [FLAME, 26, 0], 'kitchen-range': [FLAME, 34, 2], still: [FLAME, 34, -2] },
    ...{ cauldron: [FLAME, 28, -2], candelabra: [FLAME, 36, -10], 'wall-torch': [FLAME, 50, -4] },
    ...{ 'floor-lamp': [BULB, 42, -8], 'wall-lamp': [BULB, 34, -14], 'pit-prop': [FLAME, 52, -6] },
    ...{ desk: [BULB, 26, -10], beacon: [BULB, 64, -14], daylight: [SUN, 56, -8] },
    ...{ 'glow-mushrooms': [GLEAM, 36, -6], aquarium: [GLEAM, 28, -2], pad: [GLEAM, 20, -8] },
  }),
);

/** How wide a shaft each lets in. */
const WINDOWS: ReadonlyMap<string, number> = new Map(
  Object.entries({ window: 14, 'curtained-window': 18, 'tall-window': 14, porthole: 10 }),
);

export function isWindow(look: string): boolean {
  return WINDOWS.has(look);
}

export function lightOfThing(look: string, x: number, foot: number, isNight: boolean): Light | undefined {
  const width = WINDOWS.get(look);
  if (width) return { shape: 'shaft', x, y: foot, size: width, colour: isNight ? MOON : SUN };
  const [colour, size = 0, below = 0] = LAMPS.get(look) ?? [];
  return (
    colour && { shape: 'pool', x, y: foot + below, size, colour: colour === SUN && isNight ? MOON : colour }
  );
}

export function lightOfCell(plot: Plot, x: number, y: number): Light | undefined {
  const isCrystal = plot.prop === 'crystal' || plot.lone?.picture === 'tiles/great-crystal';
  const colour = plot.prop === 'lamp' ? BULB : isCrystal ? GLEAM : burns(plot) ? FLAME : undefined;
  const size = plot.prop === 'none' ? TERRAIN_RADIUS / 2 : TERRAIN_RADIUS;
  return colour && { shape: 'pool', x: (x + 0.5) * CELL, y: (y + 0.5) * CELL, size, colour };
}
