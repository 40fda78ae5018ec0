import type { Amount } from '../../content/tables';
import type { Report } from '../Problem';
import { complaints, hint } from './complaints';
import { slice, toSlug, type Phrase } from './Phrase';
import { recognise, spells, suggest } from './vocabulary';

/** Gives nothing only after it has reported why. */
export type Reader<T> = (phrase: Phrase, report: Report) => T | undefined;

export const LARGEST_NUMBER = 999_999;
const NUMBER = /^[+-]?(\d{1,3}( \d{3}){1,4}|\d+|(?=[.,]))([.,]\d+)?$/;

export function decimal(min: number, max: number): Reader<number> {
  return ({ text, place }, report) => {
    const plain = text.replace(/^[−–]/, '-').replace(/^([+-]) /, '$1');
    const value = NUMBER.test(plain) ? Number(plain.replaceAll(' ', '').replace(',', '.')) : NaN;
    if (Number.isNaN(value)) report(place, complaints.notANumber(text));
    else if (value < min || value > max) report(place, complaints.outOfRange(text, min, max));
    else return value;
    return undefined;
  };
}

/** `1,000` is one to some and a thousand to others, so no point or comma is let through. */
export function whole(min: number, max = LARGEST_NUMBER): Reader<number> {
  return (phrase, report) => {
    if (!/^[+-]?\d*[.,]\d+$/.test(phrase.text)) return decimal(min, max)(phrase, report);
    report(phrase.place, complaints.notWhole(phrase.text));
    return undefined;
  };
}

export function orUnlimited(read: Reader<number>): Reader<number> {
  return (phrase, report) => (spells(phrase.text, 'unlimited') ? Infinity : read(phrase, report));
}

function withoutPercent(phrase: Phrase): Phrase | undefined {
  return phrase.text.endsWith('%') ? slice(phrase, 0, phrase.text.length - 1) : undefined;
}

/** `10` or `10 %`. A bare `0.5` may mean a half, so it is refused. */
export function percent(min = 0, max = 100): Reader<number> {
  return (phrase, report) => {
    const signed = withoutPercent(phrase);
    if (signed || !/^0?[.,]0*[1-9]\d*$/.test(phrase.text)) return decimal(min, max)(signed ?? phrase, report);
    report(phrase.place, complaints.fractionOfPercent(phrase.text));
    return undefined;
  };
}

/** Points such as `20`, or a share such as `50 %`. */
export function amount(points: Reader<number>, share: Reader<number>): Reader<Amount> {
  return (phrase, report) => {
    const signed = withoutPercent(phrase);
    const value = signed ? share(signed, report) : points(phrase, report);
    return value === undefined ? undefined : { value, percent: signed !== undefined };
  };
}

/** `3-9`, `3 to 9`, `3 à 9`, or one number for both ends. */
export function range(end: Reader<number>): Reader<{ min: number; max: number }> {
  return (phrase, report) => {
    const dash = /(?<=\d ?)([-–]|to|à|a)(?= ?\d)/i.exec(phrase.text);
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
