import { Canvas, type Pictures } from '../../../../../src/renderer/paint/Canvas';
import { hash } from '../../../../../src/renderer/paint/noise';
import { INK, RAMPS, tone } from '../../../../../src/renderer/paint/palette';
import { arch, pipe } from '../../farShore/fittings';
import { beam, cylinder, planks, turned, wall } from '../../farShore/masonry';
import { COPPER, IRON } from '../../farShore/ramps';
import { blankBackdrop, cloud, sky } from '../distance';
import { bevel, floor } from '../rooms';
import { daises, stand } from './parts';

const { slate, snow, gold, cream, water, red, wood } = RAMPS;

function storm(): Canvas {
  const view = sky(['#404c78', '#50608c', '#68809c', '#88a4b4', '#487090', '#3c6084'], 13);
  for (let left = -20; left < 480; left += 70)
    cloud(view, left, 26 + (left % 3) * 4, 0.9, ['#8890b4', '#5c648c']);
  for (let drop = 0; drop < 260; drop++) {
    const [x, y] = [Math.floor(hash(drop, 1) * 480), Math.floor(hash(drop, 2) * 80)];
    view.line(x, y, x - 2, y + 5, '#a8c4d8');
  }
  for (const x of [444, 445])
    view
      .line(x, 26, x - 7, 38, gold[5])
      .line(x - 7, 38, x + 1, 40, gold[5])
      .line(x + 1, 40, x - 8, 56, gold[5]);
  return view;
}

function barometer(canvas: Canvas, x: number, y: number): void {
  canvas.ellipse(x + 3, y + 3, 34, 34, INK, 0.3).ellipse(x, y, 34, 34, gold[0]);
  canvas.ellipse(x, y, 33, 33, (across, down) => {
    const [right, below] = [across + 0.5 - x, down + 0.5 - y];
    const [far, turn] = [Math.hypot(right, below), Math.atan2(right, -below)];
    if (far > 29) return gold[right + below < 0 ? 4 : 2];
    if (far > 28) return gold[1];
    if (Math.abs(turn) > 2.2) return cream[4];
    if (far > 23 && far < 26.5)
      return tone([slate[2], water[3], water[4], gold[3], red[4]], (turn + 2.2) / 0.88);
    return far > 19 && far < 22 && (turn + 9) % 0.22 < 0.06 ? INK : cream[4];
  });
  cloud(canvas, x - 13, y + 19, 0.32, [snow[2], snow[1]]);
  for (const shift of [0, 1]) canvas.line(x + 6, y + 2 + shift, x - 20, y - 9 + shift, red[2]);
  canvas.ellipse(x, y, 3.5, 3.5, gold[1]).ellipse(x, y, 2.5, 2.5, gold[4]);
}

function thermometer(canvas: Canvas, x: number, level: number, liquid: string): void {
  bevel(canvas, x - 6, 20, 13, 56, wood);
  canvas
    .rect(x - 1, 25, 3, 42, snow[4])
    .rect(x - 1, level, 3, 68 - level, liquid)
    .ellipse(x + 0.5, 68, 3.5, 3.5, liquid);
  for (let y = 27; y < 63; y += 4) canvas.rect(x + 2, y, 2, 1, wood[1]);
}

function bucket(): Canvas {
  const picture = turned(new Canvas(22, 20), 11, 5, 14, IRON, (down) => 9 - down * 2.5);
  return picture
    .ellipse(11, 5, 9, 3, IRON[5])
    .ellipse(11, 5, 7.5, 2, water[3])
    .rect(9, 4, 4, 1, water[5])
    .outline(IRON[0]);
}

function weatherStation(): Canvas {
  const canvas = wall(blankBackdrop(), [0, 0, 480, 104], slate, (x, y) =>
    Math.max(2, Math.min(3, planks(x >> 1, y >> 2))),
  );
  const view = storm();
  for (const x of [38, 134, 346, 442]) {
    arch(canvas, x, 7, 35, 78, slate[0]);
    arch(canvas, x, 8, 34, 78, snow[3]);
    arch(canvas, x, 12, 30, 76, (across, down) =>
      Math.abs(across - x + 0.5) === 14.5 || down === 44 ? snow[2] : view.colourAt(across, down),
    );
  }
  beam(canvas, [0, 78, 480, 4], snow);
  for (let x = 0; x < 480; x += 24) bevel(canvas, x, 82, 25, 22, snow, 2);
  for (const x of [85, 181, 296, 393]) pipe(canvas, x, 4, 103, COPPER);
  wall(canvas, [0, 0, 480, 5], COPPER, (_, y) => 4 - y);
  barometer(canvas, 240, 44);
  thermometer(canvas, 195, 44, red[3]);
  thermometer(canvas, 285, 34, water[2]);
  floor(canvas, 36, 22, false, ({ column, row, onJoint }) =>
    onJoint ? '#88a4b8' : (column + row) & 1 ? '#c4d8dc' : '#a8c4d0',
  );
  daises(canvas, COPPER, (out, turn) => {
    const point = Math.abs(((turn * 8 + 0.5) % 1) - 0.5);
    if (out > 0.86) return slate[out > 0.93 ? 2 : 4];
    return out < 0.8 - point * 1.3 ? snow[(turn * 8) % 1 < 0.5 ? 4 : 2] : slate[5];
  });
  for (const [x, foot] of [
    [246, 146],
    [460, 140],
    [14, 158],
  ] as const) {
    canvas.ellipse(x + 4, foot, 22, 4, water[4], 0.6);
    stand(canvas, bucket(), x, foot);
    for (const up of [28, 44]) cylinder(canvas, [x - 1, foot - up, 2, 3], water);
  }
  return canvas;
}

export const pictures: Pictures = { 'backdrops/weather-station': weatherStation };
