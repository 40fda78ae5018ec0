import { slice, withoutFinalComma, type Phrase } from './Phrase';
import { spells } from './vocabulary';

/** An option is a few words, and a longer phrase need not be searched from its start. */
const LONGEST_OPTION = 30;

/** Splits off last words such as `may lose`, with or without a comma before them. */
export function splitOption(phrase: Phrase, option: string): [rest: Phrase, isThere: boolean] {
  const { text } = phrase;
  for (let start = Math.max(0, text.length - LONGEST_OPTION); start < text.length; start++) {
    if ((start === 0 || /[\s,]/.test(text.charAt(start - 1))) && spells(text.slice(start), option))
      return [withoutFinalComma(slice(phrase, 0, start)), true];
  }
  return [phrase, false];
}
