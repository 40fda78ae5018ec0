import { Container, type Texture } from 'pixi.js';
import type { Cell } from '../../../model/geometry';
import type { StudioShortcut } from '../../../model/menu/workshop';
import type { Observer } from '../../../model/Observable';
import type { StudioScene } from '../../../model/studio/StudioScene';
import { describeCell, describePress, describeRemark, describeTrouble } from '../../text/studio';
import { colours, Label, panel, Shapes, wrapWithin } from '../../widgets';
import { CELL } from '../map/picture/Stamp';
import { SCREEN, type ViewContext } from '../View';
import { cellUnder } from '../workshop/Overlay';
import { drawAids, drawPointer } from './aids';
import { BARS, BUTTONS, drawHints, drawStatus, drawTools } from './bars';
import { MapCanvas } from './MapCanvas';
import { Redrawn } from '../Redrawn';
import { TerrainSwatches } from './TerrainSwatches';

const REMARK_MS = { least: 1500, aLetter: 60 };
const NOTE = { width: 456, lines: 5, step: 14 } as const;

/** The map editor: the game's own picture of a map, the aids over it, and two bars. `above` lies over the pages. */
export class StudioView implements Observer<StudioScene> {
  readonly root: Container = new Container();
  readonly above: Container;
  private readonly canvas: MapCanvas;
  private readonly swatches = new TerrainSwatches();
  private readonly overlay: Container = new Container();
  private readonly parts = {
    aids: new Redrawn(),
    pointer: new Redrawn(),
    tools: new Redrawn(),
    status: new Redrawn(),
    hints: new Redrawn(),
    note: new Redrawn(),
  };
  private hovered: StudioShortcut | undefined;
  private remarkAge = 0;
  private clock = 0;

  constructor(
    private readonly context: ViewContext,
    private scene: StudioScene,
  ) {
    const { aids, pointer, tools, status, hints, note } = this.parts;
    this.canvas = new MapCanvas(context.sprites);
    this.above = note.root;
    this.overlay.addChild(aids.root, pointer.root);
    const backdrop = new Shapes().box(0, 0, SCREEN.width, SCREEN.height, colours.midnight);
    this.root.addChild(backdrop, this.canvas.root, this.overlay, tools.root, status.root, hints.root);
  }

  update(scene: StudioScene): void {
    if (scene.remark !== this.scene.remark) this.remarkAge = 0;
    this.scene = scene;
  }

  terrainPicture(sign: string): Texture {
    return this.swatches.of(sign, this.scene.map, this.context.sprites);
  }

  /** What lies under the mouse: a button, or a cell, which may be off the map. The bars hide the cells under them. */
  point(mouse: Cell): { readonly button?: StudioShortcut; readonly cell: Cell; readonly isOnBar: boolean } {
    [this.hovered] = [...BUTTONS].find(([, area]) => area.contains(mouse.x, mouse.y)) ?? [];
    return {
      button: this.hovered,
      cell: cellUnder(mouse, this.scene.centre),
      isOnBar: mouse.y < BARS.top || mouse.y >= BARS.bottom,
    };
  }

  /** However many actions a frame brings, each part is drawn once. */
  tick(milliseconds: number, isOnMap: boolean): void {
    const { scene, context, parts } = this;
    const { map, centre, cursor, gesture, tool } = scene;
    if (!context.settings.reducedMotion) this.clock += milliseconds;
    if (!isOnMap || gesture?.type === 'stroke') this.hovered = undefined;
    this.remarkAge += milliseconds;
    this.canvas.show(scene);
    this.canvas.tick(milliseconds, this.clock);
    this.overlay.position.set(
      SCREEN.width / 2 - (centre.x + 0.5) * CELL,
      SCREEN.height / 2 - (centre.y + 0.5) * CELL,
    );
    parts.aids.show(
      [
        scene.content,
        map.id,
        scene.watched.length,
        centre.x,
        centre.y,
        scene.outOfReach,
        scene.pins,
        scene.showsAids,
      ],
      () => drawAids(scene, context),
    );
    parts.pointer.show([cursor.x, cursor.y, gesture, tool, map.id], () => drawPointer(scene));
    parts.tools.show([tool, scene.brush, scene.content, map.id, scene.canUndo, scene.canRedo], () =>
      drawTools(scene, context),
    );
    const status = [describeCell(scene, context), scene.disk, scene.problems, this.hovered];
    parts.status.show(status, () => drawStatus(scene, this.hovered, context));
    const hints = [isOnMap, tool, describePress(scene, context), context.keyFor('confirm')];
    parts.hints.show(hints, () => (isOnMap ? drawHints(scene, context) : undefined));
    this.showNote(isOnMap);
  }

  destroy(): void {
    this.canvas.destroy();
    this.above.destroy({ children: true });
    this.root.destroy({ children: true });
    this.swatches.destroy();
  }

  /** It keeps to the half of the screen that the cursor is not on. */
  private showNote(isOnMap: boolean): void {
    const { scene, context } = this;
    const remark = describeRemark(scene, context);
    const isFresh =
      remark !== undefined && this.remarkAge < REMARK_MS.least + remark.length * REMARK_MS.aLetter;
    const text = isFresh ? remark : isOnMap ? describeTrouble(scene, context) : undefined;
    const isHigh = isOnMap && scene.cursor.y > scene.centre.y;
    this.parts.note.show([text, isHigh], () => {
      if (!text) return undefined;
      const lines = wrapWithin(text, NOTE.width - 16, NOTE.lines);
      const label = new Label(context.sprites, lines.join('\n'), { lineHeight: NOTE.step }).at(8, 7);
      const [width, height] = [Math.ceil(label.width) + 16, lines.length * NOTE.step + 11];
      const note = panel(
        context.sprites,
        (SCREEN.width - width) >> 1,
        isHigh ? BARS.top + 5 : BARS.bottom - height - 5,
        width,
        height,
        'selected',
      );
      note.addChild(label);
      return note;
    });
  }
}
