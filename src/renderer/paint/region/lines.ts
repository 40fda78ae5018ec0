// Roads, bridges, railways and sea lanes. Each cell draws its own stretch, which curves from one neighbour to the next.
import { REGION_PICTURE } from '../../../model/content/RegionMap';
import type { Cell } from '../../../model/geometry';
import { Canvas } from '../Canvas';
import { RAMPS } from '../palette';
import { AROUND, type Chart, type Line } from './Chart';

const { sand, wood, stone, water } = RAMPS;

interface Dot extends Cell {
  readonly line: Line;
  /** Whether it runs more across than up and down. */
  readonly isLevel: boolean;
}

/** Cells that touch by a corner are joined only if no third one joins them. */
function neighboursOf(cell: Cell, chart: Chart): readonly Cell[] {
  const isJoined = (x: number, y: number): boolean =>
    chart.lineAt({ x: cell.x + x, y: cell.y + y }) !== undefined;
  return AROUND.filter(({ x, y }) => isJoined(x, y) && !(x && y && (isJoined(x, 0) || isJoined(0, y)))).map(
    ({ x, y }) => ({ x: cell.x + x, y: cell.y + y }),
  );
}

function curve(from: Cell, bend: Cell, to: Cell, line: Line): readonly Dot[] {
  const steps =
    2 * Math.ceil(Math.hypot(from.x - bend.x, from.y - bend.y) + Math.hypot(to.x - bend.x, to.y - bend.y));
  const isLevel = Math.abs(to.x - from.x) >= Math.abs(to.y - from.y);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const along = step / Math.max(1, steps);
    const on = (axis: 'x' | 'y'): number =>
      Math.round(
        (1 - along) ** 2 * from[axis] + 2 * along * (1 - along) * bend[axis] + along ** 2 * to[axis],
      );
    return { x: on('x'), y: on('y'), line, isLevel };
  });
}

function dotsOf(cell: Cell, chart: Chart): readonly Dot[] {
  const line = chart.lineAt(cell);
  if (!line || line === 'place') return [];
  const centre = chart.centreOf(cell);
  // A place draws no stretch, so the line goes all the way to it.
  const ends = neighboursOf(cell, chart).map((next) => {
    const [far, share] = [chart.centreOf(next), chart.lineAt(next) === 'place' ? 1 : 0.5];
    return { x: centre.x + (far.x - centre.x) * share, y: centre.y + (far.y - centre.y) * share };
  });
  const [first = centre, second = centre] = ends;
  return ends.length > 2
    ? ends.flatMap((end) => curve(centre, centre, end, line))
    : curve(first, centre, second, line);
}

/** On a clear canvas, so that scenery can tell where not to stand. */
export function paintLines(chart: Chart): Canvas {
  const canvas = new Canvas(REGION_PICTURE.width, REGION_PICTURE.height);
  const dots = chart.region.rows.flatMap((row, y) => [...row].flatMap((_, x) => dotsOf({ x, y }, chart)));
  for (const { x, y, line, isLevel } of dots) {
    const along = isLevel ? x : y;
    if (line === 'road') canvas.rect(x - 2, y - 1, 5, 3, sand[1]).rect(x - 1, y - 2, 3, 5, sand[1]);
    if (line === 'bridge')
      canvas.rect(x - (isLevel ? 0 : 3), y - (isLevel ? 3 : 0), isLevel ? 1 : 7, isLevel ? 7 : 1, wood[1]);
    if (line === 'railway') canvas.rect(x - 1, y - 1, 3, 3, stone[1]);
    if (line === 'railway' && along % 3 === 0)
      canvas.rect(x - (isLevel ? 0 : 2), y - (isLevel ? 2 : 0), isLevel ? 1 : 5, isLevel ? 5 : 1, wood[1]);
    if (line === 'seaLane' && along % 6 < 3) canvas.pixel(x, y + 1, water[1]);
  }
  for (const { x, y, line, isLevel } of dots) {
    const along = isLevel ? x : y;
    if (line === 'road') canvas.rect(x - 1, y, 3, 1, sand[5]).rect(x, y - 1, 1, 3, sand[5]);
    if (line === 'bridge')
      canvas.rect(
        x - (isLevel ? 0 : 2),
        y - (isLevel ? 2 : 0),
        isLevel ? 1 : 5,
        isLevel ? 5 : 1,
        wood[along % 2 ? 3 : 4],
      );
    if (line === 'railway') canvas.pixel(x, y, stone[4]);
    if (line === 'seaLane' && along % 6 < 3) canvas.pixel(x, y, water[5]);
  }
  return canvas;
}
