import { grid, type Canvas, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { hash, noise } from '../../../../src/renderer/paint/noise';
import { RAMPS, tone, type Ramp } from '../../../../src/renderer/paint/palette';
import { blankBackdrop, sky } from './distance';
import { ground, mounds, strew } from './ground';
import { boulder, crags, glow, sunbeam } from './scenery';

const WALL: Ramp = ['#1b1730', '#282244', '#38305a', '#4a4070', '#605488', '#7c6ea0'];
const FLOOR: Ramp = ['#282244', '#463c62', '#62567c', '#7e7094', '#9a8cac', '#bcb0c4'];

/** Hangs from `base`, or stands on it when the length is negative. */
export function spike(canvas: Canvas, x: number, base: number, length: number, ramp: Ramp): void {
  const rows = Math.abs(length);
  for (let row = 0; row < rows; row++) {
    const half = (1 - row / rows) ** 1.3 * rows * 0.2 + 0.7 + noise(row / 3, x) * 0.9;
    for (let across = -half; across < half; across++) {
      const band = noise(row / 2, x, 3) > 0.72 ? 0.7 : 0;
      canvas.pixel(
        x + across,
        base + row * Math.sign(length),
        tone(ramp, 3.2 - (across / half) * 1.5 - band),
      );
    }
  }
}

export function crystals(canvas: Canvas, footX: number, footY: number, size: number, ramp: Ramp): void {
  glow(canvas, [footX, footY - size * 0.4, size * 1.5, size * 1.15], ramp[3]);
  for (const [lean, share] of [
    [0.08, 1],
    [-0.5, 0.72],
    [0.62, 0.62],
    [-1.05, 0.42],
  ] as const) {
    const shard = blankBackdrop().ellipse(footX, footY, size + 2, size + 2, (x, y) => {
      const across = (x - footX) * Math.cos(lean) + (y - footY) * Math.sin(lean);
      const up = (x - footX) * Math.sin(lean) - (y - footY) * Math.cos(lean);
      const toTip = size * share - up;
      if (y > footY || up < 0 || Math.abs(across) > Math.min(size * 0.08 + up * 0.08, toTip * 0.7))
        return undefined;
      if (Math.abs(across) < 0.6) return ramp[5];
      return ramp[(across < 0 ? 3 : 2) + Number(toTip < size * 0.22)];
    });
    canvas.stamp(shard.outline(ramp[1]), 0, 0);
  }
}

function cave(): Canvas {
  const canvas = sky(['#1b1730', '#1e2040', '#222c52', '#263c64', '#2c5078', '#36688c'], 15);
  const far: Ramp = ['#222c52', '#222c52', '#243258', '#2a4068', '#305078', '#305078'];
  for (let x = 150; x < 340; x += 15) {
    spike(canvas, x, 20, 22 + Math.floor(hash(x, 1) * 30), far);
    spike(canvas, x + 7, 88, -10 - Math.floor(hash(x, 2) * 24), far);
  }
  canvas.shade((x, y) =>
    y < 87
      ? undefined
      : noise(x / 9, y * 1.2, 2) > 0.74
        ? RAMPS.volt[2]
        : tone(['#1f5c80', '#1f7494', '#1f8fa8'], (y - 87) / 6),
  );
  const fromArch = (x: number, y: number): number =>
    Math.hypot((x - 240) / 78, (y - 100) / 74) + (noise(x / 9, y / 9, 5) - 0.5) * 0.18;
  crags(canvas, WALL, 19, (x, y) =>
    y < 112 && fromArch(x, y) > 1 ? 1.6 + y / 55 + Math.max(0, 1.5 - fromArch(x, y)) * 1.6 : undefined,
  );
  ground(canvas, 102, ['#38305a', '#7a6e94', '#6e628a', '#62567c', '#584c72', '#4e4268', '#443a5e']);
  strew(40, 114, 6, (x, y, rank) =>
    canvas.line(x, y, x + 6, y + 1, FLOOR[1]).line(x + 6, y + 1, x + 11, y + (rank % 3) - 1, FLOOR[1]),
  );
  strew(80, 112, 4, (x, y) => canvas.stamp(grid(y < 150 ? '43 11' : '.443. 44332 .1111', {}, FLOOR), x, y));
  canvas
    .ellipse(252, 176, 27, 7, FLOOR[1])
    .ellipse(252, 177, 25, 5.5, (x, y) => RAMPS.volt[noise(x / 6, y * 1.3) > 0.7 ? 2 : 1]);
  const spikes = blankBackdrop();
  for (let x = 4; x < 480; x += 21)
    spike(spikes, x + Math.floor(hash(x, 3) * 9), 0, 12 + Math.floor(hash(x, 4) ** 2 * 38), WALL);
  for (const [x, foot, height] of [
    [12, 140, 62],
    [32, 132, 30],
    [168, 110, 28],
    [470, 136, 70],
    [292, 108, 18],
  ] as const)
    spike(spikes, x, foot, -height, FLOOR);
  canvas.stamp(spikes.outline(WALL[0]), 0, 0);
  boulder(canvas, [206, 116, 11, 8], FLOOR);
  crystals(canvas, 62, 112, 30, RAMPS.volt);
  crystals(canvas, 276, 116, 17, RAMPS.pink);
  sunbeam(canvas, 286, 62, 0.2, 128, '#cfe8ff');
  mounds(canvas, { top: FLOOR, side: WALL, worn: RAMPS.stone, trim: grid('.554. 44332 .2211', {}, FLOOR) });
  crystals(canvas, 450, 146, 32, RAMPS.volt);
  crystals(canvas, 10, 214, 40, RAMPS.pink);
  return canvas;
}

export const pictures: Pictures = { 'backdrops/cave': cave };
