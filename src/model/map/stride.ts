import type { Condition } from '../content/Condition';
import { groundAt, isInside, type Door } from '../content/GameMap';
import type { Terrain } from '../content/terrain';
import type { Obstacle } from '../events';
import { ahead, DIRECTIONS, OPPOSITE, type Cell, type Direction, type Spot } from '../geometry';
import { wadingIn, type MapModel, type Presence } from './MapModel';

/** The maps as they stand: in a game, or in a state of affairs that an analysis imagines. */
export interface Land {
  mapModel(id: string): MapModel;
  presence(id: string): Presence;
  holds(condition: Condition): boolean;
}

export interface Advance {
  readonly kind: 'step' | 'jump';
  /** On another map when the step crosses an edge, and the same cell when it takes the door underfoot. */
  readonly to: Spot;
  /** The hero goes on the same way, unless the cell sets something off. A slide stops at the edge of a map. */
  readonly slides?: boolean;
}

export type Stride =
  /** `shut` is the terrain that stops the hero, when it is for want of what it needs. */
  | { readonly kind: 'blocked'; readonly obstacle: Obstacle; readonly shut?: Terrain }
  | { readonly kind: 'locked'; readonly door: Door }
  | Advance;

/** Where one step leads, before anything that the cell then sets off. */
export function stride(from: Spot, direction: Direction, land: Land): Stride {
  const { x, y } = ahead(from, direction);
  const to = acrossEdge({ map: from.map, x, y }, direction, land);
  const model = land.mapModel(to.map);
  const present = land.presence(to.map);
  if (model.isOpenGround(to) && !model.thingAt(to, 'person', present))
    return { kind: 'step', to, slides: to.map === from.map && groundAt(model.map, to).slides };
  const presence = wadingIn(groundAt(land.mapModel(from.map).map, from), present);
  const jumps = model.canJump(to, direction, presence);
  const landing = jumps ? { map: to.map, ...ahead(to, direction) } : to;
  const obstacle = model.obstacleAt(landing, presence);
  if (obstacle) {
    const terrain = model.terrainOn(to, presence);
    const isShut = terrain.needs && !presence.opened?.has(terrain) && obstacle === terrain.blocks;
    return (
      throughDoorway(from, direction, land) ?? { kind: 'blocked', obstacle, ...(isShut && { shut: terrain }) }
    );
  }
  const door = model.doorAt(landing, presence);
  if (door && !land.holds(door.needs)) return { kind: 'locked', door };
  const slides = to.map === from.map && groundAt(model.map, landing).slides;
  return { kind: jumps ? 'jump' : 'step', to: landing, slides };
}

/** A hero who has arrived in a doorway goes back through it by walking into it. */
function throughDoorway({ map, x, y }: Spot, direction: Direction, land: Land): Stride | undefined {
  const door = doorwayAt({ map, x, y }, direction, land);
  // Between two doorways that open the same way, a held key would go to and fro.
  if (!door || doorwayAt(door.to, direction, land)) return undefined;
  return land.holds(door.needs) ? { kind: 'step', to: { map, x, y } } : { kind: 'locked', door };
}

/** The door on a spot, if it is entered this way and is set in the map's border, a wall or a building. */
function doorwayAt(spot: Spot, direction: Direction, land: Land): Door | undefined {
  const model = land.mapModel(spot.map);
  const presence = land.presence(spot.map);
  const door = model.doorAt(spot, presence);
  if (!door || door.look === 'pad') return undefined;
  const isOpen = (side: Direction): boolean =>
    !model.obstacleAt(ahead(spot, side), presence) && !model.doorAt(ahead(spot, side), presence);
  const beyond = model.obstacleAt(ahead(spot, direction), presence);
  const isSetIn = beyond === 'wall' || (beyond === 'object' && model.thingAt(spot, 'object', presence));
  const isWayIn = beyond === 'edge' || (isSetIn && DIRECTIONS.filter(isOpen).length === 1);
  return isWayIn && isOpen(OPPOSITE[direction]) ? door : undefined;
}

function acrossEdge(spot: Spot, direction: Direction, land: Land): Spot {
  const { map } = land.mapModel(spot.map);
  const edge = map.edges[direction];
  if (!edge || isInside(map, spot)) return spot;
  const { width, height } = land.mapModel(edge.map).map;
  const sides: Readonly<Record<Direction, Cell>> = {
    up: { x: spot.x + edge.shift, y: height - 1 },
    down: { x: spot.x + edge.shift, y: 0 },
    left: { x: width - 1, y: spot.y + edge.shift },
    right: { x: 0, y: spot.y + edge.shift },
  };
  return { map: edge.map, ...sides[direction] };
}
