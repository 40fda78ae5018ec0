import type { Place } from '../../content/Place';
import { isNumber } from './numbers';

/** What lies just before a token, from the weakest to the strongest. */
export const GAPS = ['space', 'colon', 'comma', 'bar', 'tab'] as const;
export type Gap = (typeof GAPS)[number];

export interface Token {
  readonly text: string;
  readonly place: Place;
  readonly gap: Gap;
  readonly quoted: boolean;
}

export type Words = readonly [Token, ...Token[]];

export function isBareWord(token: Token | undefined): boolean {
  return token !== undefined && !token.quoted && !isNumber(token);
}

export function joinWords(words: readonly Token[]): string {
  return words
    .map(({ text, gap }, at) => (at === 0 ? text : `${gap === 'colon' ? ': ' : ' '}${text}`))
    .join('');
}

/** The tokens in groups, with a new one wherever `opensField` says. */
export function fieldsOf(
  tokens: readonly Token[],
  opensField: (token: Token, at: number) => boolean,
): readonly Words[] {
  const fields: [Token, ...Token[]][] = [];
  for (const [at, token] of tokens.entries()) {
    const field = fields.at(-1);
    if (field && !opensField(token, at)) field.push(token);
    else fields.push([token]);
  }
  return fields;
}
