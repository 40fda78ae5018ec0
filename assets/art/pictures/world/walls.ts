import { Canvas, grid, sheet, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { hash, sequence } from '../../../../src/renderer/paint/noise';
import { CAVE_FLOOR, RAMPS, tone, type Ramp } from '../../../../src/renderer/paint/palette';
import {
  ALL_CORNERS,
  borderSheet,
  CELL,
  depth,
  field,
  frames,
  oneOf,
  rounded,
  squared,
  tile,
  touches,
} from './corners';

const { wood, cream, stone, slate, gold, red, grass } = RAMPS;
const CLIFF: Ramp = ['#3c2630', '#664038', '#8c5c44', '#b07c54', '#cfa06c', '#e8c68c'];
const CAVE_ROCK: Ramp = ['#1b1428', '#33263f', '#4a3856', '#65506e', '#87708a', '#ad98a8'];
const PLATEAU: Ramp = ['#3c2630', '#587c44', '#7c9c50', '#98b45c', '#b4c870', '#d4dc8c'];
const CAVE_ROOF: Ramp = ['#1b1428', '#241a33', '#2a1f3a', '#302440', '#4a3856', '#87708a'];
const DARK = '#171226';

/** The middles of the stones in a rock face. Those on a tile's rim are shared by every variant. */
function stones(variant: number): readonly (readonly [number, number])[] {
  const rim = [
    [0, 1],
    [8, -1],
    [0, 9],
  ] as const;
  const repeated = [0, CELL].flatMap((left) =>
    [0, CELL].flatMap((top) => rim.map(([x, y]) => [x + left, y + top] as const)),
  );
  return [...repeated, [6 + hash(variant, 1) * 4, 6 + hash(variant, 2) * 3]];
}

function rockTone(x: number, y: number, variant: number): number {
  const [nearest, second] = stones(variant)
    .map(([left, top]) => ({ across: x + 0.5 - left, down: y + 0.5 - top }))
    .map((offset) => ({ ...offset, far: Math.hypot(offset.across, offset.down * 0.85) }))
    .sort((one, other) => one.far - other.far);
  if (!nearest || !second || second.far - nearest.far < 0.8) return 1;
  const slope = nearest.across * 0.6 + nearest.down;
  return slope < -2.2 ? 4 : slope > 1.8 ? 2 : 3;
}

/** Beds of rock, each lit along its top and split here and there. They lie level where two tiles meet. */
function strataTone(x: number, y: number, variant: number): number {
  const sag = Math.round(
    Math.sin((x / CELL) * Math.PI * 2) * 0.9 + Math.sin((x / CELL) * Math.PI) * ((variant % 3) - 1),
  );
  const down = (y + sag + CELL) % CELL;
  const [bed, top, thick] = down < 7 ? [0, 0, 7] : down < 11 ? [1, 7, 4] : [2, 11, 5];
  const split = x - 2 - Math.floor(hash(bed, variant, 6) * 11) + ((down - top) >> 2);
  if (down === top + thick - 1 || split === 0) return 1;
  const base = bed === 1 ? 2 : 3;
  if (down === top || split === 1) return base + (down === top && split > 0 && split < 4 ? 2 : 1);
  return split === -1 || (bed === 0 && down === 5 && x % 4 < 2) ? 2 : base;
}

function rockFace(corners: number, variant: number, ramp: Ramp, toneAt = rockTone): Canvas {
  const inside = rounded(corners, 0.46, 0.035);
  return tile().shade((x, y) => {
    if (!inside(x, y)) return touches(inside, x, y) ? ramp[0] : undefined;
    if (!inside(x, y - 1)) return ramp[5];
    return tone(ramp, Math.max(1, toneAt(x, y, variant) - (inside(x, y + 4) && inside(x + 2, y) ? 0 : 1)));
  });
}

function rockTop(corners: number, variant: number, ramp: Ramp): Canvas {
  const level = rounded(corners, 0.76, 0.05);
  // The top hangs a little over the face below it.
  const inside = (x: number, y: number): boolean => level(x, y) || level(x, y - 4);
  const top = tile().shade((x, y) => {
    if (!inside(x, y)) return touches(inside, x, y) ? ramp[0] : undefined;
    if (!inside(x, y - 1) || !inside(x - 1, y)) return ramp[5];
    if (!inside(x, y + 1) || !inside(x + 1, y)) return ramp[ramp === CAVE_ROOF ? 5 : 1];
    return ramp[depth(inside, x, y, 4) < 4 ? 4 : 3];
  });
  const next = sequence(variant + 9);
  for (let rank = 0; corners === ALL_CORNERS && rank < variant % 3; rank++) {
    top.stamp(
      grid(oneOf(['2.2 .2.', '.44 4222', '44', '22.. ..22'], next()), {}, ramp),
      next() * 12,
      next() * 13,
    );
  }
  return top;
}

/** Boulders, dimly seen, fill the rock between the galleries. */
function caveRoof(corners: number, variant: number): Canvas {
  const inside = rounded(corners, 0.9, 0.03);
  return rockTop(corners, variant, CAVE_ROOF).shade((x, y) =>
    inside(x, y)
      ? ['', CAVE_ROOF[1], CAVE_ROOF[2], CAVE_ROOF[3], '#392b4a'][rockTone(x, y, variant)]
      : undefined,
  );
}

const CLOTH = { ground: '#221b38', thread: '#2a2244', motif: '#322950' };
const MOTIFS = [
  '..m.. m.m.m m.m.m .mmm. .....',
  '..... ..m.. .mmm. ..m.. .....',
  '...mm .mmmm mmmm. mmm.. m....',
] as const;

/** What a room lies on: a trellis with a sprig in each lozenge, which fades into the room's shadow. */
function beyond(corners: number, variant: number): Canvas {
  const cloth = tile().shade((x, y) =>
    Math.abs(x - 8) + Math.abs(y - 8) === 8 ? CLOTH.thread : CLOTH.ground,
  );
  cloth.stamp(grid(MOTIFS[variant] ?? '.', { m: CLOTH.motif }), 6, 6);
  return tile().shade((x, y) =>
    field(corners, x, y, 0) > ((x + y) % 2 ? 0.25 : 0.55) ? cloth.colourAt(x, y) : undefined,
  );
}

/** The cut top of a room's walls, and the dark behind it. */
function ceiling(corners: number, trim: Ramp): Canvas {
  const inside = squared(corners);
  const bands = [undefined, trim[0], trim[4], trim[3], trim[3], trim[2], trim[0], DARK];
  return tile().shade((x, y) => bands[depth(inside, x, y, 7)]);
}

/** The upper cell of a wall, then the lower one. */
function wallFace(whole: Canvas): Canvas {
  return frames(2, (half) => tile().stamp(whole, 0, -half * CELL));
}

function paperedWall(): Canvas {
  const wall = new Canvas(CELL, 32, cream[3]);
  for (const x of [0, 8]) wall.rect(x, 0, 3, 22, '#ecc99c');
  for (const [x, y] of [
    [4, 7],
    [12, 14],
  ] as const)
    wall.stamp(grid('.r. rYr .g.', { r: '#e08a78', Y: cream[4], g: grass[2] }), x, y);
  wall.rect(0, 0, CELL, 3, cream[1], 0.4).rect(0, 22, CELL, 10, wood[3]).rect(0, 21, CELL, 1, wood[1]);
  for (const x of [3, 11]) wall.rect(x, 23, 1, 6, wood[2]).rect(x + 1, 23, 1, 6, wood[4]);
  return wall.rect(0, 22, CELL, 1, wood[5]).rect(0, 29, CELL, 2, wood[2]).rect(0, 31, CELL, 1, wood[0]);
}

function gymWall(): Canvas {
  const wall = new Canvas(CELL, 32).shade((x, y) => {
    if (y % 6 === 5 || (x + (Math.floor(y / 6) % 2) * 8) % 16 === 15) return stone[3];
    return stone[y % 6 === 0 ? 5 : 4];
  });
  wall.rect(0, 0, CELL, 3, stone[1], 0.35).rect(0, 20, CELL, 12, slate[3]).rect(0, 19, CELL, 1, slate[1]);
  wall.rect(0, 20, CELL, 1, gold[3]).stamp(grid('.4. 454 .4.', {}, slate), 6, 23);
  return wall.rect(0, 28, CELL, 3, slate[2]).rect(0, 31, CELL, 1, slate[0]);
}

function floorboards(variant: number): Canvas {
  return tile().shade((x, y) => {
    const board = y >> 2;
    if (y % 4 === 3) return '#b98650';
    if (x === Math.floor(hash(board, variant, 2) * 40)) return wood[3];
    if (y % 4 === 1 && hash(x >> 2, board, variant) > 0.85) return '#c8985c';
    return board % 2 === 0 ? '#d9ac6c' : wood[4];
  });
}

function floorTile(variant: number): Canvas {
  const [base, light, joint] =
    variant === 0 ? ['#ece6d8', '#faf6ec', '#c4bcb8'] : ['#cfd9dc', '#e2eaea', '#aab4c2'];
  return tile(joint).rect(0, 0, 15, 15, light).rect(1, 1, 14, 14, base).line(3, 6, 6, 3, light);
}

function carpet(corners: number): Canvas {
  const inside = squared(corners);
  return tile().shade((x, y) => {
    const inward = depth(inside, x, y, 7);
    const bands = [undefined, red[1], gold[3], red[1], (x + y) % 4 < 2 ? gold[2] : red[1], red[1], red[3]];
    if (inward < bands.length) return bands[inward];
    const diamond = Math.abs(x - 7.5) + Math.abs(y - 7.5);
    if (diamond === 1) return gold[2];
    return diamond === 4 || diamond === 14 ? '#d4584c' : diamond === 8 ? '#9c283f' : red[2];
  });
}

/** How far the turf hangs over a ledge, and how far the bank reaches, along one cell. */
const OVERHANG = '0112100122100011';
const BANK_FOOT = '0000110000001100';

/** `ends` tells whether the ledge goes on before (1) and after (2) this cell. */
function ledge(ends: number, way: 'down' | 'left' | 'right', ramp: Ramp, turf: Ramp): Canvas {
  const picture = tile();
  for (let along = 0; along < CELL; along++) {
    const room = Math.min(ends & 1 ? CELL : along, ends & 2 ? CELL : 15 - along);
    const brink = (way === 'down' ? 6 : 8) + Number(OVERHANG[along]);
    const foot = 13 - Math.max(0, 3 - room) * 2 - Number(BANK_FOOT[along]);
    const put = (across: number, colour: string, opacity = 1): void => {
      if (way === 'down') picture.pixel(along, across, colour, opacity);
      else picture.pixel(way === 'right' ? across : 15 - across, along, colour, opacity);
    };
    for (let across = brink; across < foot; across++)
      put(across, tone(ramp, Math.max(2, rockTone(along, across - 3, 1))));
    [turf[4], turf[5], turf[5], turf[2], ramp[1]].forEach((colour, rank) => put(brink - 4 + rank, colour));
    put(Math.max(foot, brink), ramp[0]);
    for (const below of [1, 2]) put(Math.max(foot, brink) + below, '#1c2850', 0.25);
  }
  return picture;
}

function ledges(ramp: Ramp, turf: Ramp): Canvas {
  const ways = ['down', 'left', 'right'] as const;
  return sheet(
    ways.flatMap((way) => [0, 1, 2, 3].map((ends) => ledge(ends, way, ramp, turf))),
    4,
  );
}

export const pictures: Pictures = {
  'tiles/cliff': () => borderSheet(4, (bits, variant) => rockFace(bits, variant, CLIFF)),
  'tiles/cliff-top': () => borderSheet(6, (bits, variant) => rockTop(bits, variant, PLATEAU)),
  'tiles/cave-wall': () => borderSheet(6, (bits, variant) => rockFace(bits, variant, CAVE_ROCK, strataTone)),
  'tiles/cave-wall-top': () => borderSheet(6, caveRoof),
  'tiles/indoor-wall': () => wallFace(paperedWall()),
  'tiles/indoor-wall-top': () => borderSheet(1, (bits) => ceiling(bits, wood)),
  'tiles/gym-wall': () => wallFace(gymWall()),
  'tiles/gym-wall-top': () => borderSheet(1, (bits) => ceiling(bits, stone)),
  'tiles/coping-wood': () => borderSheet(1, (bits) => ceiling(bits, wood)),
  'tiles/coping-stone': () => borderSheet(1, (bits) => ceiling(bits, stone)),
  'tiles/beyond': () => borderSheet(MOTIFS.length, beyond),
  'tiles/floor': () => frames(8, floorboards),
  'tiles/tiles': () => frames(2, floorTile),
  'tiles/carpet': () => borderSheet(1, carpet),
  'tiles/ledge': () => ledges(CLIFF, grass),
  'tiles/ledge-stone': () => ledges(CAVE_ROCK, CAVE_FLOOR),
};
