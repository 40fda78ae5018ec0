// The Far Shore's bare grounds, and those that hurt.
import { Canvas, grid, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { hash } from '../../../../src/renderer/paint/noise';
import { RAMPS, tone } from '../../../../src/renderer/paint/palette';
import { borderSheet, CELL, frames, rounded, tile, touches } from '../world/corners';
import { IRON, LAVENDER, MUD, OAK, SALT } from './ramps';

const { coal, fire } = RAMPS;

function mud(corners: number, variant: number): Canvas {
  const inside = rounded(corners, 0.44, 0.025);
  const picture = tile().shade((x, y) => {
    if (!inside(x, y)) return touches(inside, x, y) ? MUD[4] : undefined;
    if (!inside(x, y - 2) || !inside(x - 1, y)) return MUD[1];
    return inside(x, y - 4) ? MUD[3] : MUD[2];
  });
  // One gleam to each cell lets the player count them.
  if (corners & 8) picture.stamp(grid('.4554 44...', {}, MUD), 10, 13);
  const mark = ['.222. 2...2 .444.', '.5. 432 .2.', '2222.. ..4444'][variant];
  return corners === 15 && mark ? picture.stamp(grid(mark, {}, MUD), 3 + variant, 4) : picture;
}

/** A crust that has dried into plates. The ridges meet the tile's sides at the same points in every variant. */
function salt(corners: number, variant: number): Canvas {
  const inside = rounded(corners, 0.42, 0.04);
  const [x, y] = [5 + Math.floor(hash(variant, 1) * 6), 5 + Math.floor(hash(variant, 2) * 6)];
  const crust = tile(SALT[3]);
  for (const [down, colour] of [
    [1, '#e6d4de'],
    [0, SALT[5]],
  ] as const) {
    crust.line(0, 5 + down, x - 2, y + down, colour).line(x - 2, y + down, x + 2, y - 2 + down, colour);
    crust.line(x + 2, y - 2 + down, 15, 5 + down, colour);
    crust.line(x - 2 + down, y, 9 + down, 15, colour).line(x + 2 + down, y - 2, 9 + down, 0, colour);
  }
  return tile().shade((across, down) => {
    if (!inside(across, down)) return inside(across, down - 1) ? SALT[1] : undefined;
    if (!inside(across, down + 1) || !inside(across + 1, down)) return SALT[2];
    return inside(across, down - 1) ? crust.colourAt(across, down) : SALT[5];
  });
}

export function rails(): Canvas {
  const picture = tile().shade((x, y) =>
    y > (x % 5 < 2 ? 0 : 1) && y < (x % 7 < 3 ? 15 : 16)
      ? (x * 3 + y * 5) % 11
        ? '#8c7878'
        : '#b09c94'
      : undefined,
  );
  for (const x of [2, 10])
    picture
      .rect(x, 1, 4, 14, OAK[3])
      .rect(x, 1, 1, 14, OAK[4])
      .rect(x + 4, 2, 1, 14, OAK[1]);
  for (const y of [3, 10])
    picture
      .rect(0, y, CELL, 1, IRON[5])
      .rect(0, y + 1, CELL, 1, IRON[3])
      .rect(0, y + 2, CELL, 1, IRON[0]);
  return picture;
}

function railsAlong(): Canvas {
  const across = rails();
  return tile().shade((x, y) => (across.opacityAt(y, x) ? across.colourAt(y, x) : undefined));
}

const COALS = [
  [3, 3],
  [11, 2],
  [7, 8],
  [13, 9],
  [2, 11],
  [9, 13],
] as const;

/** The first frame is also painted under the others, so all have one shape. */
function embers(moment: number): Canvas {
  const picture = tile();
  for (const [x, y] of COALS) picture.ellipse(x + 0.5, y + 0.5, 4.4, 3.8, fire[0]);
  COALS.forEach(([x, y], rank) => {
    const heat = [1, 2, 3, 2][(moment + rank) % 4] ?? 1;
    picture.ellipse(x + 0.5, y + 1, 3.4, 2.8, tone(fire, heat));
    picture
      .stamp(grid('.332. 32221 .111.', {}, coal), x - 2, y - 1)
      .pixel(x + 1, y + 2, tone(fire, heat + 2));
  });
  return picture;
}

const PUFFS = [
  [5, 5, 5],
  [12, 6, 4],
  [4, 12, 4],
  [11, 11.5, 4.6],
] as const;

function fumes(moment: number): Canvas {
  const picture = tile();
  PUFFS.forEach(([middleX, middleY, radius], rank) => {
    const turn = (moment / 6 + rank / 4) * 2 * Math.PI;
    picture.ellipse(middleX, middleY, radius, radius - 0.4, (x, y) => {
      const [across, down] = [(x + 0.5 - middleX) / radius, (y + 0.5 - middleY) / radius];
      if (Math.hypot(across + 0.15, down + 0.25) > 0.95) return '#8c50a8';
      return Math.hypot(across - Math.cos(turn) * 0.3, down + 0.2 - Math.sin(turn) * 0.25) < 0.42
        ? '#e8c0f0'
        : '#c088d8';
    });
  });
  return picture.rect(7 + (moment % 2), 12 - moment * 2, 1, 1, '#d8f880').pixel(8, 8, LAVENDER[2]);
}

export const pictures: Pictures = {
  'tiles/mud': () => borderSheet(6, mud),
  'tiles/salt': () => borderSheet(6, salt),
  'tiles/rails': rails,
  'tiles/rails-along': railsAlong,
  'tiles/embers': () => frames(4, embers),
  'tiles/fumes': () => frames(6, fumes),
};
