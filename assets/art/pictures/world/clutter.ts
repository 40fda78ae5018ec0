// Small things that fill the corners of a room.
import { Canvas, grid, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { noise } from '../../../../src/renderer/paint/noise';
import { RAMPS, tone, type Ramp } from '../../../../src/renderer/paint/palette';
import { frames } from './corners';
import { ball, BRASS, column, IRON, raised, slab, steam, sunk, VIOLET, WALNUT } from './joinery';

const { wood, snow, slate, moss, coal, gold, red, cream, water, pink, sand, leaf, fire, roof } = RAMPS;

function globe(): Canvas {
  const picture = ball(column(new Canvas(16, 24), [7, 15, 2, 6], WALNUT), 8, 21, 4.5, 2, WALNUT);
  picture.ellipse(8, 8.5, 7, 7.5, (x, y) => (x + y > 12 ? BRASS[x > 11 ? 2 : 3] : undefined));
  ball(picture, 7, 7.5, 5.8, 5.8, water).ellipse(7, 7.5, 5.8, 5.8, (x, y) =>
    noise(x / 2.6, y / 2.6, 5) > 0.55 ? moss[x + y < 14 ? 4 : 3] : undefined,
  );
  return picture.outline(WALNUT[0]);
}

function sacks(): Canvas {
  const sack = (): Canvas => ball(new Canvas(13, 16), 6.5, 10, 5.5, 5, sand);
  const tied = sack()
    .stamp(grid('54.43 .443. .rrr. .432.', { r: wood[1] }, sand), 4, 2)
    .outline(sand[0]);
  const open = sack()
    .ellipse(6.5, 6.5, 5.5, 2.5, sand[2])
    .ellipse(6.5, 5.6, 4, 2.2, cream[5])
    .rect(4, 11, 5, 1, slate[3]);
  return new Canvas(19, 20).stamp(tied, 6, 0).stamp(open.outline(sand[0]), 0, 4);
}

function basket(): Canvas {
  const picture = new Canvas(16, 17).stamp(
    grid(
      '...444433... ..4......3.. .4........2. .4........2. 4..........2 4..........2 4..........2',
      {},
      wood,
    ),
    2,
    1,
  );
  ball(ball(ball(picture, 8, 7, 2.6, 2.6, gold), 5, 8.5, 2.6, 2.6, red), 11, 8.5, 2.6, 2.6, moss);
  for (let y = 10; y < 16; y++)
    for (let x = y > 13 ? 3 : 2; x < (y > 13 ? 13 : 14); x++)
      picture.pixel(x, y, wood[(((x >> 1) + y) % 2 ? 4 : 3) - Number(x > 10)]);
  return picture.rect(1, 9, 14, 1, wood[5]).rect(1, 10, 14, 1, wood[2]).outline(wood[0]);
}

function till(): Canvas {
  const picture = slab(
    new Canvas(16, 27).rect(1, 20, 14, 6, roof[2]).rect(3, 22, 10, 3, roof[3]),
    [1, 11, 14, 8],
    cream,
  );
  const machine = grid(
    '...444432... ...4wkwk2... ...4wwww2... ..45444432.. .4w3w3w3w22k .43w3w3w32.3 4w3w3w3w3223 111111111110 443335433322 332222222221',
    { w: snow[5], k: coal[0] },
    BRASS,
  );
  return picture.stamp(new Canvas(14, 12).stamp(machine, 1, 1).outline(BRASS[0]), 1, 5).outline(wood[0]);
}

function bookpile(): Canvas {
  const picture = new Canvas(16, 20);
  const books: readonly (readonly [Ramp, number, number])[] = [
    [slate, 1, 13],
    [red, 3, 12],
    [moss, 2, 11],
    [gold, 4, 10],
  ];
  books.forEach(([ramp, x, width], rank) => {
    const y = 16 - rank * 3;
    picture.rect(x, y - 4, width, 4, ramp[3]).rect(x, y, width, 3, ramp[2]);
    if (rank % 2) picture.rect(x + 2, y, 1, 3, gold[4]).rect(x + width - 3, y, 1, 3, gold[4]);
    else picture.rect(x + 1, y, width - 1, 2, cream[4]).rect(x + 1, y + 1, width - 1, 1, cream[3]);
  });
  return picture.rect(6, 4, 6, 2, gold[4]).outline(coal[1]);
}

function vase(): Canvas {
  const picture = ball(new Canvas(16, 27), 8, 19.5, 5.2, 5.5, snow);
  column(column(picture, [6, 12, 4, 3], snow), [5, 24, 6, 2], slate).rect(5, 11, 6, 1, slate[3]);
  picture.stamp(grid('3333333322 .3..3..2.. 3.33.32.2. .3..3..2..', {}, slate), 3, 17);
  for (const [x, y, ramp] of [
    [1, 4, pink],
    [10, 3, red],
    [5, 1, gold],
  ] as const)
    picture.line(8, 10, x + 2, y + 3, leaf[3]).stamp(grid('.44. 4543 4332 .22.', {}, ramp), x, y);
  return picture.stamp(grid('44....43 .33..32.', {}, leaf), 4, 8).outline(slate[0]);
}

function paperStack(): Canvas {
  const picture = new Canvas(16, 25);
  for (let y = 23; y > 6; y--) {
    const x = 2 + Math.round(Math.sin((y >> 1) * 1.3) * 1.2);
    const ramp = y === 12 || y === 13 ? slate : y === 19 ? pink : cream;
    picture.rect(x, y, 12, 1, ramp[y % 2 ? 4 : 3]).rect(x + 10, y, 2, 1, ramp[y % 2 ? 3 : 2]);
  }
  picture
    .rect(2, 1, 12, 7, cream[5])
    .rect(4, 3, 3, 1, snow[1])
    .rect(4, 5, 6, 1, snow[2])
    .rect(11, 2, 2, 2, red[3]);
  return picture.rect(8, 1, 1, 23, wood[3]).outline(cream[0]);
}

function anchor(): Canvas {
  const picture = new Canvas(19, 25).stamp(grid('.443. 4...2 4...2 .322.', {}, IRON), 7, 1);
  column(picture, [8, 5, 3, 17], IRON).rect(3, 7, 13, 2, wood[3]).rect(3, 7, 13, 1, wood[4]);
  picture.stamp(
    grid(
      '.5.............4. 543...........432 4432.........4332 .43...........32. .443.........432. ..4443.....4432.. ...33443333322... .....2232221..... ........2........',
      {},
      IRON,
    ),
    1,
    15,
  );
  for (const y of [11, 14, 17]) picture.line(7, y + 1, 11, y - 1, sand[3]);
  return picture.outline(IRON[0]);
}

function telescope(): Canvas {
  const picture = new Canvas(22, 28);
  for (const [x, shade] of [
    [5, 4],
    [10, 2],
    [15, 3],
  ] as const)
    for (const by of [0, 1]) picture.line(10 + by, 13, x + by, x === 10 ? 24 : 26, tone(wood, shade - by));
  for (let along = 0; along < 18; along++) {
    const thick = along < 4 ? 2 : along < 10 ? 4 : 5;
    const ramp = along > 10 && along < 15 ? red : BRASS;
    for (let down = 0; down < thick; down++)
      picture.pixel(
        2 + along,
        13 - along * 0.55 - thick / 2 + down,
        ramp[down === 0 ? 4 : down === thick - 1 ? 2 : 3],
      );
  }
  return picture.rect(20, 1, 1, 5, water[4]).rect(9, 11, 4, 3, BRASS[2]).outline(BRASS[0]);
}

function cauldron(moment: number): Canvas {
  const picture = ball(new Canvas(18, 26), 9, 17, 7.6, 6.2, IRON)
    .rect(3, 22, 2, 3, IRON[2])
    .rect(13, 22, 2, 3, IRON[1]);
  picture
    .ellipse(9, 13, 7.6, 3.4, IRON[4])
    .ellipse(9, 13, 6, 2.3, VIOLET[2])
    .ellipse(9, 13.6, 5, 1.5, VIOLET[3])
    .outline(IRON[0]);
  picture.rect(5 + ((moment * 5) % 7), 12, 2, 2, VIOLET[5]);
  for (let x = 6; x < 12; x++)
    picture.rect(x, 23 - ((x + moment) % 2), 1, 3, tone(fire, 2 + ((x + moment) % 3)));
  return steam(picture, 8, 8, moment);
}

function logs(): Canvas {
  const picture = new Canvas(18, 18);
  const log = grid('.bBBb. bBBbbb bBBbbb b4554b 453344 453343 .4433.', { b: wood[1], B: wood[2] }, wood);
  for (const [x, y] of [
    [0, 9],
    [5, 9],
    [10, 9],
    [2, 5],
    [8, 5],
    [5, 0],
  ] as const)
    picture.stamp(new Canvas(8, 9).stamp(log, 1, 1).outline(wood[0]), x, y);
  return picture;
}

function fern(): Canvas {
  const picture = column(column(new Canvas(24, 28), [8, 21, 8, 6], slate), [7, 18, 10, 3], snow).outline(
    slate[0],
  );
  for (const [lean, rise] of [
    [-4, 15],
    [4, 16],
    [-9, 11],
    [9, 11],
    [0, 12],
    [-8, 4],
    [8, 5],
  ] as const) {
    const frond = new Canvas(24, 28);
    for (let step = 0; step <= 12; step++) {
      const along = step / 12;
      const [x, y] = [12 + lean * along, 18 - rise * Math.sin(along * 1.9)];
      const half = step > 2 && step < 12 ? 1.7 : 0.8;
      frond.ellipse(x, y, half, half, leaf[rise > 12 ? 3 : 4]);
      if (step % 3 === 0) frond.pixel(x - 1, y - 1, leaf[rise > 12 ? 4 : 5]);
    }
    picture.stamp(frond.outline(leaf[1]), 0, 0);
  }
  return picture;
}

function pillar(): Canvas {
  const { stone } = RAMPS;
  const picture = column(new Canvas(16, 42), [3, 8, 10, 28], stone);
  for (const x of [4, 7, 10]) picture.rect(x, 11, 1, 22, stone[1], 0.3);
  slab(picture, [1, 1, 14, 5], stone).rect(2, 7, 12, 2, BRASS[3]).rect(3, 9, 10, 1, stone[1]);
  return sunk(
    raised(column(picture, [2, 34, 12, 2], BRASS), [1, 36, 14, 5], stone),
    [4, 37, 8, 3],
    stone,
  ).outline(stone[0]);
}

export const pictures: Pictures = {
  'objects/globe': globe,
  'objects/sacks': sacks,
  'objects/basket': basket,
  'objects/till': till,
  'objects/bookpile': bookpile,
  'objects/vase': vase,
  'objects/paper-stack': paperStack,
  'objects/anchor': anchor,
  'objects/telescope': telescope,
  'objects/cauldron': () => frames(4, cauldron),
  'objects/logs': logs,
  'objects/fern': fern,
  'objects/pillar': pillar,
};
