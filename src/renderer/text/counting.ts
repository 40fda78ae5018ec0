import type { Language, Translated } from '../../model/content/Text';

export const DECIMAL_MARKS: Translated<string> = { en: '.', fr: ',' };

export const SENTENCE_END = /(?<=[.!?]) (?![!?:;»])/;

/** A number that may not be whole, with all its decimals. */
export function decimal(language: Language, value: number): string {
  return String(value).replace('.', DECIMAL_MARKS[language]);
}

/** Two decimals at most, with the language's own mark. */
export function figure(value: number, { language }: { readonly language: Language }): string {
  return decimal(language, Number(value.toFixed(2)));
}

/** A number and its noun. French keeps the singular for 0. */
export function counted(language: Language, one: string, many = `${one}s`): (count: number) => string {
  return (count) => `${count}\u00a0${count === 1 || (count === 0 && language === 'fr') ? one : many}`;
}

/** The parts that exist, as one line for a screen reader. */
export function listed(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(', ');
}

/** A stop may lie inside a quotation or a bracket. */
const ENDED = /[.!?…](\s?[’”»"')])*$/;

/** The parts that exist, each ended as a sentence. */
export function sentences(...parts: readonly (string | false | undefined)[]): string {
  return parts.flatMap((part) => (part ? [ENDED.test(part) ? part : `${part}.`] : [])).join(' ');
}
