import { Rectangle, Texture } from 'pixi.js';
import type { Sprites } from '../Sprites';
import { borrowedGlyph, type Glyph } from './borrowedGlyph';
import { colours } from './colours';
import { advanceOf, FONTS, lettersOf, type FontName } from './fonts';
import { shorten, textWidth, wrapWithin } from './measure';
import { QuadBatch, Piece } from './QuadBatch';

export interface LabelStyle {
  readonly font?: FontName;
  readonly colour?: number;
  /** The colour of a copy one pixel lower. */
  readonly shadow?: number;
  /** The colour of a rim all round, for text over a picture. */
  readonly outline?: number;
  /** A longer line is shortened with an ellipsis. */
  readonly maxWidth?: number;
  /** With `maxWidth`, wraps the text onto at most so many lines. */
  readonly lines?: number;
  readonly lineHeight?: number;
  /** Which point of each line lies at the label's x. */
  readonly align?: 'left' | 'centre' | 'right';
  /** Words to set in red. */
  readonly accents?: readonly string[];
}

interface Letter {
  readonly face: Piece;
  readonly behind: readonly Piece[] | undefined;
}

const SHARE_BEFORE = { centre: 0.5, right: 1 } as const;
const RIM = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y }))).filter(({ x, y }) => x || y);

/** By the font's sheet, which a pack may replace. */
const alphabets = new WeakMap<Texture, Map<string, Glyph>>();

function alphabetOf(sheet: Texture): Map<string, Glyph> {
  const alphabet = alphabets.get(sheet) ?? new Map<string, Glyph>();
  alphabets.set(sheet, alphabet);
  return alphabet;
}

/** A glyph's cell cut down to its advance, so that a label's `width` is that of its text. */
function narrowed({ source, frame }: Texture, width: number): Texture {
  return new Texture({
    source,
    frame: new Rectangle(frame.x, frame.y, Math.min(width, frame.width), frame.height),
  });
}

/** Bitmap text, whose y is the top of its capitals: 10 pixels high, or 5 in the small font. */
export class Label extends QuadBatch {
  /** In reading order, with nothing for a space. */
  private letters: (Letter | undefined)[] = [];
  private revealed = 0;
  private shown: string | undefined;

  constructor(
    private readonly sprites: Sprites,
    text: string,
    private readonly style: LabelStyle = {},
  ) {
    super();
    this.setText(text);
  }

  get letterCount(): number {
    return this.letters.length;
  }

  at(x: number, y: number): this {
    this.position.set(Math.round(x), Math.round(y));
    return this;
  }

  setText(text: string): void {
    if (text === this.shown) return;
    this.shown = text;
    this.letters = [];
    const { font = 'big', maxWidth = Infinity, lines, lineHeight = FONTS[font].lineHeight } = this.style;
    const rows = lines
      ? wrapWithin(text, maxWidth, lines, font)
      : text.split('\n').map((row) => shorten(row, maxWidth, font));
    rows.forEach((row, rank) => this.setRow(row, rank * lineHeight));
    this.layLetters(this.letters.length);
  }

  /** Shows only the first letters, for a typewriter. */
  reveal(letters: number): void {
    const count = Math.max(0, Math.min(Math.ceil(letters), this.letters.length));
    if (count !== this.revealed) this.layLetters(count);
  }

  private layLetters(count: number): void {
    this.revealed = count;
    const letters = this.letters.slice(0, count);
    const pieces: Piece[] = [];
    // Rims and shadows go under every letter, not only under their own.
    for (const letter of letters) if (letter?.behind) pieces.push(...letter.behind);
    for (const letter of letters) if (letter) pieces.push(letter.face);
    this.layAnew(pieces);
  }

  private setRow(row: string, top: number): void {
    const { font = 'big', colour = colours.ink, align = 'left', accents = [] } = this.style;
    const alphabet = alphabetOf(this.sprites.get(`fonts/${font}`));
    const y = top + FONTS[font].capitalHeight - FONTS[font].cell.baseline;
    const accented = accents.map((word) => ({ from: row.indexOf(word), length: word.length }));
    let x = align === 'left' ? 0 : -Math.floor((textWidth(row, font) - 1) * SHARE_BEFORE[align]);
    let offset = 0;
    const holdsLetter = ({ from, length }: (typeof accented)[number]): boolean =>
      from >= 0 && offset >= from && offset < from + length;
    for (const letter of lettersOf(row)) {
      const advance = advanceOf(letter, font);
      const glyph =
        alphabet.get(letter) ??
        (advance > 0 && letter.trim() ? this.cutGlyph(letter, font, alphabet) : undefined);
      this.letters.push(
        glyph && this.setLetter(glyph, x, y, accented.some(holdsLetter) ? colours.red : colour),
      );
      x += advance;
      offset += letter.length;
    }
  }

  private setLetter({ texture, isColoured }: Glyph, x: number, y: number, colour: number): Letter {
    const { shadow, outline } = this.style;
    const { width, height } = texture;
    const face = new Piece(texture, x, y, width, height, { tint: isColoured ? colours.white : colour });
    if (shadow === undefined && outline === undefined) return { face, behind: undefined };
    const behind =
      shadow === undefined ? [] : [new Piece(texture, x, y + 1, width, height, { tint: shadow })];
    if (outline !== undefined)
      for (const by of RIM)
        behind.push(new Piece(texture, x + by.x, y + by.y, width, height, { tint: outline }));
    return { face, behind };
  }

  private cutGlyph(letter: string, font: FontName, alphabet: Map<string, Glyph>): Glyph {
    const { glyphs, cell } = FONTS[font];
    const own = glyphs.get(letter);
    if (!own) return borrowedGlyph(letter, font);
    const whole = this.sprites.frame(`fonts/${font}`, own.rank, cell.width, cell.height);
    const glyph = { texture: narrowed(whole, own.advance), isColoured: false };
    alphabet.set(letter, glyph);
    return glyph;
  }
}
