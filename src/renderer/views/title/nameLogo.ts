// Letters a game's name as our own logo is: fat gold and green letters, lit from above, on a white and a dark rim.
// The font's glyphs are enlarged by interpolation, which rounds their corners, and cut again on whole pixels.
import type { Texture } from 'pixi.js';
import { pack } from '../../paint/dye';
import { clamp } from '../../paint/noise';
import { GREEN_LETTERS, INK, RAMPS, WHITE, type Colour, type Ramp } from '../../paint/palette';
import type { Sprites } from '../../Sprites';
import { textWidth, wrap, wrapWithin } from '../../widgets';
import { advanceOf, FONTS, lettersOf } from '../../widgets/fonts';
import { borrowedGlyph } from '../../widgets/borrowedGlyph';
import { Pixels } from '../map/picture/Pixels';
import { pixelsIn, versionOf } from '../map/textures';

export const NAME_ROOM = { width: 300, height: 112 } as const;

const SCALES = [5, 4, 3, 2.5, 2, 1.5] as const;
const RIMS = { outline: 1, white: 2.5, dark: 4.5, depth: 3 } as const;
const MARGIN = 6;
/** In the font's pixels. */
const LEADING = 15;
/** How much of a glyph's ink makes a pixel of the letter. Under a half, letters come out fatter. */
const LEAST_INK = 0.44 * 255;

export interface NameLayout {
  readonly lines: readonly string[];
  readonly scale: number;
}

/** The largest letters at which no word is cut. Failing that the smallest, with an ellipsis if need be. */
export function layName(name: string): NameLayout {
  const roomAt = (scale: number): readonly [width: number, lines: number] => [
    Math.floor((NAME_ROOM.width - 2 * MARGIN) / scale),
    Math.floor((NAME_ROOM.height - 2 * MARGIN) / (LEADING * scale)),
  ];
  const fitting = SCALES.find((scale) => {
    const [width, lines] = roomAt(scale);
    return wrap(name, width).length <= lines && name.split(/\s+/).every((word) => textWidth(word) <= width);
  });
  const scale = fitting ?? Math.min(...SCALES);
  return { lines: wrapWithin(name, ...roomAt(scale)), scale };
}

/** The opacities of a line at the font's own size, with a clear pixel all round. */
function inkOf(line: string, sheet: Pixels): Pixels {
  const { cell, glyphs } = FONTS.big;
  const row = new Pixels(textWidth(line) + 2, cell.height + 2);
  let left = 1;
  for (const letter of lettersOf(line)) {
    const advance = advanceOf(letter, 'big');
    const own = glyphs.get(letter);
    if (own) row.draw(sheet, own.rank, cell.width, cell.height, left, 1);
    else if (advance > 0 && letter.trim())
      row.draw(pixelsIn(borrowedGlyph(letter, 'big').texture), 0, cell.width, cell.height, left, 1);
    left += advance;
  }
  return row;
}

/** From the top of the first line's capitals to the last line's baseline. */
function heightOf({ lines, scale }: NameLayout): number {
  return ((lines.length - 1) * LEADING + FONTS.big.capitalHeight) * scale;
}

/** Pixels of a letter that lie side by side, by their rank in the picture. `to` is just past the last. */
interface LetterRun {
  readonly from: number;
  readonly to: number;
  readonly ramp: Ramp;
  /** From 0 at the top of the capitals to 1 on the baseline. */
  readonly low: number;
}

/** Runs, and not pixels, since the title waits for them. */
function runsOf(line: string, rank: number, layout: NameLayout, sheet: Pixels): readonly LetterRun[] {
  const { scale } = layout;
  const { cell, capitalHeight } = FONTS.big;
  const above = cell.baseline - capitalHeight;
  const { bytes, width: stride } = inkOf(line, sheet);
  const width = Math.floor((stride - 2) * scale);
  const left = Math.round((NAME_ROOM.width - width + scale) / 2);
  const top = Math.round((NAME_ROOM.height - heightOf(layout)) / 2 + (rank * LEADING - above) * scale);
  const ramp = rank % 2 === 0 ? RAMPS.gold : GREEN_LETTERS;
  const between = new Float32Array(stride);
  const runs: LetterRun[] = [];
  for (let y = 0; y < cell.height * scale; y++) {
    const row = (y + 0.5) / scale + 0.5;
    for (let x = 0, at = Math.floor(row) * stride * 4 + 3; x < stride; x++, at += 4)
      between[x] = (bytes[at] ?? 0) * (1 - (row % 1)) + (bytes[at + stride * 4] ?? 0) * (row % 1);
    const start = (top + y) * NAME_ROOM.width + left;
    for (let x = 0, from = -1; x <= width; x++) {
      const column = (x + 0.5) / scale + 0.5;
      const whole = Math.floor(column);
      const ink = (between[whole] ?? 0) * (whole + 1 - column) + (between[whole + 1] ?? 0) * (column - whole);
      const isInked = x < width && ink >= LEAST_INK;
      if (isInked && from < 0) from = x;
      if (isInked || from < 0) continue;
      runs.push({ from: start + from, to: start + x, ramp, low: (y / scale - above) / capitalHeight });
      from = -1;
    }
  }
  return runs;
}

function opaque(colour: Colour): number {
  return pack(colour) | (255 << 24);
}

function paintName(layout: NameLayout, sheet: Pixels): Pixels {
  const { width, height } = NAME_ROOM;
  const picture = new Pixels(width, height);
  const words = new Uint32Array(picture.bytes.buffer);
  const runs = layout.lines.flatMap((line, rank) => runsOf(line, rank, layout, sheet));
  const swell = (some: readonly LetterRun[], radius: number, drop: number, colour: Colour): void => {
    const word = opaque(colour);
    for (let row = -Math.floor(radius); row <= radius; row++) {
      const [half, shift] = [Math.floor(Math.sqrt(radius ** 2 - row ** 2)), (row + drop) * width];
      for (const { from, to } of some)
        if (from + shift > half) words.fill(word, from + shift - half, to + shift + half);
    }
  };
  swell(runs, RIMS.dark, RIMS.depth, INK);
  swell(runs, RIMS.dark, 0, INK);
  swell(runs, RIMS.white, 1, RAMPS.cream[2]);
  swell(runs, RIMS.white, 0, WHITE);
  const inked = new Uint8Array(words.length);
  for (const { from, to } of runs) inked.fill(1, from, to);
  for (const ramp of [RAMPS.gold, GREEN_LETTERS]) {
    const own = runs.filter((run) => run.ramp === ramp);
    const tones = ramp.map(opaque);
    swell(own, RIMS.outline, 0, ramp[0]);
    for (const { from, to, low } of own) {
      for (let at = from; at < to; at++) {
        const relief = !inked[at - width] ? 1.2 : at === from ? 0.6 : inked[at + 2 * width + 1] ? 0 : -0.9;
        words[at] = tones[clamp(Math.floor(4.7 - 1.6 * low + relief), 2, 5)] ?? 0;
      }
    }
  }
  return picture;
}

/** As large as `NAME_ROOM`, with the name in its middle. It is painted once, and the caller never destroys it. */
export function nameLogo(
  name: string,
  sprites: Sprites,
): { readonly texture: Texture; readonly foot: number } {
  const layout = layName(name);
  const texture = versionOf(sprites.get('fonts/big'), `logo ${name}`, (sheet) => paintName(layout, sheet));
  const { cell } = FONTS.big;
  const below = (cell.height - cell.baseline - 1) * layout.scale + RIMS.dark;
  return { texture, foot: Math.round((NAME_ROOM.height + heightOf(layout)) / 2 + below) };
}
