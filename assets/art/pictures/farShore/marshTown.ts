// A spa on stilts: tarred planks, zinc roofs and a great many gutters.
import { Canvas, grid, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';
import { framedWindow, medallion, paintedDoor, pipe, roundWindow, umbrella } from './fittings';
import {
  beam,
  boards,
  cylinder,
  fill,
  gabled,
  planks,
  roofAcross,
  seams,
  shadow,
  turned,
  wall,
} from './masonry';
import { BOTTLE_GREEN, COPPER, IRON, OAK, TAR, VERDIGRIS } from './ramps';

const { wood, snow, red, gold, slate, moss, water, roof } = RAMPS;
const ZINC: Ramp = ['#202c44', '#3c5068', '#587890', '#7c9cb0', '#a4c0cc', '#d4e8ec'];
/** From the bottom of the picture to the floor of the house. */
const DECK = 15;

function stilts(picture: Canvas): void {
  const { width, height } = picture;
  const [top, middle] = [height - DECK, width / 2];
  picture.rect(7, top, width - 14, 9, TAR[0]);
  for (const [from, way] of [
    [5, 1],
    [width - 9, -1],
  ] as const) {
    for (let x = from; Math.abs(x + 2 - middle) > 20; x += 14 * way) {
      const next = x + 14 * way;
      picture
        .line(x + 2, top + 3, next + 2, top + 10, OAK[4])
        .line(x + 2, top + 10, next + 2, top + 3, OAK[3]);
    }
    for (let x = from; Math.abs(x + 2 - middle) > 9; x += 14 * way)
      beam(picture, [x, top, 4, DECK - 1], OAK, 4)
        .rect(x, height - 4, 4, 3, moss[2])
        .pixel(x, height - 5, moss[3])
        .pixel(x + 2, height - 4, moss[3]);
  }
  wall(picture, [2, top - 2, width - 4, 4], wood, (x) => (x % 6 === 5 ? 3 : 4));
  beam(picture, [2, top + 2, width - 4, 3], wood, 2);
}

function steps(picture: Canvas): void {
  const [middle, top] = [picture.width / 2, picture.height - DECK];
  for (let y = top; y < top + 13; y += 4)
    picture.rect(middle - 8, y, 16, 4, wood[1]).rect(middle - 8, y, 16, 2, wood[4]);
  for (const x of [middle - 10, middle + 8]) beam(picture, [x, top - 3, 2, 17], snow);
}

function rainButt(picture: Canvas, x: number, foot: number): void {
  picture.rect(x - 1, foot - 12, 11, 12, wood[0]);
  cylinder(picture, [x, foot - 11, 9, 11], wood);
  picture
    .rect(x, foot - 7, 9, 1, IRON[1])
    .rect(x, foot - 3, 9, 1, IRON[1])
    .rect(x + 1, foot - 11, 7, 2, water[4]);
}

export function stiltHouse(walls: Ramp, roofing: Ramp, accent: Ramp): Canvas {
  const picture = new Canvas(90, 90);
  const floor = picture.height - DECK;
  wall(picture, [8, 42, 74, floor - 42], walls, planks);
  for (const x of [8, 79]) beam(picture, [x, 42, 3, floor - 42], snow);
  stilts(picture);
  for (const x of [22, 67]) framedWindow(picture, x, 59, snow);
  roofAcross(picture, [2, 14, 86, 32], 9, roofing, seams);
  beam(picture, [1, 44, 88, 3], COPPER);
  pipe(picture, 82, 47, floor - 12, COPPER);
  rainButt(picture, 78, floor + 1);
  const dormer = wall(new Canvas(90, 90), [32, 20, 26, 30], walls, planks);
  gabled(picture, { middle: 45, half: 16, peak: 26, pitch: 1.1, depth: 8 }, dormer, roofing, snow);
  roundWindow(picture, 45, 40, snow);
  paintedDoor(picture, 45, floor - 1, accent, snow);
  steps(picture);
  // Even the stovepipe keeps out of the rain.
  pipe(picture, 69, 11, 26, IRON).rect(70, 6, 1, 6, IRON[4]).stamp(umbrella(accent), 64, 1);
  return picture.outline(TAR[0]);
}

function instruments(picture: Canvas): void {
  picture.rect(15, 20, 1, 26, IRON[4]);
  fill(picture, [16, 20, 17, 9], (x, y) =>
    Math.abs(y - 3 - x * 0.2) < 3.4 - x * 0.12
      ? ((x >> 2) & 1 ? snow : red)[y - x * 0.2 < 3.5 ? 3 : 2]
      : undefined,
  );
  picture.line(107, 26, 103, 46, snow[3]);
  picture
    .ellipse(
      108,
      17,
      8,
      9,
      (x, y) => gold[Math.hypot(x - 105, y - 13) < 2.5 ? 5 : Math.hypot(x - 106, y - 14) < 8 ? 3 : 2],
    )
    .rect(106, 26, 3, 2, gold[1]);
  const vane = grid(
    '443..........4... .443.........44.. ..444444444444443 .332.........33.. 332..........3...',
    {},
    gold,
  );
  picture.rect(60, 5, 2, 9, gold[2]).stamp(vane, 52, 2);
}

function weatherStation(): Canvas {
  const picture = new Canvas(122, 116);
  const floor = picture.height - DECK;
  wall(picture, [8, 68, 106, floor - 68], slate, planks);
  for (const x of [8, 111]) beam(picture, [x, 68, 3, floor - 68], snow);
  stilts(picture);
  for (const x of [24, 98]) framedWindow(picture, x, 85, snow);
  roofAcross(picture, [2, 42, 118, 30], 8, ZINC, seams);
  beam(picture, [1, 70, 120, 3], COPPER);
  shadow(picture, [83, 42, 5, floor - 44]).rect(38, 38, 46, floor - 40, TAR[0]);
  wall(picture, [39, 38, 44, floor - 40], snow, (x, y) => boards(x, y) - Number(x > 38));
  for (const x of [35, 85]) pipe(picture, x, 73, floor - 1, COPPER);
  turned(picture, 61, 12, 26, VERDIGRIS, (down) => 23 * Math.sqrt(1 - (1 - down) ** 2));
  for (const reach of [-15, -6, 6, 15])
    for (let y = 14; y < 38; y++)
      picture.pixel(61 + reach * Math.sqrt(1 - (1 - (y - 12) / 26) ** 2), y, VERDIGRIS[reach < 0 ? 3 : 1]);
  shadow(beam(picture, [35, 37, 52, 4], COPPER), [39, 41, 44, 3]);
  roundWindow(picture, 61, 28, COPPER);
  const cloud = grid(
    '....444..... ..4455443... .445444433.. 444444333332 333333333222 .2222222222. ..b..y..b... .b..yy.b..b. ....y....b..',
    { b: slate[3], y: gold[2] },
    ZINC,
  );
  medallion(picture, 61, 59, cloud);
  paintedDoor(picture, 61, floor - 1, gold, slate);
  steps(picture);
  instruments(picture);
  return picture.outline(TAR[0]);
}

export const pictures: Pictures = {
  'objects/house-stilt': () => stiltHouse(TAR, ZINC, roof),
  'objects/house-stilt-green': () => stiltHouse(BOTTLE_GREEN, VERDIGRIS, gold),
  'objects/gym-rain': weatherStation,
};
