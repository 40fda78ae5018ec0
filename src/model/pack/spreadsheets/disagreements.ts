import { toId } from '../../content/Text';
import { overlook, type Report } from '../Problem';
import { readEntries, type KeyedLine } from '../sections/entries';
import type { Schema } from '../sections/Fields';
import { listOf, type Phrase } from '../sections/Phrase';
import type { Section } from '../sections/readSections';
import { recognise } from '../sections/vocabulary';
import { numberIn } from './cells';
import { sheetComplaints } from './complaints';
import { SHARE_KEYS } from './readColumns';
import type { SheetRow } from './readRows';

/** One spelling for values that differ only in case, spacing, decimal mark or the language of a switch. */
function meaningOf(
  key: string,
  form: Schema<string>[string] | undefined,
  written: readonly Phrase[],
): string {
  if (form === 'text') return written.map(({ text }) => text).join();
  const parts = form === 'list' ? written.flatMap(listOf) : written;
  const spelt = parts.map(({ text }) => {
    const word = toId(text)
      .replace(/ (level|niveau) /, ' ')
      .replace(/(?<=\d) ?(to|a|[-–]) ?(?=\d)/, '-')
      .replaceAll(' ', '');
    const number = numberIn(SHARE_KEYS.includes(key) ? word.replace('%', '') : word);
    return number ?? recognise(word, ['yes', 'no', 'none', 'unlimited']) ?? word;
  });
  return spelt.join();
}

/** Where one pack gives a key in its spreadsheet and in its text file, the text wins, and a difference is told. */
export function checkAgreement(
  row: SheetRow,
  section: Section,
  schema: Schema<string>,
  report: Report,
): void {
  const entries = readEntries(section.lines, Object.keys(schema), overlook).filter(({ faulty }) => !faulty);
  for (const key of new Set(entries.map((entry) => entry.key))) {
    const lines = entries.filter((entry) => entry.key === key);
    const cells = row.values.filter((value) => value.key === key && !value.isFiller);
    for (const language of new Set(cells.map((cell) => cell.language))) {
      const inLanguage = (wanted: KeyedLine['language']): KeyedLine[] =>
        lines.filter((line) => line.language === wanted);
      // A plain key replaces a text in every language.
      const winners = inLanguage(language).length > 0 ? inLanguage(language) : inLanguage(undefined);
      const written = winners.map(({ value, uncut }) => (schema[key] === 'text' ? (uncut ?? value) : value));
      const losers = cells.filter((cell) => cell.language === language);
      const [[winner], [loser]] = [written, losers];
      if (!winner || !loser || meaningOf(key, schema[key], written) === meaningOf(key, schema[key], losers))
        continue;
      const value = written.map(({ text }) => text).join(', ');
      report(loser.place, sheetComplaints.overruled(winner.place.file, winner.place.line, value));
    }
  }
}
