import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FONTS } from '../../../src/renderer/widgets/fonts';
import { paginate, shorten, textWidth, wrap, wrapWithin } from '../../../src/renderer/widgets/measure';

const QUICK = { seed: 1, numRuns: 200 };
const widths = fc.integer({ min: 30, max: 460 });
const texts = fc.oneof(fc.lorem({ maxCount: 60 }), fc.string({ unit: 'grapheme', maxLength: 80 }));

describe('the fonts', () => {
  it.each(['big', 'small'] as const)('%s has all that French and the menus need', (font) => {
    const needed = [...'àâçéèêëîïôùûüÿœæÀÇÉÈÊŒ’«»…×–·←→↑↓♀♂∞\u00a0\u202fłšğ'];
    expect(needed.filter((letter) => !FONTS[font].glyphs.get(letter)?.advance)).toEqual([]);
  });

  it('makes room for letters that it lacks, and counts a joined emoji once', () => {
    expect(textWidth('Ж')).toBe(9);
    expect(textWidth('ピカ')).toBe(28);
    expect(textWidth('👩‍🌾')).toBe(14);
  });

  it('measures a loose accent as the letter that it makes', () => {
    expect(textWidth('Zoe\u0301')).toBe(textWidth('Zoé'));
  });
});

describe('wrapping', () => {
  it('breaks between words, and at a line break', () => {
    expect(wrap('one two three\nfour', textWidth('one two'))).toEqual(['one two', 'three', 'four']);
  });

  it('cuts a word of 200 letters and loses none', () => {
    const lines = wrap('w'.repeat(200), 430);
    expect(lines.length).toBeGreaterThan(1);
    expect(lines.join('')).toBe('w'.repeat(200));
  });

  it.each([' ', '\u00a0', '\u202f'])('never strands French punctuation set off by %j', (space) => {
    const text = 'Oh_! Tu dis_: «_bonjour_»_; moi, «_quoi_?_», à 100_%… Non_?!'.replaceAll('_', space);
    for (let width = 80; width < 400; width++) {
      expect(wrap(text, width).filter((line) => /^[!?:;»%]|«$/.test(line.trim()))).toEqual([]);
    }
  });

  it('keeps a mark with the end of a word that it had to cut', () => {
    expect(wrap('aaaaaa !', textWidth('aaaaaa'))).toEqual(['aaaaa', 'a !']);
  });

  it('always fits, and loses nothing but spaces', () => {
    const bare = (text: string) => text.normalize().replace(/\s/g, '');
    fc.assert(
      fc.property(texts, widths, (text, width) => {
        const lines = wrap(text, width);
        expect(Math.max(...lines.map((line) => textWidth(line)))).toBeLessThanOrEqual(width);
        expect(bare(lines.join(' '))).toBe(bare(text));
      }),
      QUICK,
    );
  });

  it('ends even when no letter fits', () => {
    expect(wrap('abc', 1)).toEqual(['a', 'b', 'c']);
  });

  it('marks what it had to leave out', () => {
    expect(wrapWithin('one two three four five', textWidth('three four…'), 2)).toEqual([
      'one two',
      'three four…',
    ]);
  });

  it('makes pages of so many lines', () => {
    expect(paginate('a\nb\nc', 100, 2)).toEqual(['a\nb', 'c']);
  });
});

describe('shortening', () => {
  it('leaves alone a text that just fits', () => {
    expect(shorten('Braisel', textWidth('Braisel'))).toBe('Braisel');
  });

  it('ends a longer one with an ellipsis', () => {
    expect(shorten('Dormousse', textWidth('Dorm…'))).toBe('Dorm…');
  });

  it('always fits', () => {
    fc.assert(
      fc.property(texts, widths, (text, width) => textWidth(shorten(text, width)) <= width),
      QUICK,
    );
  });
});
