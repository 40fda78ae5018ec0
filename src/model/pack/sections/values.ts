import type { Amount } from '../../content/tables';
import type { Report } from '../Problem';
import { asThousands, DASH, GROUPED, plainNumeral, RANGE_LINK } from '../reading/numerals';
import { complaints, hint } from './complaints';
import { slice, toSlug, type Phrase } from './Phrase';
import { recognise, spells, suggest } from './vocabulary';

/** Gives nothing only after it has reported why. */
export type Reader<T> = (phrase: Phrase, report: Report) => T | undefined;

export const LARGEST_NUMBER = 999_999;
const NUMBER = new RegExp(`^((\\+|${DASH}) ?)?(${GROUPED}|\\d+|(?=[.,]))([.,]\\d+)?$`);
const RANGE = new RegExp(`(?<=\\d\\s{0,9})${RANGE_LINK}(?=\\s*\\d)`, 'i');
/** `1/4`, or the `¼` that a word processor makes of it once that is decomposed. */
const FRACTION = new RegExp(`^((?:\\+|${DASH})? ?\\d+) ?[/⁄] ?([1-9]\\d*)$`);
const BELOW_ONE = /^[+-]?0?[.,]0*[1-9]\d*$/;
/** Where a share may pass 100 %, a bare number below this is more likely a factor. */
const LARGEST_FACTOR = 10;

function valueOf(text: string): number {
  return NUMBER.test(text) ? Number(plainNumeral(text)) : NaN;
}

function within(value: number, min: number, max: number): Reader<number> {
  return ({ text, place }, report) => {
    if (Number.isNaN(value)) report(place, complaints.notANumber(text));
    else if (value < min || value > max) report(place, complaints.outOfRange(text, min, max));
    else return value;
    return undefined;
  };
}

/** Nobody ends a decimal with a zero, so `1,500` may well be meant as thousands where they would fit. */
export function checkDecimal({ text, place }: Phrase, max: number, report: Report): void {
  const thousands = text.endsWith('0') ? asThousands(text) : undefined;
  if (thousands && thousands <= max) report(place, complaints.readAsDecimal(text, thousands));
}

export function decimal(min: number, max: number): Reader<number> {
  return (phrase, report) => {
    const value = within(valueOf(phrase.text), min, max)(phrase, report);
    if (value !== undefined) checkDecimal(phrase, max, report);
    return value;
  };
}

/** A spreadsheet's `40.0` is whole. `1,000` is one to some and a thousand to others, so it is refused. */
export function whole(min: number, max = LARGEST_NUMBER): Reader<number> {
  return (phrase, report) => {
    const { text, place } = phrase;
    const [value, thousands] = [valueOf(text), asThousands(text)];
    if (thousands) report(place, complaints.twoWayNumber(text, thousands));
    else if (Number.isFinite(value) && !Number.isInteger(value)) report(place, complaints.notWhole(text));
    else return within(value, min, max)(phrase, report);
    return undefined;
  };
}

export function orUnlimited(read: Reader<number>): Reader<number> {
  return (phrase, report) => (spells(phrase.text, 'unlimited') ? Infinity : read(phrase, report));
}

/** The number of per cent in `25 %` or `1/4`, which can only be shares. */
function shareIn(phrase: Phrase): Phrase | undefined {
  if (phrase.text.endsWith('%')) return slice(phrase, 0, phrase.text.length - 1);
  const [, part, total] = FRACTION.exec(phrase.text.normalize('NFKC')) ?? [];
  if (!part) return undefined;
  return { ...phrase, text: String(Number(((100 * valueOf(part)) / Number(total)).toFixed(4))) };
}

/** `10`, `10 %` or `1/10`. Many tables count from 0 to 1, so a bare `0.5` is refused and a bare `1` is queried. */
export function percent(min = 0, max = 100): Reader<number> {
  const read = decimal(min, max);
  return (phrase, report) => {
    const { text, place } = phrase;
    const share = shareIn(phrase);
    if (share) return read(share, report);
    if (BELOW_ONE.test(text)) return void report(place, complaints.fractionOfPercent(text, valueOf(text)));
    const value = within(valueOf(text), min, max)(phrase, report);
    if (value && (value === 1 || (max > 100 && value < LARGEST_FACTOR)))
      report(place, complaints.factorAsPercent(text, value));
    return value;
  };
}

/** Points such as `20`, or a share such as `50 %` or `1/2`. `0.5` and `1.0` look like shares, and are refused. */
export function amount(points: Reader<number>, share: Reader<number>): Reader<Amount> {
  return (phrase, report) => {
    const { text, place } = phrase;
    const written = shareIn(phrase);
    const size = /[.,]/.test(text) && !asThousands(text) ? Math.abs(valueOf(text)) : NaN;
    if (size > 0 && size <= 1) return void report(place, complaints.fractionOfPoints(text, valueOf(text)));
    const value = written ? share(written, report) : points(phrase, report);
    return value === undefined ? undefined : { value, percent: written !== undefined };
  };
}

/** `3-9` with any dash and spacing, `3 to 9`, `3 à 9`, or one number for both ends. */
export function range(end: Reader<number>): Reader<{ min: number; max: number }> {
  return (phrase, report) => {
    const dash = RANGE.exec(phrase.text);
    const min = end(slice(phrase, 0, dash?.index), report);
    const max = dash ? end(slice(phrase, dash.index + dash[0].length), report) : min;
    if (min === undefined || max === undefined) return undefined;
    if (min <= max) return { min, max };
    report(phrase.place, complaints.reversedRange(min, max));
    return undefined;
  };
}

export function oneOf<Word extends string>(words: readonly Word[]): Reader<Word> {
  return ({ text, place }, report) => {
    const word = recognise(text, words);
    if (!word) report(place, complaints.unknown('word', text, hint(suggest(text, words), words)));
    return word;
  };
}

export const yesOrNo: Reader<boolean> = (phrase, report) => {
  const answer = oneOf(['yes', 'no'])(phrase, report);
  return answer && answer === 'yes';
};

/** The name of a picture or a tune. */
export const slug: Reader<string> = ({ text }) => toSlug(text);
