// What hangs on a wall. Each stands on the wall's foot, so the lower part of its picture is clear.
import { Canvas, grid, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { noise } from '../../../../src/renderer/paint/noise';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';
import { frames } from './corners';
import { ball, BRASS, column, COPPER, IRON, jar, raised, VIOLET, WALNUT } from './joinery';
import { flame } from './outdoors';

const { wood, snow, slate, moss, coal, gold, red, cream, water, pink, sand, leaf, stone } = RAMPS;

function wall(width = 16): Canvas {
  return new Canvas(width, 30);
}

/** Outlined, over the shadow that it casts on the wall. */
function hung(picture: Canvas, outline: string): Canvas {
  picture.outline(outline);
  const shadow = wall(picture.width).shade((x, y) => (picture.opacityAt(x, y - 1) > 0 ? coal[1] : undefined));
  return wall(picture.width).stamp(shadow, 0, 0, 0.25).stamp(picture, 0, 0);
}

function clock(): Canvas {
  const picture = ball(wall(), 8, 9, 6.5, 6.5, WALNUT).ellipse(8, 9, 4.8, 4.8, cream[4]);
  for (const [x, y] of [
    [7, 5],
    [11, 9],
    [8, 12],
    [4, 8],
  ] as const)
    picture.pixel(x, y, cream[1]);
  return hung(picture.line(7, 9, 9, 6, coal[0]).rect(6, 8, 1, 1, coal[0]).pixel(7, 9, red[2]), WALNUT[0]);
}

function shelf(): Canvas {
  const picture = wall(18)
    .rect(1, 12, 16, 2, wood[3])
    .rect(1, 12, 16, 1, wood[5])
    .rect(3, 14, 2, 2, wood[2])
    .rect(13, 14, 2, 2, wood[2]);
  picture
    .stamp(jar(gold), 2, 7)
    .rect(7, 5, 2, 7, red[3])
    .rect(9, 6, 2, 6, slate[3])
    .rect(7, 7, 4, 1, gold[4]);
  return hung(
    picture.stamp(grid('.l.l lLl. .lLl 4432 .32. .32.', { l: leaf[3], L: leaf[5] }, RAMPS.roof), 12, 6),
    wood[0],
  );
}

function map(): Canvas {
  const picture = wall(20).shade((x, y) => {
    if (x < 2 || x > 17 || y < 4 || y > 15) return undefined;
    const height = noise(x / 4, y / 4, 12) + Math.abs(x - 10) * 0.035;
    return height > 0.8 ? moss[4] : height > 0.62 ? sand[4] : '#9cd0d8';
  });
  for (const y of [3, 16]) picture.rect(1, y, 18, 1, wood[3]);
  for (const [x, y] of [
    [4, 12],
    [6, 11],
    [8, 11],
    [10, 10],
    [12, 9],
  ] as const)
    picture.pixel(x, y, red[2]);
  return hung(picture.stamp(grid('2.2 .2. 2.2', {}, red), 14, 6), wood[0]);
}

function lamp(): Canvas {
  const picture = ball(wall(), 8, 15, 2.4, 3, BRASS).rect(5, 11, 6, 1, BRASS[3]);
  return hung(
    picture.stamp(grid('..4444.. .455543. 45555543 45555543 45555443 .455443. ..4433..', {}, gold), 4, 4),
    BRASS[1],
  );
}

function torch(moment: number): Canvas {
  const picture = column(wall(), [7, 14, 2, 8], wood).stamp(
    grid('544332 .4332. ...... ...... .4332.', {}, IRON),
    5,
    12,
  );
  return hung(picture, IRON[0]).stamp(flame(moment), 4, 4);
}

function banner(): Canvas {
  const picture = wall().shade((x, y) => {
    const hem = 25 - Math.abs(x - 7.5) * 0.8;
    if (x < 3 || x > 12 || y < 2 || y > hem) return undefined;
    return y > hem - 1.5 || y === 5 ? gold[3] : red[x === 3 ? 3 : x > 10 ? 1 : 2];
  });
  picture.stamp(grid('..4... 4.4..4 4.44.3 .4433. .4433. ..33..', {}, gold), 5, 10);
  return hung(picture.rect(1, 2, 14, 1, BRASS[4]), red[0]);
}

function porthole(): Canvas {
  const picture = ball(wall(), 8, 10, 7, 7, BRASS).ellipse(8, 10, 5.2, 5.2, BRASS[1]);
  picture.ellipse(8, 10, 4.4, 4.4, (_, y) => water[y < 10 ? 4 : y === 10 ? 3 : 2]).line(5, 9, 7, 7, water[5]);
  for (const [x, y] of [
    [3, 5],
    [12, 5],
    [3, 14],
    [12, 14],
  ] as const)
    picture.pixel(x, y, BRASS[1]);
  return hung(picture, BRASS[0]);
}

function pans(): Canvas {
  const picture = wall(20).rect(1, 3, 18, 1, IRON[3]);
  for (const [x, drop, radius] of [
    [5, 6, 4],
    [12, 3, 2.8],
  ] as const)
    ball(picture.rect(x - 1, 4, 1, drop, IRON[4]), x - 0.5, 4 + drop + radius, radius, radius, COPPER);
  return hung(picture.stamp(grid('.4. .4. .4. .4. .4. .4. .4. .4. .4. 543 432', {}, IRON), 16, 4), COPPER[0]);
}

function noticeboard(): Canvas {
  const picture = raised(wall(20), [1, 3, 18, 14], wood).rect(3, 5, 14, 10, sand[1]);
  for (const [x, y, tall, ramp] of [
    [3, 6, 7, cream],
    [9, 5, 5, pink],
    [12, 10, 6, snow],
  ] as const) {
    picture.rect(x, y, 5, tall, ramp[4]).pixel(x + 2, y, red[2]);
    for (let line = 2; line < tall - 1; line += 2) picture.rect(x + 1, y + line, 3, 1, ramp[2]);
  }
  return hung(picture, wood[0]);
}

function curtainedWindow(): Canvas {
  const picture = wall(24)
    .rect(4, 3, 16, 15, cream[4])
    .rect(5, 4, 14, 12, water[4])
    .rect(5, 4, 14, 4, water[3]);
  picture
    .ellipse(9, 16, 6, 3, (_, y) => (y < 16 ? moss[4] : undefined))
    .rect(13, 14, 6, 2, moss[3])
    .rect(13, 6, 4, 1, water[5]);
  picture.rect(11, 4, 2, 12, cream[4]).rect(5, 9, 14, 1, cream[4]).rect(3, 17, 18, 2, wood[4]);
  const curtain = grid(
    '434323 434322 43432. 43432. 4332.. 4332.. 432... 432... 32.... yy.... 32.... 432... 432... 4332.. 4332.. 4332.. 3222..',
    { y: gold[4] },
    moss,
  );
  picture.stamp(curtain, 1, 3).stamp(curtain.mirrored(), 17, 3);
  return hung(picture.rect(1, 1, 22, 2, moss[2]).rect(1, 3, 22, 1, gold[3]), wood[0]);
}

function tallWindow(): Canvas {
  const glass: readonly Ramp[] = [water, gold, water, pink];
  const picture = wall()
    .ellipse(8, 8, 7, 7, stone[4])
    .rect(1, 8, 14, 17, stone[4])
    .rect(13, 8, 2, 17, stone[3]);
  picture.shade((x, y) => {
    if (x < 3 || x > 12 || y > 22 || (y < 8 && Math.hypot(x - 7.5, y - 7.5) > 5)) return undefined;
    const [one, other] = [x + y + 3, x - y + 42];
    if (one % 6 === 0 || other % 6 === 0) return slate[2];
    return glass[(Math.floor(one / 6) + Math.floor(other / 6) * 2) % 4]?.[one % 6 < 3 ? 5 : 4];
  });
  return hung(picture.rect(1, 23, 14, 1, stone[5]), stone[0]);
}

function pipes(): Canvas {
  const picture = column(column(wall(), [2, 0, 4, 29], COPPER), [11, 0, 3, 29], IRON).rect(
    6,
    17,
    5,
    2,
    COPPER[3],
  );
  for (const y of [3, 23]) column(column(picture, [1, y, 6, 2], BRASS), [10, y - 1, 5, 2], IRON);
  picture.stamp(grid('.433. 4.3.2 33y22 3.2.2 .222.', { y: gold[4] }, red), 10, 11);
  return hung(
    ball(picture, 4.5, 11, 3.5, 3.5, BRASS).ellipse(4.5, 11, 2.4, 2.4, cream[5]).line(4, 11, 5, 9, red[2]),
    IRON[0],
  );
}

function driedHerbs(): Canvas {
  const picture = wall(20).rect(1, 3, 18, 1, wood[3]);
  [VIOLET, moss, gold].forEach((ramp, rank) => {
    const bunch = grid(
      '..s.. .s.s. ..r.. .sss. .343. 34332 43423 33232 .3.2.',
      { s: leaf[3], r: cream[4] },
      ramp,
    );
    picture.rect(3 + rank * 6, 4, 1, 3, sand[2]).stamp(bunch, 1 + rank * 6, 4 + (rank % 2) * 3);
  });
  return hung(picture, wood[1]);
}

function lifebuoy(): Canvas {
  const picture = wall().ellipse(8, 10, 7, 7, (x, y) => {
    const far = Math.hypot(x - 7.5, y - 9.5);
    const ramp = Math.min(Math.abs(x - 7.5), Math.abs(y - 9.5)) < 2 ? red : snow;
    return far < 3.6 ? undefined : ramp[far > 5.6 && x + y > 17 ? 2 : 3];
  });
  return hung(picture, slate[0]);
}

function tools(): Canvas {
  const picture = wall(20).rect(1, 4, 18, 2, wood[2]).rect(5, 4, 1, 15, wood[4]).rect(15, 3, 1, 9, wood[4]);
  picture
    .stamp(grid('..55443.. .54.3.32. 4.......2', {}, IRON), 1, 3)
    .stamp(grid('55432 54432 54432 .432. ..3..', {}, IRON), 13, 12);
  return hung(picture.stamp(grid('.r. .r. .r. .4. .4. .3.', { r: red[3] }, IRON), 9, 7), wood[0]);
}

function portrait(): Canvas {
  const picture = ball(wall(), 8, 10, 6.6, 8, BRASS).ellipse(8, 10, 4.8, 6.2, moss[1]);
  const sitter = '..kkkk.. ..kkkk.. .kkkkkk. ..ssss.. ..esse.. ..ssss.. .wwwwww. ..rssr.. .rrwwrr. ..rrrr..';
  return hung(
    picture.stamp(grid(sitter, { k: coal[0], s: cream[2], e: coal[1], w: snow[4], r: red[2] }), 4, 5),
    BRASS[0],
  );
}

function fossil(): Canvas {
  const picture = wall().ellipse(8, 19, 6.6, 6, (x, y) => {
    const angle = Math.atan2(y - 19, x - 7.5);
    const coil = (Math.hypot(x - 7.5, y - 18.5) / 3.6 + angle / Math.PI / 2 + 1) % 1;
    return cream[coil < 0.28 ? 0 : coil < 0.7 ? 3 : 2];
  });
  return hung(picture, cream[0]);
}

export const pictures: Pictures = {
  'objects/wall-clock': clock,
  'objects/wall-shelf': shelf,
  'objects/wall-map': map,
  'objects/wall-lamp': lamp,
  'objects/wall-torch': () => frames(4, torch),
  'objects/banner': banner,
  'objects/porthole': porthole,
  'objects/pans': pans,
  'objects/noticeboard': noticeboard,
  'objects/curtained-window': curtainedWindow,
  'objects/tall-window': tallWindow,
  'objects/pipes': pipes,
  'objects/dried-herbs': driedHerbs,
  'objects/lifebuoy': lifebuoy,
  'objects/wall-tools': tools,
  'objects/wall-portrait': portrait,
  'objects/fossil': fossil,
};
