import type { GameMap, Thing } from '../content/GameMap';
import { ahead, DIRECTIONS, type Cell } from '../geometry';
import { MapModel, NOBODY_MOVED } from '../map/MapModel';

/** What a map's trainers see from their posts. One who turns or wanders looks each way in turn. */
export class SightLines {
  private readonly lines: readonly (readonly Cell[])[];
  /** Indexing every thing of a large map again would take a tenth of a frame at each dab. */
  private readonly inTheWay: readonly Thing[];

  constructor(map: GameMap) {
    this.lines = map.things.flatMap((thing) => {
      if (thing.kind !== 'person' || !thing.challenge) return [];
      const length = thing.challenge.sight;
      return (thing.movement === 'stand' ? [thing.facing] : DIRECTIONS).map((direction) =>
        Array.from({ length }, (_, steps) => ahead(thing, direction, steps + 1)),
      );
    });
    const model = new MapModel(map);
    this.inTheWay = [...new Set(this.lines.flat().flatMap((cell) => model.thingsOn(cell)))];
  }

  /** `map` is the same one, whose terrain may have been painted since. */
  cellsOn(map: GameMap): readonly Cell[] {
    const model = new MapModel({ ...map, things: this.inTheWay });
    return this.lines.flatMap((line) => {
      const end = line.findIndex((cell) => model.blocksSight(cell, NOBODY_MOVED));
      return end < 0 ? line : line.slice(0, end);
    });
  }
}
