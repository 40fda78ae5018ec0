import { Canvas, grid, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { hash, sequence } from '../../../../src/renderer/paint/noise';
import { CAVE_FLOOR, RAMPS, type Colour, type Ramp } from '../../../../src/renderer/paint/palette';
import {
  borderSheet,
  CELL,
  depth,
  field,
  oneOf,
  rounded,
  squared,
  tile,
  touches,
  type Region,
} from './corners';

const { grass, sand, wood, leaf, fire } = RAMPS;
const BEACH: Ramp = ['#8a6a4c', '#c9a672', '#e2c690', '#f3e0ae', '#f9ecc4', '#fffae4'];
const EXPANSE = { width: 384, height: 256 };
const TUFTS = ['2.2 .2.', '4...4 24.42 .2.2.', '.4. 42. 2..', '4 2', '4.4 2.2', '44'] as const;
const PEBBLES = ['33', '.55 2332 .22.', '2', '333 .33', '5 2'] as const;

/** Smooth noise that repeats across the expanse, in 8 by 8 bumps. */
function wrappedNoise(x: number, y: number): number {
  const [across, down] = [(x / EXPANSE.width) * 8, (y / EXPANSE.height) * 8];
  const weight = (gap: number): number => 1 - gap * gap * (3 - 2 * gap);
  let sum = 0;
  for (const column of [Math.floor(across), Math.floor(across) + 1]) {
    for (const row of [Math.floor(down), Math.floor(down) + 1]) {
      sum += hash(column % 8, row % 8, 4) * weight(Math.abs(across - column)) * weight(Math.abs(down - row));
    }
  }
  return sum;
}

/** A wide repeating ground, with patches far larger than a cell. */
function expanse(ramp: Ramp, light: Colour, dark: Colour, details: readonly [string, ...string[]]): Canvas {
  const ground = new Canvas(EXPANSE.width, EXPANSE.height).shade((x, y) => {
    const patch = wrappedNoise(x, y) + (hash(x >> 1, (y + (x & 1)) >> 1) - 0.5) * 0.07;
    return patch > 0.66 ? light : patch < 0.3 ? dark : ramp[3];
  });
  const next = sequence(5);
  for (let y = 0; y < ground.height; y += CELL) {
    for (let x = 0; x < ground.width; x += CELL) {
      const count = Math.floor(next() * 3.4);
      for (let rank = 0; rank < count; rank++) {
        const detail = grid(oneOf(details, next()), {}, ramp);
        ground.stamp(detail, x + 1 + next() * 10, y + 1 + rank * 5 + next() * 2);
      }
    }
  }
  return ground;
}

function strew(
  ground: Canvas,
  inside: Region,
  variant: number,
  ramp: Ramp,
  details: readonly [string, ...string[]],
): Canvas {
  const next = sequence(variant + 40);
  for (let rank = 0; rank < variant % 3; rank++) {
    const [x, y] = [Math.floor(1 + next() * 11), Math.floor(1 + next() * 12)];
    if (inside(x - 1, y - 2) && inside(x + 4, y + 3))
      ground.stamp(grid(oneOf(details, next()), {}, ramp), x, y);
  }
  return ground;
}

function grassRim(inside: Region, x: number, y: number): Colour | undefined {
  if (inside(x, y + 1) || inside(x - 1, y) || inside(x + 1, y)) return grass[2];
  return inside(x, y - 1) || inside(x, y + 2) ? grass[4] : undefined;
}

function path(corners: number, variant: number): Canvas {
  const inside = rounded(corners, 0.42, 0.045);
  const ground = tile().shade((x, y) => {
    if (!inside(x, y)) return grassRim(inside, x, y);
    if (!inside(x, y - 1)) return sand[1];
    if (!inside(x, y - 2) || !inside(x - 1, y) || !inside(x + 1, y)) return sand[2];
    return field(corners, x, y, 0.09) > 0.72 ? sand[4] : sand[3];
  });
  return strew(ground, inside, variant, sand, PEBBLES);
}

function beach(corners: number, variant: number): Canvas {
  const inside = rounded(corners, 0.4, 0.06);
  const ground = tile().shade((x, y) => {
    if (!inside(x, y)) return grassRim(inside, x, y);
    if (!inside(x, y - 1)) return BEACH[1];
    return field(corners, x, y, 0.09) > 0.56 ? BEACH[3] : BEACH[2];
  });
  return strew(ground, inside, variant, BEACH, ['.444. 42224', '2', '44.. ..44', '5 2', '.44 422']);
}

/** A path with no grass beside it: on sand, or underground. */
function trail(corners: number, variant: number, ramp: Ramp, edge: Colour, middle: Colour): Canvas {
  const inside = rounded(corners, 0.45, 0.06);
  const ground = tile().shade((x, y) => {
    if (!inside(x, y)) return undefined;
    return field(corners, x, y, 0.09) > 0.6 ? middle : edge;
  });
  return strew(ground, inside, variant, ramp, PEBBLES);
}

function paving(corners: number, variant: number): Canvas {
  return tile().shade((x, y) => {
    const course = y >> 2;
    const along = (x + (course & 1) * 4) & 15;
    const [across, down] = [along & 7, y & 3];
    if (field(corners, x - across + 4, course * 4 + 2, 0) < 0.45) return undefined;
    if (across === 7 || down === 3 || ((across === 6 || across === 0) && down === 2)) return '#ab9780';
    if (down === 0 && across < 5) return '#efe4cc';
    const wear = hash(along >> 3, course, variant);
    return wear > 0.7 ? '#c9b89e' : wear > 0.25 ? '#d9cbb0' : '#e3d5b8';
  });
}

/** A sun set in the paving. It has no outline and no shadow, so that it reads as flat. */
function mosaic(): Canvas {
  return new Canvas(52, 42).ellipse(26, 21, 26, 21, (x, y) => {
    const [across, down] = [x - 25.5, (y - 20.5) * 1.24];
    const far = Math.hypot(across, down);
    const turn = (Math.atan2(down, across) / Math.PI + 1) * 4;
    if (far > 24.8 || (far > 19.6 && far < 20.8)) return '#ab9780';
    if (far > 20) return (turn * 3) % 1 < 0.16 ? '#ab9780' : Math.floor(turn * 3) % 2 ? '#d49a80' : '#efe4cc';
    if (far < 6.4) return far < 5.2 ? '#f4d488' : '#efe4cc';
    const fromRay = turn - Math.round(turn);
    if (far < (Math.round(turn) % 2 ? 16 : 20) - Math.abs(fromRay) * 24)
      return fromRay < 0 ? '#f4d488' : '#dca868';
    return Math.floor(far) % 4 === 0 ? '#a4b4b8' : '#b8c8c4';
  });
}

function ice(corners: number, variant: number): Canvas {
  const inside = rounded(corners, 0.44, 0.012);
  return tile().shade((x, y) => {
    if (!inside(x, y)) return touches(inside, x, y) ? '#f9fcff' : undefined;
    if (!inside(x, y - 2) || !inside(x - 1, y)) return '#7fb4dc';
    // Faint joints let the player count cells.
    if (x === 7 || y === 7) return '#a4d6ee';
    const streak = (x + y + variant * 5) % 16;
    if (variant < 3 && x > 8 && y > 8 && (streak === 7 || streak === 8 || streak === 11)) return '#f4fdff';
    return x === 8 || y === 8 ? '#d8f4fc' : '#bce6f6';
  });
}

function tilled(corners: number): Canvas {
  const inside = squared(corners);
  return tile().shade((x, y) => {
    if (!inside(x, y)) return touches(inside, x, y) && ((x + y) >> 1) % 2 === 0 ? wood[1] : undefined;
    if (depth(inside, x, y, 2) === 1 || y % 8 === 7) return wood[1];
    return y % 8 === 1 || y % 8 === 2 ? wood[3] : wood[2];
  });
}

function bed(corners: number, colour: Colour): Canvas {
  const inside = rounded(corners, 0.3, 0.05);
  return tile().shade((x, y) => (inside(x, y) ? colour : undefined));
}

export const pictures: Pictures = {
  'tiles/grass': () => expanse(grass, '#7dc15a', '#62ab52', TUFTS),
  'tiles/cave': () =>
    expanse(CAVE_FLOOR, '#8f7985', '#7c6677', ['44 22', '2', '.44 4332 .22.', '2.. .22', '4']),
  'tiles/path': () => borderSheet(8, path),
  'tiles/sand': () => borderSheet(8, beach),
  'tiles/sand-path': () => borderSheet(4, (bits, variant) => trail(bits, variant, sand, '#ead29c', sand[3])),
  'tiles/cave-path': () =>
    borderSheet(4, (bits, variant) => trail(bits, variant, CAVE_FLOOR, CAVE_FLOOR[4], '#ac969a')),
  'tiles/paving': () => borderSheet(4, paving),
  'tiles/mosaic': mosaic,
  'tiles/ice': () => borderSheet(6, ice),
  'tiles/soil': () => borderSheet(1, tilled),
  'tiles/tall-grass-bed': () => borderSheet(1, (bits) => bed(bits, grass[2])),
  'tiles/rubble-bed': () => borderSheet(1, (bits) => bed(bits, '#65526a')),
  'tiles/undergrowth': () =>
    borderSheet(1, (bits) => {
      const [verge, heart] = [rounded(bits, 0.55, 0.08), rounded(bits, 0.82, 0.08)];
      return tile().shade((x, y) => (heart(x, y) ? '#428a4c' : verge(x, y) ? grass[2] : undefined));
    }),
  'tiles/crop': () =>
    grid(
      '.4..5.4. 54.44.45 .45443.. 4344334. .233232. ..oOoo.. ..oorr..',
      { o: fire[2], O: fire[3], r: fire[1] },
      leaf,
    ),
};
