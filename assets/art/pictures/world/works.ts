// The machinery of mills, cellars and mines, and what is found underground.
import { Canvas, grid, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { CAVE_FLOOR, RAMPS, tone } from '../../../../src/renderer/paint/palette';
import { frames } from './corners';
import { ball, BRASS, column, COPPER, IRON, raised, slab, steam, VIOLET } from './joinery';
import { flame } from './outdoors';

const { wood, stone, coal, gold, cream, volt, fire, roof, water, red } = RAMPS;

function still(moment: number): Canvas {
  const picture = new Canvas(36, 46);
  for (let y = 33; y < 45; y++)
    for (let x = 2; x < 22; x++)
      picture.pixel(x, y, roof[y % 3 === 2 || (x + Math.floor(y / 3) * 3) % 6 === 0 ? 1 : x > 17 ? 2 : 3]);
  picture.rect(8, 38, 8, 7, coal[0]);
  for (let x = 9; x < 15; x++)
    picture.rect(x, 41 - ((x + moment) % 3), 1, 4, fire[2]).rect(x, 43 - ((x + moment) % 2), 1, 2, fire[4]);
  ball(column(ball(picture, 12, 26, 10, 9, COPPER), [9, 13, 6, 5], COPPER), 12, 11, 5, 4.5, COPPER);
  for (let x = 3; x < 22; x += 2) picture.pixel(x, 27 + Math.round(Math.sin((x - 2) / 6.4) * 2), COPPER[1]);
  for (const by of [0, 1])
    picture
      .line(12, 5 + by, 16, 3 + by, COPPER[4 - by * 2] ?? COPPER[2])
      .line(16, 3 + by, 28, 9 + by, COPPER[4 - by * 2] ?? COPPER[2]);
  column(picture, [27, 10, 2, 23], COPPER);
  for (const y of [14, 18, 22, 26]) column(picture, [24, y, 9, 2], COPPER);
  ball(ball(picture, 28.5, 40.5, 5, 4.5, VIOLET), 12, 22, 2.5, 2.5, cream).pixel(
    11 + (moment % 2),
    21,
    red[2],
  );
  picture
    .rect(27, 35, 3, 2, water[4])
    .outline(COPPER[0])
    .pixel(28, 33 + moment, VIOLET[4]);
  return steam(picture, 5, 15, moment);
}

/** Four moments turn it by one tooth. */
function cog(radius: number, teeth: number, turn: number, ramp: typeof BRASS): Canvas {
  const middle = radius + 1;
  const picture = new Canvas(middle * 2, middle * 2).shade((x, y) => {
    const [across, down] = [x + 0.5 - middle, y + 0.5 - middle];
    const far = Math.hypot(across, down);
    const phase = Math.sin(Math.atan2(down, across) * teeth - turn * Math.PI * 2);
    if (far > radius - (phase > 0 ? 0 : 3)) return undefined;
    if (radius > 10 && far > 6.5 && far < 9.5 && phase > 0.1) return undefined;
    const light = (across + down) / radius;
    if (far < 2) return IRON[light < 0 ? 4 : 2];
    return tone(ramp, 3.5 - light * 0.9 - (Math.abs(far - radius + 5) < 0.6 || far < 3 ? 1 : 0));
  });
  return picture.outline(ramp[0]);
}

function greatCog(moment: number): Canvas {
  const picture = new Canvas(36, 42);
  for (let y = 18; y < 36; y++) picture.rect(17 - (y - 18) * 0.5, y, 2 + y - 18, 1, IRON[1]);
  picture.stamp(cog(16, 10, moment / 4, BRASS), 1, 0).stamp(cog(7, 5, -moment / 4, COPPER), 19, 23);
  return picture.stamp(
    raised(new Canvas(34, 8), [1, 1, 32, 6], IRON)
      .rect(4, 3, 1, 1, IRON[5])
      .rect(29, 3, 1, 1, IRON[5])
      .outline(IRON[0]),
    1,
    34,
  );
}

function millstone(moment: number): Canvas {
  const picture = column(new Canvas(36, 44), [2, 28, 32, 7], wood).ellipse(
    18,
    35,
    16,
    7.5,
    (x) => wood[x % 5 === 0 ? 1 : x > 24 ? 2 : 3],
  );
  picture.ellipse(18, 28, 16, 8, wood[4]).ellipse(18, 28, 14, 6.6, cream[4]).ellipse(18, 27, 12, 6, stone[2]);
  picture.ellipse(18, 23.5, 12, 6, (x, y) => {
    const angle = Math.atan2((y - 23) * 2, x - 17.5);
    return stone[Math.sin(angle * 8 - (moment * Math.PI) / 2) > 0.72 ? 3 : 4];
  });
  column(picture, [16, 10, 4, 14], wood);
  for (let y = 0; y < 8; y++) column(picture, [9 + y * 0.7, 5 + y, 18 - Math.floor(y * 0.7) * 2, 1], wood);
  picture.rect(8, 2, 20, 4, wood[4]).rect(10, 2, 16, 3, gold[3]).rect(13, 1, 9, 2, gold[4]);
  return picture
    .rect(15, 36, 6, 3, wood[0])
    .ellipse(18, 41.5, 4.5, 1.8, cream[5])
    .rect(17, 38, 2, 3, cream[moment % 2 ? 5 : 4])
    .outline(wood[0]);
}

function beacon(moment: number): Canvas {
  const picture = new Canvas(36, 48).ellipse(18, 41, 15, 6, IRON[2]).ellipse(18, 38.5, 15, 6, IRON[4]);
  column(picture, [9, 32, 18, 8], red).rect(9, 39, 18, 1, BRASS[3]);
  picture.ellipse(18, 20, 12.5, 14, (x, y) => {
    const far = Math.hypot(x - 17.5, y - 19.5);
    if (far < 8.5) return tone(gold, 5.9 - far * 0.2 - (Math.floor(far - moment + 8) % 4 === 0 ? 1 : 0));
    return tone(volt, (y % 3 === 0 ? 2 : 4) - Number(x > 23));
  });
  for (const x of [8, 27]) picture.rect(x, 11, 1, 19, BRASS[x > 18 ? 2 : 3]);
  column(column(picture, [8, 30, 20, 3], BRASS), [10, 7, 16, 3], BRASS);
  return ball(picture, 18, 5, 5, 3.4, red).outline(IRON[0]);
}

function cask(): Canvas {
  const picture = new Canvas(32, 34).ellipse(16, 13, 13.5, 12, (x) => wood[x % 4 === 0 ? 2 : x < 16 ? 4 : 3]);
  picture
    .ellipse(16, 16, 14.5, 12.5, IRON[3])
    .ellipse(16, 17.5, 14.5, 12.5, wood[3])
    .ellipse(16, 19, 14.5, 12.5, IRON[2]);
  picture.ellipse(16, 19, 13, 11.3, wood[4]).ellipse(16, 19, 11.5, 10, wood[1]);
  picture.ellipse(16.5, 19.8, 10.8, 9.2, (x) => wood[x % 5 === 3 ? 2 : 3]);
  picture
    .stamp(grid('...g. .4g3. 44333 43332 .322.', { g: RAMPS.leaf[4] }, red), 14, 13)
    .stamp(grid('4443 .42. 4432 .42. .32.', {}, BRASS), 14, 22);
  for (const x of [2, 23]) raised(picture, [x, 28, 7, 5], wood, 2);
  return picture.outline(wood[0]);
}

function mineCart(): Canvas {
  const picture = new Canvas(32, 26).rect(2, 6, 28, 5, IRON[1]);
  for (const [x, y] of [
    [12, 5],
    [19, 5],
    [7, 8],
    [24, 8],
    [15, 8],
  ] as const)
    ball(picture, x, y, 4, 3.5, CAVE_FLOOR);
  for (const [x, y] of [
    [10, 3],
    [20, 5],
    [14, 8],
  ] as const)
    picture.stamp(grid('54 32', {}, gold), x, y);
  for (let y = 0; y < 9; y++)
    picture.rect(
      2 + Math.floor(y / 3),
      12 + y,
      28 - Math.floor(y / 3) * 2,
      1,
      COPPER[y === 0 || y > 6 ? 1 : 2],
    );
  picture.rect(1, 10, 30, 2, IRON[4]).rect(1, 10, 30, 1, IRON[5]);
  for (const x of [8, 22]) {
    picture.rect(x, 12, 2, 7, IRON[3]).pixel(x, 14, IRON[5]);
    picture
      .ellipse(x + 1, 21.5, 4, 3.8, IRON[0])
      .ellipse(x + 1, 21.5, 3, 3, IRON[3])
      .rect(x, 21, 2, 1, IRON[5]);
  }
  return picture.outline(IRON[0]);
}

function stalagmite(): Canvas {
  const picture = new Canvas(18, 30);
  for (const [middle, tall, wide] of [
    [8, 27, 9],
    [14, 13, 6],
    [4, 9, 6],
  ] as const) {
    const spike = new Canvas(18, 30);
    for (let down = 0; down < tall; down++) {
      const width = Math.round(1.5 + ((wide - 1.5) * down) / tall + (down % 6 === 4 ? 0.8 : 0));
      column(spike, [Math.round(middle - width / 2), 29 - tall + down, width, 1], CAVE_FLOOR);
      if (down % 6 === 5)
        spike.rect(Math.round(middle - width / 2), 29 - tall + down, width, 1, CAVE_FLOOR[1], 0.4);
    }
    picture.stamp(spike.outline(CAVE_FLOOR[0]), 0, 0);
  }
  return picture;
}

function glowMushrooms(): Canvas {
  const picture = new Canvas(19, 20);
  for (const [x, y, radius] of [
    [8, 7, 5.5],
    [14, 13, 3.6],
    [4, 15, 3],
  ] as const) {
    const one = new Canvas(19, 20).rect(x - 1, y, 2, 19 - y, volt[4]).rect(x, y, 1, 19 - y, volt[2]);
    one.ellipse(x, y, radius, radius, (left, top) =>
      top > y ? undefined : volt[top === y ? 1 : left - x + top - y < -2 ? 4 : 3],
    );
    picture.stamp(
      one
        .pixel(x - 2, y - 2, volt[5])
        .pixel(x + 1, y - radius + 2, volt[5])
        .outline(volt[0]),
      0,
      0,
    );
  }
  return picture;
}

function pitProp(): Canvas {
  const picture = column(new Canvas(22, 36), [8, 5, 6, 30], wood);
  for (const by of [0, 1, 2])
    picture.line(2 + by, 6, 8, 12 - by, wood[2]).line(19 - by, 6, 13, 12 - by, wood[2]);
  slab(picture, [1, 1, 20, 3], wood)
    .rect(1, 5, 20, 1, wood[2])
    .rect(8, 28, 6, 2, IRON[3])
    .pixel(9, 28, IRON[5]);
  const lantern = grid(
    '..2.. .232. 23332 2yYy2 2yYy2 2oyo2 22222',
    { y: gold[4], Y: gold[5], o: gold[3] },
    IRON,
  );
  return picture.stamp(lantern, 9, 13).outline(wood[0]);
}

function ore(): Canvas {
  const picture = ball(ball(new Canvas(18, 16), 8, 8.5, 7, 6.5, IRON), 13, 11.5, 4, 3.5, IRON).rect(
    3,
    13,
    11,
    2,
    IRON[1],
  );
  for (const [x, y] of [
    [4, 4],
    [9, 7],
    [4, 10],
    [13, 10],
  ] as const)
    picture.stamp(grid(x === 9 ? '.54 543 32.' : '54. .32', {}, gold), x, y);
  return picture.outline(IRON[0]);
}

function brazier(moment: number): Canvas {
  const picture = new Canvas(16, 26).stamp(
    grid('...432... ..4.3.2.. ..4.3.2.. .4..3..2. .4.....2. 43.....22', {}, IRON),
    4,
    19,
  );
  ball(picture, 8, 14.5, 7, 4.6, BRASS)
    .ellipse(8, 12.5, 7, 2.6, BRASS[4])
    .ellipse(8, 12.5, 5.5, 1.7, fire[1]);
  return picture
    .outline(IRON[0])
    .stamp(flame(moment), 4, 5)
    .pixel(5 + moment * 2, 4 - moment, fire[4]);
}

export const pictures: Pictures = {
  'objects/still': () => frames(4, still),
  'objects/great-cog': () => frames(4, greatCog),
  'objects/millstone': () => frames(4, millstone),
  'objects/beacon': () => frames(4, beacon),
  'objects/cask': cask,
  'objects/mine-cart': mineCart,
  'objects/stalagmite': stalagmite,
  'objects/glow-mushrooms': glowMushrooms,
  'objects/pit-prop': pitProp,
  'objects/ore': ore,
  'objects/brazier': () => frames(4, brazier),
};
