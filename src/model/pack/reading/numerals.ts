// How people, word processors and spreadsheets write numbers. Both kinds of file build their patterns from these.
import type { Translated } from '../../content/Text';
import { citer, quote } from './quoting';

/** A hyphen, a minus sign, or any dash that a word processor makes of one. */
export const DASH = '[-‐‑‒–—―−]';
/** What stands between the two ends of a range. */
export const RANGE_LINK = `(?:${DASH}{1,2}|\\.{2,3}|…|to|à|a)`;
/** `1 200` or `1'200`. Every other kind of space became a plain one when the file was decoded. */
export const GROUPED = "\\d{1,3}(?:[ '’]\\d{3}){1,4}";

const LEADING_DASH = new RegExp(`^${DASH}`);
const TWO_WAY = /^([+-]?[1-9]\d{0,2})((?:[.,]\d{3})+)$/;

export function isSigned(text: string): boolean {
  return text.startsWith('+') || LEADING_DASH.test(text);
}

/** With a plain sign and a decimal point, and nothing between its thousands. */
export function plainNumeral(text: string): string {
  return text.replace(LEADING_DASH, '-').replace(/[ '’]/g, '').replace(',', '.');
}

/** `1,200` and `1.200` are a little over one in some countries. This is what they are in the others. */
export function asThousands(text: string): number | undefined {
  const [, head, groups] = TWO_WAY.exec(text) ?? [];
  return head && groups ? Number(head + groups.replace(/\D/g, '')) : undefined;
}

/** Says what to write in place of such a number. */
export function twoWayNumber(text: string, thousands: number): Translated {
  return {
    en: `In ${quote(text)}, a point or a comma may mark decimals or thousands. For thousands, write ${thousands}.`,
    fr: `Dans ${citer(text)}, un point ou une virgule peut marquer les décimales ou les milliers. Pour des milliers, écrivez ${thousands}.`,
  };
}
