// A flea market of a town: gables, half-timbering and awnings.
import { Canvas, grid, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';
import { door, pane } from '../world/building';
import { awning, chimney, medallion, paintedDoor } from './fittings';
import { beam, courses, gabled, plaster, roofAcross, shadow, wall, type Box } from './masonry';
import { BOTTLE_GREEN, BRICK, COPPER, OAK, PAPER, WINE } from './ramps';

const { cream, stone, wood, gold, red, slate, fur, leaf, snow } = RAMPS;
const BUTTER: Ramp = ['#54342c', '#b08048', '#dcb068', '#f4d488', '#fce8ac', '#fffbd6'];

/** Posts with a brace in every other bay, the braces leaning towards the middle. */
function timbering(picture: Canvas, box: Box, bays: number, timber: Ramp, infill: Ramp): Canvas {
  const [left, top, width, height] = box;
  const postAt = (bay: number): number => left + Math.round((bay * (width - 2)) / bays);
  wall(picture, box, infill, plaster);
  for (let bay = 0; bay < bays; bay++) {
    const isLeft = bay < bays / 2;
    if ((isLeft ? bay : bays - 1 - bay) % 2) continue;
    const [low, high] = isLeft ? [postAt(bay), postAt(bay + 1)] : [postAt(bay + 1), postAt(bay)];
    for (const shift of [0, 1])
      picture.line(low + shift, top + height - 1, high + shift, top, timber[shift ? 2 : 3]);
  }
  for (let bay = 0; bay <= bays; bay++)
    picture.rect(postAt(bay), top, 2, height, timber[2]).rect(postAt(bay), top, 1, height, timber[3]);
  return beam(picture, [left, top + height - 2, width, 3], timber);
}

function shopFront(
  picture: Canvas,
  top: number,
  timber: Ramp,
  infill: Ramp,
  stripe: Ramp,
  windows: readonly number[],
): void {
  const [width, foot] = [picture.width - 14, picture.height - 3];
  wall(picture, [7, top, width, foot - top - 6], infill, plaster);
  for (const x of [7, width + 4, picture.width / 2 - 13, picture.width / 2 + 10])
    beam(picture, [x, top, 3, foot - top], timber);
  wall(picture, [7, foot - 6, width, 6], stone, courses(8, 3));
  shadow(picture, [7, top, width, 4]);
  for (const x of windows) {
    pane(picture, x - 5, foot - 19);
    beam(picture, [x - 9, foot - 8, 18, 3], wood);
    awning(picture, [x - 14, foot - 26, 28, 7], stripe);
  }
}

/** A jug, a clock and a lamp that nobody has bought yet. */
function wares(picture: Canvas, x: number, foot: number): void {
  const things = new Canvas(22, 12)
    .stamp(grid('.443. ..3.2 44332 45332 .332.', {}, slate), 1, 6)
    .stamp(grid('.44. 4ww3 4wk3 3333 2..2', { w: snow[4], k: OAK[0] }, COPPER), 8, 6)
    .stamp(grid('.443. .443. 44332 ..g.. ..g.. .ggg.', { g: gold[3] }, leaf), 14, 5);
  picture.stamp(things.outline(OAK[0]), x - 10, foot - 11);
}

export function timberHouse(timber: Ramp, infill: Ramp, roofing: Ramp, stripe: Ramp): Canvas {
  const picture = new Canvas(90, 92);
  shopFront(picture, 60, timber, infill, stripe, [20, 70]);
  const front = new Canvas(90, 92);
  timbering(front, [4, 18, 82, 22], 8, timber, infill);
  timbering(front, [4, 41, 82, 19], 8, timber, infill);
  roofAcross(picture, [3, 16, 84, 30], 4, roofing, courses(6, 4));
  picture.stamp(timbering(new Canvas(90, 92), [4, 46, 82, 14], 8, timber, infill), 0, 0);
  shadow(picture, [4, 46, 82, 3]);
  chimney(picture, [73, 8, 8, 18], BRICK);
  gabled(picture, { middle: 45, half: 28, peak: 17, pitch: 1.1, depth: 13 }, front, roofing, timber);
  for (const x of [31, 49]) {
    pane(picture, x, 44);
    picture.stamp(grid('.4g.4.g4.4g. g3gg3gg3g3gg wwwwwwwwwwww', { g: leaf[3], w: wood[1] }, red), x - 1, 54);
  }
  door(picture, 45, 89);
  wares(picture, 20, 90);
  return picture.outline(OAK[0]);
}

function auctionRoom(): Canvas {
  const picture = new Canvas(122, 112);
  shopFront(picture, 78, OAK, cream, WINE, [23, 99]);
  const front = new Canvas(122, 112);
  timbering(front, [4, 14, 114, 24], 12, OAK, cream);
  timbering(front, [4, 39, 114, 19], 12, OAK, cream);
  timbering(front, [4, 59, 114, 19], 12, OAK, cream);
  roofAcross(picture, [4, 24, 114, 36], 5, WINE, courses(6, 4));
  for (const x of [22, 100]) {
    gabled(picture, { middle: x, half: 20, peak: 42, pitch: 1.1, depth: 12 }, front, WINE, OAK);
    pane(picture, x - 5, 60);
  }
  gabled(picture, { middle: 61, half: 29, peak: 22, pitch: 1.2, depth: 14 }, front, WINE, gold);
  const gavel = grid(
    '...44....... ..4433...... .44333g..... 44333g2..... 4333g22..... .33g2233.... ..g22..33... ...2....33.. .........33. 3444443...2. 2222222.....',
    { g: gold[3] },
    fur,
  );
  medallion(picture, 61, 51, gavel);
  for (let x = 35; x < 85; x += 6) {
    const sag = Math.round(Math.sin(((x - 33) / 52) * Math.PI) * 5);
    picture.stamp(
      grid('111111 44433. .433.. .433.. ..3...', {}, [red, gold, slate][Math.floor(x / 6) % 3]),
      x,
      63 + sag,
    );
  }
  paintedDoor(picture, 61, 109, WINE, gold);
  for (const x of [23, 99]) wares(picture, x, 110);
  picture.rect(60, 1, 2, 6, gold[3]).stamp(grid('4443... 4433332 332....', {}, gold), 62, 1);
  return picture.outline(OAK[0]);
}

export const pictures: Pictures = {
  'objects/house-timber': () => timberHouse(OAK, BUTTER, fur, BOTTLE_GREEN),
  'objects/house-timber-red': () => timberHouse(WINE, PAPER, slate, red),
  'objects/gym-junk': auctionRoom,
};
