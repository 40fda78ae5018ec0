import { grid, type Canvas, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { hash, noise } from '../../../../src/renderer/paint/noise';
import { RAMPS, tone, type Ramp } from '../../../../src/renderer/paint/palette';
import { crystals } from './cave';
import { blankBackdrop } from './distance';
import { ground, mounds, strew } from './ground';
import { bevel, ROOM_SHADOW } from './rooms';
import { boulder, crags, glow, sunbeam } from './scenery';

const { coal, gold, stone, wood } = RAMPS;
const ROCK: Ramp = ['#2c2238', '#463650', '#604c64', '#7a6476', '#96808a', '#b4a0a0'];
const CUT: Ramp = ['#463650', '#7a6476', '#a08c90', '#bca8a2', '#d6c6b6', '#eee2cc'];
const COURSE = 17;
/** How many courses of blocks are still to be cut, from left to right. */
const COURSES = [5, 4, 4, 3, 2, 2, 1, 1, 2, 2, 3, 3, 4, 4, 5];

function block(canvas: Canvas, x: number, y: number, width: number, height: number, face: number): void {
  bevel(canvas, x, y, width, height, CUT, face);
  // The grooves of the drill.
  for (let across = 5; across < width - 4; across += 6)
    canvas.rect(x + across, y + 2, 1, 3 + Math.floor(hash(x + across, y) * 3), tone(CUT, face - 1));
}

function workings(canvas: Canvas): void {
  crags(canvas, ROCK, 22, (x, y) => (y < 112 ? 1.5 + y / 70 + (1 - Math.abs(x - 240) / 240) : undefined));
  COURSES.forEach((courses, column) => {
    canvas.rect(column * 32 + 3, 103 - courses * COURSE, 33, courses * COURSE, ROOM_SHADOW, 0.25);
  });
  COURSES.forEach((courses, column) => {
    for (let course = 1; course <= courses; course++)
      block(
        canvas,
        column * 32,
        105 - course * COURSE,
        33,
        COURSE + 1,
        course === courses || hash(column, course) > 0.7 ? 3 : 2,
      );
  });
}

function hoist(canvas: Canvas, left: number, right: number): void {
  for (const x of [left, right]) {
    const inwards = x === left ? 1 : -1;
    for (let step = 0; step < 18; step++)
      canvas
        .rect(x + 3 + inwards * step, 30 - step, 1, 6, wood[0])
        .rect(x + 3 + inwards * step, 31 - step, 1, 4, wood[2]);
    bevel(canvas, x, 10, 7, 102, wood);
  }
  bevel(canvas, left - 8, 8, right - left + 23, 8, wood);
  const x = (left + right + 6) / 2;
  canvas
    .rect(x, 20, 1, 22, wood[5])
    .line(x, 40, x - 11, 50, wood[5])
    .line(x, 40, x + 11, 50, wood[5]);
  canvas
    .ellipse(x + 0.5, 19, 5, 5, coal[1])
    .ellipse(x + 0.5, 19, 4, 4, gold[2])
    .ellipse(x + 0.5, 19, 1.5, 1.5, coal[1]);
  block(canvas, x - 15, 50, 31, COURSE, 4);
  for (const across of [-11, 11]) canvas.rect(x + across, 50, 1, COURSE, wood[2]);
}

function ladder(canvas: Canvas, x: number, top: number): void {
  for (let y = top + 4; y < 106; y += 7) canvas.rect(x, y, 13, 3, wood[0]).rect(x, y, 13, 2, wood[4]);
  for (const rail of [x - 1, x + 11])
    canvas.rect(rail, top, 4, 109 - top, wood[0]).rect(rail + 1, top + 1, 2, 107 - top, wood[3]);
}

function wagon(canvas: Canvas, x: number, foot: number): void {
  for (let tie = -4; tie < 300; tie += 13)
    canvas.rect(tie, foot - 3, 5, 7, wood[1]).rect(tie, foot - 3, 4, 6, wood[2]);
  for (const y of [foot - 2, foot + 1]) canvas.rect(0, y, 300, 1, stone[4]).rect(0, y + 1, 300, 1, stone[1]);
  for (const across of [9, 26, 17]) boulder(canvas, [x + across, foot - 20, 8, across === 17 ? 9 : 7], CUT);
  bevel(canvas, x, foot - 20, 36, 16, wood);
  bevel(canvas, x - 2, foot - 22, 40, 5, stone, 2);
  for (const across of [8, 28])
    canvas
      .ellipse(x + across, foot - 3, 5, 5, coal[1])
      .ellipse(x + across, foot - 3, 3, 3, stone[2])
      .pixel(x + across - 1, foot - 4, stone[5]);
}

function quarry(): Canvas {
  const canvas = blankBackdrop();
  workings(canvas);
  ground(canvas, 103, ['#604c64', '#b09c98', '#a69092', '#9c868c', '#927c86', '#887280', '#7c6678']);
  strew(90, 122, 4, (x, y) => {
    if (noise(x / 50, y / 20, 3) > 0.4)
      canvas.stamp(grid(y < 150 ? '54 11' : '.554. 54443 .1111', {}, CUT), x, y);
  });
  ladder(canvas, 440, 26);
  hoist(canvas, 190, 280);
  wagon(canvas, 150, 118);
  glow(canvas, [240, 70, 60, 44], gold[4]);
  sunbeam(canvas, 296, 44, 0.25, 140, gold[5]);
  mounds(canvas, { top: CUT, side: ROCK, worn: stone, trim: grid('.554. 44332 .2211', {}, stone) });
  boulder(canvas, [250, 168, 12, 9], CUT);
  boulder(canvas, [12, 150, 24, 20], CUT);
  crystals(canvas, 458, 146, 30, RAMPS.volt);
  crystals(canvas, 10, 214, 34, RAMPS.volt);
  return canvas;
}

export const pictures: Pictures = { 'backdrops/quarry': quarry };
