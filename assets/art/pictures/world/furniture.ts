import { Canvas, grid, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { RAMPS } from '../../../../src/renderer/paint/palette';
import { pane } from './building';
import { frames } from './corners';
import { flame } from './outdoors';

const { wood, snow, slate, moss, stone, coal, gold, red, cream, volt, water, pink, roof, fire } = RAMPS;

function bed(): Canvas {
  const picture = new Canvas(18, 35)
    .rect(1, 1, 16, 33, wood[2])
    .rect(2, 2, 14, 4, wood[3])
    .rect(1, 1, 16, 1, wood[5]);
  picture
    .rect(2, 6, 14, 23, snow[3])
    .rect(4, 7, 10, 5, snow[5])
    .rect(4, 12, 10, 1, snow[2])
    .rect(1, 14, 16, 3, snow[4]);
  for (let y = 17; y < 29; y++) {
    for (let x = 1; x < 17; x++)
      picture.pixel(x, y, slate[(((x - 1) >> 2) + ((y - 17) >> 2)) % 2 === 0 ? 4 : 3]);
  }
  picture
    .rect(1, 17, 16, 1, slate[2])
    .rect(16, 17, 1, 12, slate[2])
    .rect(1, 29, 16, 1, wood[5])
    .rect(1, 30, 16, 3, wood[3])
    .rect(3, 33, 12, 1, wood[0]);
  return picture.outline(wood[0]);
}

function desk(): Canvas {
  const picture = new Canvas(32, 26)
    .rect(1, 7, 30, 9, wood[4])
    .rect(1, 15, 30, 1, wood[5])
    .rect(1, 16, 30, 2, wood[2])
    .rect(2, 18, 2, 7, wood[2]);
  picture.rect(19, 17, 11, 8, wood[2]);
  for (const y of [17, 21]) picture.rect(20, y, 9, 3, wood[3]).rect(24, y + 1, 2, 1, gold[4]);
  picture.stamp(
    grid('.4444.4444. 45115251154 45555255554 45115251154 rrrrrrrrrrr', { 1: cream[2], r: red[2] }, cream),
    5,
    8,
  );
  picture.stamp(
    grid(
      '..4433.. .443332. 44333322 ..yYYy.. ...gg... ...gg... ...gg... ...gg... ..gggg..',
      { y: gold[4], Y: gold[5], g: gold[1] },
      moss,
    ),
    21,
    2,
  );
  return picture.outline(wood[0]);
}

function sofa(): Canvas {
  const picture = new Canvas(32, 23)
    .rect(3, 1, 26, 11, moss[3])
    .rect(4, 1, 24, 2, moss[4])
    .rect(3, 10, 26, 2, moss[1]);
  picture.rect(4, 12, 24, 5, moss[4]).rect(4, 17, 24, 3, moss[2]).rect(15, 3, 1, 14, moss[2]);
  for (const x of [1, 27])
    picture
      .rect(x, 7, 4, 13, moss[2])
      .rect(x, 7, 4, 8, moss[4])
      .rect(x, 7, 4, 1, moss[5])
      .rect(x + 1, 20, 2, 2, wood[2]);
  return picture
    .stamp(grid('4.444.3 .45433. .44333. .43332. 3.222.2', {}, gold), 6, 7)
    .pixel(21, 6, moss[1])
    .outline(moss[0]);
}

function machine(moment: number): Canvas {
  const picture = new Canvas(32, 29)
    .rect(1, 11, 30, 17, snow[2])
    .rect(1, 11, 30, 9, snow[4])
    .rect(1, 26, 30, 2, snow[1]);
  picture.rect(2, 1, 14, 12, snow[3]).rect(3, 2, 12, 9, slate[0]).rect(4, 3, 10, 7, volt[0]);
  for (let x = 0; x < 10; x++)
    picture.pixel(4 + x, [6, 6, 6, 4, 8, 6, 6, 6][(x + moment * 2) % 8] ?? 6, volt[3]);
  picture
    .ellipse(23, 15, 6.5, 3, snow[1])
    .ellipse(23, 9, 5.5, 6.5, volt[2])
    .ellipse(22.5, 8.5, 4, 5, volt[3])
    .rect(20, 5, 1, 3, volt[5]);
  picture.rect(23 + (moment % 2), 12 - moment * 2, 1, 1, volt[5]).rect(1, 20, 30, 1, pink[2]);
  [red, gold, moss].forEach((lamp, rank) =>
    picture.rect(4 + rank * 4, 15, 3, 2, lamp[rank === moment ? 4 : 2]),
  );
  for (const y of [22, 24]) picture.rect(19, y, 9, 1, snow[1]);
  return picture.outline(snow[0]);
}

function stove(): Canvas {
  const picture = new Canvas(16, 28)
    .rect(10, 1, 3, 11, coal[3])
    .rect(10, 1, 1, 11, coal[5])
    .rect(1, 11, 14, 14, coal[3])
    .rect(1, 11, 14, 5, coal[4]);
  picture
    .rect(1, 16, 14, 1, coal[5])
    .rect(4, 18, 8, 5, coal[0])
    .rect(5, 20, 6, 2, fire[2])
    .rect(6, 21, 4, 1, fire[4]);
  for (const x of [1, 13]) picture.rect(x, 25, 2, 2, coal[2]);
  return picture.stamp(grid('...1... .45443. 4443322 .43322. .33222.', {}, roof), 2, 9).outline(coal[0]);
}

function chair(): Canvas {
  const picture = new Canvas(14, 20).rect(2, 1, 10, 3, wood[3]).rect(2, 1, 10, 1, wood[5]);
  for (const x of [2, 6, 10]) picture.rect(x, 4, 2, x === 6 ? 6 : 14, wood[2]);
  return picture
    .rect(2, 9, 10, 6, wood[4])
    .rect(3, 9, 8, 4, red[3])
    .rect(4, 10, 4, 1, red[4])
    .rect(2, 14, 10, 1, wood[2])
    .outline(wood[0]);
}

function fireplace(moment: number): Canvas {
  const picture = new Canvas(24, 34).shade((x, y) => {
    if (y < 1 || y > 32 || Math.abs(x - 11.5) > (y < 13 ? 7 : 10)) return undefined;
    return roof[y % 4 === 0 || (x + (y >> 2) * 3) % 6 === 0 ? 1 : x > 16 ? 2 : 3];
  });
  picture
    .ellipse(12, 23, 6, 5, coal[0])
    .rect(6, 23, 12, 8, coal[0])
    .rect(1, 12, 22, 3, wood[3])
    .rect(1, 12, 22, 1, wood[5]);
  picture.rect(1, 31, 22, 2, stone[4]).stamp(flame(moment), 8, 22).rect(7, 29, 10, 2, wood[2]);
  return picture.outline(wood[0]);
}

function curtainedWindow(): Canvas {
  const picture = new Canvas(18, 28).rect(2, 14, 14, 2, wood[4]).rect(2, 16, 14, 1, wood[1]);
  pane(picture, 4, 3);
  const curtain = grid('3432 3432 3432 342. 342. 32.. yy.. 32.. 342. 342. 222.', { y: gold[3] }, red);
  return picture.stamp(curtain, 1, 2).stamp(curtain.mirrored(), 13, 2).rect(0, 1, 18, 1, wood[1]);
}

function painting(): Canvas {
  const picture = new Canvas(16, 26)
    .rect(0, 1, 16, 12, wood[1])
    .rect(1, 2, 14, 10, gold[3])
    .rect(2, 3, 12, 8, water[4])
    .rect(10, 4, 2, 2, gold[5]);
  return picture
    .stamp(grid('...44....... .443333...22 433333322222 333332222222', {}, moss), 2, 7)
    .rect(1, 13, 15, 1, wood[0], 0.25);
}

function lever(on: boolean): Canvas {
  const picture = new Canvas(16, 20)
    .rect(2, 12, 12, 7, stone[2])
    .rect(2, 11, 12, 5, stone[4])
    .rect(4, 13, 8, 1, stone[0]);
  const [foot, knob] = on ? [9, 12] : [6, 3];
  for (const shift of [0, 1]) picture.line(foot + shift - 1, 13, knob + shift - 1, 5, wood[shift ? 2 : 4]);
  const colour = on ? moss : red;
  return picture
    .stamp(grid('.44. 4543 4332 .22.', {}, colour), knob - 2, 2)
    .rect(6, 17, 4, 1, colour[4])
    .outline(stone[0]);
}

function pedestal(): Canvas {
  const picture = new Canvas(16, 22)
    .rect(4, 8, 8, 10, stone[3])
    .rect(4, 8, 8, 2, stone[1])
    .rect(2, 17, 12, 4, stone[3])
    .rect(2, 17, 12, 1, stone[5]);
  for (const x of [5, 8]) picture.rect(x, 10, 1, 7, stone[5]).rect(x + 2, 10, 1, 7, stone[2]);
  picture
    .rect(1, 2, 14, 6, stone[4])
    .rect(1, 7, 14, 1, stone[2])
    .ellipse(8, 3.5, 5, 2.8, red[2])
    .ellipse(7.5, 3, 3.5, 1.6, red[3]);
  return picture.outline(stone[0]);
}

export const pictures: Pictures = {
  'objects/bed': bed,
  'objects/desk': desk,
  'objects/sofa': sofa,
  'objects/machine': () => frames(4, machine),
  'objects/stove': stove,
  'objects/chair': chair,
  'objects/fireplace': () => frames(4, fireplace),
  'objects/window': curtainedWindow,
  'objects/painting': painting,
  'objects/lever-off': () => lever(false),
  'objects/lever-on': () => lever(true),
  'objects/pedestal': pedestal,
};
