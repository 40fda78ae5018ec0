import type { Stuck } from '../../model/analysis/autoplay';
import { inLanguage, type Language } from '../../model/content/Text';
import { describeLack } from './lacks';

const en = {
  where: (map: string, x: number, y: number): string => `The bot stopped at ${x} ${y} on "${map}":`,
  budget: 'it used up its step budget.',
  nowhereToGo: 'it found nothing more to do.',
  defeats: (name: string): string => `it kept losing to ${name}.`,
  journal: (line: string): string => `The journal said: ${line}`,
};

const fr: typeof en = {
  where: (map, x, y) => `Le robot s’est arrêté en ${x} ${y} sur « ${map} » :`,
  budget: 'il a épuisé son nombre de pas.',
  nowhereToGo: 'il n’a plus rien trouvé à faire.',
  defeats: (name) => `il perdait sans cesse contre ${name}.`,
  journal: (line) => `Le journal disait : ${line}`,
};

/** Where the bot stopped, and why. */
export function describeStop({ why, where, journal, beatenBy }: Stuck, language: Language): string {
  const words = { en, fr }[language];
  const cause = why === 'defeats' ? words.defeats(inLanguage(beatenBy ?? '?', language)) : words[why];
  const hint = journal === undefined ? [] : [words.journal(inLanguage(journal, language))];
  return [words.where(where.map, where.x, where.y), cause, ...hint].join(' ');
}

/** The same, and a line for each thing that it lacks. */
export function describeStuck(stuck: Stuck, language: Language): string {
  const lacks = stuck.lacks.map(
    (lack) => `${lack.place.file}:${lack.place.line}: ${describeLack(lack, language)}`,
  );
  return [describeStop(stuck, language), ...lacks].join('\n');
}
