import { grid, type Canvas } from '../../../../src/renderer/paint/Canvas';
import { hash, noise } from '../../../../src/renderer/paint/noise';
import { RAMPS, tone, type Colour, type Ramp } from '../../../../src/renderer/paint/palette';
import { blankBackdrop } from './distance';

export const GROUND_SHADOW: Colour = '#1f4a5f';

/** Ragged bands that widen towards the viewer. The first colour is the shade along the horizon. */
export function ground(canvas: Canvas, horizon: number, bands: readonly Colour[]): void {
  canvas.shade((x, y) => {
    if (y < horizon + noise(x / 30, 1) * 3 - hash(x, 5) * 1.5) return undefined;
    if (y < horizon + 4 + noise(x / 14, 0, 8) * 4) return bands[0];
    const nearness = (Math.max(0, y - horizon - 5) / 110) ** 0.8;
    return tone(bands, Math.max(1, 1 + nearness * 5.2 + (noise(x / 40, y / 3.5, 2) - 0.5) * 1.1));
  });
}

/** Strews things over the ground below `top`, far ones first. */
export function strew(
  count: number,
  top: number,
  seed: number,
  draw: (x: number, y: number, rank: number) => void,
): void {
  Array.from({ length: count }, (_, rank) => ({
    x: Math.floor(hash(rank, 1, seed) * 480),
    y: Math.floor(top + hash(rank, 2, seed) * (220 - top)),
    rank,
  }))
    .sort((one, other) => one.y - other.y)
    .forEach(({ x, y, rank }) => draw(x, y, rank));
}

export function tufts(canvas: Canvas, count: number, ramp: Ramp, top = 110): void {
  strew(count, top, 0, (x, y) => {
    const near = y < 170 ? '5...5 24.42 .2.2.' : '...5... 5..4..5 24.2.42 .22222.';
    canvas.stamp(grid(y < 135 ? '3.3 .3.' : near, {}, ramp), x, y);
  });
}

export function flowerBed(canvas: Canvas, centreX: number, centreY: number, petals: Ramp): void {
  const letters = { y: RAMPS.gold[petals === RAMPS.gold ? 1 : 3], g: RAMPS.leaf[3], G: RAMPS.leaf[2] };
  for (let rank = 0; rank < 7; rank++) {
    const x = Math.floor(centreX + (hash(rank, centreX, 7) - 0.5) * 50);
    const y = Math.floor(centreY + (hash(rank, centreY, 8) - 0.5) * 16);
    const rows = y > 170 ? '..44... .4554.. 45yy43. .3443.. ..33.g. .gGgGg. ..GGG..' : '.4. 4y4 .3.';
    canvas.stamp(grid(rows, letters, petals), x, y);
  }
}

export interface Platform {
  readonly x: number;
  readonly y: number;
  readonly rx: number;
  readonly ry: number;
  readonly depth: number;
}

/** Where the two creatures stand, in every backdrop. */
export const PLATFORMS: readonly Platform[] = [
  { x: 360, y: 120, rx: 72, ry: 17, depth: 7 },
  { x: 122, y: 196, rx: 94, ry: 22, depth: 8 },
];

interface Mound {
  readonly top: Ramp;
  readonly side: Ramp;
  /** The trodden patch in the middle. */
  readonly worn: Ramp;
  /** What grows or lies round the rim. */
  readonly trim: Canvas;
}

const OVERHANG = [1, 2, 4, 2, 1, 3, 2];
const TRIM_ANGLES = [3.3, 3.7, 5.7, 6.15, 0.6, 2.5];

export function grassTrim(ramp: Ramp): Canvas {
  return grid('..5.... 5.4..5. 4.4.4.. .343.4. .23232.', {}, ramp);
}

/** The two platforms, as nature makes them. */
export function mounds(canvas: Canvas, look: Mound): void {
  for (const platform of PLATFORMS) {
    const { x, y, rx, ry, depth } = platform;
    canvas
      .ellipse(x + 4, y + depth + 2, rx + 5, ry + 1, GROUND_SHADOW, 0.28)
      .stamp(mound(platform, look), 0, 0);
    for (const angle of TRIM_ANGLES) {
      const left = x + Math.cos(angle) * rx * 0.88 - look.trim.width / 2;
      canvas.stamp(
        look.trim,
        Math.floor(left),
        Math.floor(y + Math.sin(angle) * ry * 0.85 - look.trim.height + 1),
      );
    }
  }
}

function mound({ x: cx, y: cy, rx, ry, depth }: Platform, { top, side, worn }: Mound): Canvas {
  const canvas = blankBackdrop();
  for (let layer = depth; layer > 0; layer--) {
    canvas.ellipse(cx, cy + layer, layer > depth - 2 ? rx - 1 : rx, ry, (x, y) => {
      const grain = noise(x / 5, layer / 3, 3);
      if (layer === depth || y < cy) return side[1];
      if (grain > 0.7) return side[4];
      return side[grain > 0.35 && x < cx + rx * 0.6 ? 3 : 2];
    });
  }
  for (let x = cx - rx + 1; x < cx + rx - 1; x++) {
    const edge = Math.floor(cy + ry * Math.sqrt(1 - ((x + 0.5 - cx) / rx) ** 2));
    const hang = OVERHANG[x % OVERHANG.length] ?? 1;
    canvas.rect(x, edge - 1, 1, hang + 2, side[1]).rect(x, edge - 1, 1, hang + 1, top[2]);
  }
  canvas.ellipse(cx, cy, rx, ry, top[4]).ellipse(cx, cy - 1, rx - 1, ry - 1, top[5]);
  canvas.ellipse(cx, cy - 1, rx - 3, ry - 2, top[4]).outline(top[1]);
  return canvas.ellipse(cx, cy, rx, ry, (x, y) => {
    const out = Math.hypot((x - cx) / rx, (y - cy) / ry) + (noise(x / 4, y / 2, 1) - 0.5) * 0.16;
    if (out < 0.6) return worn[hash(x >> 1, y) > 0.95 ? 3 : 4];
    if (out < 0.72) return worn[3];
    return out < 0.77 ? top[3] : undefined;
  });
}
