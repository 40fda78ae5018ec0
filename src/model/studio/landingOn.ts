import { landingBy } from '../author/inventory';
import type { GameMap } from '../content/GameMap';
import type { Cell, Spot } from '../geometry';
import { MapModel, NOBODY_MOVED } from '../map/MapModel';

/** Where to start playing: on this cell, or beside it if the hero cannot stand there. */
export function landingOn(map: GameMap, cell: Cell): Spot | undefined {
  const model = new MapModel(map);
  return landingBy(map, [cell], (one) => !model.obstacleAt(one, NOBODY_MOVED));
}
