import type { Translated } from '../../content/Text';

const LONGEST_QUOTE = 60;

function shorten(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE - 1)}…` : text;
}

/** A modder's own words, inside an English message. */
export function quote(text: string): string {
  return `"${shorten(text)}"`;
}

/** A modder's own words, inside a French message. */
export function citer(text: string): string {
  return `« ${shorten(text)} »`;
}

export function withSuggestion(suggestion: string | undefined, message: Translated): Translated {
  if (suggestion === undefined) return message;
  return {
    en: `${message.en} Did you mean ${quote(suggestion)}?`,
    fr: `${message.fr} Vouliez-vous dire ${citer(suggestion)} ?`,
  };
}
