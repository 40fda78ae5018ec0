import { Canvas, grid, sheet, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { hash } from '../../../../src/renderer/paint/noise';
import { CAVE_FLOOR, RAMPS, type Colour, type Ramp } from '../../../../src/renderer/paint/palette';
import { borderSheet, DOWN, field, frames, LEFT, RIGHT, rounded, tile, touches, UP } from './corners';

const { water, wood, grass, leaf, pink, stone } = RAMPS;

/** Water sunk below a bank, which shows on the far side. */
function pond(corners: number, bank: Ramp, lip: Colour, verge: Colour): Canvas {
  const wet = rounded(corners, 0.3, 0.008);
  return tile().shade((x, y) => {
    if (!wet(x, y)) return touches(wet, x, y) ? lip : touches(wet, x, y, 2) ? verge : undefined;
    if (!wet(x, y - 1)) return bank[1];
    if (!wet(x, y - 4)) return hash(x >> 1, 0, 3) <= 0.6 && !wet(x, y - 3) ? bank[3] : bank[2];
    if (!wet(x - 1, y) || !wet(x + 1, y)) return bank[2];
    if (!wet(x, y - 5) || !wet(x - 2, y) || !wet(x + 2, y) || !wet(x, y + 1)) return water[5];
    if (!wet(x, y - 8)) return water[2];
    return field(corners, x, y, 0.008) < 0.52 ? water[4] : water[3];
  });
}

function shallows(corners: number): Canvas {
  return tile().shade((x, y) => {
    const level = field(corners, x, y, 0.02);
    if (level < 0.2) return undefined;
    if (level < 0.38) return '#dcc08c';
    return level < 0.47 ? water[5] : level < 0.68 ? '#94e0e4' : level < 0.88 ? '#68c2e4' : water[3];
  });
}

/** The line of foam that runs up a beach and back. */
function surf(corners: number, moment: number): Canvas {
  const front = 0.4 - 0.14 * Math.sin((moment / 6) * Math.PI * 2);
  return tile().shade((x, y) => {
    const level = field(corners, x, y, 0.025) - front;
    if (level < 0 || level > 0.24) return undefined;
    return level < 0.09 ? '#ffffff' : '#a8e8e8';
  });
}

function deep(corners: number, colour: Colour): Canvas {
  return tile().shade((x, y) => {
    const streak = Math.round((hash(0, y >> 1, 8) - 0.5) * 8);
    return field(corners, x + streak, y, 0.03) > 0.45 ? colour : undefined;
  });
}

const RIPPLES = ['. . 22', '. .444. 4...4', '..55.. .4..44 4.....', '. ..44.. 22..22', '. . .2222.', '.'];

function bridge(sides: number, lengthwise: boolean): Canvas {
  const deck = tile().shade((x, y) => {
    const along = lengthwise ? y : x;
    if (along % 4 === 3) return wood[2];
    return along >> 2 === 1 ? wood[4] : wood[3];
  });
  if (lengthwise) {
    for (const [side, x] of [
      [LEFT, 0],
      [RIGHT, 13],
    ] as const) {
      if (sides & side) continue;
      deck.rect(x, 0, 3, 16, wood[0]).rect(x + 1, 0, 1, 16, wood[4]);
      deck
        .rect(x, 4, 3, 6, wood[1])
        .rect(x, 3, 3, 2, wood[5])
        .rect(x + 1, 5, 1, 4, wood[2]);
    }
    if (!(sides & UP)) deck.rect(0, 0, 16, 1, wood[1]);
    if (!(sides & DOWN)) deck.rect(0, 14, 16, 1, wood[1]).rect(0, 15, 16, 1, wood[0]);
    return deck;
  }
  for (const [side, y] of [
    [UP, 0],
    [DOWN, 12],
  ] as const) {
    if (sides & side) continue;
    deck
      .rect(0, y, 16, 4, wood[0])
      .rect(0, y + 1, 16, 1, wood[4])
      .rect(0, y + 2, 16, 1, wood[2]);
    deck.rect(6, y, 4, 4, wood[1]).rect(6, y, 4, 2, wood[5]);
  }
  if (!(sides & LEFT)) deck.rect(0, 0, 1, 16, wood[1]);
  if (!(sides & RIGHT)) deck.rect(15, 0, 1, 16, wood[1]);
  return deck;
}

const lily = (): Canvas =>
  new Canvas(9, 7).stamp(grid('..44443.. .4443333. 4433..... .3333322. ..22222..', {}, leaf), 0, 2);

export const pictures: Pictures = {
  'tiles/water': () => borderSheet(1, (bits) => pond(bits, wood, grass[1], grass[4])),
  'tiles/water-cave': () => borderSheet(1, (bits) => pond(bits, CAVE_FLOOR, CAVE_FLOOR[1], CAVE_FLOOR[5])),
  'tiles/water-pool': () => borderSheet(1, (bits) => pond(bits, stone, stone[5], stone[4])),
  'tiles/water-sand': () => borderSheet(1, shallows),
  'tiles/water-deep': () => borderSheet(1, (bits) => deep(bits, '#419ad7')),
  'tiles/water-deeper': () => borderSheet(1, (bits) => deep(bits, '#3b8ed0')),
  'tiles/surf': () => borderSheet(6, surf),
  'tiles/ripple': () =>
    frames(6, (moment) => new Canvas(8, 3).stamp(grid(RIPPLES[moment] ?? '.', {}, water), 1, 0)),
  'tiles/bridge-across': () => borderSheet(1, (sides) => bridge(sides, false)),
  'tiles/bridge-along': () => borderSheet(1, (sides) => bridge(sides, true)),
  'tiles/lily': () => sheet([lily(), lily().mirrored(), lily().stamp(grid('.5. 454 343', {}, pink), 2, 0)]),
  'tiles/reed': () =>
    grid('.b..... .b...b. .B...b. .3.4.B. .3.4.3. 43.3.3. .323.34 .22322.', { b: wood[2], B: wood[1] }, leaf),
};
