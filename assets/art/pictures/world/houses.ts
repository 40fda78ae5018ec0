import { Canvas, grid, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';
import { building, type Building } from './building';

const { roof, slate, leaf, red, cream, moss, gold, stone, wood, blue, snow, pink, water, fur, amber, sand } =
  RAMPS;
const STRAW: Ramp = ['#54342c', '#8c6034', '#bc8c40', '#dcb458', '#f0d47c', '#fceeb0'];
const TEAL: Ramp = ['#143444', '#1c5c68', '#28848c', '#40aca8', '#74d0c0', '#b8f0dc'];
const COTTAGE: Building = {
  width: 80,
  height: 80,
  roof,
  roofing: 'shingles',
  wall: cream,
  walling: 'plaster',
  shutters: leaf,
};

function home(changes: Partial<Building>): () => Canvas {
  return () => building({ ...COTTAGE, ...changes });
}

function shop(): Canvas {
  const purse = grid('..4..3.. ...22... ..4433.. .454333. 44433332 43333322 .332222.', {}, amber);
  const picture = building({ ...COTTAGE, roof: TEAL, shutters: amber, emblem: purse });
  for (const left of [9, 57]) {
    picture.rect(left, 50, 24, 1, wood[0]);
    for (let x = 0; x < 24; x++) {
      const stripe = Math.floor(x / 4) % 2 === 0 ? red : snow;
      const drop = x % 4 === 0 || x % 4 === 3 ? 2 : 3;
      picture
        .rect(left + x, 51, 1, 3, stripe[4])
        .rect(left + x, 54, 1, drop, stripe[3])
        .pixel(left + x, 54 + drop, wood[0]);
    }
  }
  return picture;
}

/** A gym or the hall: columns and banners on either side of the door. */
function grandHouse(colours: Ramp, changes: Partial<Building>, emblem: Canvas): Canvas {
  const picture = building({
    ...COTTAGE,
    width: 112,
    height: 98,
    roof: colours,
    shutters: colours,
    emblem,
    ...changes,
  });
  for (const x of [39, 76]) {
    picture
      .rect(x - 1, 60, 9, 36, stone[0])
      .rect(x, 60, 7, 35, stone[4])
      .rect(x + 1, 60, 2, 35, stone[5])
      .rect(x + 5, 60, 2, 35, stone[3]);
    for (const y of [60, 91])
      picture
        .rect(x - 2, y, 11, 5, stone[0])
        .rect(x - 1, y + 1, 9, 3, stone[3])
        .rect(x - 1, y + 1, 9, 1, stone[5]);
  }
  const pennant = grid(
    '4444...... 44443333.. 4433333322 333322.... 32........',
    {},
    colours === red ? gold : red,
  );
  for (const x of [14, 102])
    picture
      .rect(x, 1, 1, 10, wood[0])
      .stamp(pennant, x + 1, 1)
      .pixel(x, 0, gold[4]);
  return picture.rect(52, 63, 18, 5, wood[1]).rect(53, 64, 16, 3, gold[3]).rect(55, 65, 12, 1, gold[1]);
}

const emblems = {
  heart: () => grid('.33..33. 35333332 33333332 33333322 .333322. ..3322.. ...22...', {}, red),
  leaf: () =>
    grid(
      '......4444 ...4444433 ..44443233 .444432333 .44432333. .43323332. .3323332.. ..23322... .2........ 2.........',
      {},
      leaf,
    ),
  drop: () =>
    grid(
      '....33.... ....33.... ...3432... ..344332.. .34533322. .34433322. .33333322. .33333221. ..332221.. ...2211...',
      {},
      water,
    ),
  peak: () =>
    grid('...4...... ...43..... ..4432.... ..4332.3.. .443322321 .433222321 4433222211 3332222111', {}, fur),
  crown: () =>
    grid('3...33...3 33..43..33 343.43.332 3443433332 3433333322 3333333222 1111111111 2332332322', {}, gold),
};

export const pictures: Pictures = {
  'objects/house-red': home({}),
  'objects/house-blue': home({ roof: slate, shutters: red }),
  'objects/house-green': home({ roof: moss, shutters: amber }),
  'objects/house-straw': home({ roof: STRAW, roofing: 'thatch', shutters: slate }),
  'objects/house-stone': home({ roof: blue, wall: stone, walling: 'stone', shutters: red }),
  'objects/house-chalet': home({ roof: fur, wall: wood, walling: 'logs', shutters: red }),
  'objects/house-shore': home({ roof: water, wall: snow, walling: 'boards', shutters: water }),
  'objects/house-shore-pink': home({ roof: pink, wall: cream, walling: 'boards', shutters: TEAL }),
  'objects/clinic': () => building({ ...COTTAGE, roof: slate, shutters: red, emblem: emblems.heart() }),
  'objects/shop': shop,
  'objects/gym-leaf': () => grandHouse(moss, { wall: wood, walling: 'logs' }, emblems.leaf()),
  'objects/gym-sea': () => grandHouse(water, { wall: snow, walling: 'boards' }, emblems.drop()),
  'objects/gym-stone': () => grandHouse(amber, { wall: stone, walling: 'stone' }, emblems.peak()),
  'objects/hall': () => grandHouse(red, { wall: sand, walling: 'stone' }, emblems.crown()),
};
