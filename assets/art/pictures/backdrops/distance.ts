// Far layers are paler, bluer and have no outline.
import { Canvas } from '../../../../src/renderer/paint/Canvas';
import { hash, noise } from '../../../../src/renderer/paint/noise';
import { tone, WHITE, type Colour } from '../../../../src/renderer/paint/palette';

export type LitAndShaded = readonly [Colour, Colour];

export function blankBackdrop(): Canvas {
  return new Canvas(480, 270);
}

/** Bands of colour from the top down, with a row of checks where two meet. */
export function sky(bands: readonly Colour[], bandHeight: number): Canvas {
  return blankBackdrop().shade((x, y) => tone(bands, y / bandHeight + ((x + y) & 1 ? 0.1 : -0.1)));
}

const PUFFS = [
  [30, -13, 11],
  [44, -9, 9],
  [17, -6, 8],
  [56, -4, 7],
  [6, -1, 6],
  [68, 0, 5],
  [34, -2, 8],
  [78, 1, 3],
] as const;

export function cloud(
  canvas: Canvas,
  left: number,
  base: number,
  size: number,
  [lit, shaded]: LitAndShaded = [WHITE, '#d0e6f6'],
): void {
  const puffs = new Canvas(canvas.width, base + 2);
  for (const [across, down, radius] of PUFFS) {
    const [x, y, reach] = [left + across * size, base + down * size, radius * size];
    puffs.ellipse(x, y, reach * 1.25, reach, shaded).ellipse(x - 1.5, y - 2, reach * 1.1, reach * 0.85, lit);
  }
  canvas.stamp(
    puffs.shade((x, y) => (y >= base && puffs.opacityAt(x, y) ? shaded : undefined)),
    0,
    0,
  );
}

interface Peak {
  readonly x: number;
  readonly top: number;
  readonly slope: number;
  readonly faces: LitAndShaded;
  readonly seed: number;
  /** How far down from the top the snow lies. */
  readonly snow?: number;
  readonly foot?: number;
}

export function peak(canvas: Canvas, { x: summit, top, slope, faces, seed, snow, foot = 100 }: Peak): void {
  canvas.shade((x, y) => {
    if (y > foot || y < top + Math.abs(x - summit) * slope + (noise(x / 7, 0, seed) - 0.5) * 6)
      return undefined;
    const ridge = summit + (noise(y / 4, 1, seed) - 0.5) * 12 + (y - top) * 0.25;
    const lit = x < ridge && noise((x + y * 0.9) / 7, y / 22, seed) <= 0.7;
    if (snow !== undefined && y < top + snow + noise(x / 3, 2, seed) * 9) return lit ? '#f9fcff' : '#c4d6ee';
    return faces[lit ? 0 : 1];
  });
}

export function pine(
  canvas: Canvas,
  x: number,
  top: number,
  height: number,
  [lit, shaded]: LitAndShaded,
): void {
  const tier = Math.max(4, Math.round(height / 6));
  for (let row = 0; row < height; row++) {
    const half = Math.floor(Math.min(height * 0.3, 1 + row * 0.24 + (row % tier) * 0.5));
    canvas.rect(x - half + 1, top + row, half, 1, lit).rect(x + 1, top + row, half - 1, 1, shaded);
  }
}

export function pineRow(canvas: Canvas, top: number, faces: LitAndShaded): void {
  canvas.rect(0, top + 15, canvas.width, 20, faces[1]);
  for (let x = -5; x < canvas.width + 10; x += 9) {
    const tip = Math.floor(top + hash(x, top) * 7 + Math.sin(x / 40) * 2);
    pine(canvas, Math.floor(x + hash(x, 3) * 4), tip, 20, faces);
  }
}
