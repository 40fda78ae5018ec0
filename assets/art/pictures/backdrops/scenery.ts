import type { Canvas } from '../../../../src/renderer/paint/Canvas';
import { clamp, hash, noise } from '../../../../src/renderer/paint/noise';
import { RAMPS, tone, type Colour, type Ramp } from '../../../../src/renderer/paint/palette';
import { foliage } from '../world/foliage';
import { blankBackdrop } from './distance';
import { GROUND_SHADOW } from './ground';

export const NEAR_LEAVES: Ramp = ['#112b33', '#153a40', '#1b4a42', '#276b48', '#3c9049', '#64b54e'];

/** Centre and radii. */
export type Oval = readonly [x: number, y: number, rx: number, ry: number];

export function leaves(canvas: Canvas, [x, y, rx, ry]: Oval, ramp: Ramp, clump: number): Canvas {
  const [wide, high] = [Math.round(rx), Math.round(ry)];
  return canvas.stamp(
    foliage(wide, high, ramp, Math.round(x) + 7, clump),
    x - wide - 2,
    Math.round(y) - high - 2,
  );
}

export function hedgerow(canvas: Canvas, y: number, ramp: Ramp): void {
  canvas.rect(0, y - 3, canvas.width, 12, ramp[2]);
  for (let x = -5; x < canvas.width + 10; x += 17) {
    leaves(canvas, [x, y + hash(x, 2) * 4, 12 + hash(x, 4) * 4, 7 + hash(x, 3) * 5], ramp, 5);
  }
}

/** A near tree's trunk, with spreading roots, dark above `shadeTo` where its leaves hang. */
export function trunk(
  canvas: Canvas,
  centre: number,
  foot: number,
  half: number,
  shadeTo: number,
  bark: Ramp = RAMPS.wood,
): void {
  const wood = blankBackdrop().shade((x, y) => {
    const across =
      (x - centre - Math.sin(y / 30 + centre) * 2) / (half + Math.max(0, y - foot + 22) ** 2 * 0.02);
    if (Math.abs(across) >= 1 || y >= foot - Math.abs(x - centre) * 0.2) return undefined;
    const darker = Number(noise(x / 1.5, y / 9, 2) > 0.66) + Number(y < shadeTo);
    return bark[clamp(Math.round(2.2 - across * 1.1 - darker), 1, 4)];
  });
  canvas.ellipse(centre, foot - 1, half + 19, 5, GROUND_SHADOW, 0.3).stamp(wood.outline(bark[0]), 0, 0);
}

/** A faceted rock that sits on `y`. */
export function boulder(canvas: Canvas, [cx, base, rx, height]: Oval, ramp: Ramp): void {
  const rock = blankBackdrop().ellipse(cx, base, rx * 1.3, height * 1.3, (x, y) => {
    const [across, up] = [(x - cx) / rx, (base - y) / height];
    const outside = Math.max(
      Math.abs(across) + up * 0.12,
      up - across * 0.12,
      up * 0.78 + across * 0.72,
      up * 0.72 - across * 0.62,
    );
    if (outside > 1 || up < -0.14 * (1 - across * across)) return undefined;
    const chip = (noise(x / 4, y / 3, cx) - 0.5) * 0.25;
    if (up - across * 0.3 + chip > 0.66) return ramp[4];
    if (up + chip < 0.1) return ramp[across < 0.2 ? 2 : 1];
    return ramp[across + chip < 0.3 - up * 0.2 ? 3 : 2];
  });
  canvas
    .ellipse(cx + 2, base + 1, rx + 3, height * 0.25 + 1, GROUND_SHADOW, 0.3)
    .stamp(rock.outline(ramp[0]), 0, 0);
}

/** A slanting shaft of light, which fades in steps towards the ground. */
export function sunbeam(
  canvas: Canvas,
  left: number,
  width: number,
  lean: number,
  bottom: number,
  colour: Colour,
): void {
  for (let y = 0; y < bottom; y++) {
    canvas.rect(
      Math.round(left + y * lean),
      y,
      Math.round(width * (1 + y / 200)),
      1,
      colour,
      Math.ceil(4 * (1 - y / bottom)) * 0.055,
    );
  }
}

/** A round glow in three steps. */
export function glow(canvas: Canvas, [x, y, rx, ry]: Oval, colour: Colour): void {
  for (const share of [1, 0.72, 0.45]) canvas.ellipse(x, y, rx * share, ry * share, colour, 0.1);
}

/** Rock broken into slabs, each lit from the top left, wherever `light` gives a tone. */
export function crags(
  canvas: Canvas,
  ramp: Ramp,
  size: number,
  light: (x: number, y: number) => number | undefined,
): void {
  canvas.shade((x, y) => {
    if (light(x, y) === undefined) return undefined;
    const [across, down] = [x / size, y / (size * 0.8)];
    const [first, second] = NEIGHBOURS.map(([right, below]) => {
      const [column, row] = [Math.floor(across) + right, Math.floor(down) + below];
      const centre = {
        x: column + 0.15 + hash(column, row, 1) * 0.7,
        y: row + 0.15 + hash(column, row, 2) * 0.7,
      };
      return { ...centre, gap: Math.hypot(centre.x - across, centre.y - down) };
    }).sort((one, other) => one.gap - other.gap);
    if (!first || !second) return undefined;
    const slab = light(first.x * size, first.y * size * 0.8) ?? light(x, y) ?? 0;
    const toCrack = (second.gap - first.gap) * size;
    const facesLight = (across - first.x) * 0.6 + down - first.y < 0;
    if (toCrack < 1.2) return tone(ramp, slab - 1.5);
    return tone(ramp, toCrack < 5 ? slab + (facesLight ? 0.9 : -0.7) : slab);
  });
}

const NEIGHBOURS = [-1, 0, 1].flatMap((right) => [-1, 0, 1].map((below) => [right, below] as const));
