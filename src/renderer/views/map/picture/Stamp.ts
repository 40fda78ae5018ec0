import type { Rgb } from '../../../paint/Canvas';
import { hash } from '../../../paint/noise';
import type { Colour } from '../../../paint/palette';

export const CELL = 16;

/** A whole number below `outOf`, always the same for a cell and a purpose. */
export function luck(x: number, y: number, purpose: number, outOf: number): number {
  return Math.floor(hash(x, y, purpose) * outOf);
}

/** One frame of a picture, or its run of frames, set down by the middle of its bottom edge. */
export interface Stamp {
  readonly picture: string;
  readonly x: number;
  readonly y: number;
  readonly frame?: number;
  readonly dye?: Colour;
  /** A pack's ground tile, whose frames are a cell each. */
  readonly isTile?: boolean;
  /** A pack's picture that only shares its name with one of the game's. It has no frames, and gives no light. */
  readonly isNamesake?: boolean;
  /** Milliseconds a frame, for what moves. */
  readonly pace?: number;
  /** Frames to skip at each move, for a sheet whose rows are the moments. */
  readonly stride?: number;
  /** What sorts it among the others, when that is not its foot. */
  readonly depth?: number;
}

/** Below everything that stands. */
export const FLAT = -1e7;

/** The pool of light round something that shines. */
export function glowAt(x: number, foot: number): Stamp {
  return { picture: 'tiles/glow', x, y: foot + 16, frame: Math.abs(x) % 3, pace: 420, depth: FLAT + 1 };
}

export interface Shadow {
  readonly shape: 'oval' | 'block';
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export function ovalShadow(x: number, foot: number, radius: number): Shadow {
  const half = Math.max(3, Math.round(radius * 0.42));
  return {
    shape: 'oval',
    left: Math.round(x - radius * 0.8),
    top: foot - 2 - half,
    width: radius * 2,
    height: half * 2,
  };
}

/** In a room or a cave: a pool of that radius round a lamp, or a shaft of that width from a window's wall. */
export interface Light {
  readonly shape: 'pool' | 'shaft';
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly colour: Rgb;
}

/** Where a cell's drawings go. */
export interface Sketch {
  /** Painted into the ground once, under the shadows. */
  readonly painted: Stamp[];
  readonly shadows: Shadow[];
  readonly lights: Light[];
  /** Shown as sprites: whatever stands or moves. */
  readonly live: Stamp[];
}

export function shine(light: Light | undefined, { lights }: Sketch): void {
  if (light) lights.push(light);
}

export function blankSketch(): Sketch {
  return { painted: [], shadows: [], lights: [], live: [] };
}

/** The width of one frame, for pictures that hold several side by side. */
const FRAME_WIDTHS: ReadonlyMap<string, number> = new Map(
  Object.entries({
    'tiles/tree': 48,
    'tiles/blossom': 48,
    'tiles/autumn': 48,
    'tiles/palm': 48,
    'tiles/pine': 34,
    'tiles/bush': 22,
    'tiles/sapling': 22,
    'tiles/swirl': 14,
    'tiles/raft': 26,
    'tiles/wading': 20,
    'tiles/rock': 16,
    'tiles/crystal': 16,
    'tiles/fence': 16,
    'tiles/table': 16,
    'tiles/counter': 16,
    'tiles/shelf': 16,
    'tiles/lily': 9,
    'tiles/trinkets': 10,
    'tiles/pebbles': 8,
    'tiles/cave-marks': 22,
    'tiles/drip': 12,
    'tiles/motes': 28,
    'tiles/ripple': 8,
    'tiles/flower-pink': 8,
    'tiles/flower-white': 8,
    'tiles/flower-gold': 8,
    'tiles/flower-blue': 8,
    'tiles/butterfly': 7,
    'tiles/tall-grass-cover': 24,
    'tiles/rubble-cover': 24,
    'tiles/smoke': 24,
    'tiles/glow': 56,
    'tiles/blades': 32,
    'tiles/dust': 32,
    'tiles/petals': 48,
    'tiles/leaves': 48,
    'objects/fountain': 48,
    'objects/windmill': 80,
    'objects/campfire': 16,
    'objects/fireplace': 24,
    'objects/machine': 32,
    'objects/pad': 16,
    'objects/aquarium': 32,
    'objects/kitchen-range': 32,
    'objects/still': 36,
    'objects/great-cog': 36,
    'objects/millstone': 36,
    'objects/beacon': 36,
    'objects/cauldron': 18,
    'objects/grandfather-clock': 16,
    'objects/candelabra': 16,
    'objects/brazier': 16,
    'objects/wall-torch': 16,
  }),
);

/** A pack's picture that does not divide into such frames is taken whole. */
export function frameSize(picture: string, width: number, height: number): { width: number; height: number } {
  if (picture === 'tiles/surf' && Math.min(width, height) >= CELL) return { width: CELL, height: CELL };
  const usual = FRAME_WIDTHS.get(picture);
  return { width: usual && width % usual === 0 ? usual : width, height };
}
