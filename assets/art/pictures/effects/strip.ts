// An effect is a row of square frames, so that the view can tell their number from the picture's shape.
import { Canvas, grid, sheet } from '../../../../src/renderer/paint/Canvas';
import type { Colour, Ramp } from '../../../../src/renderer/paint/palette';

/** A pixel, measured from the frame's centre; `reach` is 1 at the frame's edge. */
export interface Point {
  readonly x: number;
  readonly y: number;
  readonly reach: number;
  readonly angle: number;
}

/** `age` runs from 0 on the first frame towards 1. */
type Painter = (point: Point, age: number) => Colour | undefined;

/** Thin effects vanish against the sky, hence the outline. */
export function strip(size: number, frames: number, outline: Colour, paint: Painter): () => Canvas {
  const half = size / 2;
  const frame = (age: number): Canvas =>
    new Canvas(size, size)
      .shade((column, row) => {
        if (Math.min(column, row) === 0 || Math.max(column, row) === size - 1) return undefined;
        const [x, y] = [(column + 0.5 - half) / (half - 1), (row + 0.5 - half) / (half - 1)];
        return paint({ x, y, reach: Math.hypot(x, y), angle: Math.atan2(y, x) }, age);
      })
      .outline(outline);
  return () => sheet(Array.from({ length: frames }, (_, rank) => frame(rank / frames)));
}

export function turned({ reach, angle }: Point, by: number): Point {
  return { x: reach * Math.cos(angle - by), y: reach * Math.sin(angle - by), reach, angle: angle - by };
}

/** Typed frames, centred and outlined in the ramp's darkest tone. */
export function typed(
  ramp: Ramp,
  frames: readonly string[],
  letters: Readonly<Record<string, Colour>> = {},
): () => Canvas {
  return () => {
    const drawings = frames.map((rows) => grid(rows, letters, ramp));
    const size = Math.max(...drawings.flatMap(({ width, height }) => [width, height])) + 2;
    return sheet(
      drawings.map((drawing) =>
        new Canvas(size, size)
          .stamp(drawing, (size - drawing.width) >> 1, (size - drawing.height) >> 1)
          .outline(ramp[0]),
      ),
    );
  };
}

export const VIOLET: Ramp = ['#2c1445', '#5a2482', '#8a3cb4', '#b864dc', '#dc9cf0', '#f8e0ff'];
export const ICE: Ramp = ['#2a5a96', '#4a90c8', '#7cc4e8', '#aee6f6', '#dcf8ff', '#ffffff'];
