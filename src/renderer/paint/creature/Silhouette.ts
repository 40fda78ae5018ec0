import type { Vertex, Polygon } from './shapes';

/** Samples along each side of a pixel. */
const FINENESS = 3;
const INFLATION_SWEEPS = 250;
const OVER_RELAXATION = 1.9;
/** From the top left, and a little from the viewer. */
const LIGHT = { x: 0.45, y: 0.68, z: 0.58 };

/** The area of a shape on a square picture, sampled finer than the pixels. */
export class Silhouette {
  readonly pixels: Vertex[] = [];
  private readonly side: number;
  private readonly samples: Uint8Array;

  constructor(
    polygons: readonly Polygon[],
    private readonly size: number,
  ) {
    this.side = size * FINENESS;
    this.samples = new Uint8Array(this.side ** 2);
    for (const polygon of polygons) this.fill(polygon);
    for (let y = 0; y < size; y++) {
      for (let x = 0; x < size; x++) if (this.covers(x, y)) this.pixels.push({ x, y });
    }
  }

  /** Whether most of the pixel's samples are inside. */
  covers(x: number, y: number): boolean {
    if (x < 0 || y < 0 || x >= this.size || y >= this.size) return false;
    let inside = 0;
    for (let row = y * FINENESS; row < (y + 1) * FINENESS; row++) {
      for (let column = x * FINENESS; column < (x + 1) * FINENESS; column++) {
        inside += this.samples[row * this.side + column] ?? 0;
      }
    }
    return inside * 2 > FINENESS ** 2;
  }

  /** Blows the shape up like a balloon, and tells how squarely each pixel faces the light, from -1 to 1. */
  lighting(): (pixel: Vertex) => number {
    const { side } = this;
    const swell = new Float32Array(side ** 2);
    const inside: number[] = [];
    for (let at = side; at < side ** 2 - side; at++) if (this.samples[at]) inside.push(at);
    const swellAt = (at: number): number => swell[at] ?? 0;
    for (let sweep = 0; sweep < INFLATION_SWEEPS; sweep++) {
      for (const at of inside) {
        const around = swellAt(at - 1) + swellAt(at + 1) + swellAt(at - side) + swellAt(at + side);
        swell[at] = swellAt(at) + OVER_RELAXATION * (around / 4 + 1 - swellAt(at));
      }
    }
    const height = (at: number): number => Math.sqrt(Math.max(0, swellAt(at)));
    return ({ x, y }) => {
      const centre = (y * FINENESS + 1) * side + x * FINENESS + 1;
      const slopeX = (height(centre + 1) - height(centre - 1)) / 2;
      const slopeY = (height(centre + side) - height(centre - side)) / 2;
      return (slopeX * LIGHT.x + slopeY * LIGHT.y + LIGHT.z) / Math.hypot(slopeX, slopeY, 1);
    };
  }

  private fill(polygon: Polygon): void {
    const rows = polygon.map(({ y }) => y * FINENESS);
    const bottom = Math.min(this.side, Math.max(...rows));
    for (let row = Math.max(0, Math.floor(Math.min(...rows))); row < bottom; row++) {
      const columns = crossings(polygon, (row + 0.5) / FINENESS).map((x) =>
        Math.max(0, Math.min(this.side, Math.round(x * FINENESS))),
      );
      const start = row * this.side;
      for (let pair = 0; pair < columns.length; pair += 2) {
        this.samples.fill(1, start + (columns[pair] ?? 0), start + (columns[pair + 1] ?? 0));
      }
    }
  }
}

/** Where a horizontal line meets the polygon's edges, left to right. */
function crossings(polygon: Polygon, y: number): number[] {
  const found: number[] = [];
  polygon.forEach((from, index) => {
    const to = polygon[(index + 1) % polygon.length] ?? from;
    if (from.y <= y !== to.y <= y) found.push(from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x));
  });
  return found.sort((first, second) => first - second);
}
