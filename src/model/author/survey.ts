import { isInside } from '../content/GameMap';
import type { Cell } from '../geometry';
import type { MapModel } from '../map/MapModel';
import type { MapScene } from '../scenes';

export interface SurveyedCell extends Cell {
  readonly isBlocked: boolean;
  /** Whether its terrain has a `needs`, met or not. */
  readonly isGated?: boolean;
  /** Whether a trainer sees it, beaten or not. */
  readonly isWatched: boolean;
  /** The letter or digit that the map's grid has there. A block of them is named once, at its top left. */
  readonly mark?: string;
}

/** What the rules make of the cells around `middle`, as far as `reach` each way. */
export function surveyAround(
  model: MapModel,
  scene: MapScene,
  middle: Cell,
  reach: Cell,
): readonly SurveyedCell[] {
  const { map } = model;
  const marks = new Map(
    [...(map.marks ?? [])].flatMap(([mark, cells]) =>
      cells.map(({ x, y }) => [y * map.width + x, mark] as const),
    ),
  );
  const markAt = (x: number, y: number): string | undefined =>
    x < 0 ? undefined : marks.get(y * map.width + x);
  const cells: SurveyedCell[] = [];
  for (let y = middle.y - reach.y; y <= middle.y + reach.y; y++) {
    for (let x = middle.x - reach.x; x <= middle.x + reach.x; x++) {
      if (!isInside(map, { x, y })) continue;
      const isBlocked = model.obstacleAt({ x, y }, scene) !== undefined;
      const isWatched = !isBlocked && model.trainersSeeing({ x, y }, scene).length > 0;
      const mark = markAt(x, y);
      const isNamed = isBlocked && [markAt(x - 1, y), markAt(x, y - 1)].includes(mark);
      const isGated = model.terrainOn({ x, y }, scene).needs !== undefined;
      cells.push({ x, y, isBlocked, isGated, isWatched, mark: isNamed ? undefined : mark });
    }
  }
  return cells;
}
