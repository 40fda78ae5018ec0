import type { Colour, Ramp } from './palette';

export type Rgb = readonly [number, number, number];
export type Paint = Colour | Rgb;
/** Gives a pixel its paint, or leaves it alone. */
export type Shader = (x: number, y: number) => Paint | undefined;

/** A picture asks for the same few colours at each of its pixels. */
const parsed = new Map<Colour, Rgb>();
/** The creature maker's colours are the author's own, and have no end. */
const MOST_PARSED = 4096;

export function toRgb(paint: Paint): Rgb {
  if (typeof paint !== 'string') return paint;
  const known = parsed.get(paint);
  if (known) return known;
  const packed = parseInt(paint.slice(1), 16);
  const rgb = [packed >> 16, (packed >> 8) & 255, packed & 255] as const;
  if (parsed.size === MOST_PARSED) parsed.clear();
  parsed.set(paint, rgb);
  return rgb;
}

/** An RGBA picture drawn on whole pixels, with no smoothing. */
export class Canvas {
  readonly data: Uint8Array;

  constructor(
    readonly width: number,
    readonly height: number,
    background?: Paint,
  ) {
    this.data = new Uint8Array(width * height * 4);
    if (background) this.rect(0, 0, width, height, background);
  }

  /** From 0 to 1; 0 outside the picture. */
  opacityAt(x: number, y: number): number {
    return this.holds(x, y) ? (this.data[(y * this.width + x) * 4 + 3] ?? 0) / 255 : 0;
  }

  colourAt(x: number, y: number): Rgb {
    const at = (y * this.width + x) * 4;
    return [this.data[at] ?? 0, this.data[at + 1] ?? 0, this.data[at + 2] ?? 0];
  }

  pixel(left: number, top: number, paint: Paint | undefined, opacity = 1): this {
    const x = Math.floor(left);
    const y = Math.floor(top);
    if (!paint || opacity <= 0 || !this.holds(x, y)) return this;
    const at = (y * this.width + x) * 4;
    const { data } = this;
    const rgb = toRgb(paint);
    const behind = ((data[at + 3] ?? 0) / 255) * (1 - opacity);
    const total = opacity + behind;
    data[at] = Math.round((rgb[0] * opacity + (data[at] ?? 0) * behind) / total);
    data[at + 1] = Math.round((rgb[1] * opacity + (data[at + 1] ?? 0) * behind) / total);
    data[at + 2] = Math.round((rgb[2] * opacity + (data[at + 2] ?? 0) * behind) / total);
    data[at + 3] = Math.round(total * 255);
    return this;
  }

  rect(x: number, y: number, width: number, height: number, paint: Paint, opacity = 1): this {
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) this.pixel(x + column, y + row, paint, opacity);
    }
    return this;
  }

  shade(shader: Shader): this {
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) this.pixel(x, y, shader(x, y));
    }
    return this;
  }

  ellipse(cx: number, cy: number, rx: number, ry: number, paint: Paint | Shader, opacity = 1): this {
    const fill = typeof paint === 'function' ? paint : toRgb(paint);
    for (let y = Math.floor(cy - ry); y <= cy + ry; y++) {
      const down = (y + 0.5 - cy) / ry;
      for (let x = Math.floor(cx - rx); x <= cx + rx; x++) {
        const across = (x + 0.5 - cx) / rx;
        if (across * across + down * down > 1) continue;
        this.pixel(x, y, typeof fill === 'function' ? fill(x, y) : fill, opacity);
      }
    }
    return this;
  }

  line(fromX: number, fromY: number, toX: number, toY: number, paint: Paint): this {
    const steps = Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY), 1);
    for (let step = 0; step <= steps; step++) {
      const along = step / steps;
      this.pixel(Math.round(fromX + (toX - fromX) * along), Math.round(fromY + (toY - fromY) * along), paint);
    }
    return this;
  }

  stamp(picture: Canvas, left: number, top: number, opacity = 1): this {
    for (let y = 0; y < picture.height; y++) {
      for (let x = 0; x < picture.width; x++) {
        const own = picture.opacityAt(x, y);
        if (own > 0) this.pixel(left + x, top + y, picture.colourAt(x, y), own * opacity);
      }
    }
    return this;
  }

  /** Rims what is drawn with one pixel, outside it. */
  outline(paint: Paint): this {
    const drawn = (x: number, y: number): boolean => this.opacityAt(x, y) > 0;
    const rim = new Canvas(this.width, this.height).shade((x, y) =>
      !drawn(x, y) && (drawn(x - 1, y) || drawn(x + 1, y) || drawn(x, y - 1) || drawn(x, y + 1))
        ? paint
        : undefined,
    );
    return this.stamp(rim, 0, 0);
  }

  mirrored(): Canvas {
    const mirror = new Canvas(this.width, this.height);
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        mirror.pixel(this.width - 1 - x, y, this.colourAt(x, y), this.opacityAt(x, y));
      }
    }
    return mirror;
  }

  private holds(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }
}

/** Draws rows of characters. Digits take the ramp's tones, letters their own colour; the rest is clear. */
export function grid(rows: string, letters: Readonly<Record<string, Colour>>, ramp?: Ramp): Canvas {
  const lines = rows.trim().split(/\s+/);
  const width = Math.max(...lines.map((line) => line.length));
  return new Canvas(width, lines.length).shade((x, y) => {
    const character = lines[y]?.[x] ?? '.';
    return letters[character] ?? ramp?.[Number(character)];
  });
}

/** Lays frames of one size out in reading order. */
export function sheet(frames: readonly Canvas[], columns = frames.length): Canvas {
  const width = Math.max(...frames.map((frame) => frame.width));
  const height = Math.max(...frames.map((frame) => frame.height));
  const whole = new Canvas(width * columns, height * Math.ceil(frames.length / columns));
  frames.forEach((frame, at) =>
    whole.stamp(frame, (at % columns) * width, Math.floor(at / columns) * height),
  );
  return whole;
}

/** What a module under `pictures/` exports as `pictures`: how to draw each named picture. */
export type Pictures = Readonly<Record<string, () => Canvas>>;
