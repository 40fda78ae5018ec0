import { error, warning } from '../../model/pack/Problem';
import { MOST_MEGABYTES } from '../../model/storage/limits';

const MEGABYTES = MOST_MEGABYTES.fileSize;

export const fileComplaints = {
  tooLarge: error('file-too-large', {
    en: `This file is larger than the limit of ${MEGABYTES} MB.`,
    fr: `Ce fichier dépasse la limite de ${MEGABYTES} Mo.`,
  })(),
  unreadable: error('file-unreadable', (cause: string) => ({
    en: `This cannot be read (${cause}). Check its permissions, and that no other program has locked it.`,
    fr: `Lecture impossible (${cause}). Vérifiez les droits d’accès, et qu’aucun autre programme ne le verrouille.`,
  })),
  tooManyFiles: error('too-many-files', (limit: number) => ({
    en: `A pack holds ${limit} files at most, and reading stopped here. Is this the right folder?`,
    fr: `Un pack contient au plus ${limit} fichiers, et la lecture s’est arrêtée ici. Est-ce le bon dossier ?`,
  })),
  tooDeep: warning('folder-too-deep', {
    en: 'This folder lies too deep inside the pack, and is ignored.',
    fr: 'Ce dossier est trop profond dans le pack : il est ignoré.',
  })(),
  controlInName: error('control-character', {
    en: 'The name of this file holds a line break or another control character. Rename it.',
    fr: 'Le nom de ce fichier contient un saut de ligne ou un autre caractère de contrôle. Renommez-le.',
  })(),
  notPlainText: warning('not-plain-text', {
    en: 'This file is ignored. For the game to read it, save it as plain text, with a name that ends in .txt.',
    fr: 'Ce fichier est ignoré. Pour que le jeu le lise, enregistrez-le en texte brut, sous un nom en .txt.',
  })(),
  notPng: warning('not-png', {
    en: 'This picture is ignored. For the game to use it, save it as a PNG.',
    fr: 'Cette image est ignorée. Pour que le jeu l’utilise, enregistrez-la au format PNG.',
  })(),
};
