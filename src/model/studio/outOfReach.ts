import { Exploration } from '../analysis/reach/Exploration';
import { CELLS_EXPLORED } from '../analysis/reach/findings';
import type { Content } from '../content/Content';
import type { GameMap } from '../content/GameMap';
import { MapModel, NOBODY_MOVED } from '../map/MapModel';

/** By map, and then row after row: 1 for an open cell on which no player can ever stand. */
export type OutOfReach = ReadonlyMap<string, Uint8Array>;

/** By the survey of `check`, so whatever the story may open counts as open. Empty for a pack past its limit. */
export function outOfReachIn(content: Content): OutOfReach {
  const { ways, isComplete } = new Exploration(content, CELLS_EXPLORED);
  const cellsOf = (map: GameMap): Uint8Array => {
    const model = new MapModel(map);
    const cells = Uint8Array.from(map.grounds, (_, rank) =>
      Number(!model.obstacleAt({ x: rank % map.width, y: Math.floor(rank / map.width) }, NOBODY_MOVED)),
    );
    for (const { x, y } of ways.reachesMap(map.id) ? ways.spotsOn(map.id) : []) cells[y * map.width + x] = 0;
    // Nobody stays on a door, which has a message of its own when it is out of reach.
    for (const { kind, x, y } of map.things) if (kind === 'door') cells[y * map.width + x] = 0;
    return cells;
  };
  return new Map(isComplete ? [...content.maps.values()].map((map) => [map.id, cellsOf(map)]) : []);
}
