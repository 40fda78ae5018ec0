import type { Language, Translated } from '../../model/content/Text';
import type { Setback } from '../../model/storage/failures';
import { WORKSHOP_WORDS } from '../../renderer/text/workshopWords';

/** The workshop's French says "tu", and the command line's "vous". */
const FORMAL: Partial<Record<Setback['cause'], string>> = {
  badFileName: 'Un des fichiers du pack porte un nom interdit par Windows. Renommez-le.',
  linksOutside: 'Le pack contient un lien qui sort de son dossier. Mettez le fichier lui-même à sa place.',
};

/** Why a sound pack could not be exported, after the file at fault if there is one. */
export function describeSetback({ cause, name }: Setback): Translated {
  const inOne = (language: Language, colon: string, formal?: string): string => {
    const { setbacks, nothingWritten } = WORKSHOP_WORDS[language];
    return `${name === undefined ? '' : name + colon}${formal ?? setbacks[cause]} ${nothingWritten}`;
  };
  return { en: inOne('en', ': '), fr: inOne('fr', ' : ', FORMAL[cause]) };
}
