import { Container } from 'pixi.js';
import type { GameMap } from '../../../model/content/GameMap';
import { NOBODY_MOVED } from '../../../model/map/MapModel';
import type { MapScene } from '../../../model/scenes';
import type { StudioScene } from '../../../model/studio/StudioScene';
import type { Sprites } from '../../Sprites';
import type { Area } from '../map/land/Region';
import { MapStage } from '../map/MapStage';

/** Where two versions of one grid differ, if they do. */
function areaChanged(rows: readonly string[], before: readonly string[]): Area | undefined {
  const area = { left: Infinity, top: Infinity, right: -1, bottom: -1 };
  rows.forEach((row, y) => {
    if (row === before[y]) return;
    const differs = row.split('').map((sign, x) => sign !== before[y]?.[x]);
    area.left = Math.min(area.left, differs.indexOf(true));
    area.right = Math.max(area.right, differs.lastIndexOf(true));
    [area.top, area.bottom] = [Math.min(area.top, y), y];
  });
  return area.bottom < 0 ? undefined : area;
}

/** With every thing there and nobody moved, which no game need ever be. */
function stillScene({ id }: GameMap): MapScene {
  return {
    ...NOBODY_MOVED,
    kind: 'map',
    map: id,
    hero: { x: 0, y: 0, facing: 'down' },
    heroName: '',
    steps: 0,
  };
}

/** The map that is being edited, on the very stage that the game plays it on. */
export class MapCanvas {
  readonly root: Container = new Container();
  private stage: MapStage | undefined;
  private shown: StudioScene | undefined;

  constructor(private readonly sprites: Sprites) {}

  show(scene: StudioScene): void {
    const { map, content, centre } = scene;
    const { shown } = this;
    this.shown = scene;
    if (map !== shown?.map) {
      const painted = { ...content, maps: new Map(content.maps).set(map.id, map) };
      if (!this.stage) {
        this.stage = new MapStage(this.sprites, painted, stillScene(map));
        this.root.addChild(this.stage.world);
      }
      // A stroke changes a few cells. After anything else, all is painted again.
      const isStroke = content === shown?.content && map.id === shown.map.id && !map.plain;
      this.stage.redraw(
        painted,
        stillScene(map),
        isStroke ? (areaChanged(scene.rows, shown.rows) ?? 'nothing') : 'all',
      );
    }
    this.stage?.centreOn(centre);
  }

  tick(milliseconds: number, clock: number): void {
    this.stage?.tick(milliseconds, clock);
  }

  destroy(): void {
    this.stage?.destroy();
    this.root.destroy();
  }
}
