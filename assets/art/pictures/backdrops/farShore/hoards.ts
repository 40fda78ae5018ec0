// Where the Greycoats keep the post: a cider cellar, and their own sorting hall.
import { Canvas, type Pictures } from '../../../../../src/renderer/paint/Canvas';
import { hash } from '../../../../../src/renderer/paint/noise';
import { RAMPS, tone, type Ramp } from '../../../../../src/renderer/paint/palette';
import { arch } from '../../farShore/fittings';
import { beam, cylinder, fill } from '../../farShore/masonry';
import { mailbags } from '../../farShore/props';
import { BOTTLE_GREEN, IRON, OAK, PAPER } from '../../farShore/ramps';
import { appleCrate } from '../../farShore/structures';
import { blankBackdrop } from '../distance';
import { strew } from '../ground';
import { bevel, floor, ROOM_SHADOW } from '../rooms';
import { sunbeam } from '../scenery';
import { blockwork, cask, daises, envelope, hangingLamp, letterHeap, stand } from './parts';

const { wood, gold, red, slate, stone, blue, sand } = RAMPS;
const VAULT: Ramp = ['#241c2c', '#40343c', '#5c4c50', '#7c6864', '#9c887c', '#bcac94'];

function cellar(): Canvas {
  const canvas = blockwork(blankBackdrop(), VAULT, 20, 9, (x) => 2.9 - Math.abs(x - 244) / 260);
  floor(canvas, 34, 20, true, ({ column, row, onJoint }) =>
    onJoint ? '#54464c' : tone(['#807070', '#786868', '#887874'], hash(column, row) * 3),
  );
  for (const x of [-16, 114, 244, 374, 504]) {
    arch(canvas, x, 6, 58, 103, (across, y) => {
      const turn = y > 64 ? y / 10 : Math.atan2(64 - y, across - x) * 6;
      return VAULT[turn % 1 < 0.1 ? 1 : Math.floor(turn) % 2 ? 5 : 4];
    });
    arch(canvas, x, 15, 49, 103, VAULT[0]);
    arch(
      canvas,
      x + 2,
      20,
      45,
      103,
      (across, y) => VAULT[y % 8 === 0 || (across + 160 + (y & 8)) % 16 === 0 ? 0 : 1],
    );
    // The bay behind the foe is bare and lit, or a brown creature would be lost among the casks.
    if (x === 374) {
      arch(
        canvas,
        x + 2,
        20,
        45,
        103,
        (across, y) => VAULT[y % 8 === 0 || (across + (y & 8)) % 16 === 0 ? 3 : 4],
      );
      continue;
    }
    if (x === 244) canvas.stamp(cask(38), x - 39, 27);
    else
      for (const [across, top] of [
        [-46, 74],
        [-15, 74],
        [16, 74],
        [-31, 48],
        [0, 48],
      ] as const)
        canvas.stamp(cask(14), x + across, top);
    bevel(canvas, x - 44, 101, 88, 6, OAK);
  }
  for (const x of [49, 179, 309, 439]) hangingLamp(canvas, x, 34, IRON);
  letterHeap(canvas, 190, 116, 22, 18);
  stand(canvas, mailbags(), 284, 114);
  canvas.ellipse(246, 118, 14, 3, RAMPS.amber[3]).rect(240, 117, 6, 1, RAMPS.amber[5]);
  daises(canvas, IRON, (out, _, x, y) => (out > 0.9 ? wood[2] : wood[(x + y * 2 + 300) % 16 === 0 ? 3 : 4]));
  letterHeap(canvas, 468, 148, 26, 30);
  stand(canvas, appleCrate(), 14, 150);
  canvas.stamp(envelope(1), 240, 150).stamp(envelope(2), 262, 184);
  return canvas;
}

function pigeonholes(canvas: Canvas): void {
  canvas.rect(0, 0, 480, 104, slate[1]);
  for (let y = 2; y < 84; y += 12) {
    for (let x = 1; x < 480; x += 15) {
      canvas
        .rect(x - 1, y - 1, 15, 12, stone[2])
        .rect(x - 1, y - 1, 15, 1, stone[3])
        .rect(x + 1, y + 1, 12, 9, stone[0]);
      const count = Math.floor(hash(x, y) * 5);
      for (let rank = 0; rank < count; rank++)
        canvas.rect(
          x + 2 + Math.floor(hash(rank, x + y) * 2),
          y + 9 - rank * 2,
          9,
          1,
          hash(x + rank, y) > 0.75 ? sand[3] : PAPER[3],
        );
    }
  }
  for (let x = 0; x < 480; x += 30) bevel(canvas, x, 85, 31, 19, stone, 2);
  // Dust in the air keeps the wall behind the creatures quiet.
  canvas.rect(0, 0, 480, 104, stone[2], 0.35);
  for (const depth of [14, 38]) canvas.rect(0, 0, 480, depth, ROOM_SHADOW, 0.16);
}

/** The Dead Letter Office's sign: an envelope, struck out. */
function banner(canvas: Canvas, x: number): void {
  const cloth = fill(new Canvas(62, 76), [1, 0, 60, 74], (across, y) => {
    const hem = 62 + (30 - Math.abs(across - 29.5)) * 0.4;
    if (y > hem) return undefined;
    return across === 3 || across === 56 || Math.abs(y - hem + 4) < 0.6
      ? stone[4]
      : blue[across % 15 > 11 ? 1 : 2];
  });
  cloth.rect(17, 24, 28, 19, PAPER[4]).line(17, 24, 31, 35, PAPER[1]).line(44, 24, 31, 35, PAPER[1]);
  cloth.ellipse(31, 33, 22, 22, (across, y) =>
    Math.hypot(across - 30.5, y - 32.5) > 19 || Math.abs(across + y - 63) < 2 ? red[3] : undefined,
  );
  canvas.rect(x - 27, 0, 60, 66, ROOM_SHADOW, 0.35).stamp(cloth.outline(blue[0]), x - 31, 0);
}

function sortingHall(): Canvas {
  const canvas = blankBackdrop();
  pigeonholes(canvas);
  floor(canvas, 36, 22, false, ({ column, row, onJoint }) =>
    onJoint ? '#6c6c88' : (column + row) & 1 ? '#a4a4b4' : '#8c8ca4',
  );
  banner(canvas, 246);
  for (const x of [196, 444]) {
    canvas.rect(x - 7, 0, 14, 60, gold[0]);
    cylinder(canvas, [x - 6, 0, 12, 58], gold);
    for (const y of [20, 54]) cylinder(canvas, [x - 8, y, 16, 5], gold);
    for (let rank = 0; rank < 3; rank++) canvas.stamp(envelope(rank), x - 8 + (rank % 2) * 6, 62 + rank * 9);
    letterHeap(canvas, x, 116, 30, 22);
  }
  for (const x of [100, 304]) hangingLamp(canvas, x, 22, BOTTLE_GREEN);
  beam(canvas, [0, 0, 480, 3], IRON, 2);
  for (const x of [250, 270, 20]) stand(canvas, mailbags(), x, 112);
  sunbeam(canvas, 280, 40, 0.3, 140, '#e0e8ff');
  strew(22, 122, 5, (x, y, rank) => canvas.stamp(envelope(rank), x, y));
  daises(canvas, IRON, (out, _, x, y) => {
    if (Math.abs(out - 0.9) < 0.035 || Math.abs(out - 0.76) < 0.025) return blue[4];
    return out < 0.66 && Math.abs(y) < 8 && (y + 40 + Math.round(Math.sin(x / 6))) % 5 === 0
      ? blue[5]
      : PAPER[3];
  });
  letterHeap(canvas, 0, 214, 30, 30);
  return canvas;
}

export const pictures: Pictures = { 'backdrops/cellar': cellar, 'backdrops/sorting-hall': sortingHall };
