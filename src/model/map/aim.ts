// What a finger or the mouse means on the map. People are taller than their cell, a finger is wider than one, and the
// maps next door show too, so the cell under the point is only the first guess.
import { isInside, type Thing } from '../content/GameMap';
import { ahead, DIRECTIONS, nearestTo, type Cell, type Direction, type Spot } from '../geometry';
import { cellsOf, type Found } from './MapModel';
import type { Land } from './stride';

/** A point in cells of a map, with fractions: 2.5 is the middle of the third column. It may lie beyond the map. */
export interface MapPoint extends Spot {
  /** By how much of a cell it may have missed. */
  readonly slack?: number;
}

export interface Target {
  /** A `listener` is a person or an object to speak to, and a `terrain` has a script to examine. */
  readonly kind: 'ground' | 'item' | 'door' | 'listener' | 'terrain';
  /** In cells of the map aimed from. */
  readonly cell: Cell;
  /** The same, on the map that holds it. */
  readonly spot: Spot;
  /** A listener's, among the things of its map. */
  readonly rank?: number;
}

/** Where a walk leads, as the map shows it. */
export interface GoalMark extends Spot {
  readonly isReachable: boolean;
}

type Atlas = Pick<Land, 'mapModel' | 'presence'>;

/** How far a head reaches into the cell above. */
const HEAD = 0.5;

export function cellAimed({ x, y }: Cell): Cell {
  return { x: Math.floor(x), y: Math.floor(y) };
}

/** A cell beyond a side belongs to the map on that side, if there is one. */
export function spotOf(map: string, cell: Cell, atlas: Atlas): Spot {
  const here = atlas.mapModel(map).map;
  for (const side of isInside(here, cell) ? [] : DIRECTIONS) {
    const edge = here.edges[side];
    if (!edge) continue;
    const there = atlas.mapModel(edge.map).map;
    const beyond: Readonly<Record<Direction, Cell>> = {
      up: { x: cell.x + edge.shift, y: cell.y + there.height },
      down: { x: cell.x + edge.shift, y: cell.y - here.height },
      left: { x: cell.x + there.width, y: cell.y + edge.shift },
      right: { x: cell.x - here.width, y: cell.y + edge.shift },
    };
    if (isInside(there, beyond[side])) return { map: edge.map, ...beyond[side] };
  }
  return { map, ...cell };
}

export function targetOf(aim: MapPoint, atlas: Atlas): Target {
  const { map, x, y, slack = 0 } = aim;
  const cell = cellAimed(aim);
  const on = (point: Cell): Target | undefined => thingOn(map, cellAimed(point), atlas);
  const person = (point: Cell): Target | undefined => personOn(map, cellAimed(point), atlas);
  const nearMisses = (): readonly (Target | undefined)[] => [
    ...DIRECTIONS.map((side) => on(ahead(aim, side, slack))),
    person({ x, y: y + HEAD + slack }),
  ];
  return (
    person(aim) ??
    person({ x, y: y + HEAD }) ??
    on(aim) ??
    nearMisses().find(Boolean) ??
    behindObstacle(map, cell, atlas) ?? { kind: 'ground', cell, spot: spotOf(map, cell, atlas) }
  );
}

function find<K extends Thing['kind']>(
  kind: K,
  spot: Spot,
  atlas: Atlas,
): Found<Thing & { kind: K }> | undefined {
  return atlas.mapModel(spot.map).thingAt(spot, kind, atlas.presence(spot.map));
}

function personOn(map: string, cell: Cell, atlas: Atlas): Target | undefined {
  const spot = spotOf(map, cell, atlas);
  const person = find('person', spot, atlas);
  return person && { kind: 'listener', cell, spot, rank: person.rank };
}

function doorOn(map: string, cell: Cell, atlas: Atlas): Target | undefined {
  const spot = spotOf(map, cell, atlas);
  return find('door', spot, atlas) && { kind: 'door', cell, spot };
}

function thingOn(map: string, cell: Cell, atlas: Atlas): Target | undefined {
  const spot = spotOf(map, cell, atlas);
  const [object, item] = [find('object', spot, atlas), find('item', spot, atlas)];
  const first = personOn(map, cell, atlas) ?? doorOn(map, cell, atlas);
  if (first) return first;
  if (object?.thing.script.length) return { kind: 'listener', cell, spot, rank: object.rank };
  return item && !item.thing.hidden ? { kind: 'item', cell, spot } : undefined;
}

/** A house stands for its door, a counter for who is behind it, and a wall for the doorway that is cut into it. */
function behindObstacle(map: string, cell: Cell, atlas: Atlas): Target | undefined {
  const spot = spotOf(map, cell, atlas);
  const [model, presence] = [atlas.mapModel(spot.map), atlas.presence(spot.map)];
  const obstacle = model.obstacleAt(spot, presence);
  if (!obstacle) return undefined;
  const object = find('object', spot, atlas);
  if (object) {
    const block = cellsOf(object.thing).map(({ x, y }) => ({
      x: x + cell.x - spot.x,
      y: y + cell.y - spot.y,
    }));
    const door = nearestTo(
      cell,
      block.filter((part) => doorOn(map, part, atlas)),
    );
    return door && doorOn(map, door, atlas);
  }
  const terrain = model.terrainOn(spot, presence);
  const around = DIRECTIONS.map((side) => ahead(cell, side));
  const clerk = terrain.talkOver && around.map((one) => personOn(map, one, atlas)).find(Boolean);
  if (clerk) return clerk;
  if (terrain.script?.length) return { kind: 'terrain', cell, spot };
  const isWall = obstacle === 'wall' || obstacle === 'edge';
  return isWall ? around.map((one) => doorOn(map, one, atlas)).find(Boolean) : undefined;
}
