import { Texture } from 'pixi.js';
import { QuadBatch, Piece } from './QuadBatch';

/** How far each of the first rows is set in, by radius. */
const CORNERS = [[], [1], [2, 1], [3, 1, 1], [4, 2, 1, 1]] as const;
type Radius = 0 | 1 | 2 | 3 | 4;

/** Flat shapes made of whole pixels. */
export class Shapes extends QuadBatch {
  box(
    x: number,
    y: number,
    width: number,
    height: number,
    colour: number,
    radius: Radius = 0,
    alpha = 1,
  ): this {
    if (width <= 0 || height <= 0) return this;
    const strip = (inset: number, top: number, rows: number): void => {
      if (width <= 2 * inset || rows <= 0) return;
      this.lay(new Piece(Texture.WHITE, x + inset, top, width - 2 * inset, rows, { tint: colour, alpha }));
    };
    const insets = CORNERS[radius];
    insets.forEach((inset, row) => {
      strip(inset, y + row, 1);
      strip(inset, y + height - 1 - row, 1);
    });
    strip(0, y + insets.length, height - 2 * insets.length);
    return this;
  }

  /** The edge of a box, one pixel wide. */
  rim(x: number, y: number, width: number, height: number, colour: number, alpha = 1): this {
    return this.box(x, y, width, 1, colour, 0, alpha)
      .box(x, y + height - 1, width, 1, colour, 0, alpha)
      .box(x, y + 1, 1, height - 2, colour, 0, alpha)
      .box(x + width - 1, y + 1, 1, height - 2, colour, 0, alpha);
  }
}
