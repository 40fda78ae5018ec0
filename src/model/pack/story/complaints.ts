import type { Translated } from '../../content/Text';
import { error, warning } from '../Problem';
import { citer, quote } from '../reading/quoting';

export const storyComplaints = {
  unclosed: error('missing-end', (word: string) => ({
    en: `This "${word}" is never closed. Add a line "end" where it stops.`,
    fr: `Ce « ${word} » n’est jamais refermé. Ajoutez une ligne « end » (ou « fin ») là où il s’arrête.`,
  })),
  stray: error('stray-word', (word: string, opener: string) => ({
    en: `"${word}" has no "${opener}" to belong to here.`,
    fr: `« ${word} » ne se rattache ici à aucun « ${opener} ».`,
  })),
  noChoice: error('missing-choice', {
    en: 'A question is followed at once by its first "choice = …".',
    fr: 'Une question est aussitôt suivie de son premier « choice = … ».',
  }),
  tooDeep: error('script-too-deep', (limit: number) => ({
    en: `"if", "else if" and "ask" may be nested no more than ${limit} deep.`,
    fr: `« if », « else if » et « ask » ne peuvent pas dépasser ${limit} niveaux d’imbrication.`,
  })),
  standsAlone: error('unexpected-value', (word: string) => ({
    en: `"${word}" stands alone on its line, with nothing after it.`,
    fr: `« ${word} » s’écrit seul sur sa ligne, sans rien après.`,
  })),
  unpaired: error('unpaired-text', {
    en: 'These lines do not have as many .fr as .en, so they cannot be paired.',
    fr: 'Ces lignes n’ont pas autant de .fr que de .en : impossible de les apparier.',
  }),
  untranslated: warning('untranslated-text', {
    en: 'This line has no twin in the other language, so it will be shown in both.',
    fr: 'Cette ligne n’a pas sa jumelle dans l’autre langue : elle s’affichera dans les deux.',
  }),
  unknownBlank: warning('unknown-blank', (blank: string) => ({
    en: `${quote(blank)} will be shown as it is. Only {player} is replaced.`,
    fr: `${citer(blank)} s’affichera tel quel. Seul {player} (ou {joueur}) est remplacé.`,
  })),
  priceless: warning('free-item', (item: string) => ({
    en: `${quote(item)} has no "price" in items.txt, so the shop would give it away.`,
    fr: `${citer(item)} n’a pas de « price » dans items.txt : la boutique en ferait cadeau.`,
  })),
  noOr: error('no-or', {
    en: 'A condition has no "or". Use "else if", or set one flag in both cases.',
    fr: 'Une condition ne connaît pas « ou ». Utilisez « else if », ou activez un même drapeau dans les deux cas.',
  }),
  nothingToWin: error('nothing-to-win', {
    en: '"won" only makes sense after a duel, wild, nim or arena line of the same script.',
    fr: '« won » n’a de sens qu’après une ligne duel, wild, nim ou arena du même script.',
  }),
  badFlag: error('bad-flag', (flag: string) => ({
    en: `A condition could not test a flag called ${quote(flag)}. Choose a name without "and", "or", or a first word such as "not", "has" or "won".`,
    fr: `Aucune condition ne pourrait tester le drapeau ${citer(flag)}. Évitez « et », « ou », et un premier mot comme « pas », « possède » ou « gagné ».`,
  })),
  flagNeverSet: error('flag-never-set', (flag: string, help: Translated) => ({
    en: `No script has ${quote(`set = ${flag}`)}, so this flag is never on.${help.en}`,
    fr: `Aucun script ne contient ${citer(`set = ${flag}`)} : ce drapeau n’est jamais activé.${help.fr}`,
  })),
};
