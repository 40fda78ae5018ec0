import { toId } from '../../content/Text';
import { nearest } from '../nearest';
import type { Report } from '../Problem';
import { DASH, GROUPED } from '../reading/numerals';
import { hint } from '../sections/complaints';
import { Names } from '../sections/Names';
import { slice, splitFirst, splitLast, type Phrase } from '../sections/Phrase';
import { spells } from '../sections/vocabulary';
import { storyComplaints } from './complaints';
import { splitTimes } from './goods';

const SIGN = `(?:\\+|${DASH})`;
const SIGNED = new RegExp(`\\s${SIGN} ?\\d|\\+ ?\\d`);
const LAST_AMOUNT = new RegExp(`\\s(${GROUPED}|\\d\\S{0,20})$`);
const FIRST_AMOUNT = new RegExp(`^${SIGN}?(${GROUPED}|\\d\\S*)(?=\\s)`);
/** Each is compared with every other counter. */
const MOST_UNREAD_TOLD = 100;

export interface Counting {
  readonly name: Phrase;
  readonly amount?: Phrase;
  /** With `=` or `to` between the two. */
  readonly isLinked?: boolean;
}

function nameThenAmount(before: Phrase, amount: Phrase): Counting {
  const [name, link] = splitLast(before);
  return name.text !== '' && spells(link.text, 'to')
    ? { name, amount, isLinked: true }
    : { name: before, amount };
}

/** `shells`, `shells 2`, `shells x2`, `shells -1`, `shells = 2`, `shells to 2`, `2 shells` or `2 to shells`. */
export function splitAmount(phrase: Phrase): Counting {
  const equals = phrase.text.indexOf('=');
  if (equals > 0)
    return { name: slice(phrase, 0, equals), amount: slice(phrase, equals + 1), isLinked: true };
  const sign = phrase.text.search(SIGNED);
  if (sign > 0) return nameThenAmount(slice(phrase, 0, sign), slice(phrase, sign));
  const { rest, times } = splitTimes(phrase);
  if (times) return { name: rest, amount: times };
  const last = phrase.text.search(LAST_AMOUNT);
  if (last > 0) return nameThenAmount(slice(phrase, 0, last), slice(phrase, last));
  const [lead] = FIRST_AMOUNT.exec(phrase.text) ?? [];
  if (!lead) return { name: phrase };
  const [first, after] = [slice(phrase, 0, lead.length), slice(phrase, lead.length)];
  const [link, name] = splitFirst(after);
  return { name: name.text !== '' && spells(link.text, 'to') ? name : after, amount: first };
}

/** A counter exists once an `add` or a `counter` line names it, in any script. */
export class Counters {
  readonly ids = new Set<string>();
  private readonly names = new Names<string>('word');
  private readonly unread = new Map<string, Phrase>();
  private readonly spellingsRead = new Set<string>();

  declare(name: Phrase): string {
    const id = toId(name.text);
    if (!this.ids.has(id)) this.unread.set(id, name);
    this.names.add(name.text, id);
    this.ids.add(id);
    return id;
  }

  find(name: string): string | undefined {
    return this.names.find(name);
  }

  /** As `find`, for a condition or a text that asks its value. One that a mod has taken away stays at 0. */
  read(name: Phrase, replacements?: { excusesCounter(name: Phrase): boolean }): string | undefined {
    const id = this.find(name.text);
    if (id !== undefined && this.unread.delete(id)) this.spellingsRead.add(name.text);
    if (id !== undefined || !replacements?.excusesCounter(name)) return id;
    this.ids.add(toId(name.text));
    return toId(name.text);
  }

  nearest(name: string): string | undefined {
    return this.names.nearest(name);
  }

  /** A misspelt `add` makes a counter of its own, which shows only as one that nothing reads. */
  check(otherwise: (text: string) => string | undefined, report: Report): void {
    for (const { text, place } of [...this.unread.values()].slice(0, MOST_UNREAD_TOLD)) {
      const help = hint(otherwise(text) ?? nearest(text, this.spellingsRead));
      report(place, storyComplaints.counterNeverRead(text, help));
    }
  }
}
