// The top of the mountain: what stands in the snow, and the clouds below it.
import { Canvas, grid, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { hash } from '../../../../src/renderer/paint/noise';
import { RAMPS, tone, type Ramp } from '../../../../src/renderer/paint/palette';
import { ball, column, raised, slab } from './joinery';

const { snow, pine, wood, red, coal, fire, slate, stone } = RAMPS;

const SKY = { size: 192, colour: '#84b4ec' };
const CLOUD: Ramp = ['#94bcf0', '#b0c8f4', '#ccd8f8', '#e8ecfc', '#fff8f4', '#ffffff'];

/** One tier of boughs. Snow lies on its upper part, down to a scalloped edge. */
function tier(top: number, height: number, half: number): Canvas {
  return new Canvas(34, 52)
    .shade((x, y) => {
      const [across, down] = [(x - 16.5) / half, (y - top) / height];
      const scallop = Math.abs(Math.sin((x + top) * 0.62));
      if (down < 0 || down > 1 - Math.abs(across) * 0.16 + scallop * 0.12) return undefined;
      if (Math.abs(across) > 0.08 + down ** 1.15) return undefined;
      const isSnow = down < 0.6 + scallop * 0.2 - across * 0.1;
      if (isSnow) return snow[across > 0.3 * down + 0.05 ? 2 : across > 0 ? 3 : 4];
      return tone(pine, 3.2 - across * 1.5 - Number(down > 0.92));
    })
    .outline(pine[0]);
}

function snowyPine(): Canvas {
  const picture = column(new Canvas(34, 52), [14, 42, 6, 8], wood).outline(wood[0]);
  for (const boughs of [tier(22, 21, 15), tier(14, 18, 12.5), tier(7, 15, 9.5), tier(1, 12, 6)])
    picture.stamp(boughs, 0, 0);
  return picture;
}

function snowman(): Canvas {
  const picture = ball(ball(new Canvas(22, 30), 11, 22, 7.5, 6.5, snow), 11, 12, 5.2, 4.8, snow);
  picture.stamp(grid('..3333.. ..3332.. ..yyyy.. 44333322', { y: fire[4] }, slate), 7, 4);
  picture.stamp(grid('443333322 .33332222 ......32. ......32.', {}, red), 7, 15).outline(snow[0]);
  picture.stamp(grid('k..k .oo. oo..', { k: coal[0], o: fire[2] }), 9, 11);
  picture.pixel(10, 20, coal[0]).pixel(10, 23, coal[0]);
  return picture.line(4, 19, 0, 15, wood[1]).line(18, 19, 21, 16, wood[1]);
}

function balustrade(): Canvas {
  const picture = new Canvas(16, 20).rect(0, 16, 16, 4, stone[3]).rect(0, 16, 16, 1, stone[5]);
  const baluster = grid('15431 .141. .141. 15431 55432 54432 14321 .131. 15431', {}, stone);
  picture.stamp(baluster, 1, 7).stamp(baluster, 9, 7).rect(0, 19, 16, 1, stone[1]);
  return slab(picture.rect(0, 1, 16, 7, stone[1]), [0, 2, 16, 4], stone);
}

/** The same rail seen end on, with a post to each cell. */
function balustradeAlong(): Canvas {
  const picture = column(new Canvas(16, 28).rect(4, 0, 8, 28, stone[1]), [5, 0, 6, 28], stone);
  return slab(raised(picture.rect(2, 13, 12, 15, stone[1]), [3, 19, 10, 8], stone), [3, 14, 10, 5], stone);
}

function cloud(seed: number): Canvas {
  const picture = new Canvas(96, 48);
  const puffs = 3 + Math.floor(hash(seed, 1) * 3);
  for (const row of [0, 1])
    for (let rank = 0; rank < puffs + row; rank++) {
      const radius = 7 + hash(seed, rank + row * 9, 2) * (row ? 4 : 7);
      const [x, y] = [22 + rank * 12 - row * 7, 19 + row * 10 + hash(seed, rank, 3) * 4];
      ball(picture, x, y, radius * 1.2, radius * (row ? 0.7 : 0.9), CLOUD);
    }
  return picture;
}

/** It repeats, so each cloud is drawn again past every side. The far ones are faint. */
function clouds(): Canvas {
  const { size, colour } = SKY;
  const picture = new Canvas(size, size, colour);
  for (const [count, opacity] of [
    [9, 0.3],
    [5, 1],
  ] as const)
    for (let rank = 0; rank < count; rank++) {
      const one = cloud(count * 10 + rank);
      const [x, y] = [(rank * 77 + count * 13) % size, Math.floor((rank * size) / count)];
      for (const left of [x, x - size])
        for (const top of [y, y - size]) picture.stamp(one, left, top, opacity);
    }
  return picture;
}

export const pictures: Pictures = {
  'tiles/snowy-pine': snowyPine,
  'tiles/snowman': snowman,
  'tiles/balustrade': balustrade,
  'tiles/balustrade-along': balustradeAlong,
  'tiles/clouds': clouds,
};
