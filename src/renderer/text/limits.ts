import type { Finishability } from '../../model/analysis/finishability';
import { MOST_ACTIONS, MOST_SETBACKS } from '../../model/analysis/route/limits';
import { LIMITS, type Limit } from '../../model/analysis/search/Budget';
import type { Language, Translated } from '../../model/content/Text';

const COUNTED: Readonly<Record<Limit, Translated>> = {
  facts: { en: 'facts', fr: 'faits' },
  trials: { en: 'actions tried', fr: 'actions essayées' },
  cells: { en: 'cells', fr: 'cases' },
  steps: { en: 'steps of work', fr: 'pas de calcul' },
  entries: { en: 'entries of memory', fr: 'entrées en mémoire' },
};

/** Why an answer of `check` is `unknown`. */
export function describeLimit(limit: NonNullable<Finishability['limit']>, language: Language): string {
  const figure = (count: number): string => count.toLocaleString(language).replace(/\s/g, '\u00a0');
  if (limit === 'detail')
    return {
      en: 'The bot won thanks to experience or spare items, which the search counts only roughly.',
      fr: 'Le robot a gagné grâce à l’expérience ou à des objets en trop, que la recherche ne compte qu’en gros.',
    }[language];
  if (limit === 'bot')
    return {
      en: `The bot did not get through the route found within its limit of ${MOST_SETBACKS} defeats in a row or ${figure(MOST_ACTIONS)} actions.`,
      fr: `Le robot a atteint sa limite de ${MOST_SETBACKS} défaites de suite ou de ${figure(MOST_ACTIONS)} actions sur l’itinéraire trouvé.`,
    }[language];
  const amount = `${figure(LIMITS[limit])} ${COUNTED[limit][language]}`;
  return {
    en: `The search passed its limit of ${amount}.`,
    fr: `La recherche a dépassé sa limite de ${amount}.`,
  }[language];
}
