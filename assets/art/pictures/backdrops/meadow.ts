import type { Canvas, Pictures } from '../../../../src/renderer/paint/Canvas';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';
import { cloud, peak, pineRow, sky } from './distance';
import { flowerBed, grassTrim, ground, mounds, tufts } from './ground';
import { leaves, hedgerow, NEAR_LEAVES, trunk } from './scenery';

const HAZY_LEAVES: Ramp = ['#3d8070', '#3d8070', '#468e70', '#56a272', '#70b878', '#92cc86'];
const TREES = [
  [62, 80, 17],
  [152, 84, 14],
  [100, 82, 19],
  [24, 74, 23],
  [446, 80, 17],
] as const;

function meadow(): Canvas {
  const canvas = sky(['#5aa6e0', '#6eb8e8', '#88caee', '#a6dcf0', '#c6ecee', '#e6f6e4'], 13);
  cloud(canvas, 254, 27, 0.85);
  cloud(canvas, 388, 24, 0.6);
  cloud(canvas, 190, 16, 0.45);
  for (const x of [40, 150, 320, 470])
    peak(canvas, { x, top: 43, slope: 0.5, faces: ['#aacde2', '#9cbfdc'], seed: x });
  peak(canvas, { x: 236, top: 27, slope: 0.68, faces: ['#92b6d8', '#7c9ec8'], seed: 3, snow: 11 });
  peak(canvas, { x: 424, top: 32, slope: 0.62, faces: ['#92b6d8', '#7c9ec8'], seed: 5, snow: 11 });
  canvas.shade((x, y) => (y > 68 + Math.sin(x / 47 + 1) * 5 + Math.sin(x / 19) * 2 ? '#7cb8b0' : undefined));
  pineRow(canvas, 70, ['#72b0a8', '#66a4a2']);
  pineRow(canvas, 78, ['#5ea494', '#4c908a']);
  hedgerow(canvas, 99, HAZY_LEAVES);
  for (const [x, y, radius] of TREES) {
    canvas.rect(x - 2, y, 5, 105 - y, '#4a5a50').rect(x - 2, y, 2, 105 - y, '#6c7458');
    leaves(canvas, [x, y, radius * 1.15, radius], HAZY_LEAVES, radius > 16 ? 7 : 6);
  }
  ground(canvas, 101, ['#6fb56c', '#b4dc80', '#a2d470', '#8ccb5e', '#7dc15a', '#6fb756', '#62ab52']);
  tufts(canvas, 170, RAMPS.grass);
  for (const [x, y] of [
    [24, 136],
    [450, 144],
    [240, 200],
  ] as const)
    flowerBed(canvas, x, y, RAMPS.snow);
  for (const [x, y] of [
    [226, 124],
    [270, 150],
  ] as const)
    flowerBed(canvas, x, y, RAMPS.pink);
  for (const [x, y] of [
    [258, 186],
    [40, 160],
  ] as const)
    flowerBed(canvas, x, y, RAMPS.gold);
  mounds(canvas, { top: RAMPS.grass, side: RAMPS.wood, worn: RAMPS.sand, trim: grassTrim(RAMPS.grass) });
  leaves(canvas, [0, 212, 26, 22], NEAR_LEAVES, 7);
  trunk(canvas, 474, 134, 7, 62);
  return leaves(canvas, [482, 14, 52, 40], RAMPS.leaf, 10);
}

export const pictures: Pictures = { 'backdrops/meadow': meadow };
