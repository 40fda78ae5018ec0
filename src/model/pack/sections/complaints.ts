import { inLanguage, type Language, type Text, type Translated } from '../../content/Text';
import { error, warning, type Complaint } from '../Problem';
import { twoWayNumber } from '../reading/numerals';
import { citer, quote } from '../reading/quoting';

/** A sentence that offers the nearest word, or else the whole choice. */
export function hint(suggestion: string | undefined, choices: readonly string[] = []): Translated {
  if (suggestion)
    return { en: ` Did you mean "${suggestion}"?`, fr: ` Vouliez-vous dire « ${suggestion} » ?` };
  if (choices.length === 0) return { en: '', fr: '' };
  return { en: ` Choose from: ${choices.join(', ')}.`, fr: ` Au choix : ${choices.join(', ')}.` };
}

/** A share counted from 0 to 1, in per cent. */
function inPercent(share: number): Translated {
  const text = `${Number((100 * share).toFixed(4))} %`;
  return { en: quote(text), fr: citer(text.replace('.', ',')) };
}

const UNKNOWN = {
  type: { en: 'There is no type called', fr: 'Aucun type ne s’appelle' },
  status: { en: 'There is no status called', fr: 'Aucun statut ne s’appelle' },
  trait: { en: 'traits.txt has no trait called', fr: 'Dans traits.txt, aucun trait ne s’appelle' },
  harm: {
    en: 'There is no type, status or weather called',
    fr: 'Aucun type, aucun statut et aucune météo ne s’appelle',
  },
  team: { en: 'teams.txt has no team called', fr: 'Dans teams.txt, aucune équipe ne s’appelle' },
  move: {
    en: 'moves.txt or moves.csv has no move called',
    fr: 'Dans moves.txt ou moves.csv, aucune attaque ne s’appelle',
  },
  item: { en: 'items.txt has no item called', fr: 'Dans items.txt, aucun objet ne s’appelle' },
  species: {
    en: 'species.txt or species.csv has no species called',
    fr: 'Dans species.txt ou species.csv, aucune espèce ne s’appelle',
  },
  map: { en: 'The maps folder has no map called', fr: 'Dans le dossier maps, aucune carte ne s’appelle' },
  trainer: { en: 'There is no trainer called', fr: 'Aucun dresseur ne s’appelle' },
  terrain: { en: 'There is no terrain called', fr: 'Aucun terrain ne s’appelle' },
  section: { en: 'This file has no use for a section called', fr: 'Ce fichier n’a pas de section' },
  key: { en: 'This section has no use for', fr: 'Cette section ne connaît pas' },
  word: { en: 'This key does not take', fr: 'Cette clé n’accepte pas' },
} as const;
export type NameKind = keyof typeof UNKNOWN;

export const complaints = {
  unclosedTitle: error('unclosed-title', { en: 'A "]" is missing here.', fr: 'Il manque un « ] » ici.' }),
  unbracketedTitle: error('unbracketed-title', (title: string) => ({
    en: `A section's title goes between square brackets: ${quote(`[${title}]`)}.`,
    fr: `Le titre d’une section se met entre crochets : ${citer(`[${title}]`)}.`,
  })),
  textAfterTitle: error('text-after-title', {
    en: 'A [section] stands alone on its line. Move this to the next one.',
    fr: 'Une [section] reste seule sur sa ligne. Passez la suite à la ligne.',
  }),
  emptyTitle: error('empty-title', {
    en: 'Write a name between the brackets.',
    fr: 'Écrivez un nom entre les crochets.',
  }),
  outsideSection: error('outside-section', {
    en: 'This line comes before any [section]. Add one above it, or start it with # if it is a comment.',
    fr: 'Cette ligne précède toute [section]. Ajoutez-en une au-dessus, ou commencez par # si c’est un commentaire.',
  }),
  unknown: (noun: NameKind, name: string, help: Translated): Complaint =>
    error(`unknown-${noun}`, {
      en: `${UNKNOWN[noun].en} ${quote(name)}.${help.en}`,
      fr: `${UNKNOWN[noun].fr} ${citer(name)}.${help.fr}`,
    })(),
  commentInValue: warning('comment-in-value', {
    en: 'This is read as part of the value. If it is a comment, put a space after its #.',
    fr: 'Ceci est lu comme une partie de la valeur. Si c’est un commentaire, mettez une espace après son #.',
  }),
  commentInText: warning('comment-in-text', {
    en: 'The player will read this too: after a text, a comment needs a line of its own.',
    fr: 'Le joueur lira aussi ceci : après un texte, un commentaire doit avoir sa propre ligne.',
  }),
  givenUp: error('section-given-up', {
    en: 'So many lines of this section mean nothing that the rest of it is not read.',
    fr: 'Tant de lignes de cette section sont incompréhensibles que la suite n’est pas lue.',
  }),
  missingEquals: error('missing-equals', (key: string) => ({
    en: `An "=" is missing: write "${key} = …".`,
    fr: `Il manque un « = » : écrivez « ${key} = … ».`,
  })),
  missingValue: error('missing-value', (key: string) => ({
    en: `"${key}" needs a value: write "${key} = …".`,
    fr: `« ${key} » attend une valeur : écrivez « ${key} = … ».`,
  })),
  missingKey: error('missing-key', (title: string, key: string) => ({
    en: `${quote(title)} needs a line "${key} = …".`,
    fr: `Il manque à ${citer(title)} une ligne « ${key} = … ».`,
  })),
  unknownLanguage: error('unknown-language', (suffix: string) => ({
    en: `${quote(`.${suffix}`)} is not a language of the game. Write .fr or .en.`,
    fr: `${citer(`.${suffix}`)} n’est pas une langue du jeu. Écrivez .fr ou .en.`,
  })),
  notAText: error('not-a-text', (key: string, language: Language) => ({
    en: `"${key}" is the same in every language. Remove ".${language}".`,
    fr: `« ${key} » ne dépend pas de la langue. Retirez « .${language} ».`,
  })),
  duplicateKey: error('duplicate-key', (key: string, line: number) => ({
    en: `"${key}" is already given on line ${line}. Keep only one, or add the [section] that is missing between them.`,
    fr: `« ${key} » figure déjà à la ligne ${line}. N’en gardez qu’un, ou ajoutez la [section] qui manque entre les deux.`,
  })),
  duplicateSection: error('duplicate-section', (title: string, line: number) => ({
    en: `${quote(title)} is already described on line ${line}. Merge the two, or rename one.`,
    fr: `${citer(title)} figure déjà à la ligne ${line}. Réunissez les deux, ou changez un nom.`,
  })),
  sharedName: warning('shared-name', (name: string, other: string) => ({
    en: `${quote(name)} is already a name of ${quote(other)}, which is what the files will mean by it.`,
    fr: `${citer(name)} désigne déjà ${citer(other)} : c’est ce que les fichiers entendront par ce nom.`,
  })),
  tooMany: error('too-many-entries', (limit: number) => ({
    en: `There may be no more than ${limit} entries here.`,
    fr: `Il ne peut pas y avoir plus de ${limit} entrées ici.`,
  })),
  notANumber: error('not-a-number', (text: string) => ({
    en: `A number is expected here, not ${quote(text)}.`,
    fr: `Il faut un nombre ici, et non ${citer(text)}.`,
  })),
  notWhole: error('not-whole', (text: string) => ({
    en: `A whole number is expected here, with no point or comma, not ${quote(text)}.`,
    fr: `Il faut un nombre entier ici, sans point ni virgule, et non ${citer(text)}.`,
  })),
  twoWayNumber: error('not-whole', twoWayNumber),
  readAsDecimal: warning('ambiguous-number', (text: string, thousands: number) => {
    const { en, fr } = twoWayNumber(text, thousands);
    return {
      en: `${en} It is read as decimals: if that is right, drop the last zeros.`,
      fr: `${fr} Ce sont ici des décimales : si c’est voulu, retirez les derniers zéros.`,
    };
  }),
  outOfRange: error('out-of-range', (text: string, min: number, max: number) => ({
    en: `${quote(text)} is out of range: it goes from ${min} to ${max}.`,
    fr: `${citer(text)} est hors limites : il faut une valeur de ${min} à ${max}.`,
  })),
  reversedRange: error('reversed-range', (min: number, max: number) => ({
    en: `The smaller number comes first: write ${max}-${min}.`,
    fr: `Le plus petit nombre vient en premier : écrivez ${max}-${min}.`,
  })),
  fractionOfPercent: error('ambiguous-percent', (text: string, value: number) => ({
    en: `This is counted in per cent. Write ${inPercent(value).en}, or ${quote(`${text} %`)} if you mean so little.`,
    fr: `C’est un pourcentage. Écrivez ${inPercent(value).fr}, ou ${citer(`${text} %`)} si vous voulez si peu.`,
  })),
  factorAsPercent: warning('ambiguous-percent', (text: string, value: number) => ({
    en: `This is counted in per cent, so ${quote(text)} is read as ${value} %. Write ${inPercent(value).en}, or ${inPercent(value / 100).en} if you mean so little.`,
    fr: `C’est un pourcentage : ${citer(text)} ne vaut que ${inPercent(value / 100).fr}. Écrivez ${inPercent(value).fr}, ou ajoutez « % » si vous voulez si peu.`,
  })),
  fractionOfPoints: error('ambiguous-percent', (text: string, value: number) => ({
    en: `This takes a whole number of points, or per cent. If ${quote(text)} is a share, write ${inPercent(value).en}.`,
    fr: `Il faut ici un nombre entier de points, ou un pourcentage. Si ${citer(text)} est une proportion, écrivez ${inPercent(value).fr}.`,
  })),
  shape: error('bad-shape', (example: Text) => ({
    en: `This cannot be read. It should look like "${inLanguage(example, 'en')}".`,
    fr: `Ceci est illisible. Il faut quelque chose comme « ${inLanguage(example, 'fr')} ».`,
  })),
  idleKey: warning('idle-key', (key: string, needed: string) => ({
    en: `"${key}" does nothing without "${needed}".`,
    fr: `« ${key} » ne sert à rien sans « ${needed} ».`,
  })),
};
