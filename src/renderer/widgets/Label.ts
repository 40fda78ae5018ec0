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

const SHARE_BEFORE = { left: 0, centre: 0.5, right: 1 } as const;
const RIM = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y }))).filter(({ x, y }) => x || y);

const narrowedCells = new WeakMap<Texture, Texture>();

/** A glyph's cell cut down to its advance, so that a label's `width` is that of its text. */
function narrowed(cell: Texture, width: number): Texture {
  const { source, frame } = cell;
  const cut =
    narrowedCells.get(cell) ??
    new Texture({
      source,
      frame: new Rectangle(frame.x, frame.y, Math.min(width, frame.width), frame.height),
    });
  narrowedCells.set(cell, cut);
  return cut;
}

/** Bitmap text, whose y is the top of its capitals: 10 pixels high, or 5 in the small font. */
export class Label extends QuadBatch {
  /** The pieces of each letter, in reading order: its face, then what lies behind it. */
  private letters: (readonly Piece[])[] = [];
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
    this.clear();
    const letters = this.letters.slice(0, count);
    // Rims and shadows go under every letter, not only under their own.
    for (const pieces of letters) for (const piece of pieces.slice(1)) this.lay(piece);
    for (const [face] of letters) if (face) this.lay(face);
  }

  private setRow(row: string, top: number): void {
    const { font = 'big', colour = colours.ink, align = 'left', accents = [] } = this.style;
    const y = top + FONTS[font].capitalHeight - FONTS[font].cell.baseline;
    const accented = accents.map((word) => ({ from: row.indexOf(word), length: word.length }));
    let x = -Math.floor((textWidth(row, font) - 1) * SHARE_BEFORE[align]);
    let offset = 0;
    for (const letter of lettersOf(row)) {
      const advance = advanceOf(letter, font);
      const isAccent = accented.some(
        ({ from, length }) => from >= 0 && offset >= from && offset < from + length,
      );
      const tint = isAccent ? colours.red : colour;
      this.letters.push(advance > 0 && letter.trim() ? this.setLetter(letter, x, y, tint) : []);
      x += advance;
      offset += letter.length;
    }
  }

  private setLetter(letter: string, x: number, y: number, colour: number): readonly Piece[] {
    const { shadow, outline, font = 'big' } = this.style;
    const { texture, isColoured } = this.glyph(letter, font);
    const copy = (across: number, down: number, tint: number): Piece =>
      new Piece(texture, x + across, y + down, texture.width, texture.height, { tint });
    const pieces = [copy(0, 0, isColoured ? colours.white : colour)];
    if (shadow !== undefined) pieces.push(copy(0, 1, shadow));
    if (outline !== undefined) pieces.push(...RIM.map((by) => copy(by.x, by.y, outline)));
    return pieces;
  }

  private glyph(letter: string, font: FontName): Glyph {
    const { glyphs, cell } = FONTS[font];
    const own = glyphs.get(letter);
    if (!own) return borrowedGlyph(letter, font);
    const whole = this.sprites.frame(`fonts/${font}`, own.rank, cell.width, cell.height);
    return { texture: narrowed(whole, own.advance), isColoured: false };
  }
}
