// Every report in CSV is written here, as the spreadsheets of its language expect it: a French one cuts at semicolons
// and takes decimal commas. An author's text stays text, even in a spreadsheet of the other language.
import { stringify } from 'csv-stringify/sync';
import type { Language } from '../../model/content/Text';
import { safeLine } from './Terminal';

export type CsvRow = readonly (string | number | undefined)[];

const STYLES = {
  en: { delimiter: ',', point: '.', foreign: ';' },
  fr: { delimiter: ';', point: ',', foreign: ',' },
} as const;

const BYTE_ORDER_MARK = '\ufeff';

export function toCsv(rows: readonly CsvRow[], language: Language): readonly string[] {
  const { delimiter, point, foreign } = STYLES[language];
  // A spreadsheet that expects another separator cuts there even inside quotes, and some trim what they have cut.
  const beforeFormula = new RegExp(`(?:^ |[${foreign}\\t])[ "]*(?=[=+\\-@])`, 'g');
  const text = stringify([...rows], {
    delimiter,
    eof: false,
    escape_formulas: true,
    cast: {
      string: (words) => ({
        value: safeLine(words).replace(beforeFormula, "$&'"),
        quoted: /[,;\t]/.test(words),
      }),
      number: (value) => String(value).replace('.', point),
    },
  });
  // Without the mark, Excel misreads accents. Plain ASCII needs none, and scripts do better without.
  return (/[^\t\n -~]/.test(text) ? BYTE_ORDER_MARK + text : text).split('\n');
}
