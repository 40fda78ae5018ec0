import { grid, type Canvas, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { hash } from '../../../../src/renderer/paint/noise';
import { RAMPS, WHITE, type Ramp } from '../../../../src/renderer/paint/palette';
import { cloud, sky } from './distance';
import { flowerBed, grassTrim, ground, GROUND_SHADOW, mounds, tufts } from './ground';
import { houseplant } from './indoor';
import { bevel, byDayAndNight, NIGHT_LEAVES, nightSky } from './rooms';
import { hedgerow, leaves, NEAR_LEAVES, sunbeam } from './scenery';

const { gold, leaf, pink, roof, snow, wood } = RAMPS;
const IRON: Ramp = ['#3d6a68', '#5c8c84', '#a8ccbc', '#dcecdc', '#f6fcf0', '#ffffff'];
const THROUGH_GLASS: Ramp = ['#7cbca8', '#7cbca8', '#86c6aa', '#94d0ae', '#a6dab4', '#bce6c0'];
const BAY = 96;
const SILL = 82;
const SPRING = 46;

/** Each bay is a round arch with a fan of panes, over upright ones. */
function ironwork(canvas: Canvas): void {
  const isBar = (x: number, y: number): boolean => {
    const across = ((x + BAY) % BAY) + 0.5 - BAY / 2;
    if (y >= SPRING) return y < SPRING + 2 || y === 65 || (x + BAY) % 16 === 0;
    const out = Math.hypot(across, SPRING - y);
    if (out > 46) return y === 6 || (x + BAY) % 16 === 0;
    const toSpoke = Math.abs(Math.sin(Math.atan2(SPRING - y, across) * 6)) * (out / 6);
    return out > 43 || Math.abs(out - 16) < 0.7 || (out > 16 && toSpoke < 0.6);
  };
  canvas.shade((x, y) => {
    if (y >= SILL) return undefined;
    if (isBar(x, y)) return IRON[4];
    return isBar(x - 1, y) || isBar(x, y - 1) ? IRON[1] : undefined;
  });
  for (let x = 0; x <= canvas.width; x += BAY) {
    bevel(canvas, x - 3, -2, 7, SILL + 4, IRON);
    bevel(canvas, x - 5, SPRING - 2, 11, 6, IRON);
  }
}

function glazing(isNight: boolean): Canvas {
  const canvas = isNight ? nightSky() : sky(['#7cc4e8', '#92d2ea', '#a8deea', '#c0eae6', '#daf4e2'], 14);
  if (!isNight) for (const left of [110, 250, 400]) cloud(canvas, left, 38, 0.7);
  hedgerow(canvas, 74, isNight ? NIGHT_LEAVES : THROUGH_GLASS);
  const gleam = isNight ? 0.06 : 0.2;
  for (let x = 0; x < canvas.width + SILL; x += 64) {
    for (let y = 0; y < SILL; y++)
      canvas.rect(x - y, y, 9, 1, WHITE, gleam).rect(x - y + 13, y, 3, 1, WHITE, gleam);
  }
  ironwork(canvas);
  return canvas;
}

function blooms(canvas: Canvas, x: number, y: number, reach: number, petals: Ramp): void {
  const bloom = grid('.4. 4y3 .3.', { y: gold[petals === gold ? 1 : 3] }, petals);
  for (let rank = 0; rank < 6; rank++) {
    const angle = rank * 2.4 + x;
    const out = Math.sqrt((rank + 0.5) / 6) * reach;
    canvas.stamp(
      bloom,
      Math.round(x - 1 + Math.cos(angle) * out),
      Math.round(y - 2 + Math.sin(angle) * out * 0.6),
    );
  }
}

function border(canvas: Canvas): void {
  for (let y = SILL; y < 106; y += 6) {
    for (let x = y % 12 === 4 ? -7 : 0; x < canvas.width; x += 14)
      bevel(canvas, x, y, 15, 7, roof, hash(x, y) > 0.7 ? 2 : 3);
  }
  bevel(canvas, -2, SILL - 2, canvas.width + 4, 5, IRON);
  ground(canvas, 103, ['#4a8c54', '#a2d470', '#94ce66', '#86c65c', '#7abe58', '#6fb756', '#62ab52']);
  for (let rank = 0; rank < 14; rank++) {
    const [x, size] = [rank * 37 - 4, 8 + Math.floor(hash(rank, 2) * 5)];
    leaves(canvas, [x, 108 - size, size + 5, size], leaf, 5);
    blooms(canvas, x, 107 - size, size, [pink, snow, gold][rank % 3] ?? pink);
  }
}

function basket(canvas: Canvas, x: number, y: number, petals: Ramp): void {
  canvas
    .line(x, 0, x, y - 18, wood[1])
    .line(x, y - 18, x - 9, y, wood[1])
    .line(x, y - 18, x + 9, y, wood[1]);
  canvas.ellipse(x + 0.5, y, 11, 10, (_, down) => (down < y ? undefined : wood[0]));
  canvas.ellipse(x + 0.5, y, 10, 9, (across, down) =>
    down < y ? undefined : wood[(across + down) % 4 < 2 ? 4 : 2],
  );
  for (const across of [-11, -7, 8, 12]) {
    for (let down = 0; down < 12 + hash(x, across) * 14; down += 3)
      canvas.stamp(grid('43. 321', {}, leaf), x + across - (down % 2) - 1, y + down);
  }
  leaves(canvas, [x, y - 3, 13, 6], leaf, 4);
  blooms(canvas, x, y - 3, 10, petals);
}

function steppingStones(canvas: Canvas): void {
  for (const [x, y, size] of [
    [262, 124, 10],
    [250, 137, 12],
    [258, 153, 14],
    [246, 172, 16],
    [256, 195, 19],
  ] as const) {
    canvas
      .ellipse(x + 1, y + 2, size + 1, size * 0.3 + 1, GROUND_SHADOW, 0.3)
      .ellipse(x, y + 1, size, size * 0.3, RAMPS.sand[1])
      .ellipse(x, y, size, size * 0.3, RAMPS.sand[3])
      .ellipse(x - 1, y - 0.5, size * 0.8, size * 0.2, RAMPS.sand[4]);
  }
}

function greenhouse(isNight: boolean): Canvas {
  const canvas = glazing(isNight);
  border(canvas);
  tufts(canvas, 120, RAMPS.grass, 116);
  steppingStones(canvas);
  flowerBed(canvas, 206, 132, pink);
  flowerBed(canvas, 40, 152, gold);
  flowerBed(canvas, 300, 186, snow);
  basket(canvas, 240, 44, pink);
  basket(canvas, 452, 36, gold);
  basket(canvas, 48, 58, snow);
  if (!isNight) for (const left of [150, 270]) sunbeam(canvas, left, 24, 0.35, 170, gold[5]);
  mounds(canvas, { top: RAMPS.grass, side: roof, worn: RAMPS.sand, trim: grassTrim(RAMPS.grass) });
  houseplant(canvas, 18, 132, 17);
  houseplant(canvas, 462, 140, 19);
  return leaves(canvas, [0, 212, 24, 22], NEAR_LEAVES, 7);
}

export const pictures: Pictures = byDayAndNight('greenhouse', greenhouse);
