import { grid, type Canvas, type Pictures } from '../../../../../src/renderer/paint/Canvas';
import { hash, noise } from '../../../../../src/renderer/paint/noise';
import { RAMPS, tone, type Ramp } from '../../../../../src/renderer/paint/palette';
import { clockTower, hillHouse } from '../../farShore/hillTown';
import { LAVENDER, LIMESTONE, SAGE } from '../../farShore/ramps';
import { beehive, cypress } from '../../farShore/props';
import { blankBackdrop, cloud, peak, sky } from '../distance';
import { ground, mounds, tufts } from '../ground';
import { glow } from '../scenery';
import { distant, stand } from './parts';

const TURF: Ramp = ['#3c4438', '#647448', '#889c58', '#a8b868', '#c4cc7c', '#e4e4a0'];
const AIR = '#e8c8d0';
const HORIZON = 82;

/** Rows that run towards the town. */
function field(canvas: Canvas): void {
  canvas.shade((x, y) => {
    if (y < HORIZON || y > 142) return undefined;
    const near = y - HORIZON + 14;
    const row = ((x - 250) / near) * 1.15 + 100 + (noise(x / 2, y / 2, 2) - 0.5) * 0.12;
    const across = row % 1;
    if (across > 0.84) return y < 92 ? '#b8a4c0' : across > 0.92 ? '#c8b890' : SAGE[2];
    const light = across < 0.14 ? 3 : across < 0.42 ? 4 : across < 0.68 ? 3 : 2;
    return tone(LAVENDER, light + Number(y < 90 && light < 4) + Number(y > 100 && hash(x, y >> 1) > 0.93));
  });
}

function bush(canvas: Canvas, x: number, foot: number, size: number): void {
  const stalks = blankBackdrop();
  for (const share of [1, 0.75, 0.5]) {
    for (let turn = 0.35; turn < 2.85; turn += 4.2 / size / share) {
      const reach = size * share * (0.88 + hash(turn * 99, x) * 0.24);
      const [tipX, tipY] = [
        Math.round(x + Math.cos(turn) * reach),
        Math.round(foot - Math.sin(turn) * reach),
      ];
      stalks.line(x + Math.cos(turn) * 5, foot, tipX, tipY, SAGE[hash(tipX, tipY) > 0.5 ? 3 : 2]);
      stalks.stamp(grid('.5. 543 443 432 332 .2.', {}, LAVENDER), tipX - 1, tipY - 4);
    }
  }
  canvas.stamp(stalks.outline(LAVENDER[1]), 0, 0);
}

function lavender(): Canvas {
  const canvas = sky(['#7c88d4', '#9498dc', '#b4a8dc', '#dcb8d4', '#f8ccc0', '#fce4b4'], 14);
  glow(canvas, [206, 62, 40, 34], '#fff4c8');
  canvas.ellipse(206, 62, 10, 10, '#fff8dc');
  cloud(canvas, 300, 24, 0.7, ['#fce8e4', '#dcb4d4']);
  cloud(canvas, 160, 26, 0.5, ['#fce8e4', '#dcb4d4']);
  for (const [x, top] of [
    [70, 50],
    [400, 46],
  ] as const)
    peak(canvas, { x, top, slope: 0.24, faces: ['#c4acd4', '#ac9ccc'], seed: x });
  canvas.shade((x, y) => (y > 80 - 17 * Math.exp(-(((x - 266) / 46) ** 2)) ? '#a8ac98' : undefined));
  canvas.stamp(distant(clockTower(), 4, AIR, 0.35), 250, 19);
  for (const [x, y] of [
    [238, 57],
    [276, 56],
    [226, 66],
    [258, 63],
    [288, 65],
  ] as const)
    canvas.stamp(distant(hillHouse(LIMESTONE, LAVENDER, LAVENDER), 5, AIR, 0.35), x, y);
  for (const x of [20, 32, 150, 216, 247, 310, 319, 430])
    canvas.stamp(distant(cypress(), 2.4, AIR, 0.3), x, 64);
  field(canvas);
  const lawn = blankBackdrop();
  ground(lawn, 126, ['#748458', '#ccd088', '#bcc878', '#b0c070', '#a8b868', '#98ac60', '#889c58']);
  canvas.stamp(lawn, 0, 0);
  tufts(canvas, 90, TURF, 136);
  const sprig = grid('..4.... 4.3..4. 3.g..3. g.g.g.. .GgGg..', { g: SAGE[3], G: SAGE[2] }, LAVENDER);
  mounds(canvas, { top: TURF, side: LIMESTONE, worn: RAMPS.sand, trim: sprig });
  stand(canvas, beehive(), 238, 142);
  stand(canvas, beehive(), 18, 146);
  bush(canvas, 468, 152, 32);
  bush(canvas, 4, 216, 38);
  bush(canvas, 262, 204, 18);
  return canvas;
}

export const pictures: Pictures = { 'backdrops/lavender': lavender };
