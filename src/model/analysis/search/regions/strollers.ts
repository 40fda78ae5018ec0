import { groundAt, isInside } from '../../../content/GameMap';
import { ahead, DIRECTIONS, distance, sameCell, type Cell } from '../../../geometry';
import type { MapModel } from '../../../map/MapModel';
import { isStroller, ROAMING_DISTANCE } from '../../../map/wandering';
import { cellsWithin, isAlways, SOLID } from './kinds';

/** The eight cells around one, in a circle that begins above it. The even ones share a side with it. */
const AROUND = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
] as const;

/**
 * The cells that a stroller comes to, if where they stand can never matter: they stop no slide and hide nobody from
 * a trainer, and there is a cell on which they are in nobody's way. The player only has to wait for them to get there.
 * The search follows any other stroller step by step.
 */
export function freeRangeOf(
  home: Cell,
  model: MapModel,
  kinds: Int16Array,
  isCoarse: boolean,
): readonly Cell[] | undefined {
  const { map } = model;
  const kindAt = (cell: Cell): number =>
    isInside(map, cell) ? (kinds[cell.y * map.width + cell.x] ?? SOLID) : SOLID;
  const own = kindAt(home);
  const isDelicate = (cell: Cell): boolean =>
    groundAt(map, cell).slides === true ||
    (distance(cell, home) <= ROAMING_DISTANCE &&
      (model.watchersOf(cell).length > 0 ||
        (own > 0 && kindAt(cell) === 0) ||
        model
          .thingsOn(cell)
          .some((thing) => thing.kind === 'item' || (!isStroller(thing) && !isAlways(thing.when)))));
  if (own < 0 || (!isCoarse && cellsWithin(home, ROAMING_DISTANCE + 2).some(isDelicate))) return undefined;
  const isFree = (cell: Cell): boolean =>
    kindAt(cell) === own &&
    distance(cell, home) <= ROAMING_DISTANCE &&
    model.thingsOn(cell).every(isStroller) &&
    DIRECTIONS.every((side) => model.thingsOn(ahead(cell, side)).every(({ kind }) => kind !== 'door'));
  const range = [{ x: home.x, y: home.y }];
  for (const cell of range)
    for (const next of DIRECTIONS.map((side) => ahead(cell, side)))
      if (isFree(next) && !range.some((one) => sameCell(one, next))) range.push(next);
  const isOutOfTheWay = ({ x, y }: Cell): boolean => {
    const ring = AROUND.map(([right, down]) => ({ x: x + right, y: y + down }));
    const isOpen = ring.map((cell) => kindAt(cell) === own);
    const sides = [0, 2, 4, 6];
    const isQuiet = (cell: Cell): boolean => isInside(map, cell) && [own, SOLID].includes(kindAt(cell));
    const open = sides.filter((side) => isOpen[side]).length;
    const joined = sides.filter(
      (side) => isOpen[side] && isOpen[side + 1] && isOpen[(side + 2) % AROUND.length],
    );
    return (
      ring.every((cell, rank) => rank % 2 === 1 || isQuiet(cell)) && open > 1 && joined.length >= open - 1
    );
  };
  return range.some(isOutOfTheWay) ? range : undefined;
}
