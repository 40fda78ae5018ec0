import { LANGUAGES, type Language } from '../../model/content/Text';

export function toLanguage(text: string | undefined): Language | undefined {
  return LANGUAGES.find((language) => language === text?.toLowerCase());
}

/** Read ahead of the other options, since their help and their errors need it. */
export function languageAsked(args: readonly string[]): Language | undefined {
  const words = args.flatMap((word) => (word.startsWith('--lang=') ? word.split('=') : [word]));
  return words.includes('--lang') ? toLanguage(words[words.lastIndexOf('--lang') + 1]) : undefined;
}

export function systemLanguage(environment: NodeJS.ProcessEnv): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = environment;
  const locale = LC_ALL || LC_MESSAGES || LANG || new Intl.DateTimeFormat().resolvedOptions().locale;
  return toLanguage(locale.split(/[-_.]/)[0]) ?? 'en';
}
