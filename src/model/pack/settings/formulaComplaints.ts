import type { Translated } from '../../content/Text';
import { error, type Complaint } from '../Problem';
import { citer, quote } from '../reading/quoting';

export const formulaComplaints = {
  unknownName: (name: string, help: Translated): Complaint =>
    error('formula-unknown-name', {
      en: `The formula knows nothing called ${quote(name)}.${help.en}`,
      fr: `La formule ne connaît pas ${citer(name)}.${help.fr}`,
    }),
  valueExpected: (): Complaint =>
    error('formula-syntax', {
      en: 'A number, a name or "(" is expected here.',
      fr: 'Il faut ici un nombre, un nom ou « ( ».',
    }),
  signExpected: (signs: string): Complaint =>
    error('formula-syntax', { en: `"${signs}" is expected here.`, fr: `Il faut ici « ${signs} ».` }),
  strayBracket: (): Complaint =>
    error('formula-syntax', { en: 'This ")" closes nothing.', fr: 'Cette « ) » ne ferme rien.' }),
  divisionByZero: (): Complaint =>
    error('formula-division-by-zero', { en: 'This divides by zero.', fr: 'Ceci divise par zéro.' }),
  notFinite: (): Complaint =>
    error('formula-not-finite', {
      en: 'This formula gives no usable number for ordinary creatures.',
      fr: 'Cette formule ne donne aucun nombre utilisable pour des créatures ordinaires.',
    }),
  tooDeep: (limit: number): Complaint =>
    error('formula-too-deep', {
      en: `A formula may be nested no more than ${limit} deep.`,
      fr: `Une formule ne peut pas dépasser ${limit} niveaux d’imbrication.`,
    }),
  tooLong: (limit: number): Complaint =>
    error('formula-too-long', {
      en: `A formula may be no longer than ${limit} characters.`,
      fr: `Une formule ne peut pas dépasser ${limit} caractères.`,
    }),
};
