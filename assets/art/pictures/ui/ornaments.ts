import { Canvas, grid, sheet, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { hash } from '../../../../src/renderer/paint/noise';
import { INK, RAMPS, WHITE, type Ramp } from '../../../../src/renderer/paint/palette';
import { blade } from '../title/blades';

const SPRIG = '......www www..wwww wwww.www. .www.w... ...ww.... ....w.... ....w....';
const PAW = '..ww.ww.. ..ww.ww.. w.......w ww.www.ww ..wwwww.. .wwwwwww. ..ww.ww..';

/** Light and shade only, so that it lies over any colour. */
function wallpaper(): Canvas {
  const canvas = new Canvas(480, 270);
  for (let row = 0; row < 12; row++) {
    const motif = grid(row % 2 ? PAW : SPRIG, { w: WHITE });
    for (let x = (row % 2) * 16 - 4; x < 480; x += 32) canvas.stamp(motif, x, 34 + row * 18, 0.1);
  }
  for (const [tallest, seed] of [
    [78, 1],
    [44, 2],
  ] as const) {
    const grass = new Canvas(480, 270);
    for (let x = 0; x < 484; x += 6) {
      const shape = {
        x,
        foot: 250,
        height: tallest * (0.45 + 0.55 * hash(x, seed)),
        width: 5,
        lean: (hash(x, seed + 5) - 0.4) * 30,
      };
      blade(grass, shape, [INK, INK, INK, INK]);
    }
    canvas.stamp(grass, 0, 0, 0.2);
  }
  return canvas;
}

function rayAt(x: number, y: number, count: number, turn: number): boolean {
  return ((Math.atan2(y, x) / (2 * Math.PI)) * count + count + turn) % 1 < 0.5;
}

function halo(): Canvas {
  return new Canvas(64, 64)
    .ellipse(32, 32, 32, 32, RAMPS.cream[2])
    .ellipse(32, 32, 31, 31, (x, y) => (rayAt(x - 31.5, y - 31.5, 12, 0.25) ? RAMPS.gold[4] : RAMPS.cream[3]))
    .ellipse(32, 32, 20, 20, RAMPS.gold[5], 0.7);
}

function rays(): Canvas {
  const [side, frames] = [176, 6];
  return sheet(
    Array.from({ length: frames }, (_, frame) => {
      const canvas = new Canvas(side, side);
      const middle = side / 2;
      for (const radius of [88, 74, 60, 48]) {
        const shader = (x: number, y: number): string | undefined =>
          rayAt(x - middle + 0.5, y - middle + 0.5, 12, 1 - frame / frames) ? RAMPS.gold[3] : undefined;
        canvas.ellipse(middle, middle, radius, radius, shader, 0.2);
      }
      return canvas
        .ellipse(middle, middle, 44, 44, RAMPS.gold[4], 0.35)
        .ellipse(middle, middle, 37, 37, RAMPS.gold[5], 0.5);
    }),
    3,
  );
}

/** A round sign, 30 pixels across, with a mark at twice its typed size. */
function sign(ramp: Ramp, rows: string): Canvas {
  const mark = grid(rows, { w: WHITE });
  const canvas = new Canvas(30, 30)
    .ellipse(15, 15, 15, 15, INK)
    .ellipse(15, 15, 14, 14, WHITE)
    .ellipse(15, 15, 12, 12, ramp[1])
    .ellipse(15, 14, 11.5, 11, ramp[2]);
  for (const [drop, colour] of [
    [1, ramp[0]],
    [0, WHITE],
  ] as const) {
    canvas.shade((x, y) =>
      mark.opacityAt((x - 15 + mark.width) >> 1, (y - 14 - drop + mark.height) >> 1) ? colour : undefined,
    );
  }
  return canvas;
}

/** A bound book with a sprig on its cover. */
function cover(ramp: Ramp): Canvas {
  return new Canvas(30, 38)
    .rect(3, 30, 25, 6, RAMPS.cream[4])
    .rect(3, 33, 25, 1, RAMPS.cream[2])
    .rect(2, 36, 27, 1, ramp[1])
    .rect(2, 1, 27, 30, ramp[3])
    .rect(2, 1, 27, 1, ramp[4])
    .rect(2, 30, 27, 1, ramp[1])
    .rect(1, 2, 4, 34, ramp[2])
    .rect(5, 2, 1, 28, ramp[1])
    .rect(1, 6, 4, 2, RAMPS.gold[3])
    .rect(1, 24, 4, 2, RAMPS.gold[3])
    .ellipse(17.5, 14.5, 8.5, 8.5, RAMPS.gold[3])
    .ellipse(17.5, 14.5, 7.5, 7.5, ramp[1])
    .stamp(grid(SPRIG, { w: RAMPS.gold[4] }), 13, 11)
    .rect(20, 31, 3, 6, RAMPS.red[3])
    .outline(ramp[0]);
}

const SATCHEL = `
  .......222222.......
  ......21....12......
  ......2......2......
  ..4555555555555543..
  .454444444444444432.
  .444414444444414432.
  .444424444444424432.
  .444424444444424332.
  .344424444444424332.
  .233yYy333333yYy321.
  .311y1y111111y1y112.
  .322yyy222222yyy222.
  33333233333333233322
  43333233444333233322
  43333333333333333322
  43333333333333333222
  .333333333333333222.
  ..2222222222222211..`;

function outlined(picture: Canvas, colour: string): Canvas {
  return new Canvas(picture.width + 2, picture.height + 2).stamp(picture, 1, 1).outline(colour);
}

export const pictures: Pictures = {
  'ui/wallpaper': wallpaper,
  'ui/halo': halo,
  'ui/rays': rays,
  'ui/twinkle': () =>
    grid(
      '....4.... ....4.... ....5.... ...555... 445555544 ...555... ....5.... ....4.... ....4....',
      {},
      RAMPS.gold,
    ),
  'ui/sign-done': () => sign(RAMPS.moss, '......ww .....www ww..www. wwwwww.. .wwww... ..ww....'),
  'ui/sign-question': () => sign(RAMPS.water, '.wwww. ww..ww ....ww ...ww. ..ww.. ...... ..ww..'),
  'ui/sign-warning': () => sign(RAMPS.amber, 'ww ww ww ww ww .. ww'),
  'ui/sign-error': () => sign(RAMPS.red, 'w....w ww..ww .wwww. ..ww.. .wwww. ww..ww w....w'),
  'ui/cover-green': () => cover(RAMPS.leaf),
  'ui/cover-red': () => cover(RAMPS.roof),
  'ui/cover-blue': () => cover(RAMPS.slate),
  'ui/satchel': () =>
    outlined(grid(SATCHEL, { y: RAMPS.gold[3], Y: RAMPS.gold[5] }, RAMPS.wood), RAMPS.wood[0]),
  'ui/acorn': () =>
    outlined(
      grid(
        '...1... .33322. 3332221 .yYyyo. .yyyyo. ..yoo..',
        { y: RAMPS.gold[3], Y: RAMPS.gold[5], o: RAMPS.gold[2] },
        RAMPS.wood,
      ),
      RAMPS.wood[0],
    ),
};
