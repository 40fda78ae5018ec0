import { distance, type Cell } from '../../model/geometry';

const WITHIN = { milliseconds: 320, pixels: 14 };

/** Tells a second tap or click on the same spot. Pointer events carry no count of their own. */
export class DoubleTaps {
  private last: { readonly point: Cell; readonly time: number } | undefined;

  note(point: Cell, time: number): boolean {
    const { last } = this;
    this.last = { point, time };
    return !!last && time - last.time < WITHIN.milliseconds && distance(point, last.point) < WITHIN.pixels;
  }
}
