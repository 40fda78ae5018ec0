import { clamp } from '../noise';
import { boxRound, type ShapeBounds, type Polygon, type Vertex } from './shapes';

interface Pace {
  readonly sweeps: number;
  readonly overshoot: number;
}

/** Samples along each side of a pixel. */
const FINENESS = 3;
const THOROUGH: Pace = { sweeps: 250, overshoot: 1.9 };
const FINISHING: Pace = { sweeps: 5, overshoot: 1.3 };
const RIM_LIFT = 0.5;
/** From the top left, and a little from the viewer. */
const LIGHT = { x: 0.45, y: 0.68, z: 0.58 };

/** The area of a shape on a square picture, sampled finer than the pixels. */
export class Silhouette {
  readonly pixels: Vertex[] = [];
  /** In pixels: the part of the picture that the shape may touch, and a border of one. Only that is sampled. */
  private readonly box: ShapeBounds;
  private readonly stride: number;
  private readonly samples: Uint8Array;

  constructor(
    polygons: readonly Polygon[],
    private readonly size: number,
  ) {
    const { left, top, right, bottom } = boxRound(polygons);
    const within = (edge: number): number => clamp(edge, 0, size);
    this.box = {
      left: within(Math.floor(left)) - 1,
      top: within(Math.floor(top)) - 1,
      right: within(Math.ceil(right)) + 1,
      bottom: within(Math.ceil(bottom)) + 1,
    };
    this.stride = (this.box.right - this.box.left) * FINENESS;
    this.samples = new Uint8Array(this.stride * (this.box.bottom - this.box.top) * FINENESS);
    for (const polygon of polygons) this.fill(polygon);
    for (let y = this.box.top; y < this.box.bottom; y++) {
      for (let x = this.box.left; x < this.box.right; x++) if (this.covers(x, y)) this.pixels.push({ x, y });
    }
  }

  /** Whether most of the pixel's samples are inside. */
  covers(x: number, y: number): boolean {
    const { left, top, right, bottom } = this.box;
    if (x < left || y < top || x >= right || y >= bottom) return false;
    const corner = this.indexOf(x * FINENESS, y * FINENESS);
    let inside = 0;
    for (let row = 0; row < FINENESS; row++) {
      for (let column = 0; column < FINENESS; column++) {
        inside += this.samples[corner + row * this.stride + column] ?? 0;
      }
    }
    return inside * 2 > FINENESS ** 2;
  }

  /** Blows the shape up like a balloon, and tells how squarely each pixel faces the light, from -1 to 1. */
  lighting(isQuick = false): (pixel: Vertex) => number {
    const { stride, samples } = this;
    const inside: number[] = [];
    // The picture's first and last rows stay flat.
    const startOf = (row: number): number => this.indexOf(this.box.left * FINENESS, row);
    const end = Math.min(samples.length, startOf(this.size * FINENESS - 1));
    for (let at = Math.max(0, startOf(1)); at < end; at++) if (samples[at]) inside.push(at);
    const start = isQuick ? this.roughSwell(inside) : new Float32Array(samples.length);
    const swell = inflate(start, inside, stride, isQuick ? FINISHING : THOROUGH);
    const height = (at: number): number => Math.sqrt(Math.max(0, swell[at] ?? 0));
    return ({ x, y }) => {
      const centre = this.indexOf(x * FINENESS + 1, y * FINENESS + 1);
      const slopeX = (height(centre + 1) - height(centre - 1)) / 2;
      const slopeY = (height(centre + stride) - height(centre - stride)) / 2;
      return (slopeX * LIGHT.x + slopeY * LIGHT.y + LIGHT.z) / Math.hypot(slopeX, slopeY, 1);
    };
  }

  /** The same balloon worked out on whole pixels, which is some thirty times less work, and spread over the samples. */
  private roughSwell(inside: readonly number[]): Float32Array {
    const { box, stride } = this;
    const width = box.right - box.left;
    const cells = this.pixels.map(({ x, y }) => (y - box.top) * width + x - box.left);
    // The pace that suits a disc of the same area.
    const radius = Math.max(2, Math.sqrt(cells.length / Math.PI));
    const pace = { sweeps: Math.ceil(1.5 * radius), overshoot: 2 / (1 + 2 / radius) };
    const rough = inflate(new Float32Array(width * (box.bottom - box.top)), cells, width, pace);
    const swell = new Float32Array(this.samples.length);
    for (const at of inside) {
      const x = ((at % stride) - 1) / FINENESS;
      const y = (Math.floor(at / stride) - 1) / FINENESS;
      const across = x - Math.floor(x);
      const down = y - Math.floor(y);
      const cell = Math.floor(y) * width + Math.floor(x);
      const above = (rough[cell] ?? 0) * (1 - across) + (rough[cell + 1] ?? 0) * across;
      const below = (rough[cell + width] ?? 0) * (1 - across) + (rough[cell + width + 1] ?? 0) * across;
      // Whole pixels put the rim a third of one too far out, which lifts the whole skin.
      swell[at] = Math.max(0, above * (1 - down) + below * down - RIM_LIFT * radius) * FINENESS ** 2;
    }
    return swell;
  }

  private indexOf(column: number, row: number): number {
    return (row - this.box.top * FINENESS) * this.stride + column - this.box.left * FINENESS;
  }

  private fill(polygon: Polygon): void {
    const side = this.size * FINENESS;
    const { top, bottom } = boxRound([polygon]);
    const last = Math.min(side, bottom * FINENESS);
    for (let row = Math.max(0, Math.floor(top * FINENESS)); row < last; row++) {
      const columns = crossings(polygon, (row + 0.5) / FINENESS);
      const sampleAt = (rank: number): number =>
        this.indexOf(clamp(Math.round((columns[rank] ?? 0) * FINENESS), 0, side), row);
      for (let pair = 0; pair < columns.length; pair += 2) {
        this.samples.fill(1, sampleAt(pair), sampleAt(pair + 1));
      }
    }
  }
}

/** Solves for a skin under even pressure, by successive over-relaxation. */
function inflate(swell: Float32Array, inside: readonly number[], stride: number, pace: Pace): Float32Array {
  for (let sweep = 0; sweep < pace.sweeps; sweep++) {
    for (const at of inside) {
      const own = swell[at] ?? 0;
      const around =
        (swell[at - 1] ?? 0) + (swell[at + 1] ?? 0) + (swell[at - stride] ?? 0) + (swell[at + stride] ?? 0);
      swell[at] = own + pace.overshoot * (around / 4 + 1 - own);
    }
  }
  return swell;
}

/** Where a horizontal line meets the polygon's edges, left to right. */
function crossings(polygon: Polygon, y: number): number[] {
  const found: number[] = [];
  let from = polygon[polygon.length - 1];
  for (const to of polygon) {
    if (from && from.y <= y !== to.y <= y)
      found.push(from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x));
    from = to;
  }
  const [first = 0, second = 0] = found;
  if (found.length === 2) return first <= second ? found : [second, first];
  return found.sort((one, other) => one - other);
}
