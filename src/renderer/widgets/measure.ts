import { advanceOf, lettersOf, type FontName } from './fonts';

const ELLIPSIS = '…';
/** A space that French sets before or after a mark is no place to break a line. */
const BREAKING_SPACE = /(?<![«‹]) (?![!?:;»›%…](?:[\s!?:;»›.,…)]|$))/;
const CLOSING_MARK = /^[!?:;»›%….,)\s、。！？」]$/;

/** Of one line, in pixels. */
export function textWidth(text: string, font: FontName = 'big'): number {
  let width = 0;
  for (const letter of lettersOf(text)) width += advanceOf(letter, font);
  return width;
}

/** How many letters fit, starting at `from`. */
function countFitting(letters: readonly string[], from: number, width: number, font: FontName): number {
  let used = 0;
  let end = from;
  for (; end < letters.length; end++) {
    used += advanceOf(letters[end] ?? '', font);
    if (used > width) break;
  }
  return end - from;
}

/** The text itself if it fits, else its beginning and an ellipsis. */
export function shorten(text: string, width: number, font: FontName = 'big'): string {
  if (width === Infinity) return text;
  const letters = lettersOf(text);
  if (countFitting(letters, 0, width, font) === letters.length) return text;
  const kept = countFitting(letters, 0, width - advanceOf(ELLIPSIS, font), font);
  return letters.slice(0, kept).join('').trimEnd() + ELLIPSIS;
}

function cutWord(word: string, width: number, font: FontName): string[] {
  const letters = lettersOf(word);
  const pieces: string[] = [];
  for (let from = 0; from < letters.length;) {
    const fitting = Math.max(1, countFitting(letters, from, width, font));
    let kept = fitting;
    while (kept > 0 && CLOSING_MARK.test(letters[from + kept] ?? '')) kept--;
    const end = from + (kept || fitting);
    pieces.push(letters.slice(from, end).join(''));
    from = end;
  }
  return pieces;
}

function wrapParagraph(paragraph: string, width: number, font: FontName): string[] {
  const lines: string[] = [];
  const spaced = paragraph.replace(/[^\S\u00a0\u202f]+/g, ' ').trim();
  let used = 0;
  for (const word of spaced.split(BREAKING_SPACE)) {
    const last = lines.at(-1);
    used += textWidth(` ${word}`, font);
    if (last !== undefined && used <= width) lines[lines.length - 1] = `${last} ${word}`;
    else {
      for (const piece of cutWord(word, width, font)) lines.push(piece);
      used = textWidth(lines.at(-1) ?? '', font);
    }
  }
  return lines.length > 0 ? lines : [''];
}

/** Lines that each fit the width: always at least one. A word too long for a line is cut. */
export function wrap(text: string, width: number, font: FontName = 'big'): string[] {
  return text.split('\n').flatMap((paragraph) => wrapParagraph(paragraph, width, font));
}

/** As `wrap`, but what would go beyond the last line gives way to an ellipsis. */
export function wrapWithin(text: string, width: number, most: number, font: FontName = 'big'): string[] {
  const lines = wrap(text, width, font);
  if (lines.length <= most) return lines;
  return [...lines.slice(0, most - 1), shorten(`${lines[most - 1]}${ELLIPSIS}`, width, font)];
}

/** Wrapped text in pages of so many lines: always at least one page. */
export function paginate(text: string, width: number, linesPerPage: number): string[] {
  const lines = wrap(text.trim(), width);
  return Array.from({ length: Math.ceil(lines.length / linesPerPage) }, (_, page) =>
    lines.slice(page * linesPerPage, (page + 1) * linesPerPage).join('\n'),
  );
}
