// The faces of walls that a setting may ask for, four cells wide. Wood and gold keep their colour under a dye.
import type { WallStyle } from '../../../../src/model/content/terrain';
import { Canvas, grid, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { hash, noise } from '../../../../src/renderer/paint/noise';
import { RAMPS, tone, type Ramp } from '../../../../src/renderer/paint/palette';
import { WALL_RAMPS } from '../../../../src/renderer/views/map/picture/wallStyles';
import { raised, sunk } from './joinery';

const { wood, gold, leaf, cream } = RAMPS;
const [WIDE, HIGH] = [64, 32];
const CELLS = [0, 16, 32, 48];

function face(ramp: Ramp, toneAt: (x: number, y: number) => number): Canvas {
  return new Canvas(WIDE, HIGH).shade((x, y) => tone(ramp, toneAt(x, y)));
}

function rail(wall: Canvas, y: number, ramp: Ramp): Canvas {
  return wall
    .rect(0, y, WIDE, 1, ramp[5])
    .rect(0, y + 1, WIDE, 1, ramp[3])
    .rect(0, y + 2, WIDE, 1, ramp[1]);
}

function wainscot(wall: Canvas, base: number): Canvas {
  wall.rect(0, 21, WIDE, 11, tone(wood, base));
  for (const x of CELLS) sunk(wall, [x + 2, 23, 12, 6], wood, base);
  return rail(wall, 19, wood).rect(0, 29, WIDE, 2, tone(wood, base - 1));
}

/** Courses of blocks, each a little lighter or darker than the next. */
function courses(ramp: Ramp, long: number, tall: number, joint: number): Canvas {
  return face(ramp, (x, y) => {
    const row = Math.floor(y / tall);
    const along = (x + ((row % 2) * long) / 2) % WIDE;
    if (y % tall === tall - 1 || along % long === long - 1) return joint;
    const luck = hash(Math.floor(along / long), row, 3);
    const base = luck < 0.2 ? 2 : 3;
    return y % tall === 0 || luck > 0.88 ? base + 1 : base;
  });
}

function damask(ramp: Ramp): Canvas {
  const wall = face(ramp, () => 3);
  const sprig = grid('...4... ..444.. 4..4..4 44.4.44 .4.4.4. ...4... ..4.4..', {}, ramp);
  for (const x of CELLS)
    wall
      .stamp(sprig, x, 5)
      .stamp(sprig, x + 8, 11)
      .pixel(x + 11, 7, gold[3])
      .pixel(x + 3, 15, gold[3]);
  return wainscot(wall.rect(0, 2, WIDE, 1, gold[3]), 2);
}

function panelling(ramp: Ramp): Canvas {
  const wall = face(ramp, () => 3);
  for (const x of CELLS)
    raised(sunk(sunk(wall, [x + 2, 4, 12, 14], ramp), [x + 2, 23, 12, 5], ramp), [x + 4, 6, 8, 10], ramp);
  return rail(rail(wall, 19, ramp), 29, ramp).rect(0, 2, WIDE, 1, gold[3]);
}

function beams(ramp: Ramp): Canvas {
  const wall = face(ramp, (x, y) =>
    y < 6 || x % 32 === 4 || (x % 32 > 4 && noise(x / 4, y / 2, 6) > 0.8) ? 2 : 3,
  );
  for (let down = 0; down < 9; down++)
    for (const x of [11 - down, 52 + down])
      wall.rect(x, 4 + down, 3, 1, wood[2]).pixel(x + 3, 4 + down, wood[1]);
  wall
    .rect(0, 0, WIDE, 4, wood[2])
    .rect(0, 4, WIDE, 1, wood[1])
    .rect(0, 22, WIDE, 2, wood[2])
    .rect(0, 22, WIDE, 1, wood[3])
    .rect(0, 24, WIDE, 1, ramp[2]);
  for (const x of [0, 32])
    wall
      .rect(x, 0, 4, HIGH, wood[2])
      .rect(x, 0, 1, HIGH, wood[3])
      .rect(x + 3, 0, 1, HIGH, wood[1])
      .pixel(x + 1, 23, wood[4]);
  return wall.rect(0, 29, WIDE, 2, wood[2]).rect(0, 29, WIDE, 1, wood[3]);
}

function planks(ramp: Ramp): Canvas {
  const wall = face(ramp, (x, y) => {
    if (x % 8 === 7) return 1;
    return x % 8 === 0 ? 4 : hash(x, Math.floor(y / 5 + x * 0.4), 2) > 0.87 ? 2 : 3;
  });
  for (let x = 3; x < WIDE; x += 8) wall.pixel(x, 6, ramp[1]).pixel(x, 26, ramp[1]);
  return rail(rail(wall, 20, wood), 29, wood);
}

function logs(ramp: Ramp): Canvas {
  const wall = face(ramp, (x, y) => {
    const round = [3, 4, 4, 3, 3, 3, 2, 1][y % 8] ?? 3;
    return round > 2 && hash((x + y * 5) >> 3, y, 4) > 0.82 ? round - 1 : round;
  });
  for (const [x, y] of [
    [9, 10],
    [44, 2],
    [29, 18],
    [55, 26],
  ] as const)
    wall.stamp(grid('.22. 2142 .22.', {}, ramp), x, y);
  return wall;
}

function stones(ramp: Ramp): Canvas {
  return face(ramp, (x, y) => {
    const row = y >> 3;
    const along = (x + row * 23) % WIDE;
    const cuts = [0, 13, 22, 38, 49, WIDE];
    const rank = cuts.findLastIndex((cut) => cut <= along);
    const [left, right, down] = [along - (cuts[rank] ?? 0), (cuts[rank + 1] ?? WIDE) - along - 1, y % 8];
    if (down === 7 || right === 0 || ((left === 0 || right === 1) && down % 6 === 0)) return 1;
    if (down === 6 || right === 1) return 2;
    if (down === 0 || left === 0) return 4;
    return hash(x >> 1, y, 8) > (hash(rank, row, 5) < 0.3 ? 0.6 : 0.95) ? 2 : 3;
  });
}

function tiles(ramp: Ramp): Canvas {
  const wall = face(ramp, (x, y) => (x % 4 === 3 || y % 4 === 3 ? 2 : (x % 4) + (y % 4) === 0 ? 4 : 3));
  wall.rect(0, 0, WIDE, 16, cream[4]).rect(0, 3, WIDE, 1, ramp[4]).rect(0, 15, WIDE, 1, cream[3]);
  for (let x = 0; x < WIDE; x += 4) wall.rect(x, 16, 4, 3, x % 8 ? cream[5] : ramp[1]);
  return wall.rect(0, 28, WIDE, 3, ramp[1]);
}

function glass(ramp: Ramp): Canvas {
  const wall = face(ramp, (x, y) => ((x + y) % 16 < 2 || (x + y) % 16 === 4 ? 4 : 3));
  for (let x = 0; x <= WIDE; x += 8) wall.ellipse(x, 24, 6, 6 + hash(x % WIDE, 1) * 7, ramp[2]);
  for (const x of CELLS) {
    wall.ellipse(x + 8, 11, 8.5, 8.5, (left, top) =>
      top < 11 && Math.hypot(left - x - 7.5, top - 10.5) > 7 ? cream[5] : undefined,
    );
    wall
      .rect(x, 0, 1, 24, cream[5])
      .rect(x + 15, 0, 1, 24, ramp[1])
      .rect(x, 13, 16, 1, cream[5]);
  }
  wall.stamp(new Canvas(WIDE, 8).stamp(courses(wood, 8, 4, 1), 0, 0), 0, 25).rect(0, 23, WIDE, 2, cream[4]);
  for (const [x, drop] of [
    [2, 4],
    [6, 2],
    [29, 3],
    [33, 6],
    [50, 2],
  ] as const)
    for (let down = 0; down < drop; down++)
      wall.stamp(grid('44. 432 .2.', {}, leaf), x + (down % 2) * 2 - 2, down * 3);
  return wall;
}

function ice(ramp: Ramp): Canvas {
  const wall = courses(ramp, 16, 8, 2);
  for (let rank = 0; rank < 9; rank++) {
    const [x, y] = [(rank * 23 + 3) % 58, 13 + (rank % 3) * 8];
    wall.line(x, y, x + 3, y - 3, ramp[5]);
  }
  for (let x = 0; x < WIDE; x += 4) {
    const long = 4 + Math.floor(hash(x, 2) * 9);
    wall
      .rect(x, 0, 4, 3, ramp[5])
      .rect(x + 1, 0, 3, long - 2, ramp[2])
      .rect(x + 1, 0, 2, long - 3, ramp[5])
      .rect(x + 1, 0, 1, long + 1, ramp[5]);
  }
  return wall;
}

function iron(ramp: Ramp): Canvas {
  const wall = face(ramp, () => 3);
  for (const x of CELLS)
    for (const [y, tall, base] of [
      [0, 21, 3],
      [21, 11, 2],
    ] as const) {
      raised(wall, [x, y, 16, tall], ramp, base);
      for (let down = 3; down < tall - 1; down += 5)
        for (const across of [2, 12]) wall.stamp(grid('5. .1', {}, ramp), x + across, y + down - 1);
    }
  return wall.rect(0, 20, WIDE, 1, gold[3]).rect(0, 21, WIDE, 1, gold[1]);
}

const FACES: Readonly<Record<WallStyle, (ramp: Ramp) => Canvas>> = {
  stripes: (ramp) =>
    wainscot(
      face(ramp, (x) => (x % 8 < 3 ? 4 : x % 8 === 5 ? 2 : 3)),
      3,
    ),
  bricks: (ramp) => courses(ramp, 8, 4, 1),
  ...{ damask, panelling, beams, planks, logs, stones, tiles, glass, ice, iron },
};

/** In the shadow of the ceiling, and with a dark line at its foot. */
function finished(style: WallStyle): Canvas {
  const ramp = WALL_RAMPS[style];
  return FACES[style](ramp)
    .rect(0, 0, WIDE, 1, ramp[1])
    .rect(0, HIGH - 1, WIDE, 1, ramp[0]);
}

export const pictures: Pictures = Object.fromEntries(
  (Object.keys(FACES) as WallStyle[]).map((style) => [`tiles/wall-${style}`, () => finished(style)]),
);
