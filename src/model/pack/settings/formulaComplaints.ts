import type { Translated } from '../../content/Text';
import { error } from '../Problem';
import { citer, quote } from '../reading/quoting';

export const formulaComplaints = {
  unknownName: error('formula-unknown-name', (name: string, help: Translated) => ({
    en: `The formula knows nothing called ${quote(name)}.${help.en}`,
    fr: `La formule ne connaît pas ${citer(name)}.${help.fr}`,
  })),
  valueExpected: error('formula-syntax', {
    en: 'A number, a name or "(" is expected here.',
    fr: 'Il faut ici un nombre, un nom ou « ( ».',
  }),
  signExpected: error('formula-syntax', (signs: string) => ({
    en: `"${signs}" is expected here.`,
    fr: `Il faut ici « ${signs} ».`,
  })),
  strayBracket: error('formula-syntax', { en: 'This ")" closes nothing.', fr: 'Cette « ) » ne ferme rien.' }),
  divisionByZero: error('formula-division-by-zero', {
    en: 'This divides by zero.',
    fr: 'Ceci divise par zéro.',
  }),
  notFinite: error('formula-not-finite', {
    en: 'This formula gives no usable number for ordinary creatures.',
    fr: 'Cette formule ne donne aucun nombre utilisable pour des créatures ordinaires.',
  }),
  tooDeep: error('formula-too-deep', (limit: number) => ({
    en: `A formula may be nested no more than ${limit} deep.`,
    fr: `Une formule ne peut pas dépasser ${limit} niveaux d’imbrication.`,
  })),
  tooLong: error('formula-too-long', (limit: number) => ({
    en: `A formula may be no longer than ${limit} characters.`,
    fr: `Une formule ne peut pas dépasser ${limit} caractères.`,
  })),
};
