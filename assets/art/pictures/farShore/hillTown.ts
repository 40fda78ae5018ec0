// A hill town asleep in the sun: pale stone, round tiles and shutters. The Great Clock stands over it.
import { Canvas, grid, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { hash } from '../../../../src/renderer/paint/noise';
import { RAMPS, tone, type Ramp } from '../../../../src/renderer/paint/palette';
import {
  arch,
  chimney,
  clockFace,
  flowerPot,
  framedWindow,
  medallion,
  paintedDoor,
  pipe,
  roundWindow,
  shutteredWindow,
} from './fittings';
import { beam, courses, fill, roofAcross, roundTiles, shadow, turned, wall, type Box } from './masonry';
import { COPPER, IRON, LAVENDER, LIMESTONE, TERRACOTTA } from './ramps';

const { leaf, wood, red, pink, gold, blue, coal, slate } = RAMPS;
const SHUTTER_BLUE: Ramp = ['#203050', '#385880', '#5888b0', '#80b0d0', '#acd4e4', '#e0f4f8'];
const PEACH: Ramp = ['#54303c', '#a8685c', '#d49478', '#f0bc98', '#fad8b4', '#fff0dc'];
const ASHLAR: Ramp = ['#302c48', '#686078', '#988c98', '#bcb0b0', '#d8d0c4', '#f4f0e0'];

/** Render that has come away from the stones in patches, under a frieze of tiles. */
function stoneHouse(picture: Canvas, box: Box, roofHeight: number, render: Ramp): void {
  const [left, top, width, height] = box;
  const stones = courses(7, 4);
  wall(picture, box, render, (x, y) => {
    const course = y >> 2;
    const isBare =
      y > height - 9 ||
      hash(Math.floor((x + (course & 1) * 3) / 7), course, 8) > 0.82 ||
      x < 6 ||
      x > width - 7;
    return isBare ? stones(x, y) : 3;
  });
  fill(picture, [left, top, width, 5], (x, y) =>
    y % 3 === 2 || (x + y) % 4 === 0 ? render[4] : TERRACOTTA[2],
  );
  roofAcross(picture, [left - 4, top - roofHeight, width + 8, roofHeight], 5, TERRACOTTA, roundTiles);
}

function climber(picture: Canvas, x: number, top: number, reach: number, bloom: Ramp): void {
  for (let y = top; y < picture.height - 3; y++)
    picture.rect(x + Math.round(Math.sin(y / 4)), y, 2, 1, wood[y % 3 ? 2 : 1]);
  for (let along = 0; along < Math.abs(reach); along += 4) {
    const [left, y] = [x + along * Math.sign(reach) - 2, top - 2 + Math.floor(hash(along, 2) * 3)];
    picture.stamp(grid('.443. 44332 33221 .211.', {}, leaf), left, y);
    if (along % 8 === 0) picture.stamp(grid('543 432 .3. .2.', {}, bloom), left + 1, y + 2);
  }
}

export function hillHouse(render: Ramp, paint: Ramp, bloom: Ramp): Canvas {
  const picture = new Canvas(90, 86);
  stoneHouse(picture, [5, 32, 80, 51], 24, render);
  chimney(picture, [66, 2, 9, 14], render);
  for (const x of [22, 68]) for (const y of [45, 67]) shutteredWindow(picture, x, y, paint);
  roundWindow(picture, 45, 46, LIMESTONE);
  paintedDoor(picture, 45, 83, paint, LIMESTONE);
  climber(picture, 82, 56, -50, bloom);
  picture.stamp(flowerPot(LAVENDER), 26, 75).stamp(flowerPot(red), 55, 75);
  return picture.outline(TERRACOTTA[0]);
}

function distillery(): Canvas {
  const picture = new Canvas(122, 112);
  stoneHouse(picture, [5, 68, 112, 41], 26, LIMESTONE);
  for (const x of [22, 100]) shutteredWindow(picture, x, 88, LAVENDER);
  shadow(picture, [83, 46, 5, 63]).rect(38, 50, 46, 59, LIMESTONE[0]);
  wall(picture, [39, 50, 44, 59], LIMESTONE, courses(9, 5));
  // The roof of the tower is the head of a still, whose neck drips into a flask.
  const still = new Canvas(122, 112);
  for (let step = 0; step <= 60; step++) {
    const along = step / 60;
    const [x, y] = [61 + along * 41, 13 - Math.sin(along * Math.PI * 0.95) * 9 + along * along * 14];
    still.ellipse(x, y, 2.6, 2.6, COPPER[2]);
    still.pixel(x - 1, y - 2, COPPER[4]).pixel(x - 1, y - 1, COPPER[3]);
  }
  turned(still, 61, 11, 38, COPPER, (down) => 4 + 22 * Math.sin(down ** 1.7 * Math.PI * 0.72));
  for (let x = 39; x < 84; x += 4) still.pixel(x, 40, COPPER[1]).pixel(x, 39, COPPER[5]);
  still
    .rect(99, 27, 6, 8, SHUTTER_BLUE[4])
    .ellipse(102, 43, 10, 10, (x, y) =>
      Math.hypot(x - 98, y - 38) < 2
        ? SHUTTER_BLUE[5]
        : y < 40
          ? SHUTTER_BLUE[4]
          : tone(LAVENDER, y === 40 ? 5 : x + y > 151 ? 2 : 3),
    );
  picture.stamp(still.outline(COPPER[0]), 0, 0);
  shadow(beam(picture, [36, 48, 50, 4], COPPER), [39, 52, 44, 3]);
  pipe(picture, 16, 30, 54, COPPER).stamp(grid('..443.. .44332. 4433322', {}, COPPER), 14, 27);
  const poppy = grid(
    '...44.44.... ..4443443... .443333333.. .433kkk3332. .333kyk3332. .433kkk3322. ..33333322.. ...32.222... .....g...... ...ggg......',
    { k: coal[1], y: gold[4], g: leaf[3] },
    red,
  );
  medallion(picture, 61, 68, poppy);
  paintedDoor(picture, 61, 109, LAVENDER, LIMESTONE);
  climber(picture, 6, 76, 30, LAVENDER);
  climber(picture, 114, 76, -28, LAVENDER);
  for (const x of [41, 72]) picture.stamp(flowerPot(red), x, 101);
  return picture.outline(TERRACOTTA[0]);
}

/** The face is low enough to show whole to someone who stands at the door. */
export function clockTower(): Canvas {
  const picture = new Canvas(122, 192);
  const stones = courses(10, 5);
  wall(picture, [5, 148, 112, 41], ASHLAR, stones);
  roofAcross(picture, [2, 116, 118, 34], 8, blue, courses(5, 4));
  for (const x of [18, 104]) framedWindow(picture, x, 168, ASHLAR);
  shadow(picture, [90, 116, 7, 73]).rect(31, 44, 60, 145, ASHLAR[0]);
  wall(picture, [32, 44, 58, 145], ASHLAR, stones);
  for (const x of [32, 84])
    wall(
      picture,
      [x, 44, 6, 145],
      ASHLAR,
      (across, y) => (y % 7 === 6 || across === 5 ? 2 : 4) - Number(x > 60),
    );
  for (const x of [47, 61, 75]) {
    arch(picture, x, 50, 6, 69, ASHLAR[5]);
    arch(picture, x, 51, 5, 69, coal[1]);
    turned(picture, x, 56, 9, gold, (down) => 1.5 + down * 2.6).rect(x - 1, 65, 2, 1, gold[1]);
  }
  for (const y of [69, 126, 154]) shadow(beam(picture, [29, y, 64, 4], ASHLAR, 4), [32, y + 4, 58, 2]);
  picture.rect(38, 75, 46, 50, blue[1]);
  for (const x of [39, 80]) for (const y of [76, 121]) picture.stamp(grid('.4. 454 .3.', {}, gold), x, y);
  clockFace(picture, 61, 100, 24, RAMPS.gold, 6 + 59 / 60);
  fill(picture, [27, 10, 68, 34], (x, y) => {
    const across = (x - 33.5) / (2 + 32 * (y / 33) ** 1.7);
    return Math.abs(across) > 1
      ? undefined
      : tone(blue, courses(5, 4)(x, y) + (across < -0.45 ? 1 : across > 0.45 ? -1 : 0));
  });
  shadow(beam(picture, [26, 43, 70, 4], gold, 3), [32, 47, 58, 3]);
  roundWindow(picture, 61, 32, gold);
  picture
    .rect(60, 5, 2, 6, IRON[4])
    .stamp(grid('44444443 43444433 444r4443 33333333', { r: red[3] }, gold), 57, 1);
  for (const x of [49, 73]) framedWindow(picture, x, 142, ASHLAR);
  arch(picture, 61, 159, 14, 189, (x, y) => ASHLAR[(x + y) % 6 ? 5 : 3]);
  paintedDoor(picture, 61, 189, slate, ASHLAR);
  return picture.outline(ASHLAR[0]);
}

export const pictures: Pictures = {
  'objects/house-lavender': () => hillHouse(LIMESTONE, LAVENDER, LAVENDER),
  'objects/house-lavender-blue': () => hillHouse(PEACH, SHUTTER_BLUE, pink),
  'objects/gym-dream': distillery,
  'objects/clock-tower': clockTower,
};
