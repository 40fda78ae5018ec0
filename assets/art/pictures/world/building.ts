// The parts that every building is made of.
import { Canvas, grid } from '../../../../src/renderer/paint/Canvas';
import { hash } from '../../../../src/renderer/paint/noise';
import { RAMPS, tone, type Ramp } from '../../../../src/renderer/paint/palette';

const { wood, stone, water, cream, gold, leaf, pink, red } = RAMPS;
const SHADE = '#2a1440';

export interface Building {
  /** Of the walls; the roof overhangs by 5 px on each side. */
  readonly width: number;
  readonly height: number;
  readonly roof: Ramp;
  readonly roofing: 'shingles' | 'thatch';
  readonly wall: Ramp;
  readonly walling: 'plaster' | 'stone' | 'logs' | 'boards';
  readonly shutters: Ramp;
  /** Shown on a wide gable over the door. A home has a dormer and a chimney instead. */
  readonly emblem?: Canvas;
}

const MARGIN = 5;

function wallTone(walling: Building['walling'], x: number, y: number): number {
  switch (walling) {
    case 'plaster':
      return hash(Math.floor(x / 3), y, 1) > 0.975 ? (y % 2 ? 4 : 2) : 3;
    case 'stone': {
      const along = x + (Math.floor(y / 5) % 2) * 5;
      if (y % 5 === 4 || along % 10 === 9) return 2;
      return y % 5 === 0 || hash(Math.floor(along / 10), Math.floor(y / 5)) > 0.6 ? 4 : 3;
    }
    case 'logs':
      return [4, 3, 3, 2, 1][y % 5] ?? 3;
    case 'boards':
      return y % 4 === 3 ? 2 : y % 4 === 0 ? 4 : 3;
  }
}

export function pane(picture: Canvas, x: number, y: number): void {
  picture
    .rect(x - 1, y - 1, 12, 12, wood[1])
    .rect(x, y, 10, 10, water[2])
    .rect(x, y, 10, 2, water[1]);
  picture
    .rect(x, y + 7, 10, 3, water[3])
    .line(x + 1, y + 6, x + 5, y + 2, water[4])
    .line(x + 6, y + 8, x + 9, y + 5, water[4]);
  picture.rect(x + 4, y, 1, 10, cream[4]).rect(x, y + 4, 10, 1, cream[4]);
}

function shutteredWindow(picture: Canvas, x: number, y: number, shutters: Ramp): void {
  pane(picture, x, y);
  for (const left of [x - 4, x + 11]) {
    for (let slat = 0; slat < 12; slat++) picture.rect(left, y - 1 + slat, 3, 1, shutters[slat % 2 ? 2 : 3]);
  }
  picture.rect(x - 2, y + 11, 14, 4, wood[1]).rect(x - 1, y + 12, 12, 2, wood[3]);
  for (let at = -1; at < 11; at++)
    picture.rect(x + at, y + 9 + (at & 1), 1, 3 - (at & 1), leaf[at % 3 === 0 ? 3 : 2]);
  [-1, 2, 6, 9].forEach((at, rank) =>
    picture.stamp(grid('43 32', {}, rank & 1 ? pink : red), x + at, y + 8 + (rank & 1)),
  );
}

/** An arched door 14 px wide, whose sill is at `foot`. */
export function door(picture: Canvas, middle: number, foot: number): void {
  const [x, y] = [middle - 7, foot - 17];
  picture.ellipse(middle, y, 9, 8, stone[2]).ellipse(middle, y, 8, 7, stone[4]);
  picture.rect(x - 2, y, 18, 17, stone[2]).rect(x - 1, y, 16, 17, stone[4]);
  picture.ellipse(middle, y, 7, 6, wood[0]).rect(x, y, 14, 17, wood[0]);
  picture.ellipse(middle, y + 1, 6, 5, wood[2]).rect(x + 1, y + 1, 12, 15, wood[3]);
  for (const plank of [3, 6, 9, 12]) picture.rect(x + plank, y, 1, 16, wood[2]);
  picture
    .rect(x + 5, y - 1, 4, 4, wood[0])
    .rect(x + 6, y, 2, 2, gold[4])
    .rect(x + 10, y + 8, 2, 2, gold[4]);
  picture.rect(x + 1, y + 5, 4, 1, wood[0]).rect(x + 1, y + 12, 4, 1, wood[0]);
  picture.rect(x - 2, foot - 1, 18, 2, stone[4]).rect(x - 2, foot + 1, 18, 1, stone[2]);
}

function front(picture: Canvas, plan: Building, eaves: number): void {
  const { width, wall, walling, shutters } = plan;
  const foot = picture.height - 3;
  for (let y = eaves; y < foot; y++) {
    for (let x = 0; x < width; x++) {
      const course = y - foot + 7;
      const joint = course === 3 || (x + (course > 3 ? 4 : 0)) % 8 === 7;
      const footing = stone[joint ? 2 : course % 4 === 0 ? 4 : 3];
      picture.pixel(MARGIN + x, y, course >= 0 ? footing : tone(wall, wallTone(walling, x, y)));
    }
  }
  const beam = walling === 'boards' ? RAMPS.snow : walling === 'stone' ? stone : wood;
  for (const x of [MARGIN, MARGIN + width - 3])
    picture.rect(x, eaves, 3, foot - eaves - 7, beam[2]).rect(x, eaves, 1, foot - eaves - 7, beam[3]);
  picture
    .rect(MARGIN, foot - 9, width, 2, beam[2])
    .rect(MARGIN, foot - 9, width, 1, beam[3])
    .rect(MARGIN, eaves, width, 4, beam[2]);
  const inset = width > 90 ? 12 : 11;
  for (const x of [MARGIN + inset, MARGIN + width - inset - 10])
    shutteredWindow(picture, x, foot - (width > 90 ? 26 : 22), shutters);
  door(picture, picture.width / 2, foot);
  picture.rect(MARGIN, eaves, width, 6, '#3a2050', 0.33);
}

function shingleTone(x: number, down: number, seed: number): number {
  const course = Math.floor(down / 5);
  const along = x + (course & 1) * 3;
  const [across, row] = [along % 6, down % 5];
  const wear = hash(Math.floor(along / 6), course, seed);
  const base = wear > 0.86 ? 4 : wear < 0.16 ? 2 : 3;
  if (row === 4) return across === 0 || across === 5 || wear < 0.16 ? 1 : 2;
  if (across === 0) return row === 3 ? 1 : 2;
  return (row === 3 && across < 4) || (row === 2 && across === 1) ? base + 1 : base;
}

function thatchTone(x: number, down: number): number {
  const ragged = down + Math.floor(hash(x >> 1, 0, 5) * 2.4);
  const row = ragged % 9;
  if (row < 2) return row + 1;
  return hash(x, Math.floor(ragged / 9), 6) > 0.7 ? (row > 5 ? 3 : 2) : row > 5 ? 4 : 3;
}

function roofSlope(picture: Canvas, { width, roof, roofing }: Building, eaves: number): void {
  const ridge = 10;
  for (let y = ridge; y <= eaves + 1; y++) {
    const down = y - ridge;
    const inset = Math.round((eaves + 1 - y) * 0.2);
    for (let x = 1 + inset; x < width + 9 - inset; x++) {
      let light = roofing === 'thatch' ? thatchTone(x, down) : shingleTone(x, down, width);
      if (down < 4) light = down === 0 ? 5 : down === 3 ? 1 : x % 7 === 0 ? 2 : 4;
      if (x < 3 + inset) light = x === 1 + inset ? 5 : 4;
      if (x >= width + 7 - inset) light = 2;
      if (y >= eaves) light = y === eaves ? 2 : 0;
      picture.pixel(x, y, tone(roof, light));
    }
  }
}

function gable(
  picture: Canvas,
  { roof, wall }: Building,
  half: number,
  peak: number,
  base: number,
  eaves: number,
): void {
  const middle = picture.width / 2;
  const verge = (x: number): number => peak + Math.floor(Math.abs(x + 0.5) * 0.8);
  for (let x = 1; x < half; x++)
    picture.rect(middle + x + 3, verge(x) - 5, 1, Math.min(base, eaves) - verge(x) + 5, SHADE, 0.25);
  for (let x = -half; x < half; x++) {
    const [left, top, out, lit] = [middle + x, verge(x), Math.abs(x + 0.5), x < 0];
    if (out < half - 2) {
      picture.rect(left, top, 1, base - top, out > half - 4 ? wood[2] : wall[3]);
      picture.rect(left, top + 2, 1, 2, wall[1]).rect(left, base - 1, 1, 2, wood[1]);
    }
    picture.rect(left, top - 6, 1, 6, roof[lit ? 4 : 2]).pixel(left, top - 7, roof[1]);
    if (x % 4 === 0) picture.rect(left, top - 6, 1, 5, roof[lit ? 3 : 1]);
    picture.pixel(left, top - 1, roof[lit ? 5 : 3]).rect(left, top, 1, 2, wood[1]);
    if (x === -half || x === half - 1) picture.rect(left, top - 6, 1, 8, roof[1]);
  }
}

function chimney(picture: Canvas, x: number): void {
  picture
    .rect(x + 9, 12, 3, 10, SHADE, 0.3)
    .rect(x - 1, 4, 11, 17, stone[0])
    .rect(x, 5, 9, 15, stone[3])
    .rect(x + 6, 5, 3, 15, stone[2]);
  for (let course = 0; course < 3; course++) {
    picture
      .rect(x, 11 + course * 3, 9, 1, stone[2])
      .pixel(x + 2 + (course % 2) * 3, 12 + course * 3, stone[1]);
  }
  picture
    .rect(x - 1, 2, 11, 6, stone[4])
    .rect(x + 1, 3, 7, 2, stone[0])
    .rect(x - 1, 7, 11, 1, stone[1]);
}

export function building(plan: Building): Canvas {
  const { width, height, emblem } = plan;
  const picture = new Canvas(width + 2 * MARGIN, height);
  const middle = picture.width / 2;
  const grand = height > 80;
  const eaves = height - (grand ? 42 : 34);
  front(picture, plan, eaves);
  roofSlope(picture, plan, eaves);
  if (emblem) {
    gable(picture, plan, grand ? 27 : 19, eaves - (grand ? 31 : 24), eaves + 3, eaves);
    const [y, radius] = grand ? [eaves - 10, 10.5] : [eaves - 7, 7.5];
    picture
      .ellipse(middle, y, radius, radius, wood[1])
      .ellipse(middle, y, radius - 1, radius - 1, grand ? gold[3] : cream[5]);
    if (grand) picture.ellipse(middle, y, radius - 2.5, radius - 2.5, cream[5]);
    picture.stamp(emblem, middle - emblem.width / 2, y - Math.floor(emblem.height / 2));
  } else {
    gable(picture, plan, 13, 20, 40, eaves);
    picture.ellipse(middle, 33, 5, 5, wood[1]);
    picture.ellipse(middle, 33, 4, 4, (x, y) =>
      x === middle || y === 33 ? cream[4] : water[x < middle && y < 33 ? 4 : 2],
    );
  }
  if (!grand) chimney(picture, width - 13);
  return picture.outline(wood[0]);
}
