import { Canvas, toRgb } from '../Canvas';
import { clamp } from '../noise';
import { tone, type Colour, type Ramp } from '../palette';
import { isLine, linePixels, place, polygons, type ShapePlacement, type Vertex } from './shapes';
import { Silhouette } from './Silhouette';
import type { Marking, BodyPart, PartOptions } from './source';

/** A small picture has no room for fine lines, long shadows or the deepest tone. */
export type Detail = 'full' | 'small';

interface Layer {
  readonly depth: number;
  readonly options: PartOptions;
  readonly placement: ShapePlacement;
}

interface Cell {
  readonly layer: Layer;
  ramp: Ramp;
  tone: number;
}

const [OUTLINE, DEEP, SHADOW, BASE, LIGHT, HIGHLIGHT] = [0, 1, 2, 3, 4, 5] as const;
const USUAL_SHADOW = 2;
/** A ramp whose base has this much in every channel is too pale to be rimmed with its deep tone. */
const PALE_CHANNEL = 170;
/** The first two are what a pixel on the lit side of a form sees of it. */
const SIDES: readonly Vertex[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

/** Parts laid one over another. Each pixel remembers its part, ramp and tone until the lines are inked. */
export class Painting {
  private readonly cells: (Cell | undefined)[] = [];
  private depth = 0;

  constructor(
    private readonly size: number,
    private readonly detail: Detail,
  ) {}

  add([ramp, shape, options = {}]: BodyPart, placement: ShapePlacement): void {
    const layer = { depth: this.depth++, options, placement };
    const silhouette = new Silhouette(polygons(shape, placement, options.quick), this.size);
    const tones = this.shade(silhouette, layer);
    this.castShadow(silhouette, layer);
    const darkest = this.detail === 'small' && options.flatTone === undefined ? SHADOW : DEEP;
    for (const { x, y } of silhouette.pixels) {
      const settled = withoutSpeck(tones, y * this.size + x, this.size);
      this.cells[y * this.size + x] = { layer, ramp, tone: clamp(settled, darkest, HIGHLIGHT) };
    }
    for (const marking of options.markings ?? []) this.mark(marking, layer);
  }

  inked(): Canvas {
    return new Canvas(this.size, this.size).shade((x, y) => {
      const cell = this.cellAt(x, y);
      return this.lineAt(x, y) ?? (cell && tone(cell.ramp, cell.tone));
    });
  }

  private cellAt(x: number, y: number): Cell | undefined {
    return x >= 0 && x < this.size ? this.cells[y * this.size + x] : undefined;
  }

  private shade(silhouette: Silhouette, layer: Layer): Map<number, number> {
    const { flatTone, glossy = false, far, blend, quick = false } = layer.options;
    const lightAt = flatTone === undefined ? silhouette.lighting(quick) : () => 0;
    return new Map(
      silhouette.pixels.map((pixel) => {
        const behind = blend && inJoint(layer, pixel) ? this.cellAt(pixel.x, pixel.y) : undefined;
        const own = (flatTone ?? toneInLight(lightAt(pixel), glossy)) - (far ? 1 : 0);
        return [pixel.y * this.size + pixel.x, behind?.tone ?? own];
      }),
    );
  }

  private castShadow(silhouette: Silhouette, layer: Layer): void {
    const isSmall = this.detail === 'small';
    const length = Math.min(layer.options.shadow ?? USUAL_SHADOW, isSmall ? 1 : Infinity);
    if (length === 0) return;
    for (const pixel of silhouette.pixels) {
      const shaded = { x: pixel.x + (isSmall ? 0 : 1), y: pixel.y + length };
      const cell = this.cellAt(shaded.x, shaded.y);
      if (!cell || cell.layer.options.flatTone !== undefined) continue;
      if (silhouette.covers(shaded.x, shaded.y) || inJoint(layer, shaded)) continue;
      cell.tone = clamp(cell.tone - 1, isSmall ? SHADOW : DEEP, SHADOW);
    }
  }

  private mark([paint, shape, fixedTone]: Marking, layer: Layer): void {
    if (this.detail === 'small' && isLine(shape)) return;
    const pixels = isLine(shape)
      ? linePixels(shape, layer.placement)
      : new Silhouette(polygons(shape, layer.placement, layer.options.quick), this.size).pixels;
    for (const cell of new Set(pixels.map(({ x, y }) => this.cellAt(x, y)))) {
      if (cell?.layer !== layer) continue;
      if (typeof paint === 'number') {
        cell.tone = clamp(cell.tone + paint, OUTLINE, HIGHLIGHT);
      } else {
        cell.ramp = paint;
        cell.tone =
          fixedTone ?? (layer.options.paleMarkings ? clamp(cell.tone + 1, SHADOW, LIGHT) : cell.tone);
      }
    }
  }

  /** A line lies just outside its part, on whatever is behind, and is softer on the lit side. */
  private lineAt(x: number, y: number): Colour | undefined {
    const cell = this.cellAt(x, y);
    for (const [index, side] of SIDES.entries()) {
      const front = this.cellAt(x + side.x, y + side.y);
      if (!front || (cell && front.layer.depth <= cell.layer.depth)) continue;
      const { flatTone, seamless, role } = front.layer.options;
      const isLit = index < 2 && this.detail === 'full';
      if (!cell) return front.ramp[isLit && front.tone >= LIGHT && flatTone === undefined ? DEEP : OUTLINE];
      if (seamless || inJoint(front.layer, { x, y })) continue;
      if (this.detail === 'full') {
        return front.ramp[isLit && !isPale(front.ramp) && cell.tone > SHADOW ? DEEP : OUTLINE];
      }
      if (role === 'head' && cell.layer.options.role !== 'head') return cell.ramp[DEEP];
    }
    return undefined;
  }
}

/** A pixel that is unlike all its neighbours takes the tone of one of them. */
function withoutSpeck(tones: ReadonlyMap<number, number>, at: number, width: number): number {
  const own = tones.get(at) ?? BASE;
  if (tones.get(at + 1) === own || tones.get(at - 1) === own) return own;
  const around = SIDES.flatMap((side) => tones.get(at + side.y * width + side.x) ?? []).sort();
  return around.length > 2 && !around.includes(own) ? (around[1] ?? own) : own;
}

function toneInLight(light: number, glossy: boolean): number {
  if (glossy && light > 0.975) return HIGHLIGHT;
  if (light > 0.85) return LIGHT;
  if (light > 0.36) return BASE;
  return light > -0.2 ? SHADOW : DEEP;
}

function inJoint({ options, placement }: Layer, pixel: Vertex): boolean {
  if (!options.joint) return false;
  const [x, y, radius] = options.joint;
  const centre = place({ x, y }, placement);
  return Math.hypot(pixel.x - centre.x, pixel.y - centre.y) < radius * placement.scale;
}

function isPale(ramp: Ramp): boolean {
  return Math.min(...toRgb(ramp[BASE])) >= PALE_CHANNEL;
}
