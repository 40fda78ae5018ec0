import type { Hour } from '../../model/content/daylight';
import type { Translated } from '../../model/content/Text';
import type { Voice } from './Voice';

const en = { day: 'Daytime', lateDay: 'Nearly night', night: 'Night', lateNight: 'Nearly dawn' };
const fr: typeof en = {
  day: 'Il fait jour',
  lateDay: 'Bientôt la nuit',
  night: 'Il fait nuit',
  lateNight: 'Bientôt l’aube',
};

const HOUR_WORDS: Translated<typeof en> = { en, fr };

export function nameHour({ isNight, twilight }: Hour, { language }: Voice): string {
  const words = HOUR_WORDS[language];
  if (twilight > 0) return isNight ? words.lateNight : words.lateDay;
  return isNight ? words.night : words.day;
}
