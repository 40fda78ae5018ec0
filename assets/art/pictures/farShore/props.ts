// What stands on one cell of the Far Shore.
import { Canvas, grid, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { hash } from '../../../../src/renderer/paint/noise';
import { INK, RAMPS, tone, type Ramp } from '../../../../src/renderer/paint/palette';
import { tree } from '../world/plants';
import { clockFace } from './fittings';
import { beam, cylinder, roundness, turned } from './masonry';
import { BOTTLE_GREEN, COPPER, IRON, OCHRE, PAPER, SALT, TAR } from './ramps';

const { wood, gold, red, snow, water, pine, sand, slate, leaf } = RAMPS;

const APPLES = [
  [14, 8],
  [26, 5],
  [34, 13],
  [21, 15],
  [8, 18],
  [29, 22],
  [15, 25],
  [37, 23],
] as const;

function saltHeap(): Canvas {
  const picture = new Canvas(20, 21).line(12, 10, 16, 2, wood[3]).rect(15, 1, 4, 2, wood[4]);
  turned(picture, 10, 5, 15, SALT, (down) => (down > 0.92 ? 7 : 1 + down * 9));
  for (const [x, y] of [
    [9, 11],
    [12, 15],
    [6, 17],
  ] as const)
    picture.rect(x, y, 2, 1, SALT[2]);
  return picture.outline(SALT[0]);
}

function rainGauge(): Canvas {
  const picture = new Canvas(16, 28);
  beam(picture, [6, 19, 4, 8], wood);
  picture.rect(5, 7, 6, 12, snow[3]).rect(5, 11, 6, 8, water[3]).rect(6, 8, 1, 10, water[5]);
  for (let y = 9; y < 18; y += 2) picture.rect(y % 4 === 1 ? 8 : 9, y, y % 4 === 1 ? 3 : 2, 1, water[0]);
  turned(picture, 8, 2, 6, COPPER, (down) => 6.4 - down * 4).rect(3, 2, 10, 1, COPPER[1]);
  return beam(picture, [3, 19, 10, 2], COPPER).outline(INK);
}

export function beehive(): Canvas {
  const picture = new Canvas(18, 24);
  for (const x of [3, 13]) picture.rect(x, 19, 2, 4, wood[2]);
  picture.shade((x, y) => {
    const across = (x - 8.5) / (7.4 * Math.sqrt(1 - ((17 - y) / 14.5) ** 2));
    return y < 18 && Math.abs(across) < 1
      ? tone(gold, Math.max(1, Math.min(4, roundness(across)) - Number(y % 3 === 2)))
      : undefined;
  });
  beam(picture, [1, 18, 16, 2], wood, 4)
    .stamp(grid('.00. 0000 0000', {}, wood), 7, 15)
    .outline(wood[0]);
  return picture.stamp(grid('.w. 303', { w: snow[5] }, gold), 14, 1);
}

export function signal(): Canvas {
  const picture = new Canvas(24, 40);
  beam(beam(picture, [10, 3, 4, 34], snow), [10, 28, 4, 9], TAR);
  beam(beam(picture, [8, 36, 8, 3], IRON), [8, 6, 15, 5], red)
    .rect(18, 6, 2, 5, snow[4])
    .rect(11, 1, 2, 2, red[3]);
  picture
    .rect(3, 6, 6, 11, TAR[1])
    .stamp(grid('.43. 4533 .32.', {}, red), 4, 7)
    .stamp(grid('.43. 4533 .32.', {}, leaf), 4, 12);
  return picture.outline(INK);
}

/** Banded clay, worn away under a slab of harder rock. */
function hoodoo(): Canvas {
  const halves = [4, 4, 5, 6, 5, 7, 6, 8, 9];
  const picture = new Canvas(24, 36).shade((x, y) => {
    const layer = Math.floor((y - 8) / 3);
    const across = (x - 11.5 - ((layer % 3) - 1) * 0.8) / (halves[layer] ?? 0);
    if (Math.abs(across) >= 1) return undefined;
    const light = across < -0.3 ? 4 : across < 0.45 ? 3 : 2;
    return tone(OCHRE, layer === 0 ? 1 : light + ([0, 1, 0, -1][layer % 4] ?? 0));
  });
  const slab = grid(
    `.......55555555544... ..555555444444444443. 555444444444444433322 433333333333222222221
      33332333322222122211. .222122222111111..... ..11111..............`,
    {},
    RAMPS.fur,
  );
  return picture.stamp(slab, 1, 3).outline(OCHRE[0]);
}

export function cypress(): Canvas {
  const picture = new Canvas(18, 46).rect(7, 39, 4, 6, wood[2]);
  picture.shade((x, y) => {
    const half = 7 * Math.sin((y / 44) ** 1.35 * Math.PI) ** 0.6 + (y % 4) * 0.2;
    const across = (x - 8.5) / half;
    if (y < 1 || y > 41 || Math.abs(across) >= 1) return undefined;
    const spray = (y + Math.floor(hash(x >> 1, 1) * 6)) % 6;
    return tone(pine, Math.max(1, 3.2 - across * 1.4 + (spray < 2 ? 0.8 : spray === 5 ? -0.9 : 0)));
  });
  return picture.outline(pine[0]);
}

export function mailbags(): Canvas {
  const sack = (ramp: Ramp): Canvas =>
    new Canvas(13, 16)
      .stamp(
        grid(
          '..4.43.3... ...4332.... ....rr..... ...4432.... ..444332... .44433332.. 4443333322. bbbbbbbbbb. 4433333322. bbbbbbbbbb. 4333333222. 3333332221. .22222211..',
          { r: red[2], b: slate[2] },
          ramp,
        ),
        1,
        1,
      )
      .outline(INK);
  const letter = new Canvas(8, 6)
    .stamp(grid('5555r5 522555 555555 333333', { r: red[3] }, PAPER), 1, 1)
    .outline(INK);
  return new Canvas(20, 21).stamp(sack(PAPER), 8, 1).stamp(sack(sand), 0, 6).stamp(letter, 11, 15);
}

function bollard(): Canvas {
  const picture = turned(new Canvas(16, 17), 8, 2, 14, TAR, (down) =>
    down < 0.08 ? 4 : down < 0.3 ? 5 : down > 0.85 ? 5 : 3,
  );
  for (const y of [9, 11]) cylinder(picture, [4, y, 8, 2], sand).rect(4, y + 1, 8, 1, sand[1]);
  return picture.line(12, 11, 14, 15, sand[3]).outline(INK);
}

function streetClock(): Canvas {
  const picture = turned(new Canvas(20, 42), 10, 17, 24, BOTTLE_GREEN, (down) =>
    down > 0.9 ? 5 : down > 0.65 || down < 0.12 ? 3 : 2,
  );
  cylinder(picture, [7, 32, 6, 1], gold).rect(9, 1, 2, 2, gold[4]);
  return clockFace(picture.outline(INK), 10, 11, 8.5, BOTTLE_GREEN);
}

function appleTree(): Canvas {
  const picture = tree(RAMPS.moss, 152);
  const apple = grid('.00. 0530 0320 .00.', {}, red);
  for (const [x, y] of APPLES) picture.stamp(apple, x, y);
  return picture;
}

function bicycle(): Canvas {
  const picture = new Canvas(34, 23);
  for (const hub of [8, 26])
    picture.ellipse(hub, 15, 7.5, 7.5, (x, y) => {
      const [across, down] = [x + 0.5 - hub, y + 0.5 - 15];
      const far = Math.hypot(across, down);
      return far > 6 ? TAR[1] : far > 5 || Math.abs(across) === Math.abs(down) ? IRON[5] : undefined;
    });
  for (const drop of [1, 0]) {
    const paint = red[drop ? 1 : 3];
    picture.line(8, 14 + drop, 13, 6 + drop, paint).line(13, 6 + drop, 23, 6 + drop, paint);
    picture.line(8, 14 + drop, 16, 15 + drop, paint).line(16, 15 + drop, 23, 6 + drop, paint);
    picture.line(12 + drop, 4, 16 + drop, 15, paint).line(22 + drop, 2, 25 + drop, 14, paint);
  }
  return picture.rect(9, 2, 6, 2, wood[1]).rect(20, 1, 7, 2, IRON[2]).rect(15, 14, 3, 3, gold[3]);
}

export const pictures: Pictures = {
  'objects/salt-heap': saltHeap,
  'objects/rain-gauge': rainGauge,
  'objects/beehive': beehive,
  'objects/signal': signal,
  'objects/hoodoo': hoodoo,
  'objects/cypress': cypress,
  'objects/mailbags': mailbags,
  'objects/apple-tree': appleTree,
  'objects/bicycle': bicycle,
  'objects/bollard': bollard,
  'objects/street-clock': streetClock,
};
