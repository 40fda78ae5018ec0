import type { GameMap } from '../content/GameMap';
import { ahead, DIRECTIONS, type Cell } from '../geometry';
import { MapModel, NOBODY_MOVED } from '../map/MapModel';

/** What the trainers see from their posts. One who turns or wanders looks each way in turn. */
export function watchedCells(map: GameMap): readonly Cell[] {
  const model = new MapModel(map);
  return map.things.flatMap((thing) => {
    if (thing.kind !== 'person' || !thing.challenge) return [];
    const length = thing.challenge.sight;
    return (thing.movement === 'stand' ? [thing.facing] : DIRECTIONS).flatMap((direction) => {
      const line = Array.from({ length }, (_, steps) => ahead(thing, direction, steps + 1));
      const end = line.findIndex((cell) => model.blocksSight(cell, NOBODY_MOVED));
      return end < 0 ? line : line.slice(0, end);
    });
  });
}
