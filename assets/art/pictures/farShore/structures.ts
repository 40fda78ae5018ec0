// What stands on several cells of a Far Shore town, and is not a house.
import { Canvas, grid, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { INK, RAMPS, tone } from '../../../../src/renderer/paint/palette';
import { awning, clockFace, pipe } from './fittings';
import { beam, courses, cylinder, fill, roundness, turned, wall } from './masonry';
import { BOTTLE_GREEN, BRICK, COPPER, IRON, LAVENDER, OAK, TAR, VERDIGRIS, WINE } from './ramps';

const { wood, gold, red, snow, stone, slate, water, leaf, amber } = RAMPS;

function junkStall(): Canvas {
  const picture = new Canvas(52, 50).rect(5, 12, 42, 22, OAK[1]);
  for (const x of [3, 46]) beam(picture, [x, 10, 3, 39], wood);
  picture.rect(3, 31, 46, 6, WINE[4]);
  fill(picture, [3, 37, 46, 9], (x, y) =>
    y === 8
      ? x % 2
        ? gold[3]
        : undefined
      : y === 7
        ? gold[2]
        : WINE[Math.abs((x % 8) - 3.5) + Math.abs(y - 3) < 2.6 ? 4 : 2],
  );
  const wares = new Canvas(52, 50)
    .stamp(
      grid(
        '...445. .44341. 443311. .43311. ..3332. .22.... wwwwww. WWWWWW.',
        { w: wood[4], W: wood[2] },
        gold,
      ),
      7,
      26,
    )
    .stamp(grid('...b.... ..444..4 4444443. 4.4b4b3. .44bb33. ..3333..', { b: slate[3] }, snow), 27, 29)
    .stamp(grid('.443. 44332 44332 ..g.. ..g.. ..g.. .ggg.', { g: gold[3] }, leaf), 39, 26)
    .stamp(
      grid(
        'gggggggg g444y44g g444444g g4ll444g gllllllg gggggggg',
        { g: gold[3], y: gold[5], l: leaf[3] },
        water,
      ),
      27,
      19,
    );
  picture.stamp(clockFace(wares, 21, 29, 5, COPPER).outline(INK), 0, 0);
  return awning(picture, [2, 3, 48, 14], slate).outline(OAK[0]);
}

function bandstand(): Canvas {
  const picture = new Canvas(54, 62);
  for (let layer = 6; layer > 0; layer--)
    picture.ellipse(27, 46 + layer, 24, 8, (x) =>
      tone(stone, roundness((x - 27) / 24) - Number(layer % 3 === 0)),
    );
  picture.ellipse(27, 46, 24, 8, stone[5]).ellipse(27, 46, 22, 6.5, (_, y) => wood[y % 3 ? 3 : 2]);
  for (const x of [16, 36]) picture.rect(x, 22, 2, 19, snow[1]);
  picture.stamp(grid('.44445. .43332. ..432.. ..43.4. ..43432 ..43.32 ..4332. ...22..', {}, gold), 24, 37);
  for (let x = 4; x < 50; x++) {
    const foot = 46 + Math.round(7 * Math.sqrt(1 - ((x - 26.5) / 24) ** 2));
    if (x < 19 || x > 34) picture.rect(x, foot - 7, 1, x % 2 ? 1 : 7, snow[3]);
  }
  for (const [x, foot] of [
    [4, 48],
    [18, 53],
    [34, 53],
    [48, 48],
  ] as const)
    beam(picture, [x, 22, 2, foot - 22], snow);
  for (const y of [54, 57]) beam(picture, [20, y, 14, 3], stone, 4);
  picture.shade((x, y) => {
    const half = 2 + 23.5 * Math.min(1, (y - 6) / 17) ** 1.3;
    const across = (x - 26.5) / half;
    const hem = 23 + 4 * Math.sqrt(1 - across * across);
    if (y < 6 || Math.abs(across) >= 1 || y > hem + 2 + (x % 3 ? 1 : 0)) return undefined;
    return y > hem
      ? snow[4]
      : y > hem - 1
        ? VERDIGRIS[1]
        : tone(VERDIGRIS, 4.4 - Math.floor((across + 1) * 2.5) * 0.7);
  });
  return picture.stamp(grid('.44. 4532 .32. .32.', {}, gold), 25, 2).outline(INK);
}

function waterTower(): Canvas {
  const picture = new Canvas(38, 62);
  for (const y of [36, 47]) picture.line(8, y, 27, y + 10, IRON[3]).line(27, y, 8, y + 10, IRON[2]);
  for (const x of [6, 27]) beam(beam(picture, [x, 33, 3, 25], IRON, 2), [x - 2, 57, 7, 4], BRICK);
  wall(picture, [4, 13, 28, 21], wood, (x) => roundness(x / 14 - 1) - Number(x % 4 === 3) * 0.9);
  for (const y of [18, 28]) cylinder(picture, [4, y, 28, 2], IRON);
  beam(picture, [2, 33, 32, 3], IRON);
  turned(picture, 18, 2, 12, BOTTLE_GREEN, (down) => 1 + down * 16);
  pipe(picture, 33, 24, 43, COPPER).rect(30, 23, 6, 3, COPPER[3]);
  return picture.outline(INK).rect(34, 46, 1, 2, water[4]).pixel(34, 52, water[4]);
}

const APPLE = grid('.43. 4532 3332 .21.', {}, red);

function ciderPress(): Canvas {
  const picture = new Canvas(36, 46);
  wall(picture, [2, 37, 32, 8], stone, courses(8, 4));
  picture.rect(2, 33, 32, 5, stone[4]).rect(5, 34, 26, 3, amber[4]);
  for (const x of [3, 29]) beam(picture, [x, 8, 4, 28], OAK, 4);
  wall(picture, [16, 3, 4, 19], IRON, (x, y) => ((y + (x >> 1)) % 3 ? 4 : 1));
  beam(beam(picture, [1, 8, 34, 5], wood), [8, 2, 20, 3], wood, 4);
  wall(picture, [9, 23, 18, 12], wood, (x) => (x % 3 === 2 ? 1 : roundness(x / 9 - 1)));
  for (const y of [25, 32]) cylinder(picture, [9, y, 18, 1], IRON);
  for (const x of [9, 14, 18, 23]) picture.stamp(APPLE, x, 20);
  beam(picture, [10, 17, 16, 3], wood);
  picture.rect(17, 37, 2, 4, amber[5]);
  return cylinder(picture, [14, 40, 8, 5], COPPER).rect(15, 40, 6, 1, amber[5]).outline(OAK[0]);
}

function washingLine(): Canvas {
  const picture = new Canvas(36, 28);
  for (const x of [1, 33]) beam(picture, [x, 3, 2, 24], wood);
  picture.stamp(
    grid(
      '444444443 444444343 444444343 bbbbbbbbb 444443443 444443443 bbbbbbbbb 444434443 444434443 4444.4433 .33...32.',
      { b: LAVENDER[3] },
      snow,
    ),
    5,
    7,
  );
  picture.stamp(
    grid('444..4443 444444443 4.44443.3 ..44443.. ..44433.. ..44433.. ..33332..', {}, slate),
    16,
    8,
  );
  picture.stamp(grid('.ww .33 .ww .33 333 32.', { w: snow[4] }, red), 27, 7).outline(TAR[0]);
  for (let x = 3; x < 33; x++) picture.pixel(x, 4 + Math.sin(((x - 2) / 31) * Math.PI) * 3, wood[1]);
  for (const x of [6, 12, 17, 23, 28]) picture.rect(x, x < 8 || x > 26 ? 5 : 6, 1, 3, wood[5]);
  return picture;
}

export function appleCrate(): Canvas {
  const picture = new Canvas(18, 19).rect(2, 4, 14, 7, wood[1]);
  for (const [x, y] of [
    [4, 2],
    [9, 1],
    [2, 5],
    [7, 4],
    [12, 4],
    [4, 7],
    [10, 7],
  ] as const)
    picture.stamp(APPLE, x, y);
  picture
    .stamp(grid('.43. 4532 3332 .21.', {}, gold), 7, 4)
    .rect(12, 1, 2, 1, leaf[4])
    .rect(1, 10, 16, 8, wood[1]);
  for (const y of [10, 14]) beam(picture, [1, y, 16, 3], wood, 4);
  for (const x of [1, 15]) beam(picture, [x, 9, 2, 9], wood);
  return picture.outline(wood[0]);
}

export const pictures: Pictures = {
  'objects/junk-stall': junkStall,
  'objects/bandstand': bandstand,
  'objects/water-tower': waterTower,
  'objects/cider-press': ciderPress,
  'objects/washing-line': washingLine,
  'objects/apple-crate': appleCrate,
};
