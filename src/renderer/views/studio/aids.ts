// What the studio draws over the map, in the map's own pixels. Each aid has a shape, so that colour alone tells nothing.
import { Container, Sprite } from 'pixi.js';
import { isInside } from '../../../model/content/GameMap';
import type { Cell, Size } from '../../../model/geometry';
import type { StudioScene } from '../../../model/studio/StudioScene';
import { colours, Label, Shapes, TONES } from '../../widgets';
import { isInSight } from '../map/camera';
import { CELL } from '../map/picture/Stamp';
import type { ViewContext } from '../View';
import { markTag, paintWatched } from '../workshop/cellMarks';

/** Cells from the middle of the screen to beyond its sides. */
const REACH = { x: 16, y: 9 };

function shadeOutside(shapes: Shapes, { map, centre }: StudioScene): void {
  const [left, top] = [(centre.x - REACH.x) * CELL, (centre.y - REACH.y) * CELL];
  const [wide, tall] = [(2 * REACH.x + 1) * CELL, (2 * REACH.y + 1) * CELL];
  const [width, height] = [map.width * CELL, map.height * CELL];
  const shade = (x: number, y: number, across: number, down: number): Shapes =>
    shapes.box(x, y, across, down, colours.midnight, 0, 0.5);
  shade(left, top, wide, -top);
  shade(left, height, wide, top + tall - height);
  shade(left, 0, -left, height);
  shade(width, 0, left + wide - width, height);
  shapes.rim(-1, -1, width + 2, height + 2, colours.white, 0.7);
}

function drawGrid(shapes: Shapes, { map, centre, outOfReach }: StudioScene): void {
  const [left, right] = [Math.max(0, centre.x - REACH.x), Math.min(map.width, centre.x + REACH.x + 1)];
  const [top, bottom] = [Math.max(0, centre.y - REACH.y), Math.min(map.height, centre.y + REACH.y + 1)];
  for (let x = left; x < right; x++)
    shapes.box(x * CELL, top * CELL, 1, (bottom - top) * CELL, colours.midnight, 0, 0.14);
  for (let y = top; y < bottom; y++) {
    shapes.box(left * CELL, y * CELL, (right - left) * CELL, 1, colours.midnight, 0, 0.14);
    for (let x = left; x < right; x++) {
      if (!outOfReach?.[y * map.width + x]) continue;
      shapes
        .box(x * CELL, y * CELL, CELL, CELL, TONES.violet.deep, 0, 0.3)
        .box(x * CELL + 6, y * CELL + 8, 5, 1, colours.white, 0, 0.75);
    }
  }
}

/** A building is named once, at its top left. */
function drawMarks(
  root: Container,
  shapes: Shapes,
  { map, centre }: StudioScene,
  context: ViewContext,
): void {
  const parts = map.things.filter((thing) => thing.kind === 'object' && thing.width * thing.height > 1);
  const blocks = new Set(parts.map(({ id }) => id.slice(id.lastIndexOf('/') + 1)));
  const corners = new Set(parts.map(({ x, y }) => y * map.width + x));
  for (const [mark, cells] of map.marks ?? []) {
    for (const { x, y } of cells) {
      if (!isInSight({ x, y }, centre) || (blocks.has(mark) && !corners.has(y * map.width + x))) continue;
      root.addChild(markTag(mark, shapes, x * CELL - 3, y * CELL + 10, context.sprites));
    }
  }
}

export function drawAids(scene: StudioScene, context: ViewContext): Container {
  const { sprites } = context;
  const { map, centre, content, showsAids } = scene;
  const [under, shapes] = [new Container(), new Shapes()];
  const root: Container = new Container({ children: [under, shapes] });
  const { spot } = content.start;
  if (spot.map === map.id)
    under.addChild(
      new Sprite({
        texture: sprites.frame('people/hero', 0, 16, 24),
        x: spot.x * CELL,
        y: spot.y * CELL - 9,
      }),
    );
  if (!showsAids) return root;
  for (const thing of map.things.filter((one) => one.kind === 'item' && one.hidden && isInSight(one, centre)))
    under.addChild(
      new Sprite({
        texture: sprites.get('objects/parcel'),
        x: thing.x * CELL,
        y: thing.y * CELL,
        alpha: 0.5,
      }),
    );
  shadeOutside(shapes, scene);
  drawGrid(shapes, scene);
  for (const { x, y } of scene.watched.filter((cell) => isInSight(cell, centre)))
    paintWatched(shapes, x * CELL, y * CELL);
  drawMarks(root, shapes, scene, context);
  for (const { x, y, problem } of scene.pins.filter((pin) => isInSight(pin, centre))) {
    const [left, top, isError] = [x * CELL + 9, y * CELL + 8, problem.severity === 'error'];
    const badge = new Shapes()
      .box(left, top, 11, 11, colours.midnight, 2)
      .box(left + 1, top + 1, 9, 9, isError ? TONES.red.face : colours.amber, 1);
    const colour = isError ? colours.white : colours.ink;
    root.addChild(
      badge,
      new Label(sprites, isError ? '×' : '!', { font: 'small', colour, align: 'centre' }).at(
        left + 5,
        top + 3,
      ),
    );
  }
  return root;
}

function frame(shapes: Shapes, { x, y }: Cell, { width, height }: Size, colour: number, alpha = 0): void {
  const [left, top, across, down] = [x * CELL, y * CELL, width * CELL + 1, height * CELL + 1];
  shapes
    .box(left, top, across, down, colour, 0, alpha)
    .rim(left - 1, top - 1, across + 2, down + 2, colours.midnight)
    .rim(left, top, across, down, colour)
    .rim(left + 1, top + 1, across - 2, down - 2, colour);
}

/** The cursor, and what the next press would do. */
export function drawPointer({ cursor, gesture, tool, copied, map }: StudioScene): Container {
  const shapes = new Shapes();
  const one = { width: 1, height: 1 };
  if (gesture?.type === 'frame') {
    const { from } = gesture;
    const size = { width: Math.abs(from.x - cursor.x) + 1, height: Math.abs(from.y - cursor.y) + 1 };
    frame(shapes, { x: Math.min(from.x, cursor.x), y: Math.min(from.y, cursor.y) }, size, colours.gold, 0.3);
  } else if (gesture?.type === 'carry') {
    const { from, block } = gesture;
    frame(
      shapes,
      { x: block.x + cursor.x - from.x, y: block.y + cursor.y - from.y },
      block,
      colours.gold,
      0.3,
    );
  } else if (gesture?.type === 'door' && gesture.from.map === map.id && isInside(map, gesture.from))
    frame(shapes, gesture.from, one, colours.gold, 0.3);
  else if (tool === 'paste' && copied) frame(shapes, cursor, copied, colours.gold, 0.3);
  frame(shapes, cursor, one, colours.white);
  return shapes;
}
