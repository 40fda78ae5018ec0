import { Canvas, grid, type Pictures } from '../../../../../src/renderer/paint/Canvas';
import { hash, noise } from '../../../../../src/renderer/paint/noise';
import { RAMPS, tone, type Ramp } from '../../../../../src/renderer/paint/palette';
import { stiltHouse } from '../../farShore/marshTown';
import { turned } from '../../farShore/masonry';
import { MUD, REED, SALT, TAR, VERDIGRIS } from '../../farShore/ramps';
import { blankBackdrop, cloud, sky } from '../distance';
import { grassTrim, ground, mounds, tufts } from '../ground';
import { distant } from './parts';

const { fur, roof, slate, pink, leaf, sand } = RAMPS;
const TURF: Ramp = ['#1f4048', '#346858', '#4c8864', '#62a072', '#80b87c', '#acd490'];
const LAGOON = ['#d8e8dc', '#b8d8d4', '#9cc4c8', '#84b0bc'];
const AIR = '#b4ccd0';

function reedClump(canvas: Canvas, x: number, foot: number, height: number, count: number): void {
  const clump = blankBackdrop();
  for (let rank = 0; rank < count; rank++) {
    const from = x + (rank - count / 2) * 1.6;
    const root = foot - Math.floor(Math.abs(rank - count / 2) * 0.5 + hash(rank, 4) * 3);
    const [lean, tall] = [(rank - count / 2) * 2 + hash(rank, x) * 6, height * (0.55 + hash(x, rank) * 0.45)];
    for (let up = 0; up < tall; up++)
      clump.rect(
        from + lean * (up / tall) ** 2,
        root - up,
        up < tall * 0.6 ? 2 : 1,
        1,
        tone(REED, 1.4 + (up / tall) * 2.6 + (rank % 2)),
      );
    if (rank % 3 === 1 && height > 20)
      clump.stamp(
        grid('.4. 432 432 432 432 321 .1.', {}, fur),
        Math.floor(from + lean - 1),
        Math.floor(root - tall - 2),
      );
  }
  canvas.ellipse(x, foot - 1, count * 1.3, 3, REED[1], 0.5);
  canvas.stamp(height > 40 ? clump.outline(REED[0]) : clump, 0, 0);
}

function puddle(canvas: Canvas, x: number, y: number, rx: number): void {
  const ry = rx / 5.5;
  canvas.ellipse(x, y - 1, rx + 2, ry + 1, MUD[2]).ellipse(x, y + 1, rx + 1, ry, TURF[4]);
  canvas.ellipse(x, y, rx, ry, (across, down) =>
    tone(LAGOON, 1.2 + (down - y + ry) / ry + (noise(across / 9, down) > 0.75 ? -1 : 0)),
  );
  canvas.stamp(grid('...pP... .44Pp43. 4443.332 .3332.2.', { p: pink[4], P: pink[3] }, leaf), x + 4, y - 2);
}

function marsh(): Canvas {
  const canvas = sky(['#7c98b8', '#8ca8c4', '#a0bccc', '#b8d0d4', '#d4e0d8', '#f0ecd4'], 13);
  for (const [left, base, size] of [
    [-10, 40, 1.2],
    [150, 22, 1.1],
    [312, 56, 0.7],
    [370, 24, 1.3],
  ] as const)
    cloud(canvas, left, base, size, ['#dce4ec', '#a8b8d0']);
  for (const [x, y] of [
    [232, 40],
    [246, 34],
    [259, 42],
  ] as const)
    canvas.stamp(grid('.ww...ww. w..w.w..w ....w....', { w: '#5c7494' }), x, y);
  canvas.shade((x, y) => (y > 72 - noise(x / 16, 0, 3) * 5 ? '#8cb0a8' : undefined));
  canvas.shade((x, y) =>
    y > 75 ? tone(LAGOON, (y - 75) / 8 + (noise(x / 22, y, 4) - 0.5) * 1.6) : undefined,
  );
  for (const [x, half] of [
    [20, 9],
    [36, 6],
    [428, 10],
    [446, 7],
    [462, 9],
  ] as const)
    turned(canvas, x, 78 - half, half, SALT, (down) => 1 + down * half * 1.2);
  for (const [x, foot, shrink, roofing] of [
    [268, 84, 3, VERDIGRIS],
    [206, 92, 2, slate],
  ] as const) {
    const house = distant(stiltHouse(TAR, roofing, roof), shrink, AIR, shrink * 0.15);
    canvas.stamp(house, x, foot - house.height);
    for (let down = 1; down < 9; down += 2)
      canvas.rect(x + 3 + (down % 3), foot + down, house.width - 6 - down, 1, '#6c94a4');
  }
  ground(canvas, 101, ['#54886c', '#94c088', '#84b680', '#72ac78', '#62a072', '#56946c', '#4c8864']);
  for (const x of [6, 34, 62, 150, 178, 296, 420]) reedClump(canvas, x, 106, 19, 11);
  tufts(canvas, 110, TURF);
  puddle(canvas, 238, 128, 30);
  puddle(canvas, 258, 172, 38);
  puddle(canvas, 36, 138, 34);
  mounds(canvas, { top: TURF, side: MUD, worn: sand, trim: grassTrim(REED) });
  reedClump(canvas, 464, 150, 78, 14);
  reedClump(canvas, 6, 218, 62, 11);
  return canvas;
}

export const pictures: Pictures = { 'backdrops/marsh': marsh };
