import { LANGUAGES, type Language } from '../../content/Text';
import type { Report } from '../Problem';
import { isInSheet } from '../spreadsheets/sheetFiles';
import { doubtfulComment } from './comments';
import { complaints, hint } from './complaints';
import { slice, withoutFinalComma, type Phrase } from './Phrase';
import type { SectionLine } from './readSections';
import { recognise, suggest } from './vocabulary';

/** A line whose key is one of the format's own. */
export interface KeyedLine<Key extends string = string> {
  readonly key: Key;
  readonly written: Phrase;
  readonly language?: Language;
  /** Empty for a word alone. */
  readonly value: Phrase;
  /** The value with its comment, if it has one. */
  readonly uncut?: Phrase;
  readonly isQuoted?: true;
  /** Its mistake is reported, and its key is a guess that keeps the mistake from causing others. */
  readonly faulty: boolean;
}

const LONGEST_KEY = 30;
const COMPARING = /^(if|si|else if|sinon si|when|quand|needs|exige|done) /i;
const MOST_MEANINGLESS_LINES = 20;

/** `say Hello` or `power: 40`: the longest run of first words that makes a key. */
function withoutEquals<Key extends string>(line: Phrase, keys: readonly Key[]): KeyedLine<Key> | undefined {
  for (const { index } of [...line.text.slice(0, LONGEST_KEY).matchAll(/[\s:]/g)].reverse()) {
    const written = slice(line, 0, index);
    const [name = '', suffix = ''] = written.text.split('.');
    const key = recognise(name, keys);
    const value = slice(line, line.text.startsWith(' :', index) ? index + 2 : index + 1);
    if (key) return { key, written, language: recognise(suffix, LANGUAGES), value, faulty: true };
  }
  return undefined;
}

function readEntry<Key extends string>(
  line: SectionLine,
  keys: readonly Key[],
  report: Report,
): KeyedLine<Key> | undefined {
  const { key: written, value = slice(written, written.text.length) } = line;
  const dot = written.text.indexOf('.');
  const name = dot < 0 ? written.text : written.text.slice(0, dot);
  const suffix = slice(written, dot < 0 ? written.text.length : dot + 1);
  const language = recognise(suffix.text, LANGUAGES);
  const key = recognise(name, keys);
  if (key && (dot < 0 || language))
    return { key, written, language, value, uncut: line.uncut, isQuoted: line.isQuoted, faulty: false };
  // The first `=` of `if shells >= 3` is the comparison's.
  const unseparated = line.value && !COMPARING.test(written.text) ? undefined : withoutEquals(written, keys);
  if (unseparated) {
    report(unseparated.value.place, complaints.missingEquals(unseparated.written.text));
    return unseparated;
  }
  if (key) {
    report(suffix.place, complaints.unknownLanguage(suffix.text));
    return { key, written, value, faulty: true };
  }
  const suggestion = suggest(name, keys);
  report(written.place, complaints.unknown('key', written.text, hint(suggestion, keys)));
  const guess = suggestion === undefined ? undefined : recognise(suggestion, keys);
  return guess && { key: guess, written, language, value, faulty: true };
}

export function readEntries<Key extends string>(
  lines: readonly SectionLine[],
  keys: readonly Key[],
  report: Report,
): KeyedLine<Key>[] {
  const entries: KeyedLine<Key>[] = [];
  for (const [rank, line] of lines.entries()) {
    if (rank - entries.length >= MOST_MEANINGLESS_LINES) {
      report(line.key.place, complaints.givenUp());
      break;
    }
    const entry = readEntry(line, keys, report);
    if (entry) entries.push(entry);
  }
  return entries;
}

/** Reports a value that is missing, or a language on what is not a text. */
export function checkEntry<Key extends string>(
  entry: KeyedLine<Key>,
  expected: { readonly text: boolean; readonly value: boolean },
  report: Report,
): KeyedLine<Key> {
  const { key, written, language } = entry;
  if (entry.faulty) return entry;
  const value = expected.text ? (entry.uncut ?? entry.value) : withoutFinalComma(entry.value);
  const comment = entry.isQuoted ? undefined : doubtfulComment(value);
  if (comment && !isInSheet(comment))
    report(comment, expected.text ? complaints.commentInText() : complaints.commentInValue());
  if (language && !expected.text) report(written.place, complaints.notAText(key, language));
  else if (expected.value && value.text === '') report(value.place, complaints.missingValue(written.text));
  else return { ...entry, value };
  return { ...entry, faulty: true };
}
