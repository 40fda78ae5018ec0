// A plain map says only where obstacles and tall grass are. Dressing changes looks, never the way through.
import { isInside, type GameMap } from '../../../../model/content/GameMap';
import type { GroundLook, PropLook } from '../../../../model/content/terrain';
import { ahead, DIRECTIONS, distance, type Cell } from '../../../../model/geometry';
import { hash, noise } from '../../../paint/noise';
import { findPaths, type Going } from './paths';
import { plotOf, type PlotLookup } from './Plot';

/** The cells round a tree in which another tree would touch its crown. */
const CROWN = [-2, -1, 0, 1, 2]
  .flatMap((across) => [-2, -1, 0, 1, 2].map((down) => [across, down] as const))
  .filter(([across, down]) => across !== 0 || down !== 0);
const WIDEST_WAVER = 0.04;
const SQUARE = { halfWidth: 3.3, halfHeight: 2.4, spacing: 22, leastOpenShare: 0.9 };

/** Pines grow in stands; now and then a tree is in blossom or turning. */
export function treeAt(x: number, y: number, colourfulShare: number): PropLook {
  const luck = hash(x, y, 21);
  if (luck < colourfulShare) return luck < colourfulShare * 0.55 ? 'blossom' : 'autumn';
  return noise(x / 5, y / 5, 22) * 0.6 + hash(x, y, 23) * 0.4 > 0.53 ? 'pine' : 'tree';
}

function builtCells(map: GameMap): ReadonlySet<number> {
  const built = new Set<number>();
  for (const thing of map.things) {
    if (thing.kind !== 'object') continue;
    for (let y = thing.y; y < thing.y + thing.height; y++) {
      for (let x = thing.x; x < thing.x + thing.width; x++) built.add(y * map.width + x);
    }
  }
  return built;
}

function squareAround(middle: Cell): readonly Cell[] {
  const cells: Cell[] = [];
  for (let down = -2; down <= 2; down++) {
    for (let across = -3; across <= 3; across++) {
      if (Math.hypot(across / SQUARE.halfWidth, down / SQUARE.halfHeight) > 1.02) continue;
      cells.push({ x: middle.x + across, y: middle.y + down });
    }
  }
  return cells;
}

/** Sandy paths between the start, the doors and the trainers, paved where they meet near a house. */
function layPaths(
  map: GameMap,
  start: Cell | undefined,
  going: (cell: Cell) => Going,
): { laid: ReadonlyMap<number, GroundLook>; mosaics: ReadonlySet<number> } {
  const rank = ({ x, y }: Cell): number => y * map.width + x;
  const fronts = (kind: string): readonly Cell[] =>
    map.things.filter((thing) => thing.kind === kind).map((thing) => ahead(thing, 'down'));
  const doorsteps = fronts('door');
  const atDoor = new Set(doorsteps.map(rank));
  const underCrown = ({ x, y }: Cell): boolean =>
    [-1, 0, 1].some((across) =>
      [1, 2].some((down) => plotOf(map, { x: x + across, y: y + down }).prop === 'tree'),
    );
  const inView = (cell: Cell): Going => (going(cell) === 'open' && underCrown(cell) ? 'rough' : going(cell));
  const trodden = findPaths(
    [...(start ? [start] : []), ...doorsteps, ...fronts('person')],
    map.width,
    inView,
  ).flat();
  const laid = new Map<number, GroundLook>();
  const lay = (cell: Cell, ground: GroundLook): void => {
    if (going(cell) === 'open') laid.set(rank(cell), ground);
  };

  for (const cell of trodden) {
    lay(cell, 'path');
    if (atDoor.has(rank(cell))) continue;
    // The path is two cells wide, and wavers by taking its second cell on one side, then on the other.
    const leaning = noise(cell.x / 4, cell.y / 4, 27) - 0.5;
    for (const side of [-1, 1].filter((sign) => sign * leaning > -WIDEST_WAVER)) {
      for (const [x, y] of [
        [side, 0],
        [0, side],
        [side, side],
      ] as const)
        lay({ x: cell.x + x, y: cell.y + y }, 'path');
    }
  }

  const middles = new Set(trodden.map(rank));
  const forks = trodden.filter(
    (cell) => DIRECTIONS.filter((way) => middles.has(rank(ahead(cell, way)))).length > 2,
  );
  const squares: Cell[] = [];
  for (const fork of [...(start ? [start] : []), ...forks]) {
    if (squares.some((square) => distance(square, fork) < SQUARE.spacing)) continue;
    if (!doorsteps.some((doorstep) => distance(doorstep, fork) < SQUARE.spacing / 2)) continue;
    const cells = squareAround(fork);
    if (cells.filter((cell) => going(cell) === 'open').length < cells.length * SQUARE.leastOpenShare)
      continue;
    squares.push(fork);
    for (const cell of cells) lay(cell, 'paving');
  }
  return { laid, mosaics: new Set(squares.map(rank)) };
}

/** The map's own cells as they are drawn. The work done at once does not grow with the map's area. */
export function dress(map: GameMap, start?: Cell): PlotLookup {
  const built = builtCells(map);
  const going = (cell: Cell): Going => {
    if (!isInside(map, cell) || plotOf(map, cell).prop !== 'none' || built.has(cell.y * map.width + cell.x))
      return 'blocked';
    return plotOf(map, cell).ground === 'grass' ? 'open' : 'rough';
  };
  const { laid, mosaics } = layPaths(map, start, going);

  return (x, y) => {
    const cell = { x, y };
    let prop = plotOf(map, cell).prop;
    if (prop === 'tree') {
      const alone = CROWN.every(
        ([across, down]) => plotOf(map, { x: x + across, y: y + down }).prop !== 'tree',
      );
      const inFullView = going(ahead(cell, 'down')) !== 'blocked';
      prop = treeAt(x, y, alone ? 0.55 : inFullView ? 0.07 : 0);
    }
    const blooms = hash(x, y, 24) < (noise(x / 4, y / 3, 25) - 0.58) * 2.6 || hash(x, y, 26) < 0.015;
    const wild = blooms && going(cell) === 'open' ? 'flowers' : plotOf(map, cell).ground;
    const rank = y * map.width + x;
    return { ground: laid.get(rank) ?? wild, prop, setting: map.setting, mosaic: mosaics.has(rank) };
  };
}
