import type { DuelTally } from '../../model/analysis/Schedule';
import type { Language } from '../../model/content/Text';

const BAR_WIDTH = 20;

export function bar(share: number): string {
  return '█'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
}

export function percent(share: number): number {
  return Math.round(share * 100);
}

export function withTenths(value: number, language: Language): string {
  return value.toFixed(1).replace('.', language === 'fr' ? ',' : '.');
}

export function totalsLine({ duels, turns }: Pick<DuelTally, 'duels' | 'turns'>, language: Language): string {
  const plural = (count: number): string => (count === 1 || (count === 0 && language === 'fr') ? '' : 's');
  return `${duels} duel${plural(duels)}, ${turns} ${{ en: 'turn', fr: 'tour' }[language]}${plural(turns)}.`;
}
