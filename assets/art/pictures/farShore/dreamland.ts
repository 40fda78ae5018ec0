// The grounds of a dream: clouds, and the night sky that they float in.
import { Canvas, grid, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { hash } from '../../../../src/renderer/paint/noise';
import { RAMPS, tone, type Ramp } from '../../../../src/renderer/paint/palette';
import { borderSheet, rounded, tile } from '../world/corners';

const CLOUD: Ramp = ['#6c58a8', '#b090d0', '#dcbce4', '#f6e0f0', '#fdf2f6', '#ffffff'];
const SIDE = 192;

function sky(): Canvas {
  const turn = (2 * Math.PI) / SIDE;
  const picture = new Canvas(SIDE, SIDE).shade((x, y) => {
    const band = Math.sin(y * turn * 2 + Math.sin(x * turn) * 1.6) + Math.sin((x * 2 + y) * turn) * 0.5;
    return tone(['#383074', '#40367e', '#4a3c88'], 1.5 + band + ((x + y) & 1) * 0.16);
  });
  for (let star = 0; star < 60; star++) {
    const [x, y] = [hash(star, 1) * (SIDE - 5), hash(star, 2) * (SIDE - 5)];
    const shape = star % 8 === 0 ? '..3.. ..4.. 34543 ..4.. ..3..' : star % 3 === 0 ? '.3. 353 .3.' : '4';
    picture.stamp(grid(shape, {}, star % 2 ? RAMPS.blue : RAMPS.gold), Math.floor(x), Math.floor(y));
  }
  return picture;
}

function cloud(corners: number, variant: number): Canvas {
  const within = rounded(corners, 0.4, 0);
  // Puffs of 8 px meet at the tile's sides, whatever lies beside it.
  const puff = (along: number): number =>
    Math.round(2 - Math.abs(Math.sin(((along + 0.5) * Math.PI) / 8)) * 3);
  const inside = (x: number, y: number): boolean =>
    [-1, 1].every((side) => within(x + side * Math.max(0, puff(y)), y + side * Math.max(0, puff(x))));
  const picture = tile().shade((x, y) => {
    if (!inside(x, y)) return inside(x, y - 2) ? CLOUD[0] : undefined;
    if (!inside(x, y + 2)) return CLOUD[1];
    if (!inside(x, y + 4) || !inside(x + 2, y)) return CLOUD[2];
    return inside(x - 1, y - 2) ? CLOUD[3] : CLOUD[5];
  });
  if (corners !== 15 || variant > 2) return picture;
  return picture.stamp(
    grid('..555... .5...55. 2......2 .22..22.', {}, CLOUD),
    2 + variant * 2,
    3 + variant * 3,
  );
}

export const pictures: Pictures = {
  'tiles/night-sky': sky,
  'tiles/cloud': () => borderSheet(5, cloud),
};
