import { lettersOf } from '../../widgets/fonts';
import { shorten, textWidth } from '../../widgets/measure';

interface Excerpt {
  readonly text: string;
  /** The middle of the letter at fault, in pixels from the start of the text. */
  readonly caret: number;
}

const LETTERS_LOOKED_AT = 200;

/** As much of a line as fits, always including the column at fault. */
export function excerpt(line: string, column: number, width: number): Excerpt {
  const at = Math.max(0, Math.min(column - 1, line.length));
  const plain = (from: number, to: number): string => line.slice(Math.max(0, from), to).replace(/\s/g, ' ');
  const after = plain(at, at + LETTERS_LOOKED_AT);
  const letters = lettersOf(plain(at - LETTERS_LOOKED_AT, at));
  const room = width - Math.min(textWidth(after) + textWidth('…'), width / 3);
  let before = letters.join('');
  while (letters.length > 0 && textWidth(before) > room) {
    letters.shift();
    before = `…${letters.join('')}`;
  }
  const caret = textWidth(before) + Math.floor(textWidth(lettersOf(after)[0] ?? ' ') / 2);
  return { text: before + shorten(after, width - textWidth(before)), caret };
}
