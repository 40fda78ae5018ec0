import { ahead, distance, facingTo, sameCell, type Cell, type Direction } from '../geometry';
import { LIMITS } from '../storage/limits';

/** Where one step leads, if it can be taken. */
export type Stepper = (from: Cell, direction: Direction) => Cell | undefined;

interface Trail {
  readonly cell: Cell;
  readonly heading: Direction;
  readonly before: Trail | undefined;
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
  let best: Trail = {
    cell: { x: from.x, y: from.y },
    heading: facingTo(from, to, 'down'),
    before: undefined,
  };
  let [nearer, further]: [Trail[], Trail[]] = [[best], []];
  while (nearer.length + further.length > 0 && seen.size < mostCells && !sameCell(best.cell, to)) {
    if (nearer.length === 0) [nearer, further] = [further, nearer];
    const hoped = nearer.pop();
    // A step is tried only when its turn comes, which for most is never.
    const cell = hoped?.before ? step(hoped.before.cell, hoped.heading) : hoped?.cell;
    if (!hoped || !cell || seen.has(cellKey(cell))) continue;
    const { before } = hoped;
    const trail = { cell, heading: hoped.heading, before };
    const left = distance(cell, to);
    // A jump over the goal's row or column has come no nearer, and waits its turn.
    if (before && left >= distance(before.cell, to) && distance(hoped.cell, to) < distance(before.cell, to)) {
      further.push(trail);
      continue;
    }
    seen.add(cellKey(cell));
    if (left < distance(best.cell, to)) best = trail;
    for (const heading of ENDING_WITH[trail.heading]) {
      const next = ahead(cell, heading);
      if (!seen.has(cellKey(next)))
        (distance(next, to) < left ? nearer : further).push({ cell: next, heading, before: trail });
    }
  }
  const path: Cell[] = [];
  for (let trail: Trail | undefined = best; trail; trail = trail.before) path.push(trail.cell);
  return path.reverse();
}
