// Letters a game's name as our own logo is: fat gold and green letters, lit from above, on a white and a dark rim.
// The font's glyphs are enlarged by interpolation, which rounds their corners, and cut again on whole pixels.
import type { Texture } from 'pixi.js';
import { pack } from '../../paint/dye';
import { INK, RAMPS, tone, WHITE, type Colour, type Ramp } from '../../paint/palette';
import type { Sprites } from '../../Sprites';
import { textWidth, wrap, wrapWithin } from '../../widgets';
import { advanceOf, FONTS, lettersOf } from '../../widgets/fonts';
import { glyphOf } from '../../widgets/Label';
import { Pixels } from '../map/picture/Pixels';
import { pixelsIn, versionOf } from '../map/textures';

export const NAME_ROOM = { width: 300, height: 112 } as const;

const SCALES = [5, 4, 3, 2.5, 2, 1.5] as const;
const RIMS = { outline: 1, white: 2.5, dark: 4.5, depth: 3 } as const;
const MARGIN = 6;
/** In the font's pixels. */
const LEADING = 15;
const GREEN: Ramp = ['#1b4a42', '#276b48', '#3c9049', '#6fc04e', '#a8e062', '#eefcb8'];
/** How much of a glyph's ink makes a pixel of the letter. Under a half, letters come out fatter. */
const LEAST_INK = 0.44;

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

/** How much ink a line has at a point, in the font's pixels from the top left of its first cell. */
function inkOf(line: string, sprites: Sprites): (x: number, y: number) => number {
  const { height } = FONTS.big.cell;
  const row = new Pixels(textWidth(line) + 1, height);
  let left = 0;
  for (const letter of lettersOf(line)) {
    const advance = advanceOf(letter, 'big');
    const glyph =
      advance > 0 && letter.trim() ? pixelsIn(glyphOf(letter, 'big', sprites).texture) : undefined;
    if (glyph) row.draw(glyph, 0, glyph.width, glyph.height, left, 0);
    left += advance;
  }
  const at = (x: number, y: number): number =>
    x < 0 || x >= row.width ? 0 : (row.bytes[(y * row.width + x) * 4 + 3] ?? 0) / 255;
  return (x, y) => {
    const [column, line] = [Math.floor(x - 0.5), Math.floor(y - 0.5)];
    const [across, down] = [x - 0.5 - column, y - 0.5 - line];
    const along = (rank: number): number => at(column, rank) * (1 - across) + at(column + 1, rank) * across;
    return along(line) * (1 - down) + along(line + 1) * down;
  };
}

/** From the top of the first line's capitals to the last line's baseline. */
function heightOf({ lines, scale }: NameLayout): number {
  return ((lines.length - 1) * LEADING + FONTS.big.capitalHeight) * scale;
}

interface LetterPixel {
  readonly x: number;
  readonly y: number;
  readonly ramp: Ramp;
  readonly colour: Colour;
}

function letterPixels({ lines, scale }: NameLayout, sprites: Sprites): readonly LetterPixel[] {
  const { cell, capitalHeight } = FONTS.big;
  const above = cell.baseline - capitalHeight;
  const top = (NAME_ROOM.height - heightOf({ lines, scale })) / 2;
  const pixels: LetterPixel[] = [];
  lines.forEach((line, rank) => {
    const ramp = rank % 2 === 0 ? RAMPS.gold : GREEN;
    const ink = inkOf(line, sprites);
    const width = (textWidth(line) - 1) * scale;
    const left = Math.round((NAME_ROOM.width - width) / 2);
    const first = Math.round(top + (rank * LEADING - above) * scale);
    const isInked = (x: number, y: number): boolean => ink((x + 0.5) / scale, (y + 0.5) / scale) >= LEAST_INK;
    for (let y = 0; y < cell.height * scale; y++) {
      for (let x = -1; x <= width; x++) {
        if (!isInked(x, y)) continue;
        const low = (y / scale - above) / capitalHeight;
        const relief = !isInked(x, y - 1)
          ? 1.2
          : !isInked(x - 1, y)
            ? 0.6
            : !isInked(x + 1, y + 2)
              ? -0.9
              : 0;
        const colour = tone(ramp, Math.max(2, 4.7 - 1.6 * low + relief));
        pixels.push({ x: left + x, y: first + y, ramp, colour });
      }
    }
  });
  return pixels;
}

function paintName(layout: NameLayout, sprites: Sprites): Pixels {
  const { width, height } = NAME_ROOM;
  const picture = new Pixels(width, height);
  const words = new Uint32Array(picture.bytes.buffer);
  const letters = letterPixels(layout, sprites);
  const swell = (radius: number, drop: number, colourOf: (pixel: LetterPixel) => Colour): void => {
    const reach = Math.floor(radius);
    const halves = Array.from({ length: 2 * reach + 1 }, (_, row) =>
      Math.floor(Math.sqrt(radius ** 2 - (row - reach) ** 2)),
    );
    const packed = new Map<Colour, number>();
    for (const pixel of letters) {
      const colour = colourOf(pixel);
      const word = packed.get(colour) ?? pack(colour) | (255 << 24);
      packed.set(colour, word);
      halves.forEach((half, row) => {
        const centre = (pixel.y + drop + row - reach) * width + pixel.x;
        if (centre > half) words.fill(word, centre - half, centre + half + 1);
      });
    }
  };
  swell(RIMS.dark, RIMS.depth, () => INK);
  swell(RIMS.dark, 0, () => INK);
  swell(RIMS.white, 1, () => RAMPS.cream[2]);
  swell(RIMS.white, 0, () => WHITE);
  swell(RIMS.outline, 0, ({ ramp }) => ramp[0]);
  swell(0, 0, ({ colour }) => colour);
  return picture;
}

/** As large as `NAME_ROOM`, with the name in its middle. It is painted once, and the caller never destroys it. */
export function nameLogo(
  name: string,
  sprites: Sprites,
): { readonly texture: Texture; readonly foot: number } {
  const layout = layName(name);
  const texture = versionOf(sprites.get('fonts/big'), `logo ${name}`, () => paintName(layout, sprites));
  const { cell } = FONTS.big;
  const below = (cell.height - cell.baseline - 1) * layout.scale + RIMS.dark;
  return { texture, foot: Math.round((NAME_ROOM.height + heightOf(layout)) / 2 + below) };
}
