import { Graphics } from 'pixi.js';

/** How far each of the first rows is set in, by radius. */
const CORNERS = [[], [1], [2, 1], [3, 1, 1], [4, 2, 1, 1]] as const;
type Radius = 0 | 1 | 2 | 3 | 4;

/** Flat shapes made of whole pixels. */
export class Shapes extends Graphics {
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
    const insets = CORNERS[radius];
    insets.forEach((inset, row) => {
      this.rect(x + inset, y + row, width - 2 * inset, 1);
      this.rect(x + inset, y + height - 1 - row, width - 2 * inset, 1);
    });
    return this.rect(x, y + insets.length, width, height - 2 * insets.length).fill({ color: colour, alpha });
  }

  /** Pixi keeps a drawing's geometry alive when its parent is destroyed with options. */
  override destroy(): void {
    super.destroy();
  }
}
