import { inLanguage, type Text } from '../../model/content/Text';
import type { GrowthEvent } from '../../model/events';
import { DUEL_WORDS } from './duelWords';
import type { Voice } from './Voice';

/** The same after a duel and on the map. */
export function describeGrowth(event: GrowthEvent, { language }: Voice): string {
  const words = DUEL_WORDS[language];
  const own = (text: Text): string => inLanguage(text, language);
  const name = own(event.creature.name);
  switch (event.type) {
    case 'experienceGained':
      return words.gainsExperience(name, event.amount);
    case 'levelledUp':
      return words.levelsUp(name, event.level);
    case 'moveLearnt':
      if (event.forgotten) return words.swapsMove(name, own(event.forgotten), own(event.move));
      return words.learns(name, own(event.move));
    case 'moveOffered':
      return words.wantsMove(name, own(event.move));
    case 'moveDeclined':
      return words.declinesMove(name, own(event.move));
    case 'evolved':
      return words.evolves(own(event.from.name), own(event.creature.speciesName ?? event.creature.name));
  }
}
