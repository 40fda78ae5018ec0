import { unpack, type Packed } from '../../../paint/dye';
import type { Colour } from '../../../paint/palette';
import type { Shadow } from './Stamp';

const OPAQUE = 255;
/** A blue shadow looks dirty on sand and wood, which take a warm one. */
const COOL_SHADE = [0.62, 0.72, 0.84] as const;
const WARM_SHADE = [0.76, 0.7, 0.76] as const;

const TONE = 0xffffff;

/** Gives another tone to the pixel that is put at `x y`. */
export type Recolour = (tone: Packed, x: number, y: number) => Packed;

/** RGBA pixels in memory. The ground is put together here, so that it is the same with or without WebGL. */
export class Pixels {
  private readonly words: Uint32Array;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly bytes: Uint8ClampedArray<ArrayBuffer> = new Uint8ClampedArray(width * height * 4),
  ) {
    this.words = new Uint32Array(bytes.buffer, bytes.byteOffset, width * height);
  }

  /** Draws the frame of that rank, in reading order, with its top left at `left top`. The rank wraps round. */
  draw(
    sheet: Pixels,
    rank: number,
    width: number,
    height: number,
    left: number,
    top: number,
    recolour?: Recolour,
  ): void {
    const columns = Math.floor(sheet.width / width);
    const count = columns * Math.floor(sheet.height / height);
    if (count === 0) return;
    const frame = rank % count;
    const start = Math.floor(frame / columns) * height * sheet.width + (frame % columns) * width;
    const [first, last] = [Math.max(0, -left), Math.min(width, this.width - left)];
    for (let y = Math.max(0, -top); y < Math.min(height, this.height - top); y++) {
      for (let x = first; x < last; x++) {
        const from = start + y * sheet.width + x;
        const to = (top + y) * this.width + left + x;
        const opacity = sheet.bytes[from * 4 + 3] ?? 0;
        if (opacity === OPAQUE) {
          const word = sheet.words[from] ?? 0;
          this.words[to] = recolour ? ~TONE | recolour(word & TONE, left + x, top + y) : word;
        } else if (opacity > 0) this.blend(to * 4, sheet.bytes, from * 4, opacity / OPAQUE);
      }
    }
  }

  /** Fills a square with a picture that repeats for ever. `originX originY` is where these pixels lie in it. */
  fill(pattern: Pixels, originX: number, originY: number, left: number, top: number, size: number): void {
    for (let y = top; y < top + size; y++) {
      const row = wrap(originY + y, pattern.height) * pattern.width;
      let column = wrap(originX + left, pattern.width);
      for (let x = left; x < left + size; x++) {
        this.words[y * this.width + x] = pattern.words[row + column] ?? 0;
        if (++column === pattern.width) column = 0;
      }
    }
  }

  /** Changes the tones of a square in place. */
  recolour(left: number, top: number, size: number, recolour: Recolour): void {
    for (let y = top; y < top + size; y++) {
      for (let x = left; x < left + size; x++) {
        const word = this.words[y * this.width + x] ?? 0;
        this.words[y * this.width + x] = (word & ~TONE) | recolour(word & TONE, x, y);
      }
    }
  }

  /** A copy in other tones. A pixel that is given none is clear. */
  repainted(repaint: (tone: Packed, x: number, y: number) => Packed | undefined): Pixels {
    const copy = new Pixels(this.width, this.height);
    this.words.forEach((word, at) => {
      const tone =
        word >>> 24 ? repaint(word & TONE, at % this.width, Math.floor(at / this.width)) : undefined;
      if (tone !== undefined) copy.words[at] = (word & ~TONE) | tone;
    });
    return copy;
  }

  /** Nothing where the picture is clear. */
  toneAt(x: number, y: number): Packed | undefined {
    const word = this.words[y * this.width + x] ?? 0;
    return word >>> 24 ? word & TONE : undefined;
  }

  /** Whether nothing is drawn in the square at the top left. */
  isClear(size: number): boolean {
    return this.words.every(
      (word, at) => word >>> 24 === 0 || at % this.width >= size || at >= size * this.width,
    );
  }

  /** The tone of middling lightness, among the pixels that show and are not `spared`. */
  keyTone(spared?: ReadonlySet<Packed>): Colour {
    const lightness = (word: number): number =>
      (word & 255) * 3 + ((word >> 8) & 255) * 6 + ((word >> 16) & 255);
    const shown = this.words.filter((word) => word >>> 24 > 0 && !spared?.has(word & TONE));
    // Outlines are many in a small picture, so the key is taken a little above the middle.
    const key =
      shown.sort((one, other) => lightness(one) - lightness(other))[Math.floor(shown.length * 0.6)] ?? 0;
    return unpack(key);
  }

  /** Darkens each pixel once, however many shadows fall on it. */
  shade(shadows: readonly Shadow[], originX: number, originY: number): void {
    const { bytes } = this;
    const shaded = new Uint8Array(this.width * this.height);
    for (const { shape, left, top, width, height } of shadows) {
      for (let y = Math.max(0, top - originY); y < Math.min(this.height, top - originY + height); y++) {
        const down = ((y + originY - top + 0.5) / height) * 2 - 1;
        const inset = shape === 'oval' ? Math.round(((1 - Math.sqrt(1 - down * down)) * width) / 2) : 0;
        const from = Math.max(0, left - originX + inset);
        const to = Math.min(this.width, left - originX + width - inset);
        if (from < to) shaded.fill(1, y * this.width + from, y * this.width + to);
      }
    }
    for (let pixel = 0; pixel < shaded.length; pixel++) {
      if (!shaded[pixel]) continue;
      const at = pixel * 4;
      const shade = (bytes[at] ?? 0) > (bytes[at + 1] ?? 0) ? WARM_SHADE : COOL_SHADE;
      bytes[at] = (bytes[at] ?? 0) * shade[0];
      bytes[at + 1] = (bytes[at + 1] ?? 0) * shade[1];
      bytes[at + 2] = (bytes[at + 2] ?? 0) * shade[2];
    }
  }

  private blend(to: number, source: Uint8ClampedArray, from: number, share: number): void {
    for (let channel = 0; channel < 3; channel++) {
      this.bytes[to + channel] =
        (source[from + channel] ?? 0) * share + (this.bytes[to + channel] ?? 0) * (1 - share);
    }
  }
}

/** The remainder, never negative. */
export function wrap(value: number, size: number): number {
  return ((value % size) + size) % size;
}
