import { Canvas, grid, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { INK, RAMPS, tone, type Ramp } from '../../../../src/renderer/paint/palette';
import { CELL } from '../world/corners';
import { arch } from './fittings';
import { rails } from './grounds';
import { beam, boards, cylinder, fill, planks, roundness, shadow, turned, wall, type Box } from './masonry';
import { BOTTLE_GREEN, IRON, PAPER, TAR } from './ramps';

const { red, snow, wood, gold, slate, water, stone } = RAMPS;

function wheel(picture: Canvas, x: number, y: number, radius: number, paint: Ramp): void {
  picture.ellipse(x, y, radius, radius, INK).ellipse(x, y, radius - 1, radius - 1, (across, down) => {
    const [right, below] = [across + 0.5 - x, down + 0.5 - y];
    const far = Math.hypot(right, below);
    if (far > radius - 2.2) return paint[right + below < 0 ? 4 : 3];
    return Math.abs(Math.sin(Math.atan2(below, right) * 4)) * far < 2.6 ? paint[3] : paint[0];
  });
  picture.rect(x - 1, y - 1, 2, 2, gold[4]);
}

function glass(picture: Canvas, [x, y, width, height]: Box): void {
  picture.rect(x - 1, y - 1, width + 2, height + 2, TAR[1]).rect(x, y, width, height, water[2]);
  picture.rect(x, y + height - 2, width, 2, water[3]).line(x, y + 2, x + 2, y, water[4]);
}

/** A paddle steamer, heading right. */
function ferry(): Canvas {
  const picture = new Canvas(88, 60);
  const bow = (y: number): number => 86 - Math.abs(y - 38) ** 1.5 * 0.26;
  const stern = (y: number): number => 2 + (y - 40) ** 2 * 0.028;
  picture.shade((x, y) => {
    if (y < 30 || y > 56 || x < stern(y) || x > bow(y)) return undefined;
    const sheer = 43 - Math.max(0, x - 62) ** 2 * 0.011 - Math.max(0, 12 - x) ** 2 * 0.03;
    if (y < sheer) return y === 30 || x < stern(y) + 2 || x > bow(y) - 2 ? snow[3] : wood[y % 3 ? 4 : 3];
    if (y < sheer + 3) return snow[y < sheer + 1 ? 5 : 2];
    return y > 53 ? red[2] : slate[y < sheer + 6 ? 2 : 1];
  });
  wall(picture, [15, 26, 50, 14], snow, boards);
  shadow(beam(picture, [13, 20, 54, 7], slate, 4), [15, 27, 50, 2]);
  for (const x of [18, 26, 50, 58]) glass(picture, [x, 30, 5, 5]);
  picture.rect(48, 12, 15, 11, snow[3]);
  for (const x of [50, 57]) glass(picture, [x, 15, 4, 5]);
  beam(picture, [46, 9, 19, 4], red);
  cylinder(picture, [29, 3, 10, 21], gold);
  cylinder(picture, [29, 9, 10, 3], red);
  cylinder(picture, [28, 2, 12, 4], TAR);
  wheel(picture, 39, 47, 11, red);
  arch(picture, 39, 33, 14, 47, INK);
  arch(picture, 39, 34, 13, 46, (x, y) => {
    const far = Math.hypot(x - 38.5, y - 46);
    return far > 10.5
      ? red[3]
      : far < 4
        ? gold[3]
        : snow[Math.sin(Math.atan2(46 - y, x - 38.5) * 13) > 0.3 ? 1 : 4];
  });
  picture.rect(76, 20, 1, 17, wood[2]).stamp(grid('..3444 334444 ..2333', {}, gold), 70, 20);
  for (const x of [12, 19, 59, 66]) picture.rect(x, 48, 2, 2, gold[4]);
  picture.outline(INK);
  for (let x = 9; x < 68; x++)
    picture.rect(x, 57 - Number(x > 26 && x < 50 && x % 4 < 2), 1, x % 7 < 5 ? 2 : 1, water[5]);
  return picture;
}

export function locomotive(): Canvas {
  const picture = new Canvas(84, 52);
  turned(picture, 65, 4, 18, TAR, (down) => (down < 0.3 ? 6 : 3.6));
  cylinder(picture, [59, 3, 12, 2], gold);
  for (const [x, top] of [
    [48, 10],
    [36, 13],
  ] as const)
    turned(picture, x, top, 20 - top, gold, (down) => 4.4 * Math.sqrt(down + 0.05));
  fill(picture, [26, 18, 48, 18], (x, y) =>
    tone(x > 34 ? TAR : x % 12 === 10 ? gold : BOTTLE_GREEN, roundness(y / 8.5 - 1)),
  );
  picture
    .rect(74, 21, 2, 12, TAR[2])
    .rect(74, 16, 5, 6, gold[2])
    .rect(77, 17, 2, 4, gold[5])
    .rect(28, 27, 36, 1, gold[3]);
  wall(picture, [5, 12, 22, 25], BOTTLE_GREEN, (x) => (x === 0 ? 4 : x === 21 ? 1 : 3));
  shadow(beam(picture, [2, 5, 28, 8], IRON, 2), [5, 13, 22, 2]);
  for (const x of [8, 17]) glass(picture, [x, 16, 6, 7]);
  picture.rect(10, 27, 11, 5, gold[3]).rect(12, 29, 7, 1, gold[1]).rect(6, 38, 66, 6, TAR[1]);
  beam(picture, [2, 35, 76, 3], red);
  fill(picture, [72, 38, 11, 10], (x, y) => (x < y + 2 ? red[(x - y) & 1 ? 3 : 1] : undefined));
  for (const x of [16, 33, 50]) wheel(picture, x, 42, 8, red);
  wheel(picture, 66, 45, 5, red);
  beam(picture, [58, 37, 11, 5], IRON);
  picture.rect(15, 44, 38, 1, IRON[5]).rect(15, 45, 38, 1, IRON[2]).line(52, 44, 59, 40, IRON[5]);
  return picture.outline(INK);
}

/** A mail van, in the Greycoats' livery. */
export function wagon(): Canvas {
  const picture = new Canvas(50, 46).rect(1, 35, 48, 2, IRON[2]).rect(5, 36, 40, 4, TAR[1]);
  wall(picture, [3, 14, 44, 22], stone, planks);
  wall(picture, [2, 4, 46, 11], IRON, (x, y) => roundness(y / 5.5 - 0.9) - Number(x % 11 === 0));
  picture.rect(16, 17, 18, 19, stone[0]).rect(17, 18, 16, 17, slate[2]).rect(17, 18, 16, 1, slate[3]);
  picture.stamp(
    grid('4444444444 4244444424 4424444244 4442rr2444 4444rr4444 3333333333', { r: red[3] }, PAPER),
    20,
    23,
  );
  for (const x of [7, 38]) glass(picture, [x, 20, 5, 5]);
  shadow(picture, [3, 15, 44, 2]);
  beam(picture, [3, 34, 44, 3], red, 2);
  for (const x of [12, 38]) wheel(picture, x, 39, 5, IRON);
  return picture.outline(INK);
}

function rowingBoat(): Canvas {
  const picture = new Canvas(36, 20);
  const half = (x: number): number => 5.4 * (x < 14 ? 0.7 + x / 46 : 1 - ((x - 14) / 21) ** 2);
  for (let x = 1; x < 35; x++) {
    const reach = Math.round(half(x));
    picture
      .rect(x, 8 + reach, 1, 5, slate[2])
      .rect(x, 8 + reach, 1, 2, snow[3])
      .rect(x, 7 - reach, 1, reach * 2 + 1, wood[5]);
    if (x > 2 && reach > 1)
      picture.rect(x, 8 - reach, 1, reach * 2 - 1, wood[2]).rect(x, 8 - reach, 1, 2, wood[1]);
  }
  for (const x of [8, 19]) beam(picture, [x, 3, 3, 9], wood, 4);
  picture
    .line(22, 6, 9, 15, wood[5])
    .line(22, 7, 10, 15, wood[1])
    .stamp(grid('..54 5443 443.', {}, wood), 6, 15);
  return picture.outline(wood[0]);
}

/** The ground under an object is worked out from the cells round it, so rolling stock brings its own track. */
function onRails(stock: Canvas, cells: number): Canvas {
  const picture = new Canvas(stock.width, stock.height + 3);
  for (let cell = 0; cell < cells; cell++)
    picture.stamp(rails(), stock.width / 2 + (cell - cells / 2) * CELL, picture.height - CELL);
  return picture.stamp(stock, 0, 0);
}

export const pictures: Pictures = {
  'objects/ferry': ferry,
  'objects/locomotive': () => onRails(locomotive(), 5),
  'objects/wagon': () => onRails(wagon(), 3),
  'objects/rowing-boat': rowingBoat,
};
