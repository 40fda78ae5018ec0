import type { Cell } from '../../../model/geometry';
import { targetOf, type MapPoint, type GoalMark } from '../../../model/map/aim';
import { atlasOf, NOBODY_MOVED } from '../../../model/map/MapModel';
import type { Land } from '../../../model/map/stride';
import type { MapScene } from '../../../model/scenes';
import type { ViewContext } from '../View';
import type { MapStage } from './MapStage';
import { CELL } from './picture/Stamp';
import { PointerMarks } from './PointerMarks';

/** What the map shows of a finger or the mouse. */
export interface Pointing {
  /** In pixels of the screen. */
  readonly mouse?: Cell;
  readonly goal?: GoalMark;
}

/** Turns points of the screen into points of the map, and marks where they lead. */
export class MapPointing {
  private readonly marks: PointerMarks;
  private readonly mapModel: Land['mapModel'];
  private goal: GoalMark | undefined;

  constructor(
    { content, settings }: ViewContext,
    private readonly stage: MapStage,
  ) {
    this.marks = new PointerMarks(settings.reducedMotion);
    this.mapModel = atlasOf(content);
    stage.world.addChild(this.marks.root);
  }

  /** Someone who is between two cells already counts as being on the second. */
  aimAt(point: Cell, { map }: MapScene, slackPixels = 0): MapPoint {
    const { world, landscape, crowd } = this.stage;
    const seen = { x: (point.x - world.x) / CELL, y: (point.y - world.y) / CELL };
    const { x, y } = crowd.goalOfStrollerAt(seen) ?? seen;
    const { origin } = landscape.home;
    return { map, x: x - origin.x, y: y - origin.y, slack: slackPixels / CELL };
  }

  show(milliseconds: number, { mouse, goal }: Pointing, scene: MapScene): void {
    const { marks, mapModel } = this;
    const { landscape } = this.stage;
    if (goal !== this.goal) marks.restart();
    this.goal = goal;
    const presence: Land['presence'] = (map) => (map === scene.map ? scene : NOBODY_MOVED);
    const hovered =
      mouse && landscape.locate(targetOf(this.aimAt(mouse, scene), { mapModel, presence }).cell);
    const origin = goal && landscape.placements.find(({ region }) => region.map.id === goal.map)?.origin;
    const cell = goal && origin && { x: origin.x + goal.x, y: origin.y + goal.y };
    marks.show(milliseconds, hovered, cell, goal?.isReachable);
  }
}
