import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import opentype from 'opentype.js';
import { Canvas, grid } from '../../../src/renderer/paint/Canvas';
import { WHITE } from '../../../src/renderer/paint/palette';
import { BIG_EXTRAS, SMALL_EXTRAS } from './typedGlyphs';

export interface Typeface {
  readonly family: string;
  /** The one size at which its outlines fall on whole pixels. */
  readonly size: number;
  readonly cell: { readonly width: number; readonly height: number; readonly baseline: number };
  readonly extras: Readonly<Record<string, string>>;
}

export interface Glyph {
  readonly picture: Canvas;
  readonly advance: number;
}

export const BIG: Typeface = {
  family: 'jersey-10',
  size: 56 / 3,
  cell: { width: 16, height: 18, baseline: 14 },
  extras: BIG_EXTRAS,
};

export const SMALL: Typeface = {
  family: 'tiny5',
  size: 8,
  cell: { width: 10, height: 10, baseline: 8 },
  extras: SMALL_EXTRAS,
};

/** Latin, its common extensions and punctuation, without combining marks. */
const WANTED = /[ -~¡-¬®-žȘ-ț‐-›€™−]/u;

function openFont(family: string, subset: string): opentype.Font {
  const file = `@fontsource/${family}/files/${family}-${subset}-400-normal.woff`;
  return opentype.parse(new Uint8Array(readFileSync(createRequire(import.meta.url).resolve(file))).buffer);
}

/** These fonts have straight edges only, so a pixel is in when the edges to its right wind round it. */
function isInside(commands: readonly opentype.PathCommand[], x: number, y: number): boolean {
  let winding = 0;
  let start = { x: 0, y: 0 };
  let pen = start;
  for (const command of commands) {
    const to = command.type === 'Z' ? start : command;
    if (command.type === 'M') start = to;
    else if (pen.y < y !== to.y < y && pen.x + ((to.x - pen.x) * (y - pen.y)) / (to.y - pen.y) > x) {
      winding += Math.sign(to.y - pen.y);
    }
    pen = to;
  }
  return winding !== 0;
}

/** Each character in white, on a cell of its own. */
export function glyphsOf({ family, size, cell, extras }: Typeface): ReadonlyMap<string, Glyph> {
  const glyphs = new Map<string, Glyph>();
  for (const font of [openFont(family, 'latin'), openFont(family, 'latin-ext')]) {
    for (let code = 0x20; code <= 0x2212; code++) {
      const character = String.fromCodePoint(code);
      if (!WANTED.test(character) || glyphs.has(character) || !font.charToGlyphIndex(character)) continue;
      const glyph = font.charToGlyph(character);
      const { commands } = glyph.getPath(0, cell.baseline, size);
      glyphs.set(character, {
        advance: Math.round(((glyph.advanceWidth ?? 0) * size) / font.unitsPerEm),
        picture: new Canvas(cell.width, cell.height).shade((x, y) =>
          isInside(commands, x + 0.5, y + 0.5) ? WHITE : undefined,
        ),
      });
    }
  }
  for (const [character, rows] of Object.entries(extras)) {
    const typed = grid(rows, { w: WHITE });
    const picture = new Canvas(cell.width, cell.height).stamp(typed, 0, cell.baseline - typed.height);
    glyphs.set(character, { picture, advance: typed.width + 1 });
  }
  return glyphs;
}
