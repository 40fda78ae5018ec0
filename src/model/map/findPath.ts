import { distance, facingTo, sameCell, type Cell, type Direction } from '../geometry';
import { LIMITS } from '../storage/limits';

/** Where one step leads, if it can be taken. */
export type Stepper = (from: Cell, direction: Direction) => Cell | undefined;

interface Trail {
  readonly cell: Cell;
  readonly heading: Direction;
  readonly before?: Trail;
}

const ENDING_WITH: Readonly<Record<Direction, readonly Direction[]>> = {
  up: ['down', 'left', 'right', 'up'],
  down: ['up', 'left', 'right', 'down'],
  left: ['up', 'down', 'right', 'left'],
  right: ['up', 'down', 'left', 'right'],
};

/** One number for a cell of any map. */
export function cellKey({ x, y }: Cell): number {
  return y * LIMITS.mapSide + x;
}

/**
 * The shortest way to a cell, or else to the nearest that can be reached, starting with `from`. It is A* on a grid:
 * every step towards the goal is tried before any that needs one more step away from it. Among those it keeps
 * straight on, so that a walk has few corners, and in the open it looks at no cell but those that it takes.
 */
export function findPath(from: Cell, to: Cell, step: Stepper, mostCells: number): readonly Cell[] {
  const seen = new Set<number>();
  let best: Trail = { cell: { x: from.x, y: from.y }, heading: facingTo(from, to, 'down') };
  let [nearer, further]: [Trail[], Trail[]] = [[best], []];
  while (nearer.length + further.length > 0 && seen.size < mostCells && !sameCell(best.cell, to)) {
    if (nearer.length === 0) [nearer, further] = [further, nearer];
    const trail = nearer.pop();
    if (!trail || seen.has(cellKey(trail.cell))) continue;
    seen.add(cellKey(trail.cell));
    const left = distance(trail.cell, to);
    if (left < distance(best.cell, to)) best = trail;
    for (const heading of ENDING_WITH[trail.heading]) {
      const cell = step(trail.cell, heading);
      if (cell) (distance(cell, to) < left ? nearer : further).push({ cell, heading, before: trail });
    }
  }
  const path: Cell[] = [];
  for (let trail: Trail | undefined = best; trail; trail = trail.before) path.push(trail.cell);
  return path.reverse();
}
