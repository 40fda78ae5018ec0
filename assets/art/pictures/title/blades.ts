import { Canvas, sheet } from '../../../../src/renderer/paint/Canvas';
import { hash } from '../../../../src/renderer/paint/noise';
import { RAMPS, type Colour } from '../../../../src/renderer/paint/palette';

/** Edge, shadow, body, light. */
export type Greens = readonly [Colour, Colour, Colour, Colour];

interface Blade {
  readonly x: number;
  readonly foot: number;
  readonly height: number;
  readonly width: number;
  /** How far to the right of its foot the tip lies. */
  readonly lean: number;
}

export function blade(
  canvas: Canvas,
  { x, foot, height, width, lean }: Blade,
  [edge, shadow, body, light]: Greens,
): void {
  for (let up = 0; up < height; up++) {
    const along = up / height;
    const span = Math.max(1, Math.round(width * (1 - along ** 2.2)));
    const left = Math.round(x + lean * along ** 2 - span / 2);
    const y = foot - up;
    const isLow = along < 0.22;
    canvas
      .rect(left - 1, y, span + 2, 1, edge)
      .rect(left, y, span, 1, isLow || along < 0.5 ? shadow : body)
      .rect(left, y, Math.ceil(span / 2), 1, isLow ? shadow : along < 0.5 ? body : light);
    if (up === height - 1) canvas.pixel(left, y - 1, edge);
  }
}

/** A stalk with an ear of seeds. */
function ear(canvas: Canvas, { x, foot, height, lean }: Blade, [edge]: Greens): void {
  for (let up = 0; up < height; up++) {
    const at = Math.round(x + lean * (up / height) ** 2);
    canvas.pixel(at, foot - up, edge);
    if (up < height - 11 || up % 2) continue;
    const side = up % 4 ? -2 : 1;
    canvas
      .rect(at + side, foot - up - 1, 2, 2, RAMPS.gold[2])
      .rect(at + side, foot - up - 2, 2, 2, RAMPS.gold[side < 0 ? 5 : 4]);
  }
}

interface Bank {
  readonly height: number;
  readonly bladeWidth: number;
  readonly clumps: number;
  readonly greens: Greens;
  readonly seed: number;
}

const TILE_WIDTH = 160;
const FRAMES = 8;
/** Each blade of a clump, outermost first: how it fans out, and its share of the height. */
const FAN = [
  [-1, 0.62],
  [1, 0.66],
  [-0.5, 0.86],
  [0.55, 0.82],
  [0, 1],
] as const;

/** Frames of tall grass under a passing wind. They repeat sideways without a seam. */
export function swayingBank({ height, bladeWidth, clumps, greens, seed }: Bank): Canvas {
  const frames = Array.from({ length: FRAMES }, (_, frame) => {
    const canvas = new Canvas(TILE_WIDTH, height).rect(
      0,
      Math.floor(height * 0.7),
      TILE_WIDTH,
      height,
      greens[0],
    );
    for (const [row, tallness] of [0.86, 0.56].entries()) {
      for (let clump = -2; clump < clumps + 2; clump++) {
        const rank = (clump + clumps) % clumps;
        const x = ((clump + row / 2 + hash(rank, row, seed) * 0.4) * TILE_WIDTH) / clumps;
        const tall = height * tallness * (0.72 + 0.28 * hash(rank, row + 2, seed));
        const wind = Math.sin(2 * Math.PI * (frame / FRAMES - x / TILE_WIDTH)) * tall * 0.055 + tall * 0.06;
        const foot = height - 1;
        if (row === 0 && rank % 3 === 1)
          ear(canvas, { x: x + 3, foot, height: height - 3, width: 1, lean: 4 + wind * 1.4 }, greens);
        for (const [fan, share] of FAN) {
          const lean = fan * tall * 0.34 + wind;
          blade(
            canvas,
            { x: x + fan * bladeWidth, foot, height: Math.round(tall * share), width: bladeWidth, lean },
            greens,
          );
        }
      }
    }
    return canvas;
  });
  return sheet(frames, 2);
}
