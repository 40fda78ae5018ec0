import { grid, type Canvas, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { hash } from '../../../../src/renderer/paint/noise';
import { RAMPS, tone, type Ramp } from '../../../../src/renderer/paint/palette';
import { blankBackdrop } from './distance';
import { PLATFORMS, type Platform } from './ground';
import { bevel, byDayAndNight, floor, FLOOR_TOP, outdoors, ROOM_SHADOW } from './rooms';
import { leaves, glow } from './scenery';

const { wood, cream, roof, gold, slate, stone } = RAMPS;
const SPINES = [roof, slate, RAMPS.moss, gold, RAMPS.blue];
const PLANKS = ['#c08c54', '#c8965c', '#d0a062'];

function wall(canvas: Canvas): void {
  canvas.shade((x) => (x % 24 < 12 ? cream[3] : '#eccea0'));
  const sprig = grid('.p. pgp .g.', { p: '#dca890', g: '#b8b884' });
  for (let x = 4; x < 480; x += 24)
    for (let y = 18; y < 74; y += 14) canvas.stamp(sprig, x + (y % 28 === 4 ? 12 : 0), y);
  canvas.rect(0, 74, 480, 28, wood[2]);
  for (let x = 2; x < 480; x += 30) bevel(canvas, x, 80, 26, 16, wood);
  bevel(canvas, -2, 72, 484, 5, wood);
  bevel(canvas, -2, FLOOR_TOP - 4, 484, 5, wood, 2);
  canvas.rect(0, 8, 480, 4, ROOM_SHADOW, 0.2);
  bevel(canvas, -2, -2, 484, 11, wood, 2);
  for (let x = 20; x < 480; x += 62) bevel(canvas, x, 2, 12, 11, wood);
}

function curtainedWindow(canvas: Canvas, view: Canvas, left: number): void {
  bevel(canvas, left, 20, 62, 50, wood);
  for (const [x, y] of [
    [4, 24],
    [32, 24],
    [4, 46],
    [32, 46],
  ] as const) {
    canvas.shade((across, down) =>
      across >= left + x && across < left + x + 26 && down >= y && down < y + 20
        ? view.colourAt(across, down)
        : undefined,
    );
  }
  bevel(canvas, left - 4, 67, 70, 5, cream, 3);
  for (const [edge, way] of [
    [left - 8, 1],
    [left + 69, -1],
  ] as const) {
    for (let y = 18; y < 72; y++) {
      const width = y < 52 ? 19 - ((y - 18) / 34) ** 2 * 12 : 7 + (y - 52) * 0.2;
      for (let across = 0; across < width; across++) {
        const fold = across < 1 || across >= width - 1 ? 1 : 3.3 + Math.sin((across / width) * 15) * 0.9;
        canvas.pixel(edge + across * way, y, y === 52 || y === 53 ? gold[3] : tone(roof, fold));
      }
    }
  }
  bevel(canvas, left - 12, 15, 86, 4, gold);
}

function sunPatch(canvas: Canvas): void {
  for (let y = 112; y < 152; y++) {
    const pane = Math.round(24 + (y - 112) * 0.2);
    for (const x of y === 129 || y === 130 ? [] : [0, pane + 3])
      canvas.rect(Math.round(212 + (y - 112) * 0.3) + x, y, pane, 1, gold[5], 0.28);
  }
}

function bookcase(canvas: Canvas, left: number): void {
  canvas.rect(left + 2, 30, 62, 82, ROOM_SHADOW, 0.22);
  bevel(canvas, left, 26, 60, 84, wood, 2);
  for (const shelf of [48, 67, 86, 105]) {
    canvas.rect(left + 4, shelf - 17, 52, 16, wood[0]).rect(left + 3, shelf - 1, 54, 1, wood[4]);
    for (let x = left + 5; x < left + 52; x += 5) {
      const [spine, height] = [
        SPINES[Math.floor(hash(x, shelf) * 6)],
        10 + Math.floor(hash(x, shelf, 2) * 5),
      ];
      if (!spine) continue;
      const top = shelf - 1 - height;
      canvas
        .rect(x, top, 4, height, spine[2])
        .rect(x, top, 2, height, spine[3])
        .rect(x, top + 2, 4, 1, gold[4]);
    }
  }
}

function hearth(canvas: Canvas, left: number): void {
  for (let y = 12; y < 106; y += 8) {
    const [inset, shift] = [y < 58 ? 10 : 0, y % 16 === 4 ? 7 : 0];
    for (let x = inset - shift; x < 70 - inset; x += 14) {
      const [from, to] = [Math.max(inset, x), Math.min(70 - inset, x + 15)];
      bevel(canvas, left + from, y, to - from, 9, stone, hash(x, y) > 0.7 ? 4 : 3);
    }
  }
  bevel(canvas, left - 4, 57, 78, 7, wood);
  canvas.ellipse(left + 35, 106, 23, 34, (_, y) => (y < 108 ? RAMPS.coal[y < 84 ? 0 : 1] : undefined));
  for (const layer of [1, 2, 3, 4]) {
    for (let x = -17; x <= 17; x++) {
      const height = Math.round(30 - layer * 5 - Math.abs(x) * 0.9 - Math.abs(((x + 40) % 8) - 4) * 2);
      canvas.rect(left + 35 + x, 104 - height, 1, height, tone(RAMPS.fire, layer));
    }
  }
  bevel(canvas, left + 19, 102, 32, 6, wood, 2);
  glow(canvas, [left + 35, 104, 54, 30], gold[3]);
}

export function houseplant(canvas: Canvas, x: number, foot: number, size: number): void {
  canvas.ellipse(x + 2, foot, size * 0.7, 3, ROOM_SHADOW, 0.25);
  bevel(canvas, x - 7, foot - 13, 14, 14, roof);
  bevel(canvas, x - 9, foot - 16, 18, 5, roof);
  leaves(canvas, [x, foot - 14 - size, size * 0.9, size], RAMPS.leaf, 6);
}

function rug(canvas: Canvas, { x: cx, y: cy, rx, ry }: Platform, wool: Ramp): void {
  canvas
    .ellipse(cx + 1, cy + 4, rx + 2, ry + 2, ROOM_SHADOW, 0.25)
    .ellipse(cx, cy + 2, rx + 1, ry + 1, wool[1]);
  canvas.ellipse(cx, cy, rx, ry, (x, y) => {
    const [across, down] = [(x + 0.5 - cx) / rx, (y + 0.5 - cy) / ry];
    const [out, stitch] = [Math.hypot(across, down), Math.sin(Math.atan2(down, across) * 22)];
    if (out > 0.92) return wool[3];
    if (out > 0.74) return Math.abs(out - 0.83) < stitch * 0.07 ? gold[3] : wool[2];
    if (out > 0.66) return cream[4];
    return out > 0.56 ? wool[3] : cream[out > 0.3 && out < 0.36 ? 2 : 3];
  });
}

function indoor(isNight: boolean): Canvas {
  const canvas = blankBackdrop();
  wall(canvas);
  floor(canvas, 20, 70, true, ({ column, row, onJoint }) =>
    onJoint ? wood[3] : tone(PLANKS, hash(column, row) * 3),
  );
  curtainedWindow(canvas, outdoors(isNight), 208);
  if (!isNight) sunPatch(canvas);
  hearth(canvas, 6);
  bookcase(canvas, 414);
  houseplant(canvas, 176, 110, 14);
  bevel(canvas, 300, 24, 30, 24, gold);
  canvas.rect(303, 27, 24, 18, RAMPS.water[4]).rect(303, 39, 24, 6, RAMPS.water[2]);
  canvas.stamp(
    grid('...w... ..ww... .www.w. wwww.ww ...k... rrrrrrr .rrrrr.', { w: cream[5], k: wood[1], r: roof[2] }),
    311,
    33,
  );
  PLATFORMS.forEach((platform, rank) => rug(canvas, platform, rank === 0 ? slate : roof));
  houseplant(canvas, 8, 216, 20);
  return canvas;
}

export const pictures: Pictures = byDayAndNight('indoor', indoor);
