export const LANGUAGES = ['fr', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];
export type Translated<T = string> = Readonly<Record<Language, T>>;

/** A pack's own words, given once or once per language. */
export type Text = string | Translated;

export function inLanguage(text: Text, language: Language): string {
  return typeof text === 'string' ? text : text[language];
}

/** One spelling for a name, whatever its case, accents, spacing and apostrophes. */
export function toId(name: string): string {
  const lower = name.toLowerCase();
  // Nearly every key of every file is plain already.
  if (!/[^ -~]|^ | $| {2}/.test(lower)) return lower;
  return lower
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/œ/g, 'oe')
    .replace(/æ/g, 'ae')
    .replace(/[’‘]/g, "'")
    .replace(/\s+/g, ' ')
    .trim();
}
