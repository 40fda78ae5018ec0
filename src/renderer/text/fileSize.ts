import type { Language } from '../../model/content/Text';
import { decimal } from './counting';

const KILO = 1024;
const UNITS = { en: { kilo: 'KB', mega: 'MB' }, fr: { kilo: 'ko', mega: 'Mo' } } as const;

/** In the same megabytes as the limits on a pack. */
export function describeSize(bytes: number, language: Language): string {
  const kilos = Math.ceil(bytes / KILO);
  const { kilo, mega } = UNITS[language];
  return kilos < KILO
    ? `${kilos} ${kilo}`
    : `${decimal(language, Number((kilos / KILO).toFixed(1)))} ${mega}`;
}
