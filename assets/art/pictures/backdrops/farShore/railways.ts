// The engine shed, and the tunnel that leads out of it.
import { Canvas, grid, type Pictures } from '../../../../../src/renderer/paint/Canvas';
import { hash, noise } from '../../../../../src/renderer/paint/noise';
import { INK, RAMPS, tone, type Ramp } from '../../../../../src/renderer/paint/palette';
import { arch, clockFace } from '../../farShore/fittings';
import { beam, cylinder, fill, turned } from '../../farShore/masonry';
import { mailbags, signal } from '../../farShore/props';
import { fanlight } from '../../farShore/railTown';
import { BOTTLE_GREEN, BRICK, IRON, LIMESTONE, TAR } from '../../farShore/ramps';
import { wagon } from '../../farShore/vehicles';
import { blankBackdrop } from '../distance';
import { ground, mounds, strew } from '../ground';
import { bevel, byDayAndNight, floor } from '../rooms';
import { boulder, crags, glow, sunbeam } from '../scenery';
import { blockwork, daises, hangingLamp, stand, track } from './parts';

const { gold, red, fire, coal, wood, slate } = RAMPS;
const ROCK: Ramp = ['#20141f', '#38202c', '#543038', '#744440', '#985c4c', '#bc8060'];
const BALLAST: Ramp = ['#2c2030', '#4c3c48', '#6c5860', '#887070', '#a48c84', '#c4ac9c'];

const YARD = {
  day: {
    sky: ['#80bce8', '#a0d0e8', '#c4e0e0', '#f0e8cc'],
    hills: '#d8a094',
    sand: '#e4b484',
    glass: undefined,
  },
  night: {
    sky: ['#1a2050', '#222c64', '#2c3c78', '#3a5088'],
    hills: '#3c3058',
    sand: '#54446c',
    glass: ['#1a2050', '#222c64', '#3a5088'],
  },
} as const;

/** An engine, head on. */
function engine(paint: Ramp): Canvas {
  const picture = new Canvas(62, 78);
  bevel(picture, 6, 18, 50, 42, paint);
  for (const x of [10, 43]) picture.rect(x, 23, 9, 8, gold[4]);
  beam(picture, [3, 15, 56, 4], TAR);
  turned(picture, 31, 2, 22, TAR, (down) => (down < 0.25 ? 8 : 5));
  cylinder(picture, [22, 3, 18, 2], gold);
  picture.ellipse(31, 41, 20, 20, INK).ellipse(31, 41, 19, 19, (x, y) => gold[x + y < 70 ? 4 : 2]);
  picture.ellipse(31, 41, 17, 17, (x, y) => tone(TAR, 5 - Math.hypot(x - 24, y - 33) / 7));
  picture.ellipse(31, 41, 7, 7, gold[1]).ellipse(31, 41, 6, 6, gold[4]).ellipse(30, 40, 3.5, 3.5, gold[5]);
  for (const x of [8, 48]) cylinder(picture, [x, 62, 6, 15], IRON);
  fill(picture, [13, 66, 36, 10], (x, y) =>
    Math.abs(x - 17.5) < 19 - y * 0.6 ? red[x % 4 < 2 ? 3 : 0] : undefined,
  );
  beam(picture, [2, 59, 58, 7], red);
  for (const x of [10, 52])
    picture.ellipse(x, 62, 4.5, 4.5, IRON[1]).ellipse(x - 0.5, 61.5, 3.4, 3.4, IRON[4]);
  return picture.outline(INK);
}

/** Rails that come towards the viewer from a bay. */
function siding(canvas: Canvas, x: number, bottom: number): void {
  const at = (offset: number, y: number): number => 240 + ((x + offset - 240) * (y + 30)) / 134;
  for (let y = 106; y < bottom; y += (y - 60) / 9)
    canvas.rect(
      Math.round(at(-26, y)),
      Math.round(y),
      Math.round(at(26, y) - at(-26, y)),
      y > 150 ? 4 : 2,
      wood[1],
      0.7,
    );
  for (const offset of [-20, 20])
    for (let y = 103; y < bottom; y++)
      canvas.rect(at(offset, y) - 1, y, 4, 1, IRON[1]).rect(at(offset, y) - 1, y, 2, 1, IRON[5]);
}

function roundhouse(isNight: boolean): Canvas {
  const yard = YARD[isNight ? 'night' : 'day'];
  const canvas = blockwork(blankBackdrop(), BRICK, 12, 5, () => 2.6);
  floor(canvas, 44, 26, false, ({ column, row, onJoint }) =>
    onJoint ? '#646478' : hash(column, row) > 0.5 ? '#9090a0' : '#888898',
  );
  for (const x of [24, 132, 240, 348, 456]) {
    canvas.rect(x - 38, 46, 76, 57, LIMESTONE[2]);
    fill(canvas, [x - 34, 46, 68, 57], (across, y) =>
      y > 47 ? yard.sand : y > 26 + noise((x + across) / 14, 0) * 18 ? yard.hills : tone(yard.sky, y / 11),
    );
    fanlight(canvas, x, 44, 40, yard.glass);
    beam(canvas, [x - 41, 43, 82, 4], BOTTLE_GREEN);
    cylinder(canvas, [x + 50, 0, 8, 104], BOTTLE_GREEN);
    for (const y of [40, 98]) cylinder(canvas, [x + 48, y, 12, 6], BOTTLE_GREEN);
    siding(canvas, x, canvas.height);
  }
  for (const [x, paint] of [
    [24, slate],
    [240, BOTTLE_GREEN],
    [456, red],
  ] as const)
    stand(canvas, engine(paint), x, 112);
  for (let puff = 0; puff < 5; puff++) {
    const [x, y, radius] = [241 + puff * puff * 1.6, 31 - puff * 6, 4 + puff * 1.5];
    canvas
      .ellipse(x, y, radius * 1.25, radius, '#c8c8dc')
      .ellipse(x - 1, y - 1.5, radius, radius * 0.8, '#f8f8fc');
  }
  clockFace(canvas, 294, 24, 11);
  if (!isNight) sunbeam(canvas, 330, 34, -0.4, 160, gold[5]);
  daises(canvas, BOTTLE_GREEN, (out, turn, x, y) => {
    if (out > 0.88) return Math.floor(turn * 40) % 2 ? gold[3] : TAR[2];
    const across = Math.abs(y + 0.5);
    if (across > 4 && across < 6) return IRON[y === -6 || y === 4 ? 5 : 2];
    return wood[(x + 99) % 9 === 0 ? 3 : 4];
  });
  return canvas;
}

function bore(canvas: Canvas): void {
  arch(canvas, 244, 8, 62, 106, (x, y) => {
    const turn = y > 70 ? y / 9 : Math.atan2(70 - y, x - 244) * 7;
    return turn % 1 < 0.1 ? BALLAST[1] : BALLAST[Math.floor(turn) % 2 ? 4 : 3];
  });
  [BRICK[1], ROCK[2], ROCK[1], ROCK[0], '#140e1a'].forEach((colour, ring) =>
    arch(canvas, 244 + ring * 2, 18 + ring * 10, 52 - ring * 9, 106, colour),
  );
  glow(canvas, [252, 84, 26, 24], gold[4]);
  canvas.ellipse(252, 84, 4, 4, gold[4]).ellipse(252, 84, 2.5, 2.5, gold[5]);
  canvas.line(246, 96, 226, 106, IRON[4]).line(258, 96, 268, 106, IRON[4]);
}

function coals(canvas: Canvas, x: number, y: number, rx: number): void {
  glow(canvas, [x, y - 2, rx * 1.9, rx * 0.8], fire[2]);
  canvas.ellipse(x, y, rx, rx / 4, fire[1]).ellipse(x, y, rx * 0.7, rx / 6, fire[3]);
  for (let rank = 0; rank < rx; rank++) {
    const [turn, far] = [rank * 2.4, Math.sqrt(rank / rx)];
    canvas.stamp(
      grid('.33. 3221 .11.', {}, coal),
      Math.round(x - 2 + Math.cos(turn) * far * rx),
      Math.round(y - 2 + (Math.sin(turn) * far * rx) / 4),
    );
  }
}

function tunnel(): Canvas {
  const canvas = blankBackdrop();
  crags(canvas, ROCK, 20, (x, y) =>
    y < 112 ? 1.6 + y / 80 + 1.5 * (1 - Math.abs(x - 330) / 260) : undefined,
  );
  bore(canvas);
  ground(canvas, 104, ['#4c3844', '#8c7068', '#806664', '#765c60', '#6c5458', '#604c54', '#54424c']);
  strew(110, 124, 4, (x, y) => {
    if (noise(x / 50, y / 20, 3) > 0.4)
      canvas.stamp(grid(y < 150 ? '43 11' : '.443. 43332 .1111', {}, BALLAST), x, y);
  });
  for (const x of [96, 408]) bevel(canvas, x, 0, 10, 107, wood, 2);
  bevel(canvas, -2, 0, 484, 8, wood, 2);
  track(canvas, 114);
  for (const x of [18, 68]) stand(canvas, wagon(), x, 116);
  stand(canvas, signal(), 176, 111);
  stand(canvas, mailbags(), 450, 110);
  for (const x of [150, 316, 446]) hangingLamp(canvas, x, 30, IRON);
  coals(canvas, 248, 152, 22);
  coals(canvas, 22, 146, 18);
  mounds(canvas, { top: BALLAST, side: ROCK, worn: RAMPS.stone, trim: grid('.443. 43322 .2211', {}, coal) });
  boulder(canvas, [470, 152, 22, 20], ROCK);
  return canvas;
}

export const pictures: Pictures = { ...byDayAndNight('roundhouse', roundhouse), 'backdrops/tunnel': tunnel };
