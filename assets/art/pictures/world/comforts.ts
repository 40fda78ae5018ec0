// What is sat on, slept in, eaten at and read by.
import { Canvas, grid, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { RAMPS, tone, type Ramp } from '../../../../src/renderer/paint/palette';
import { frames } from './corners';
import { ball, bottle, BRASS, candleFlame, column, IRON, plate, raised, slab, sunk, WALNUT } from './joinery';

const { wood, snow, slate, moss, coal, gold, red, cream, volt, water, pink, sand } = RAMPS;

function doubleBed(): Canvas {
  const picture = new Canvas(32, 40).ellipse(16, 7, 13, 6, WALNUT[4]).ellipse(16, 8, 11, 5, WALNUT[2]);
  picture
    .rect(2, 7, 28, 30, WALNUT[2])
    .rect(3, 10, 26, 9, snow[2])
    .stamp(grid('4.4 444 .4.', {}, WALNUT), 15, 5);
  for (const x of [4, 17]) raised(picture, [x, 10, 11, 7], snow, 4);
  const patches: readonly Ramp[] = [red, cream, slate, gold, moss];
  for (let row = 0; row < 3; row++)
    for (let rank = 0; rank < 7; rank++) {
      const ramp = patches[(rank + row * 2) % patches.length] ?? red;
      picture
        .rect(2 + rank * 4, 21 + row * 4, 4, 4, ramp[rank === 6 ? 2 : 3])
        .pixel(3 + rank * 4, 22 + row * 4, ramp[4]);
    }
  picture.rect(2, 18, 28, 3, snow[5]).rect(2, 21, 28, 1, coal[2], 0.35);
  raised(picture, [2, 33, 28, 5], WALNUT);
  for (const x of [1, 28])
    for (const y of [4, 30]) picture.rect(x, y, 3, 9, WALNUT[3]).rect(x, y, 2, 2, WALNUT[5]);
  return picture.outline(WALNUT[0]);
}

function clinicBed(): Canvas {
  const picture = new Canvas(18, 37).rect(2, 7, 14, 25, snow[3]);
  raised(picture, [4, 8, 10, 6], snow, 4).rect(1, 15, 16, 3, snow[5]).rect(1, 18, 16, 13, volt[2]);
  picture.rect(1, 19, 14, 11, '#68dcd0').stamp(grid('55.55 55554 .554. ..4..', {}, pink), 6, 21);
  for (const y of [1, 28]) {
    picture.rect(2, y, 14, 1, snow[5]).rect(2, y + 5, 14, 1, snow[2]);
    for (const x of [1, 5, 12, 16]) picture.rect(x, y + 1, 1, x % 15 === 1 ? 7 : 4, snow[x > 9 ? 2 : 4]);
  }
  return picture
    .rect(7, 29, 4, 5, cream[4])
    .rect(8, 28, 2, 2, IRON[3])
    .rect(8, 32, 2, 1, red[3])
    .outline(snow[0]);
}

function longTable(): Canvas {
  const picture = new Canvas(32, 24).rect(3, 17, 2, 6, wood[3]).rect(27, 17, 2, 6, wood[2]);
  for (let y = 5; y < 19; y++)
    for (let x = 1; x < 31; x++) {
      const stripes = (((x - 1) >> 1) % 2) + (((y - 5) >> 1) % 2);
      const colours = y > 14 ? [cream[2], pink[2], red[2]] : [cream[5], pink[4], '#ec7468'];
      picture.pixel(x, y, colours[stripes]);
    }
  const things = new Canvas(32, 24).stamp(plate(), 3, 8).stamp(plate(), 24, 8).stamp(bottle(moss), 19, 2);
  ball(things, 14, 9.5, 4, 2.6, RAMPS.amber).pixel(13, 9, cream[4]).pixel(15, 9, cream[4]);
  return picture.stamp(things.outline(wood[1]), 0, 0).outline(wood[0]);
}

function bathtub(): Canvas {
  const picture = new Canvas(32, 25).ellipse(16, 14, 14, 8.5, (x, y) => snow[x > 24 || y > 19 ? 2 : 3]);
  picture
    .ellipse(16, 11.5, 15, 5.5, snow[5])
    .ellipse(16, 11.5, 12.5, 3.6, water[3])
    .ellipse(16, 12.5, 11, 2.4, water[4]);
  for (const [x, y] of [
    [22, 10],
    [25, 11],
    [20, 12],
    [24, 8],
  ] as const)
    ball(picture, x, y, 2.2, 2, snow);
  for (const x of [6, 23]) picture.stamp(grid('443 .32 432', {}, BRASS), x, 21);
  picture.stamp(grid('.444. 43.32 4...2 4.... 4.... 43... 32...', {}, BRASS), 3, 2);
  return picture
    .stamp(grid('..44. ..4kr 4444. .332.', { k: coal[0], r: red[3] }, gold), 11, 9)
    .outline(snow[0]);
}

function armchair(): Canvas {
  const picture = new Canvas(18, 24)
    .ellipse(9, 6, 7, 5, red[2])
    .rect(2, 6, 14, 8, red[2])
    .ellipse(8.5, 7, 5, 5, red[3]);
  for (const x of [6, 11]) picture.pixel(x, 7, red[1]).pixel(x, 10, red[1]);
  picture.stamp(grid('545454 .5454. ..54..', {}, cream), 6, 1).rect(4, 12, 10, 1, red[1]);
  picture.rect(4, 13, 10, 4, red[3]).rect(4, 16, 10, 1, red[4]).rect(4, 17, 10, 4, red[2]);
  for (const x of [1, 14])
    picture
      .rect(x, 11, 3, 10, red[x > 9 ? 1 : 2])
      .rect(x, 10, 3, 6, red[3])
      .rect(x, 10, 2, 2, red[4])
      .rect(x + (x > 9 ? 0 : 1), 21, 2, 2, wood[2]);
  for (let x = 2; x < 16; x += 2) picture.pixel(x, 20, gold[3]);
  return picture.outline(red[0]);
}

function stool(): Canvas {
  const picture = new Canvas(14, 14)
    .rect(3, 10, 8, 1, wood[1])
    .rect(2, 6, 2, 7, wood[3])
    .rect(10, 6, 2, 7, wood[2]);
  return picture
    .ellipse(7, 5.5, 6, 3.4, wood[2])
    .ellipse(7, 4.2, 6, 3.2, wood[4])
    .rect(4, 3, 4, 1, wood[5])
    .outline(wood[0]);
}

function sideTable(): Canvas {
  const picture = column(new Canvas(16, 23), [7, 13, 3, 7], WALNUT).stamp(
    grid('..44332.. 443...322', {}, WALNUT),
    4,
    20,
  );
  picture
    .ellipse(8, 11.5, 7, 4, WALNUT[2])
    .ellipse(8, 10.2, 7, 3.8, WALNUT[4])
    .ellipse(8, 10, 5, 2.6, cream[4]);
  const pot = grid('....5.... ...443... 4.45332.3 .44w3w2.2 ..433222. ...322...', { w: snow[5] }, slate);
  return picture.stamp(new Canvas(11, 8).stamp(pot, 1, 1).outline(slate[0]), 3, 3).outline(WALNUT[0]);
}

function floorLamp(): Canvas {
  const picture = new Canvas(16, 32).rect(7, 11, 2, 18, BRASS[2]).rect(7, 11, 1, 18, BRASS[4]);
  ball(ball(picture, 8, 29, 4.5, 2, BRASS), 8, 20, 2, 1.5, BRASS);
  for (let y = 1; y < 11; y++) {
    const half = 3 + Math.floor(y * 0.42);
    for (let x = 8 - half; x < 8 + half; x++)
      picture.pixel(x, y, tone(gold, 6 - Math.hypot(x - 7, (y - 7) * 0.6) * 0.45));
  }
  picture.rect(1, 10, 14, 1, red[3]).rect(5, 1, 6, 1, red[3]).outline(gold[0]);
  for (let x = 1; x < 15; x += 2) picture.pixel(x, 11, gold[3]);
  return picture;
}

function grandfatherClock(moment: number): Canvas {
  const picture = raised(new Canvas(16, 40), [3, 14, 10, 18], WALNUT).ellipse(8, 6, 6, 5, WALNUT[4]);
  sunk(raised(raised(picture, [1, 5, 14, 11], WALNUT), [1, 31, 14, 8], WALNUT), [4, 33, 8, 4], WALNUT);
  picture
    .ellipse(8, 9, 5, 5, BRASS[3])
    .ellipse(8, 9, 4, 4, cream[4])
    .rect(7, 6, 1, 4, coal[0])
    .rect(8, 9, 2, 1, coal[0]);
  const swing = [0, 1, 0, -1][moment] ?? 0;
  picture.rect(5, 17, 6, 13, WALNUT[0]).line(7, 17, 7 + swing, 25, BRASS[2]);
  return ball(picture, 8 + swing, 26, 2, 2, BRASS).outline(WALNUT[0]);
}

function coatStand(): Canvas {
  const picture = column(new Canvas(18, 33), [8, 2, 2, 28], wood).stamp(
    grid('..4432.. 443..322', {}, wood),
    5,
    30,
  );
  picture.stamp(grid('4......3 .4....3. ..4433..', {}, wood), 5, 5);
  picture.stamp(
    grid(
      '...43. ..4432 .44332 443232 432232 43y232 433232 43y232 433232 433222 443322 332221',
      { y: gold[4] },
      slate,
    ),
    2,
    9,
  );
  picture.stamp(grid('33. w32 .ww .32 .ww .32 .ww .32 .3.', { w: cream[4] }, red), 11, 8);
  return picture.stamp(grid('..443.. .44332. .rrrrr. 5444332', { r: red[2] }, sand), 10, 2).outline(wood[0]);
}

function candelabra(moment: number): Canvas {
  const picture = ball(column(new Canvas(16, 30), [7, 11, 2, 16], BRASS), 8, 27, 4.5, 2, BRASS);
  ball(picture, 8, 20, 2, 1.5, BRASS).stamp(grid('443......432 .4........2. ..44433322..', {}, BRASS), 2, 12);
  const wicks = [
    [2, 7],
    [7, 5],
    [12, 7],
  ] as const;
  for (const [x, y] of wicks) picture.rect(x, y, 2, 5, cream[3]).rect(x, y, 1, 5, cream[5]);
  picture.outline(BRASS[0]);
  wicks.forEach(([x, y], rank) => picture.stamp(candleFlame((moment + rank) % 4), x - 1, y - 3));
  return picture;
}

function gramophone(): Canvas {
  const picture = sunk(raised(new Canvas(20, 29), [3, 19, 13, 9], WALNUT), [5, 21, 9, 5], WALNUT);
  slab(picture, [2, 14, 15, 5], WALNUT).ellipse(9, 16, 5, 2, coal[0]).rect(8, 15, 2, 1, red[3]);
  picture
    .stamp(grid('4433.. 44332. .33322 ...332 ....32 ....32 ...32.', {}, BRASS), 11, 7)
    .stamp(grid('3.. 344', {}, IRON), 16, 22);
  return picture
    .ellipse(8, 7, 6.5, 6, BRASS[4])
    .ellipse(8.5, 7.3, 5, 4.6, BRASS[3])
    .ellipse(9.3, 7.8, 3.2, 3, BRASS[2])
    .ellipse(10, 8, 1.6, 1.6, BRASS[0])
    .outline(BRASS[0]);
}

export const pictures: Pictures = {
  'objects/double-bed': doubleBed,
  'objects/clinic-bed': clinicBed,
  'objects/long-table': longTable,
  'objects/bathtub': bathtub,
  'objects/armchair': armchair,
  'objects/stool': stool,
  'objects/side-table': sideTable,
  'objects/floor-lamp': floorLamp,
  'objects/grandfather-clock': () => frames(4, grandfatherClock),
  'objects/coat-stand': coatStand,
  'objects/candelabra': () => frames(4, candelabra),
  'objects/gramophone': gramophone,
};
