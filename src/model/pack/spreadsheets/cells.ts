// What spreadsheets, and those who fill them, do to a value.
import type { Report } from '../Problem';
import { plainNumeral } from '../reading/numerals';
import { slice, type Phrase } from '../sections/Phrase';
import { sheetComplaints } from './complaints';

const NO_VALUE = /^(|[-–—]{1,3}|na|#?n\/[ad]|n\.a\.|nan|null|<na>)$/i;
const FAILED_FORMULA = /^(#[\p{Lu}/0]{3,12}[!?]|Err ?:\d{3}|#{3,})$/u;
const MONTH =
  '(?:jan|janv|f[eé]v|f[eé]vr|feb|mar|mars|a[pv]r|ma[iy]|jun|juin|jul|juil|aug|ao[uû]t?|sept?|oct|nov|d[eé]c)\\.?';
const DATE = new RegExp(
  `^(\\d{1,2}[-/ ]${MONTH}([-/ ]\\d{2,4})?|${MONTH}[-/]\\d{1,4}|\\d{1,4}([-/.])\\d{1,2}\\3\\d{1,4}([ T][\\d:]{5,8})?)$`,
  'i',
);
const NUMERAL = /^[-+−]?(\d+|(?=[.,]))([.,]\d+)?$/;
const FACTOR = /^[x×*]? ?(\d*[.,]?\d+)(?:[/⁄]([1-9]\d*))? ?([x×%])?$/i;
const LONGEST_NUMERAL = 30;

export function isBlank(text: string): boolean {
  return NO_VALUE.test(text);
}

/** Without what keeps a spreadsheet from taking it for a formula or a date: `'+10`, or `="2-5"`. */
export function unguarded(cell: Phrase): Phrase {
  if (/^'[-+=@\d]/.test(cell.text)) return slice(cell, 1);
  return /^="[^"]*"$/.test(cell.text) ? slice(cell, 2, cell.text.length - 1) : cell;
}

/** Whether the spreadsheet has put something else in place of what was typed. If so, says what. */
export function isSpoilt({ text, place }: Phrase, isText: boolean, report: Report): boolean {
  if (FAILED_FORMULA.test(text)) report(place, sheetComplaints.failedFormula(text));
  else if (!isText && DATE.test(text)) report(place, sheetComplaints.date(text));
  else return false;
  return true;
}

/** `8.50E-01`, from a cell in the scientific format. */
export function withoutExponent(text: string): string {
  return /^-?\d([.,]\d{1,15})?E[-+]\d\d$/i.test(text) ? String(Number(plainNumeral(text))) : text;
}

/** The value of a cell that holds a number and nothing else. */
export function numberIn(text: string | undefined): number | undefined {
  const isNumeral = text !== undefined && text.length <= LONGEST_NUMERAL && NUMERAL.test(text);
  return isNumeral && text !== '' ? Number(plainNumeral(text)) : undefined;
}

/** A cell of a type chart: `0,5`, `1/2`, `½`, `×2` or `200 %`. */
export function factorIn(text: string): number | undefined {
  if (text.length > LONGEST_NUMERAL) return undefined;
  const [, number, total = 1, unit] = FACTOR.exec(withoutExponent(text).normalize('NFKC')) ?? [];
  if (number === undefined) return undefined;
  return Number(plainNumeral(number)) / Number(total) / (unit === '%' ? 100 : 1);
}
