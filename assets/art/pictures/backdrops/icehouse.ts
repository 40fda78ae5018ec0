import type { Canvas, Pictures } from '../../../../src/renderer/paint/Canvas';
import { hash, noise } from '../../../../src/renderer/paint/noise';
import { RAMPS, tone, WHITE, type Ramp } from '../../../../src/renderer/paint/palette';
import { crystals, spike } from './cave';
import { blankBackdrop } from './distance';
import { GROUND_SHADOW, PLATFORMS, strew, type Platform } from './ground';
import { bevel, floor, FLOOR_TOP } from './rooms';
import { glow, sunbeam } from './scenery';

const { gold, snow, water, wood } = RAMPS;
const VAULT: Ramp = ['#1a2040', '#24345c', '#2e4874', '#385888', '#46699a', '#6488b4'];
const ICE: Ramp = ['#2a5c94', '#4a8cc0', '#78bce0', '#a4dcf0', '#d0f2fa', '#ffffff'];
const RINK = ['#8cc4e4', '#98cee8', '#a4d6ec'];
const ARCHES = [80, 240, 400];

function iceBlock(canvas: Canvas, x: number, y: number, width: number, height: number, face = 3): void {
  bevel(canvas, x, y, width, height, ICE, face);
  canvas
    .line(x + 4, y + 8, x + 8, y + 4, tone(ICE, face + 2))
    .line(x + 8, y + 8, x + 10, y + 6, tone(ICE, face + 1));
}

/** A cellar's arch, stacked with the winter's ice. */
function store(canvas: Canvas, centre: number): void {
  const stock = blankBackdrop().rect(centre - 60, 0, 120, FLOOR_TOP, VAULT[0]);
  for (let column = -3; column < 3; column++) {
    for (let row = 1; row <= 2 + hash(column, centre) * 3; row++)
      iceBlock(stock, centre + column * 19, FLOOR_TOP - row * 13, 20, 14, row > 2 ? 3 : 2);
  }
  canvas.shade((x, y) => {
    const [across, up] = [x + 0.5 - centre, Math.max(0, 70 - y)];
    const out = Math.hypot(across, up);
    if (out > 58 || y >= FLOOR_TOP) return undefined;
    if (out < 48) return stock.colourAt(x, y);
    const isJoint = up > 0 ? Math.abs(Math.sin(Math.atan2(up, across) * 11)) < 0.11 : y % 11 === 4;
    if (isJoint || out > 57 || out < 49) return VAULT[1];
    return out > 55 ? snow[3] : snow[out < 51 ? 1 : 2];
  });
}

function lantern(canvas: Canvas, x: number, y: number): void {
  glow(canvas, [x + 0.5, y + 7, 22, 22], gold[4]);
  canvas
    .rect(x, 0, 1, y, VAULT[0])
    .rect(x - 3, y - 2, 7, 2, wood[0])
    .rect(x - 5, y, 11, 15, wood[0]);
  canvas
    .rect(x - 4, y + 2, 9, 11, gold[3])
    .rect(x - 2, y + 4, 5, 8, gold[4])
    .rect(x - 1, y + 6, 3, 5, gold[5]);
}

function rink(canvas: Canvas): void {
  floor(canvas, 60, 34, false, ({ column, row, onJoint }) =>
    onJoint ? ICE[4] : tone(RINK, hash(column, row) * 3),
  );
  for (const centre of ARCHES) {
    for (let y = 116; y < 150; y += 2) {
      const half = Math.round(44 - (y - 116) * 0.9 + noise(y / 2, centre) * 12);
      canvas.rect(centre - half, y, half * 2, 1, ICE[1], 0.22);
    }
  }
  strew(26, 124, 9, (x, y) => canvas.line(x, y, x + 9, y - 3, WHITE).line(x + 8, y, x + 12, y - 1, ICE[4]));
  // The meltwater runs off along the wall.
  canvas.shade((x, y) => {
    const bank = FLOOR_TOP + 8 + noise(x / 12, 4) * 4;
    if (y < FLOOR_TOP || y > bank + 2) return undefined;
    if (y > bank) return snow[4];
    return water[y < FLOOR_TOP + 2 ? 0 : noise(x / 8, y * 1.3, 2) > 0.72 ? 3 : 1];
  });
}

function floe(canvas: Canvas, { x: cx, y: cy, rx, ry, depth }: Platform): void {
  const slab = blankBackdrop();
  for (let layer = depth; layer > 0; layer--)
    slab.ellipse(cx, cy + layer, rx, ry, (x) =>
      tone(ICE, 1.4 + hash(Math.floor(x / 7), cy) * 2 - (x - cx) / rx / 2),
    );
  for (let x = cx - rx + 1; x < cx + rx - 1; x++) {
    const edge = Math.floor(cy + ry * Math.sqrt(1 - ((x + 0.5 - cx) / rx) ** 2));
    slab.rect(x, edge - 1, 1, 2 + Math.floor(noise(x / 3, cy) * 4), snow[3]);
  }
  slab.ellipse(cx, cy, rx, ry, (x, y) => {
    const out = Math.hypot((x - cx) / rx, (y - cy) / ry) + (noise(x / 5, y / 2, 1) - 0.5) * 0.14;
    if (out > 0.76) return snow[4];
    return out > 0.7 ? ICE[2] : ICE[(x + y * 3) % 46 < 7 ? 4 : 3];
  });
  canvas
    .ellipse(cx + 4, cy + depth + 2, rx + 5, ry + 1, GROUND_SHADOW, 0.25)
    .stamp(slab.outline(ICE[0]), 0, 0);
}

function icehouse(): Canvas {
  const canvas = blankBackdrop();
  for (let y = 0; y < FLOOR_TOP; y += 9) {
    for (let x = y % 2 ? -10 : 0; x < canvas.width; x += 20)
      bevel(canvas, x, y, 21, 10, VAULT, hash(x, y) > 0.7 ? 2 : 3);
  }
  for (const centre of ARCHES) store(canvas, centre);
  rink(canvas);
  for (const x of [160, 320]) lantern(canvas, x, 40);
  const icicles = blankBackdrop().shade((x, y) => (y < 3 + noise(x / 9, 2) * 4 ? snow[4] : undefined));
  for (let x = 3; x < canvas.width; x += 11)
    spike(icicles, x + Math.floor(hash(x, 3) * 5), 3, 7 + Math.floor(hash(x, 4) ** 3 * 24), ICE);
  canvas.stamp(icicles.outline(ICE[0]), 0, 0);
  sunbeam(canvas, 196, 34, 0.3, 170, ICE[4]);
  for (const platform of PLATFORMS) floe(canvas, platform);
  canvas.ellipse(26, 140, 32, 5, GROUND_SHADOW, 0.25);
  for (const [x, y] of [
    [-4, 123],
    [21, 123],
    [8, 106],
  ] as const)
    iceBlock(canvas, x, y, 26, 18);
  crystals(canvas, 458, 146, 32, RAMPS.volt);
  crystals(canvas, 10, 214, 36, RAMPS.pink);
  return canvas;
}

export const pictures: Pictures = { 'backdrops/icehouse': icehouse };
