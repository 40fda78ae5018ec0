import { Canvas } from '../../../../src/renderer/paint/Canvas';
import { clamp, sequence } from '../../../../src/renderer/paint/noise';
import { tone, type Ramp } from '../../../../src/renderer/paint/palette';

interface Clump {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

/** Rows of clumps that fill an oval, the lowest first so that higher ones lie over them. */
function gatherClumps(rx: number, ry: number, size: number, next: () => number): readonly Clump[] {
  const clumps: Clump[] = [];
  const rows = Math.max(2, Math.round((2 * ry) / (size * 1.15)));
  for (let row = 0; row < rows; row++) {
    const down = row / (rows - 1);
    const y = -ry + size * 0.85 + down * (2 * ry - size * 1.7);
    const half = (rx - size * 0.9) * Math.sin((0.13 + down * 0.63) * Math.PI);
    const count = Math.max(2, Math.round((half * 2) / (size * 1.35)) + 1);
    for (let rank = 0; rank < count; rank++) {
      const across = rank / (count - 1);
      clumps.push({
        x: -half + 2 * half * across + next() * 2 - 1,
        y: y + next() * 2 - 1 + Math.sin(across * Math.PI) * 2.5 * down,
        radius: size * (0.92 + next() * 0.2),
      });
    }
  }
  return clumps.sort((one, other) => other.y - one.y);
}

/** An outlined mass of scalloped leaves, lit from the top left, with 2 px of room round its oval. */
export function foliage(rx: number, ry: number, ramp: Ramp, seed: number, clumpSize: number): Canvas {
  const leaves = new Canvas(rx * 2 + 4, ry * 2 + 9);
  const next = sequence(seed);
  for (const clump of gatherClumps(rx, ry, clumpSize, next)) {
    const { radius } = clump;
    const phase = next() * 6;
    const light = 3.05 - (clump.x / rx) * 0.6 - clump.y / ry;
    const within = (x: number, y: number, scale: number): boolean => {
      const across = x + 0.5 - (rx + 2) - clump.x;
      const down = (y + 0.5 - (ry + 2) - clump.y) * 1.15;
      const scallop = Math.sin(Math.atan2(down, across) * (scale < 0.6 ? 5 : 8) + phase + scale * 9);
      return Math.hypot(across, down) < radius * scale + scallop * (down > 0 ? 0.95 : 0.45);
    };
    leaves.shade((x, y) => {
      if (!within(x, y, 1)) {
        const shaded = leaves.opacityAt(x, y) > 0 && within(x - 0.5, y - 1.6, 1);
        return shaded ? tone(ramp, clamp(Math.round(light) - 2, 1, 2)) : undefined;
      }
      const capped = within(x + radius * 0.25, y + radius * 0.38, 0.42);
      const shift = capped ? 1 : within(x + radius * 0.14, y + radius * 0.26, 0.8) ? 0 : -1;
      return tone(ramp, Math.max(1, Math.round(light) + shift));
    });
  }
  return leaves.outline(ramp[0]);
}
