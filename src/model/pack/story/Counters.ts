import { toId } from '../../content/Text';
import { hint } from '../sections/complaints';
import { Names } from '../sections/Names';
import { slice, splitFirst, splitLast, type Phrase } from '../sections/Phrase';
import type { Reader } from '../sections/values';
import { storyComplaints } from './complaints';

const AMOUNT = /^[+−–-]?\d/;

/** `shells`, `shells 2`, `shells -1`, `shells = 2` or `2 shells`. */
export function splitAmount(phrase: Phrase): { name: Phrase; amount?: Phrase } {
  const sign = phrase.text.search(/=|\s[+−–-] ?\d/);
  if (sign > 0) return { name: slice(phrase, 0, sign), amount: slice(phrase, sign + 1) };
  const [before, last] = splitLast(phrase);
  if (before.text !== '' && AMOUNT.test(last.text)) return { name: before, amount: last };
  const [first, after] = splitFirst(phrase);
  return after.text !== '' && AMOUNT.test(first.text) ? { name: after, amount: first } : { name: phrase };
}

/** A counter exists once an `add` or a `counter` line names it, in any script. */
export class Counters {
  readonly ids = new Set<string>();
  private readonly names = new Names<string>('word');

  declare({ text }: Phrase): string {
    this.names.add(text, toId(text));
    this.ids.add(toId(text));
    return toId(text);
  }

  find(name: string): string | undefined {
    return this.names.find(name);
  }

  nearest(name: string): string | undefined {
    return this.names.nearest(name);
  }

  readonly read: Reader<string> = ({ text, place }, report) =>
    this.find(text) ?? void report(place, storyComplaints.counterNeverSet(text, hint(this.nearest(text))));
}
