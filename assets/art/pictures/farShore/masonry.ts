// The walls and roofs of the Far Shore's buildings. A texture gives a tone of a ramp for each pixel of a surface.
import type { Canvas, Shader } from '../../../../src/renderer/paint/Canvas';
import { hash } from '../../../../src/renderer/paint/noise';
import { tone, type Ramp } from '../../../../src/renderer/paint/palette';

export type Texture = (x: number, y: number) => number;
export type Box = readonly [x: number, y: number, width: number, height: number];

export const SHADE = '#2a1440';

export const plaster: Texture = (x, y) => (hash(x >> 2, y, 1) > 0.975 ? 4 : 3);
export const planks: Texture = (x, y) =>
  x % 5 === 4 ? 1 : x % 5 === 0 ? 4 : hash(Math.floor(x / 5), (y + x - (x % 5)) >> 4) > 0.7 ? 2 : 3;
export const boards: Texture = (_, y) => (y % 4 === 3 ? 2 : y % 4 === 0 ? 4 : 3);
export const seams: Texture = (x, y) =>
  x % 8 === 0 ? 4 : x % 8 === 1 ? 2 : (y + (x & 8)) % 16 === 13 ? 2 : 3;
export const roundTiles: Texture = (x, y) => {
  const worn = hash(Math.floor(x / 5), Math.floor(y / 5), 3);
  const light = ([4, 4, 3, 2, 1][x % 5] ?? 3) - (y % 5 === 4 ? 1 : 0);
  return Math.max(1, light + (x % 5 > 2 ? 0 : worn > 0.85 ? 1 : worn < 0.2 ? -1 : 0));
};

/** Bricks, stones or slates, in staggered courses. */
export function courses(length: number, height: number): Texture {
  return (x, y) => {
    const course = Math.floor(y / height);
    const along = x + (course & 1) * (length >> 1);
    if (y % height === height - 1 || along % length === length - 1) return 2;
    return hash(Math.floor(along / length), course, 5) > 0.78 ? 4 : 3;
  };
}

export function fill(picture: Canvas, [left, top, width, height]: Box, shader: Shader): Canvas {
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) picture.pixel(left + x, top + y, shader(x, y));
  return picture;
}

export function wall(picture: Canvas, box: Box, ramp: Ramp, texture: Texture): Canvas {
  return fill(picture, box, (x, y) => tone(ramp, texture(x, y)));
}

/** A beam or a sill: lit along its top and its left, dark along the bottom. */
export function beam(picture: Canvas, [x, y, width, height]: Box, ramp: Ramp, face = 3): Canvas {
  picture.rect(x, y, width, height, tone(ramp, face));
  if (width < height)
    return picture
      .rect(x, y, 1, height, tone(ramp, face + 1))
      .rect(x + width - 1, y, 1, height, tone(ramp, face - 1));
  return picture
    .rect(x, y, width, 1, tone(ramp, face + 1))
    .rect(x, y + height - 1, width, 1, tone(ramp, face - 1.5));
}

/** The tone of something round and upright, from -1 at its left to 1 at its right. */
export function roundness(across: number): number {
  return across < -0.8
    ? 3
    : across < -0.55
      ? 4
      : across < -0.35
        ? 5
        : across < -0.1
          ? 4
          : across < 0.4
            ? 3
            : across < 0.8
              ? 2
              : 1;
}

export function cylinder(picture: Canvas, box: Box, ramp: Ramp): Canvas {
  return wall(picture, box, ramp, (x) => roundness(((x + 0.5) / box[2]) * 2 - 1));
}

/** Something turned on a lathe. `halfAt` gives its half width, from 0 at the top to 1 at the bottom. */
export function turned(
  picture: Canvas,
  middle: number,
  top: number,
  height: number,
  ramp: Ramp,
  halfAt: (down: number) => number,
): Canvas {
  for (let y = 0; y < height; y++) {
    const half = Math.max(1, Math.round(halfAt((y + 0.5) / height)));
    cylinder(picture, [middle - half, top + y, half * 2, 1], ramp);
  }
  return picture;
}

/** A roof whose ridge runs across. It narrows by `taper` on each side, and shades the wall under it. */
export function roofAcross(picture: Canvas, box: Box, taper: number, ramp: Ramp, texture: Texture): Canvas {
  const [left, top, width, height] = box;
  fill(picture, box, (x, y) => {
    const inset = Math.round(taper * (1 - y / (height - 1)));
    if (x < inset || x >= width - inset) return undefined;
    if (y >= height - 2) return ramp[y === height - 1 ? 0 : 2];
    if (y < 3) return ramp[y === 0 ? 5 : y === 1 ? 4 : 1];
    if (x < inset + 2) return ramp[x === inset ? 5 : 4];
    return x >= width - inset - 2 ? ramp[2] : tone(ramp, texture(x, y));
  });
  return shadow(picture, [left, top + height, width, 4]);
}

/** Darkens only what is drawn already. */
export function shadow(picture: Canvas, [left, top, width, height]: Box): Canvas {
  for (let y = top; y < top + height; y++)
    for (let x = left; x < left + width; x++) if (picture.opacityAt(x, y)) picture.pixel(x, y, SHADE, 0.3);
  return picture;
}

interface Gable {
  readonly middle: number;
  readonly half: number;
  /** The top of the wall, and how many pixels it drops for each one sideways. */
  readonly peak: number;
  readonly pitch: number;
  /** How far back the roof runs. */
  readonly depth: number;
}

/** A gable end that faces the viewer, under a roof that runs away from them. `front` is the wall, drawn whole. */
export function gabled(
  picture: Canvas,
  { middle, half, peak, pitch, depth }: Gable,
  front: Canvas,
  ramp: Ramp,
  verge: Ramp,
): Canvas {
  const slates = courses(6, 4);
  for (let x = -half; x < half; x++) {
    const out = Math.floor(Math.abs(x + 0.5));
    const [left, top, isLit] = [middle + x, peak + Math.floor(out * pitch), x < 0];
    for (let y = top; y < front.height; y++)
      if (front.opacityAt(left, y)) picture.pixel(left, y, front.colourAt(left, y));
    shadow(picture, [left, top, 1, 4]);
    for (let back = 0; back < depth; back++) {
      const light = out === 0 ? 4 : back === depth - 1 ? 1 : slates(back, out);
      picture.pixel(left, top - 3 - back, tone(ramp, out === half - 1 ? 1 : light - Number(!isLit)));
    }
    picture
      .rect(left, top - 3, 1, 3, verge[isLit ? 3 : 2])
      .pixel(left, top - 3, verge[isLit ? 4 : 3])
      .pixel(left, top, verge[0]);
  }
  return picture;
}
