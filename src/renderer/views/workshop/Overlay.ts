import { Container } from 'pixi.js';
import { surveyAround, type SurveyedCell } from '../../../model/author/survey';
import { terrainsIn } from '../../../model/content/terrain';
import { distance, type Cell } from '../../../model/geometry';
import { atlasOf, type MapModel } from '../../../model/map/MapModel';
import type { MapScene } from '../../../model/scenes';
import { WORKSHOP_WORDS } from '../../text/workshopWords';
import { colours, keyHint, Label, Shapes, TONES } from '../../widgets';
import { plated } from '../hud/plated';
import { CELL } from '../map/picture/Stamp';
import { SCREEN, type ViewContext } from '../View';
import { markTag, paintWatched } from './cellMarks';

const GRID_ALPHA = 0.22;
/** Cells from the camera to beyond the screen's edge, even once it has moved by the slack. */
const REACH = { x: 18, y: 11 };
const SLACK = 2;
const MOST_FLAGS = 12;
const FLAGS_WIDTH = 110;

/** The cell under a point of the screen, with the camera on `centre`. */
export function cellUnder(point: Cell, centre: Cell): Cell {
  return {
    x: Math.floor(centre.x + 0.5 + (point.x - SCREEN.width / 2) / CELL),
    y: Math.floor(centre.y + 0.5 + (point.y - SCREEN.height / 2) / CELL),
  };
}

/** A blocked cell is framed, a watched one dotted and one with a `needs` has a keyhole, so that colour alone tells nothing. */
function paint(
  shapes: Shapes,
  x: number,
  y: number,
  { isBlocked, isGated, isWatched }: Omit<SurveyedCell, keyof Cell>,
  side = CELL,
): void {
  if (isBlocked) {
    shapes.box(x + 1, y + 1, side - 1, side - 1, TONES.red.face, 0, 0.35);
    shapes.rim(x + 1, y + 1, side - 1, side - 1, TONES.red.light, 0.7);
  }
  const middle = Math.floor(side / 2);
  if (isGated) {
    const [left, top] = [x + middle, y + middle];
    shapes
      .box(left - 3, top - 4, 7, 9, colours.white, 1, 0.85)
      .box(left - 1, top - 2, 3, 3, colours.ink)
      .box(left, top + 1, 1, 2, colours.ink);
  }
  if (isWatched) paintWatched(shapes, x, y, side);
}

/** The rules of the map, drawn over it for an author: cells, obstacles, sight lines, marks and flags. */
export class Overlay {
  readonly root: Container = new Container();
  private readonly mapModel: (id: string) => MapModel;
  private readonly cells: Container = new Container();
  private readonly plates: Container = new Container();
  private readonly pointer = new Shapes();
  private position: Label | undefined;
  private drawn: { readonly scene: MapScene; readonly middle: Cell } | undefined;
  private flags: readonly string[] | undefined;

  constructor(private readonly context: ViewContext) {
    this.mapModel = atlasOf(context.content);
    this.pointer.rim(0, 0, CELL + 1, CELL + 1, colours.white);
    this.root.addChild(this.cells, this.pointer, this.plates);
  }

  /** `centre` is where the camera is, and `mouse` a point of the screen. */
  show(scene: MapScene, flags: readonly string[], centre: Cell, mouse: Cell | undefined): void {
    const middle = { x: Math.round(centre.x), y: Math.round(centre.y) };
    const { drawn } = this;
    if (scene !== drawn?.scene || distance(middle, drawn.middle) > SLACK) {
      this.drawCells(scene, middle);
      this.drawn = { scene, middle };
    }
    if (flags !== this.flags) this.drawPlates(flags);
    this.flags = flags;
    const origin = {
      x: SCREEN.width / 2 - Math.round((centre.x + 0.5) * CELL),
      y: SCREEN.height / 2 - Math.round((centre.y + 0.5) * CELL),
    };
    const pointed = mouse && cellUnder(mouse, centre);
    this.cells.position.copyFrom(origin);
    this.pointer.visible = pointed !== undefined;
    if (pointed) this.pointer.position.set(origin.x + pointed.x * CELL, origin.y + pointed.y * CELL);
    this.tellPosition(
      `${scene.map} ${scene.hero.x} ${scene.hero.y}${pointed ? ` → ${pointed.x} ${pointed.y}` : ''}`,
    );
  }

  private tellPosition(text: string): void {
    if (this.position?.label === text) return;
    this.position?.destroy({ children: true });
    const style = { colour: colours.white, outline: colours.midnight, maxWidth: 340 };
    this.position = this.root.addChild(
      new Label(this.context.sprites, text, style).at(8, SCREEN.height - 40),
    );
    this.position.label = text;
  }

  private drawCells(scene: MapScene, middle: Cell): void {
    for (const child of this.cells.removeChildren()) child.destroy({ children: true });
    const survey = surveyAround(this.mapModel(scene.map), scene, middle, REACH);
    const shapes = this.cells.addChild(new Shapes());
    for (const { x, y } of survey) {
      shapes
        .box(x * CELL, y * CELL, CELL, 1, colours.midnight, 0, GRID_ALPHA)
        .box(x * CELL, y * CELL + 1, 1, CELL - 1, colours.midnight, 0, GRID_ALPHA);
    }
    for (const cell of survey) {
      const [x, y] = [cell.x * CELL, cell.y * CELL];
      paint(shapes, x, y, cell);
      if (cell.mark) this.cells.addChild(markTag(cell.mark, shapes, x + 1, y + 1, this.context.sprites));
    }
  }

  private drawPlates(flags: readonly string[]): void {
    for (const child of this.plates.removeChildren()) child.destroy({ children: true });
    const { sprites, language } = this.context;
    const words = WORKSHOP_WORDS[language];
    const hasGates = terrainsIn(this.context.content.terrains).some(({ needs }) => needs);
    const keys = plated([
      this.legend(words.legend.blocked, { isBlocked: true, isWatched: false }),
      ...(hasGates
        ? [this.legend(words.legend.gated, { isBlocked: false, isGated: true, isWatched: false })]
        : []),
      this.legend(words.legend.watched, { isBlocked: false, isWatched: true }),
      this.legend(words.legend.mark, { isBlocked: false, isWatched: false, mark: 'A' }),
      keyHint(sprites, words.click, words.hints.teleport),
      keyHint(sprites, this.context.keyFor('tools'), words.hints.tools),
      keyHint(sprites, this.context.keyFor('overlay'), words.hints.hide),
    ]);
    this.plates.addChild(keys).position.set(6, SCREEN.height - 24);

    const rest = flags.length > MOST_FLAGS ? [words.more(flags.length - MOST_FLAGS)] : [];
    const lines = flags.length > 0 ? [...flags.slice(0, MOST_FLAGS), ...rest] : [words.noFlag];
    const labels = [words.lists.flags.toUpperCase(), ...lines].map(
      (text, rank) =>
        new Label(sprites, text, {
          font: 'small',
          colour: rank === 0 ? colours.gold : colours.paper,
          maxWidth: FLAGS_WIDTH,
        }),
    );
    const [width, height] = [
      Math.ceil(Math.max(...labels.map((label) => label.width))) + 10,
      labels.length * 9 + 6,
    ];
    const [x, y] = [SCREEN.width - 6 - width, SCREEN.height - 28 - height];
    this.plates.addChild(new Shapes().box(x, y, width, height, colours.midnight, 3, 0.8));
    labels.forEach((label, rank) => this.plates.addChild(label.at(x + 5, y + 5 + rank * 9)));
  }

  private legend(name: string, sample: Omit<SurveyedCell, keyof Cell>): Container {
    const shapes = new Shapes();
    const label = new Label(this.context.sprites, name, { font: 'small', colour: colours.paper }).at(15, 3);
    const root: Container = new Container({ children: [shapes, label] });
    if (sample.mark) root.addChild(markTag(sample.mark, shapes, 1, 1, this.context.sprites));
    else paint(shapes, 0, -1, sample, 12);
    return root;
  }
}
