import big from '../../../assets/fonts/big.json';
import small from '../../../assets/fonts/small.json';

export type FontName = 'big' | 'small';

export interface Font {
  readonly cell: { readonly width: number; readonly height: number; readonly baseline: number };
  readonly capitalHeight: number;
  readonly lineHeight: number;
  /** Each character's frame in the sheet, and the room that it takes. */
  readonly glyphs: ReadonlyMap<string, { readonly rank: number; readonly advance: number }>;
  /** The room given to a character borrowed from the system, the same on every machine. */
  readonly borrowed: { readonly narrow: number; readonly wide: number };
}

function readGlyphs({ characters, advances }: typeof big): Font['glyphs'] {
  const widths = advances.split(' ').map(Number);
  return new Map([...characters].map((character, rank) => [character, { rank, advance: widths[rank] ?? 0 }]));
}

export const FONTS: Readonly<Record<FontName, Font>> = {
  big: {
    cell: big.cell,
    capitalHeight: 10,
    lineHeight: 17,
    glyphs: readGlyphs(big),
    borrowed: { narrow: 9, wide: 14 },
  },
  small: {
    cell: small.cell,
    capitalHeight: 5,
    lineHeight: 9,
    glyphs: readGlyphs(small),
    borrowed: { narrow: 6, wide: 10 },
  },
};

const PLAIN = /^[ -\u02ff\u2010-\u2027\u202f-\u205e\u20ac\u2122\u2190-\u22ff\u2600-\u26ff]*$/;
const WIDE = /[\u1100-\u11ff\u2600-\u27bf\u2b00-\ud7ff\uf900-\uff60\u{10000}-\u{10ffff}]/u;
const INVISIBLE = /^[\p{Cc}\p{Cf}]+$/u;
/** The first one is slow to make, and most games never need it. */
let segmenter: Intl.Segmenter | undefined;

/** What a reader counts as letters: an accent or a joined emoji is not cut in two. */
export function lettersOf(text: string): string[] {
  if (PLAIN.test(text)) return [...text];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text.normalize()), ({ segment }) => segment);
}

export function advanceOf(letter: string, font: FontName): number {
  const { glyphs, borrowed } = FONTS[font];
  const own = glyphs.get(letter);
  if (own) return own.advance;
  if (INVISIBLE.test(letter)) return 0;
  return WIDE.test(letter) ? borrowed.wide : borrowed.narrow;
}
