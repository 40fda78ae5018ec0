import { Rectangle } from 'pixi.js';
import { Hotspot } from '../../widgets';

/** The two halves of a scroll bar: a click in one shows the rows before, or after, those in view. */
export function scrollSpots(
  { x, y, width, height }: Rectangle,
  { first, rows, total }: { readonly first: number; readonly rows: number; readonly total: number },
  columns: number,
): readonly [Hotspot, Hotspot] {
  const half = (top: number, row: number): Hotspot =>
    new Hotspot(new Rectangle(x, top, width, height / 2), { reveal: row * columns });
  return [half(y, Math.max(0, first - rows)), half(y + height / 2, Math.min(total, first + 2 * rows) - 1)];
}
