// What the backdrops under a roof have in common.
import { Canvas, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { hash } from '../../../../src/renderer/paint/noise';
import { tone, type Colour, type Ramp } from '../../../../src/renderer/paint/palette';
import { cloud, peak, sky } from './distance';
import { hedgerow } from './scenery';

export const FLOOR_TOP = 102;
export const ROOM_SHADOW: Colour = '#3a1838';
const VANISHING_POINT = { x: 240, y: -30 };

interface Slab {
  readonly column: number;
  readonly row: number;
  /** Whether the pixel lies on the joint along its left or far side. */
  readonly onJoint: boolean;
}

/** A floor in perspective. `stagger` shifts each column along by its own amount, as planks are laid. */
export function floor(
  canvas: Canvas,
  width: number,
  length: number,
  stagger: boolean,
  paint: (slab: Slab) => Colour,
): void {
  const slabAt = (x: number, y: number): { column: number; row: number } => {
    const distance = 200 / (y - VANISHING_POINT.y);
    const column = Math.floor(((x - VANISHING_POINT.x) * distance) / width);
    return { column, row: Math.floor((distance * 200) / length + (stagger ? hash(column, 3) : 0)) };
  };
  canvas.shade((x, y) => {
    if (y < FLOOR_TOP) return undefined;
    const [here, left, above] = [slabAt(x, y), slabAt(x - 1, y), slabAt(x, y - 1)];
    return paint({
      ...here,
      onJoint: here.column !== left.column || here.column !== above.column || here.row !== above.row,
    });
  });
  for (const depth of [3, 7, 13]) canvas.rect(0, FLOOR_TOP, canvas.width, depth, ROOM_SHADOW, 0.12);
}

/** A block with a dark edge, lit from the top left. */
export function bevel(
  canvas: Canvas,
  x: number,
  y: number,
  width: number,
  height: number,
  ramp: Ramp,
  face = 3,
): void {
  canvas.rect(x, y, width, height, tone(ramp, face - 2));
  canvas.rect(x + 1, y + 1, width - 2, height - 2, tone(ramp, face - 1));
  canvas.rect(x + 1, y + 1, width - 3, height - 3, tone(ramp, face + 1));
  canvas.rect(x + 2, y + 2, width - 4, height - 4, tone(ramp, face));
}

export const NIGHT_LEAVES: Ramp = ['#142440', '#142440', '#1a304c', '#203c58', '#2a4c64', '#386074'];

export function nightSky(): Canvas {
  const view = sky(['#141840', '#1a2050', '#222c64', '#2c3c78', '#3a5088'], 15);
  view.shade((x, y) => (hash(x, y, 7) > 0.988 ? tone(['#7c8cc8', '#fffbd6'], hash(y, x) * 2) : undefined));
  const moon = new Canvas(14, 14).ellipse(7, 7, 6, 6, (x, y) =>
    Math.hypot(x - 9.5, y - 4.5) > 5 ? '#fffbd6' : undefined,
  );
  return view.stamp(moon, 242, 27);
}

/**
 * A room with windows, and what the night changes in it, which is laid over the first. The second picture ends with the
 * last row that changes, since every picture is loaded at launch.
 */
export function byDayAndNight(name: string, draw: (isNight: boolean) => Canvas): Pictures {
  const changes = (): Canvas => {
    const [day, night] = [draw(false), draw(true)];
    let height = 0;
    const changed = new Canvas(day.width, day.height).shade((x, y) => {
      if (day.colourAt(x, y).join() === night.colourAt(x, y).join()) return undefined;
      height = y + 1;
      return night.colourAt(x, y);
    });
    return new Canvas(day.width, height).stamp(changed, 0, 0);
  };
  return { [`backdrops/${name}`]: () => draw(false), [`backdrops/${name}-after-dark`]: changes };
}

/** The country, as windows show it. */
export function outdoors(isNight = false): Canvas {
  if (isNight) {
    const dark = nightSky();
    hedgerow(dark, 66, NIGHT_LEAVES);
    return dark;
  }
  const view = sky(['#6eb8e8', '#88caee', '#a6dcf0', '#c6ecee', '#e6f6e4'], 13);
  for (const left of [60, 200, 330]) cloud(view, left, 34, 0.5);
  for (const x of [120, 256, 380])
    peak(view, { x, top: 38, slope: 0.7, faces: ['#aacde2', '#92b6d8'], seed: x, snow: 3 });
  hedgerow(view, 66, ['#3d8070', '#3d8070', '#468e70', '#56a272', '#70b878', '#92cc86']);
  return view;
}
