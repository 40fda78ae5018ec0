import { grid, type Canvas, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { hash, noise } from '../../../../src/renderer/paint/noise';
import { RAMPS, WHITE, type Ramp } from '../../../../src/renderer/paint/palette';
import { blankBackdrop, cloud, peak, pine, pineRow, sky } from './distance';
import { flowerBed, grassTrim, ground, GROUND_SHADOW, mounds, strew, tufts } from './ground';
import { boulder, crags } from './scenery';

const TURF: Ramp = ['#3c4a44', '#56684c', '#748c58', '#90a864', '#b0c078', '#d4dc98'];
const GRANITE: Ramp = ['#3a3450', '#5c5470', '#7e768c', '#a098a4', '#c4bcbc', '#e4dcd0'];

function waterfall(canvas: Canvas, left: number, top: number, foot: number): void {
  for (let y = top; y < foot; y++) {
    for (let x = 0; x < 11; x++) {
      const streak = noise(x / 1.2, y / 9, 3);
      canvas.pixel(left + x, y, streak > 0.62 ? WHITE : RAMPS.water[streak > 0.3 ? 4 : 3]);
    }
  }
  for (let x = -4; x < 17; x += 4)
    canvas.ellipse(left + x, foot - 2 - hash(x, 1) * 3, 5, 4, x % 8 ? RAMPS.water[5] : WHITE);
}

function mountain(): Canvas {
  const canvas = sky(['#4678cc', '#5a90dc', '#76aae6', '#98c4ee', '#c0dcf2', '#ecf0f0'], 13);
  cloud(canvas, 310, 20, 0.6);
  for (const x of [20, 110, 190, 330, 440]) {
    peak(canvas, {
      x,
      top: 30 + hash(x, 1) * 12,
      slope: 0.75,
      faces: ['#b0c4e6', '#9cb0dc'],
      seed: x,
      snow: 10,
    });
  }
  peak(canvas, { x: 392, top: 18, slope: 0.85, faces: ['#8c9ccc', '#7080b8'], seed: 8, snow: 20 });
  peak(canvas, { x: 246, top: 6, slope: 0.9, faces: ['#8c9ccc', '#7080b8'], seed: 3, snow: 27 });
  for (const [left, size] of [
    [130, 0.9],
    [262, 1],
    [370, 0.8],
    [200, 0.6],
  ] as const)
    cloud(canvas, left, 88, size);
  pineRow(canvas, 83, ['#6c9ca8', '#5a889c']);
  const brow = (x: number): number => 52 + Math.max(0, x - 50) ** 2 * 0.008 + noise(x / 8, 4) * 5;
  for (let x = 4; x < 112; x += 11) pine(canvas, x, Math.round(brow(x)) - 15, 20, ['#4c8c80', '#38706c']);
  crags(canvas, GRANITE, 13, (x, y) => (y > brow(x) && y < 112 ? 3.9 - (y - 55) / 45 : undefined));
  waterfall(canvas, 34, 56, 104);
  ground(canvas, 102, ['#7c9470', '#c4d090', '#b0c47c', '#9cb86c', '#8cac62', '#7ca05a', '#6c9254']);
  canvas.shade((x, y) => {
    const bare = y > 110 ? noise(x / 34, y / 8, 6) + noise(x / 4, y / 2, 2) * 0.1 : 0;
    return bare > 0.82 ? (bare > 0.86 ? '#b8b498' : TURF[2]) : undefined;
  });
  tufts(canvas, 110, TURF);
  strew(46, 114, 4, (x, y) => canvas.stamp(grid(y < 150 ? '43 21' : '.443. 44332 .2211', {}, GRANITE), x, y));
  flowerBed(canvas, 250, 192, RAMPS.blue);
  flowerBed(canvas, 236, 140, RAMPS.snow);
  for (const rock of [
    [214, 112, 14, 11],
    [232, 115, 7, 5],
    [14, 146, 20, 18],
    [268, 166, 9, 7],
  ] as const)
    boulder(canvas, rock, GRANITE);
  mounds(canvas, { top: TURF, side: GRANITE, worn: GRANITE, trim: grassTrim(TURF) });
  const pines = blankBackdrop().rect(464, 120, 7, 20, RAMPS.wood[1]).rect(464, 128, 3, 12, RAMPS.wood[2]);
  pine(pines, 467, 30, 96, [RAMPS.pine[3], RAMPS.pine[2]]);
  pines.shade((x, y) => {
    const needles = pines.opacityAt(x, y) > 0 && y < 126;
    const row = (y - 30 + Math.round(noise(x / 2, 3) * 5)) % 16;
    return needles && (row < 3 || row > 12) ? RAMPS.pine[(row < 3 ? 1 : 3) + Number(x < 467)] : undefined;
  });
  canvas.ellipse(468, 140, 26, 4, GROUND_SHADOW, 0.3).stamp(pines.outline(RAMPS.pine[0]), 0, 0);
  boulder(canvas, [0, 216, 26, 26], GRANITE);
  return canvas;
}

export const pictures: Pictures = { 'backdrops/mountain': mountain };
