// Large shapes that strike a creature.
import { Canvas, sheet, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { hash, noise } from '../../../../src/renderer/paint/noise';
import { RAMPS, tone, WHITE, type Colour, type Ramp } from '../../../../src/renderer/paint/palette';
import { ICE, strip, turned, typed, VIOLET, type Point } from './strip';

const TURN = Math.PI * 2;

/** 1 on each of so many spokes, 0 between two. */
function spoke(angle: number, spokes: number): number {
  return Math.abs((((angle / TURN + 1) * spokes) % 1) * 2 - 1);
}

function burst(ramp: Ramp, size: number): () => Canvas {
  return strip(size, 5, ramp[1], ({ reach, angle }, age) => {
    const edge =
      Math.min(1, 0.55 + age * 1.3) * (0.42 + 0.4 * spoke(angle + 0.3, 8) + 0.18 * spoke(angle + 0.3, 4));
    if (reach > edge || reach < (age - 0.25) * 1.25) return undefined;
    return reach < edge * 0.55 ? WHITE : ramp[reach < edge * 0.8 ? 4 : 3];
  });
}

function ring(ramp: Ramp, size: number, flatness = 1): () => Canvas {
  return strip(size, 7, ramp[1], ({ x, y }, age) => {
    const width = 0.15 - age * 0.12;
    const across = (0.25 + Math.sqrt(age) * 0.8 - Math.hypot(x, y * flatness)) / width;
    return across > 0 && across < 1 ? ramp[across < 0.5 ? 5 : 3] : undefined;
  });
}

/** Curved cuts that are drawn from the top, then wiped from the top. */
function slash(ramp: Ramp, offsets: readonly number[], width: number): () => Canvas {
  return strip(72, 7, ramp[0], (point, age) => {
    const { x, y } = turned(point, 0.7);
    if (y > -0.6 + age * 4 || y < -3.2 + age * 4.2) return undefined;
    const gap = Math.min(...offsets.map((offset) => Math.abs(x - offset + y * y * 0.22)));
    const across = gap / (width * (1 - y * y));
    return Math.abs(y) < 1 && across < 1 ? tone(ramp, 5.9 - across * 3) : undefined;
  });
}

function bolt(seed: number): Canvas {
  const canvas = new Canvas(96, 96);
  const corners = Array.from({ length: 8 }, (_, rank) => ({
    x: 48 + (rank === 7 ? 0 : (rank % 2 ? -1 : 1) * (4 + hash(rank, seed) * 10)),
    y: 2 + rank * 13,
  }));
  for (const [half, colour] of [
    [3, RAMPS.gold[3]],
    [2, RAMPS.gold[4]],
    [1, WHITE],
  ] as const) {
    corners.reduce((from, to, rank) => {
      for (let shift = -half; shift <= half; shift++)
        canvas.line(from.x + shift, from.y, to.x + shift, to.y, colour);
      if (half === 2 && hash(rank, seed, 3) > 0.45 && rank < 6) {
        const away = Math.sign(to.x - 48);
        canvas
          .line(to.x, to.y, to.x + away * 10, to.y + 4, colour)
          .line(to.x + away * 10, to.y + 4, to.x + away * 13, to.y + 15, colour);
      }
      return to;
    });
  }
  return canvas.outline(RAMPS.gold[1]);
}

function crystals(point: Point, age: number): Colour | undefined {
  const foot = { x: point.x, y: point.y - 0.95 };
  for (const [lean, length] of [
    [-0.35, 1.2],
    [0.42, 1.35],
    [0.02, 1.9],
    [-0.85, 1.1],
    [0.9, 1],
  ] as const) {
    const across = foot.x * Math.cos(lean) + foot.y * Math.sin(lean);
    const up = foot.x * Math.sin(lean) - foot.y * Math.cos(lean);
    const toTip = length * Math.min(1, 0.3 + age * 1.9) - up;
    if (up < 0 || Math.abs(across) > Math.min(0.08 + up * 0.1, toTip * 0.55)) continue;
    if (Math.abs(across) < 0.025) return ICE[5];
    return ICE[across < 0 ? (toTip < 0.35 ? 5 : 4) : toTip < 0.35 ? 3 : 2];
  }
  return undefined;
}

function jaws({ x, y }: Point, age: number): Colour | undefined {
  const gape = Math.max(0, 0.55 - age * age * 1.7) * (1 - x * x * 0.5);
  const depth = Math.abs(y) - gape;
  const tooth = spoke((x + (y > 0 ? 0.2 : 0)) * TURN, 2.5);
  const gum = 0.3 - x * x * 0.12;
  if (Math.abs(x) > 0.95 || depth > gum + 0.14 * (1 - x ** 4)) return undefined;
  if (depth > gum) return RAMPS.coal[depth > gum + 0.07 ? 2 : 3];
  if (depth < gum * (1.05 - tooth * 1.25)) return undefined;
  return depth > gum - 0.07 ? RAMPS.snow[2] : WHITE;
}

function web({ reach, angle }: Point, age: number): Colour | undefined {
  if (reach > 0.4 + age * 2 || reach > 1) return undefined;
  const sagging = reach * (1 + 0.12 * Math.sin(spoke(angle, 8) * Math.PI * 0.5 + Math.PI * 0.5));
  const onSpoke = (1 - spoke(angle, 8)) * reach < 0.05;
  return onSpoke || (sagging > 0.2 && sagging < 0.95 && sagging % 0.28 < 0.035) ? RAMPS.cream[5] : undefined;
}

function whirlwind({ x, y }: Point, age: number): Colour | undefined {
  for (let coil = 0; coil < 7; coil++) {
    const width = 0.85 - coil * 0.11;
    const across = (x - Math.sin(age * TURN + coil * 0.9) * 0.1) / width;
    const down = (y + 0.76 - coil * 0.27) / (0.09 + width * 0.15);
    const phase = (Math.atan2(down, across) / TURN + 3 - age - coil * 0.3) % 1;
    const reach = Math.hypot(across, down);
    if (reach < 1 && reach > 1 - phase * 0.5 && phase > 0.2) return down > 0 ? WHITE : ICE[3];
  }
  return undefined;
}

function splash({ x, y }: Point, age: number): Colour | undefined {
  const [reach, angle] = [Math.hypot(x, (y - 0.8) / 1.75), Math.atan2(y - 0.8, x)];
  const edge =
    Math.min(1, 0.45 + age * 1.3) * (0.62 + 0.38 * Math.sin(spoke(angle, 13) * Math.PI * 0.5) ** 2);
  if (y > 0.8 + 0.16 * (1 - x * x) || reach > edge || reach < (age - 0.3) * 1.5) return undefined;
  return tone(RAMPS.water, 2.2 + (reach / edge) * 3.3 + noise(angle * 6, reach * 2) * 0.6);
}

const FIST = `
  ....444..444..444.......
  ...455543555435554.333..
  ..44554434544345443443..
  ..444443244432444324432.
  ..444433244332443324332.
  ..443333233332333323332.
  ..433333233332333323332.
  .4433332233322333223322.
  44422222122221222212221.
  45544444444331333313321.
  45444444444432133213221.
  44433333333332122122221.
  .433333333332212222221..
  .33322222222212222222...
  ..3322111111122222221...
  ...22222222222222211....
  .....1122222222211......
  .....wwwwwwwwwwwss......
  .....wwwwwwwwwssss......
  .....sssssssssssss......`;

export const pictures: Pictures = {
  'effects/impact': burst(RAMPS.gold, 56),
  'effects/blast': burst(RAMPS.fire, 72),
  'effects/ring': ring(RAMPS.snow, 72),
  'effects/mind-ring': ring(RAMPS.pink, 88),
  'effects/quake': ring(RAMPS.sand, 112, 3.2),
  'effects/claw': slash(RAMPS.blue, [-0.28, 0.04, 0.36], 0.1),
  'effects/blade': slash(RAMPS.stone, [0.08], 0.15),
  'effects/bolt': () => sheet([1, 2, 3].map(bolt)),
  'effects/crystals': strip(72, 8, ICE[0], crystals),
  'effects/jaws': strip(72, 8, RAMPS.coal[0], jaws),
  'effects/web': strip(80, 8, RAMPS.moss[1], web),
  'effects/whirlwind': strip(80, 6, RAMPS.slate[3], whirlwind),
  'effects/splash': strip(72, 7, RAMPS.water[1], splash),
  'effects/small-splash': strip(36, 7, RAMPS.water[1], splash),
  'effects/fist': typed(RAMPS.roof, [FIST], { w: WHITE, s: RAMPS.snow[2] }),
  'effects/eye': strip(48, 6, VIOLET[0], ({ x, y, reach }, age) => {
    const lid = (1 - x * x) * Math.min(0.55, 0.12 + age * 1.2);
    if (Math.abs(y) > lid) return undefined;
    if (Math.abs(y) > lid - 0.1) return VIOLET[2];
    if (Math.hypot(x + 0.14, y + 0.16) < 0.09 || reach > 0.4) return WHITE;
    return reach < 0.18 ? VIOLET[0] : RAMPS.pink[y > 0.1 ? 3 : 2];
  }),
};
