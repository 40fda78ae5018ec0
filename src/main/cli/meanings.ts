import type { Language, Translated } from '../../model/content/Text';

/** One thing that an argument may name. A shipped or a user's pack has its `id`. */
export interface Meaning {
  readonly kind: 'folder' | 'zip' | 'file' | 'shipped' | 'user';
  readonly path: string;
  readonly id?: string;
}

const KINDS: Readonly<Record<Meaning['kind'], Translated>> = {
  folder: { en: 'the folder', fr: 'le dossier' },
  zip: { en: 'the zip', fr: 'le zip' },
  file: { en: 'the file', fr: 'le fichier' },
  shipped: { en: 'the game’s own pack', fr: 'le pack du jeu' },
  user: { en: 'the installed pack', fr: 'le pack installé' },
};

/** Each has its path, which names it beyond doubt. */
export function describeChoice(argument: string, taken: Meaning, others: readonly Meaning[]): Translated {
  const named = (meanings: readonly Meaning[], language: Language): string =>
    meanings
      .map(({ kind, path }) => `${KINDS[kind][language]} ${path}`)
      .join({ en: ' or ', fr: ' ni ' }[language]);
  return {
    en: `“${argument}” is taken as ${named([taken], 'en')}, not ${named(others, 'en')}.`,
    fr: `« ${argument} » désigne ici ${named([taken], 'fr')}, et non ${named(others, 'fr')}.`,
  };
}
