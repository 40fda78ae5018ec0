import { clausesIn, type Condition } from '../../../content/Condition';
import type { Cell } from '../../../geometry';

/** A cell that the hero never enters, and at which nothing happens. */
export const SOLID = -2;
/** One at which something may happen. Any other is plain, and joins the plain cells of its own kind. */
export const EVENTFUL = -1;

export function isAlways(condition: Condition): boolean {
  return clausesIn(condition).length === 0;
}

/** Up to so many steps away, walls or not. */
export function cellsWithin({ x, y }: Cell, steps: number): readonly Cell[] {
  const cells: Cell[] = [];
  for (let down = -steps; down <= steps; down++) {
    const across = steps - Math.abs(down);
    for (let right = -across; right <= across; right++) cells.push({ x: x + right, y: y + down });
  }
  return cells;
}
