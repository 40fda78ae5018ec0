// Wide furniture that stands against a wall.
import { Canvas, grid, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { hash } from '../../../../src/renderer/paint/noise';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';
import { frames, oneOf } from './corners';
import { ball, bottle, BRASS, COPPER, IRON, jar, plate, raised, slab, steam, sunk, WALNUT } from './joinery';

const { wood, snow, slate, moss, coal, gold, red, cream, volt, water, pink, fire, sand, leaf, stone } = RAMPS;

function dresser(): Canvas {
  const picture = new Canvas(32, 37).rect(3, 4, 26, 18, wood[3]).rect(5, 6, 22, 15, wood[1]);
  slab(picture, [2, 1, 28, 3], wood).rect(5, 6, 22, 1, wood[0]).rect(4, 13, 24, 1, wood[4]);
  for (const x of [6, 13, 21]) picture.stamp(plate(), x, 8);
  slab(picture, [1, 20, 30, 4], wood).rect(2, 25, 28, 10, wood[3]);
  for (const x of [3, 17]) sunk(picture, [x, 26, 12, 8], wood).pixel(x === 3 ? 13 : 18, 29, gold[4]);
  for (const x of [6, 11]) picture.stamp(grid('553. 4r33 432.', { r: red[3] }, snow), x, 15);
  picture.stamp(grid('...5.... ..4443.. 3453332. 34333222 ..3222..', {}, slate), 18, 17);
  return picture.rect(2, 35, 3, 1, wood[1]).rect(27, 35, 3, 1, wood[1]).outline(wood[0]);
}

function wardrobe(): Canvas {
  const picture = new Canvas(32, 39).rect(3, 7, 26, 29, WALNUT[3]).rect(27, 7, 2, 29, WALNUT[2]);
  slab(picture.ellipse(16, 5, 8, 4, WALNUT[4]), [1, 4, 30, 3], WALNUT).rect(3, 8, 26, 1, WALNUT[1]);
  picture.stamp(grid('.5.5. 52525 .252.', {}, WALNUT), 14, 2).rect(15, 9, 1, 21, WALNUT[0]);
  for (const x of [5, 17]) {
    sunk(sunk(picture, [x, 10, 9, 12], WALNUT), [x, 23, 9, 6], WALNUT);
    picture.stamp(grid('..4.. .4.2. 4.5.2 .4.2. ..2..', {}, WALNUT), x + 2, 13);
  }
  raised(picture, [2, 30, 28, 6], WALNUT).rect(14, 19, 1, 3, gold[4]).rect(16, 19, 1, 3, gold[3]);
  for (const x of [3, 25]) picture.rect(x, 36, 4, 2, WALNUT[2]).rect(x < 9 ? 8 : 22, 32, 2, 1, gold[4]);
  return picture.outline(WALNUT[0]);
}

function piano(): Canvas {
  const picture = slab(new Canvas(32, 31).rect(2, 8, 28, 20, WALNUT[2]), [1, 4, 30, 4], WALNUT);
  for (const x of [3, 23]) sunk(picture, [x, 10, 6, 7], WALNUT, 2);
  picture.stamp(
    grid('5555455555 5k1k41k1k5 5555455555 51k14k11k5 5555455555', { k: coal[1], 1: cream[2] }, cream),
    11,
    11,
  );
  picture.rect(1, 17, 30, 7, WALNUT[3]).rect(3, 18, 26, 4, snow[5]).rect(3, 17, 26, 1, red[2]);
  for (let key = 0; key < 13; key++) {
    picture.pixel(4 + key * 2, 21, snow[2]);
    if (![2, 6].includes(key % 7)) picture.rect(4 + key * 2, 18, 1, 2, coal[0]);
  }
  picture.rect(4, 24, 24, 4, WALNUT[1]).rect(1, 24, 3, 6, WALNUT[3]).rect(28, 24, 3, 6, WALNUT[2]);
  picture.rect(13, 27, 2, 2, gold[3]).rect(17, 27, 2, 2, gold[3]);
  return picture
    .stamp(grid('..4.. .4y3. .4y3. 44y32 33322', { y: gold[4] }, slate), 23, 1)
    .outline(WALNUT[0]);
}

function pigeonholes(): Canvas {
  const picture = slab(new Canvas(32, 36).rect(1, 4, 30, 31, wood[3]), [1, 1, 30, 3], wood);
  for (let row = 0; row < 4; row++) {
    for (let rank = 0; rank < 4; rank++) {
      const [x, y, luck] = [3 + rank * 7 - Math.floor(rank / 4), 6 + row * 6, hash(rank, row, 4)];
      picture
        .rect(x - 1, y, 6, 5, wood[0])
        .rect(x - 1, y + 3, 6, 2, wood[1])
        .rect(x - 1, y + 5, 7, 1, wood[4]);
      const post = oneOf(
        [
          '..... 5555. 544r. 4333.',
          '...55 .5554 5544. 433..',
          '..... ..... 55555 4b4r4',
          '.sks. SSkSs sskss .....',
        ],
        luck / 0.85,
      );
      if (luck < 0.85)
        picture.stamp(
          grid(post, { r: red[3], b: slate[3], s: sand[2], S: sand[4], k: wood[2] }, cream),
          x,
          y + 1,
        );
    }
  }
  for (const x of [2, 16]) raised(picture, [x, 30, 14, 5], wood, 2).rect(x + 6, 32, 2, 1, gold[4]);
  return picture.outline(wood[0]);
}

function shopShelves(): Canvas {
  const picture = new Canvas(32, 35).rect(1, 3, 30, 31, wood[3]).rect(3, 5, 26, 24, wood[1]);
  for (const y of [12, 20, 28]) picture.rect(3, y - 7, 26, 1, wood[0]).rect(2, y, 28, 1, wood[5]);
  [pink, pink, volt, volt, gold].forEach((ramp, rank) => picture.stamp(jar(ramp), 4 + rank * 5, 7));
  [moss, moss, red].forEach((ramp, rank) => picture.stamp(bottle(ramp), 4 + rank * 4, 14));
  for (const x of [17, 23])
    raised(picture, [x, 15, 5, 5], x > 20 ? slate : gold).rect(x + 1, 17, 3, 1, cream[5]);
  ball(picture, 7.5, 25.5, 4, 2.8, sand).rect(6, 24, 1, 2, sand[1]).rect(9, 24, 1, 2, sand[1]);
  for (const x of [15, 20, 25]) ball(picture, x, 26, 2.2, 2.2, x === 20 ? moss : red);
  for (let x = 1; x < 31; x++)
    picture.rect(x, 1, 1, x % 3 === 2 ? 5 : 4, Math.floor((x - 1) / 3) % 2 ? cream[4] : volt[1]);
  for (const x of [6, 14, 22]) picture.rect(x, 29, 4, 2, cream[4]).pixel(x + 1, 30, red[2]);
  return picture.rect(1, 32, 30, 2, wood[2]).outline(wood[0]);
}

function trophyCase(): Canvas {
  const picture = slab(new Canvas(32, 35).rect(2, 4, 28, 30, WALNUT[3]), [1, 1, 30, 3], WALNUT);
  picture.rect(4, 6, 24, 20, slate[1]).rect(4, 6, 24, 2, slate[0]).rect(4, 16, 24, 1, slate[5]);
  const cup = '4.545.2 4454322 .44332. ..432.. ...3... ..432.. .kkkkk.';
  picture.stamp(grid(cup, { k: WALNUT[4] }, BRASS), 6, 9).stamp(grid(cup, { k: WALNUT[4] }, stone), 19, 19);
  picture
    .stamp(grid('r...b .r.b. ..4.. .453. .332.', { r: red[3], b: snow[4] }, BRASS), 19, 9)
    .stamp(plate(), 7, 20);
  for (let step = 0; step < 9; step++)
    picture
      .rect(13 - step, 7 + step * 2, 2, 2, snow[5], 0.18)
      .rect(26 - step, 7 + step * 2, 1, 2, snow[5], 0.22);
  picture.rect(15, 6, 2, 20, WALNUT[4]).rect(16, 6, 1, 20, WALNUT[2]);
  return raised(picture, [1, 27, 30, 7], WALNUT).rect(12, 29, 8, 2, BRASS[3]).outline(WALNUT[0]);
}

function aquarium(moment: number): Canvas {
  const picture = raised(new Canvas(32, 30), [2, 21, 28, 8], WALNUT);
  for (const x of [4, 17]) sunk(picture, [x, 23, 11, 5], WALNUT);
  picture.rect(1, 1, 30, 20, IRON[2]).rect(2, 2, 28, 3, water[4]).rect(2, 5, 28, 1, water[5]);
  picture.rect(2, 6, 28, 6, water[3]).rect(2, 12, 28, 6, water[2]).rect(2, 18, 28, 2, sand[4]);
  for (const [x, tall] of [
    [4, 9],
    [7, 6],
    [26, 8],
  ] as const)
    for (let up = 0; up < tall; up++)
      picture.rect(x + (((up + moment) >> 1) % 2), 17 - up, 2, 1, leaf[up % 3 ? 4 : 3]);
  const sway = [0, 1, 2, 1][moment] ?? 0;
  picture.stamp(grid('3..44. .334k3 2..22.', { k: coal[0] }, fire), 10 + sway, 8);
  picture
    .stamp(grid('.44.4 k443. .3..3', { k: coal[0] }, pink), 19 - sway, 13)
    .stamp(grid('.43. 4332', {}, stone), 13, 17);
  return picture
    .pixel(23, 12 - moment * 2, water[5])
    .pixel(24, 15 - moment, water[5])
    .rect(2, 6, 1, 10, water[4])
    .outline(IRON[0]);
}

function kitchenRange(moment: number): Canvas {
  const picture = new Canvas(32, 35)
    .rect(25, 1, 4, 16, IRON[2])
    .rect(25, 1, 1, 16, IRON[4])
    .rect(24, 6, 6, 1, BRASS[3]);
  picture.rect(1, 15, 30, 7, IRON[3]).rect(1, 21, 30, 1, BRASS[4]).rect(1, 22, 30, 11, IRON[1]);
  raised(picture, [2, 23, 12, 9], cream).rect(5, 25, 6, 1, BRASS[2]);
  raised(picture, [15, 23, 15, 9], IRON, 2).rect(17, 25, 11, 5, coal[0]);
  for (let bar = 0; bar < 5; bar++) {
    const tall = 2 + ((bar * 3 + moment) % 3);
    picture.rect(18 + bar * 2, 30 - tall, 1, tall, fire[2]).pixel(18 + bar * 2, 29, fire[4]);
  }
  picture.stamp(
    grid('....55.... ..444433.. 2111111112 .45443322. .45443322. .44433322. ..333221..', {}, COPPER),
    3,
    12,
  );
  picture.stamp(
    grid('.2222.... 2yYYy2... 2yyyy2www .2222....', { y: gold[3], Y: gold[4], w: wood[3], 2: IRON[0] }),
    15,
    16,
  );
  picture
    .rect(2, 33, 3, 1, IRON[2])
    .rect(27, 33, 3, 1, IRON[2])
    .stamp(grid('5r5 5r5 5r5 4r4 4r4', { r: red[3] }, snow), 10, 21);
  return steam(picture.outline(IRON[0]), 7, 9, moment);
}

function workbench(): Canvas {
  const picture = slab(new Canvas(32, 25), [1, 5, 30, 9], wood)
    .rect(1, 15, 30, 1, wood[2])
    .rect(1, 9, 30, 1, wood[3]);
  picture.rect(4, 20, 24, 2, wood[1]).rect(2, 16, 3, 8, wood[3]).rect(27, 16, 3, 8, wood[2]);
  raised(picture, [8, 17, 9, 4], red).rect(11, 18, 3, 1, IRON[5]);
  picture.stamp(grid('544.443 432.332 4333332 .2222.5 .3322.5', {}, IRON), 2, 2);
  picture.stamp(grid('ww55555444 w.w44443.. www3.3....', { w: red[2] }, IRON), 11, 10);
  picture.stamp(grid('5443 3322 .ww. .ww. .ww.', { w: wood[1] }, IRON), 24, 5).stamp(jar(slate), 15, 2);
  return picture.pixel(21, 7, cream[4]).pixel(20, 8, cream[4]).outline(wood[0]);
}

function planter(): Canvas {
  const picture = new Canvas(32, 25).rect(2, 12, 28, 4, wood[1]);
  const blooms: readonly Ramp[] = [pink, gold, snow, red, pink];
  blooms.forEach((_, rank) => ball(picture, 5 + rank * 5.5, 11 - (rank % 2) * 2, 4, 4.5, leaf));
  raised(picture, [2, 17, 28, 7], RAMPS.roof)
    .rect(1, 15, 30, 2, RAMPS.roof[4])
    .rect(2, 17, 28, 1, RAMPS.roof[1]);
  for (const x of [6, 14, 22]) picture.stamp(grid('4..4 .44.', {}, RAMPS.roof), x, 19);
  blooms.forEach((ramp, rank) =>
    picture
      .stamp(grid('.444. 44543 45y33 .332.', { y: gold[2] }, ramp), 2 + rank * 6, 8 - (rank % 2) * 4)
      .pixel(6 + rank * 5, 12, ramp[4]),
  );
  return picture.outline(leaf[0]);
}

export const pictures: Pictures = {
  'objects/dresser': dresser,
  'objects/wardrobe': wardrobe,
  'objects/upright-piano': piano,
  'objects/pigeonholes': pigeonholes,
  'objects/shop-shelves': shopShelves,
  'objects/trophy-case': trophyCase,
  'objects/aquarium': () => frames(4, aquarium),
  'objects/kitchen-range': () => frames(4, kitchenRange),
  'objects/workbench': workbench,
  'objects/planter': planter,
};
