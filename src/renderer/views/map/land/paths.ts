import { ahead, DIRECTIONS, distance, type Cell } from '../../../../model/geometry';
import { noise } from '../../../paint/noise';

/** What a cell offers a path: `rough` is crossed only if need be. */
export type Going = 'open' | 'rough' | 'blocked';

/** Places further apart than this stay unjoined. */
const LONGEST_PATH = 70;
const MOST_PLACES = 400;
/** Cells searched for one path and for all, so that a huge map opens at once. */
const SEARCH_BUDGET = { each: 4000, all: 30_000 };
const COSTS = { trodden: 2, open: 4, rough: 30, cramped: 6, winding: 11 };

interface Step extends Cell {
  readonly cost: number;
  readonly before?: Step;
}

/** Pairs that join every place to the first by the shortest links (Prim's method). */
function links(places: readonly Cell[]): readonly (readonly [Cell, Cell])[] {
  const [first, ...others] = places;
  if (!first) return [];
  const waiting = others
    .map((place) => ({ place, to: first, far: distance(place, first) }))
    .sort((one, other) => one.far - other.far)
    .slice(0, MOST_PLACES);
  const pairs: (readonly [Cell, Cell])[] = [];
  while (waiting.length > 0) {
    const next = waiting.reduce((best, other) => (other.far < best.far ? other : best));
    waiting.splice(waiting.indexOf(next), 1);
    if (next.far <= LONGEST_PATH) pairs.push([next.place, next.to]);
    for (const other of waiting) {
      const far = distance(other.place, next.place);
      if (far < other.far) Object.assign(other, { to: next.place, far });
    }
  }
  return pairs;
}

/** Winding routes that join the places round obstacles, each a run of neighbouring cells. */
export function findPaths(
  places: readonly Cell[],
  width: number,
  going: (cell: Cell) => Going,
): readonly (readonly Cell[])[] {
  const rank = ({ x, y }: Cell): number => y * width + x;
  let budget = SEARCH_BUDGET.all;

  const prices = new Map<number, number>();
  const freshPrice = (cell: Cell): number => {
    if (going(cell) !== 'open') return COSTS.rough;
    const cramped = DIRECTIONS.some((direction) => going(ahead(cell, direction)) === 'blocked');
    return (
      COSTS.open +
      (cramped ? COSTS.cramped : 0) +
      Math.floor(noise(cell.x / 5, cell.y / 5, 3) * COSTS.winding)
    );
  };
  const price = (cell: Cell): number => {
    const known = prices.get(rank(cell)) ?? freshPrice(cell);
    prices.set(rank(cell), known);
    return known;
  };

  // Costs are small whole numbers, so a list of buckets serves as the queue of this A* search.
  const search = (from: Cell, to: Cell): Step | undefined => {
    const buckets: (Step[] | undefined)[] = [[{ ...from, cost: 0 }]];
    const reached = new Set<number>();
    for (let level = 0; level < buckets.length; level++) {
      for (const step of buckets[level] ?? []) {
        if (distance(step, to) === 0) return step;
        if (reached.has(rank(step))) continue;
        reached.add(rank(step));
        if (reached.size > SEARCH_BUDGET.each || --budget < 0) return undefined;
        for (const direction of DIRECTIONS) {
          const cell = ahead(step, direction);
          if (going(cell) === 'blocked' || reached.has(rank(cell))) continue;
          const cost = step.cost + price(cell);
          const promise = Math.max(level, cost + distance(cell, to) * COSTS.trodden);
          (buckets[promise] ??= []).push({ x: cell.x, y: cell.y, cost, before: step });
        }
      }
    }
    return undefined;
  };

  return links(places.filter((place) => going(place) !== 'blocked')).map(([from, to]) => {
    const route: Cell[] = [];
    for (let step = search(from, to); step; step = step.before) {
      route.push({ x: step.x, y: step.y });
      prices.set(rank(step), COSTS.trodden);
    }
    return route;
  });
}
