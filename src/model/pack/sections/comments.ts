// Comments start with `#`, or with the `//` and `;` of other formats. A `#` is also a wall, a sharp and a colour's
// first sign, and may be part of a name, so at the end of a line it needs a space on both sides.
import type { Place } from '../../content/Place';
import { slice, type Phrase } from './Phrase';

const WHOLE_LINE = /^(#|\/\/|;\s)/;
/** A number cannot go on with a `#`, so there no space is needed. */
const AFTER_VALUE = /\s(#\s|\/\/)|(?<=^[+-]?\d[\d .,%-]{0,20})(#|\/\/)/;
/** No key holds a `#`. */
const AFTER_WORD = /\s(#|\/\/)/;
const LIKE_A_COMMENT = /(?<=\s)(#\s|\/\/|#(?![\da-f]{6}\b)\p{L}{2})|(?<=\p{L}{2}|[.!?])#\s+\p{L}{3}/iu;

export function isComment({ text }: Phrase): boolean {
  return WHOLE_LINE.test(text);
}

/** A value without its comment. It is the same object if it has none. */
export function beforeComment(value: Phrase): Phrase {
  const start = value.text.search(AFTER_VALUE);
  return start < 0 ? value : slice(value, 0, start);
}

/** A line such as `end # of the quiz`, without its comment. One that comes after an `=` stays. */
export function wordBeforeComment(line: Phrase): Phrase {
  const [start, equals] = [line.text.search(AFTER_WORD), line.text.indexOf('=')];
  return start < 0 || (equals >= 0 && equals < start) ? line : slice(line, 0, start);
}

/** Where something that was kept may have been meant as a comment. */
export function doubtfulComment(phrase: Phrase): Place | undefined {
  const start = /[#/]/.test(phrase.text) ? phrase.text.search(LIKE_A_COMMENT) : -1;
  return start < 0 ? undefined : slice(phrase, start).place;
}
