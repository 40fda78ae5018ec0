// Borders are drawn on a dual grid: a tile lies across the meeting point of four cells.
import { Canvas, sheet } from '../../../../src/renderer/paint/Canvas';
import { clamp } from '../../../../src/renderer/paint/noise';

export const CELL = 16;
/** Top left 1, top right 2, bottom left 4, bottom right 8. */
export const ALL_CORNERS = 15;
/** The sides on which a piece joins its like. */
export const UP = 1;
export const DOWN = 2;
export const LEFT = 4;
export const RIGHT = 8;

export type Region = (x: number, y: number) => boolean;

/** How much a pixel belongs to the terrain. The ripple repeats each cell, so that tiles meet. */
export function field(corners: number, x: number, y: number, ripple: number): number {
  const across = clamp((x + 0.5) / CELL, 0, 1);
  const down = clamp((y + 0.5) / CELL, 0, 1);
  const row = (bits: number): number => (bits & 1) * (1 - across) + ((bits >> 1) & 1) * across;
  const turn = Math.PI / 8;
  const waves =
    Math.sin(x * turn * 2 + 1) * 0.6 +
    Math.sin(x * turn * 3) * 0.5 +
    Math.sin(y * turn * 2) * 0.6 +
    Math.sin(y * turn * 3 + 2) * 0.5;
  return row(corners) * (1 - down) + row(corners >> 2) * down + ripple * waves;
}

export function rounded(corners: number, level: number, ripple: number): Region {
  return (x, y) => field(corners, x, y, ripple) > level;
}

/** The cells themselves, with sharp corners. */
export function squared(corners: number): Region {
  return (x, y) => ((corners >> ((x < CELL / 2 ? 0 : 1) + (y < CELL / 2 ? 0 : 2))) & 1) === 1;
}

/** Pixels to the nearest one outside the region, up to `limit`; 0 outside. */
export function depth(inside: Region, x: number, y: number, limit: number): number {
  for (let reach = 0; reach < limit; reach++) {
    const offsets = [-reach, 0, reach];
    if (offsets.some((across) => offsets.some((down) => !inside(x + across, y + down)))) return reach;
  }
  return limit;
}

export function touches(inside: Region, x: number, y: number, reach = 1): boolean {
  return inside(x - reach, y) || inside(x + reach, y) || inside(x, y - reach) || inside(x, y + reach);
}

export function frames(count: number, draw: (rank: number) => Canvas, columns = count): Canvas {
  return sheet(
    Array.from({ length: count }, (_, rank) => draw(rank)),
    columns,
  );
}

/** One column for each of the 16 sets of corners or sides, one row for each variant. */
export function borderSheet(variants: number, draw: (bits: number, variant: number) => Canvas): Canvas {
  return frames(16 * variants, (rank) => draw(rank % 16, Math.floor(rank / 16)), 16);
}

export function tile(background?: string): Canvas {
  return new Canvas(CELL, CELL, background);
}

export function oneOf<T>(options: readonly [T, ...T[]], share: number): T {
  return options[Math.floor(share * options.length)] ?? options[0];
}
