import { error, warning } from '../../model/pack/Problem';
import type { SheetFile } from '../../model/pack/spreadsheets/sheetFiles';
import { MOST_MEGABYTES } from '../../model/storage/limits';

const MEGABYTES = MOST_MEGABYTES.fileSize;
const CONTENTS = {
  species: { en: 'the species', fr: 'les espèces' },
  moves: { en: 'the moves', fr: 'les attaques' },
  types: { en: 'the type chart', fr: 'la table des types' },
} as const;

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
  misnamedTable: warning('not-plain-text', (table: SheetFile) => ({
    en: `This file is ignored. If it holds ${CONTENTS[table].en}, rename it "${table}.csv", at the top of the pack.`,
    fr: `Ce fichier est ignoré. S’il contient ${CONTENTS[table].fr}, renommez-le « ${table}.csv », à la racine du pack.`,
  })),
  notCsv: warning('not-plain-text', (table: SheetFile) => ({
    en: `This file is ignored. If it holds ${CONTENTS[table].en}, save it in the format "CSV UTF-8" as "${table}.csv", at the top of the pack.`,
    fr: `Ce fichier est ignoré. S’il contient ${CONTENTS[table].fr}, enregistrez-le au format « CSV UTF-8 » sous le nom « ${table}.csv », à la racine du pack.`,
  })),
  unknownTable: warning('not-plain-text', {
    en: 'This file is ignored. The only spreadsheets that the game reads are CSV files named "species.csv", "moves.csv" and "types.csv", at the top of the pack.',
    fr: 'Ce fichier est ignoré. Les seuls tableaux que lit le jeu sont des fichiers CSV nommés « species.csv », « moves.csv » et « types.csv », à la racine du pack.',
  })(),
  notPng: warning('not-png', {
    en: 'This picture is ignored. For the game to use it, save it as a PNG.',
    fr: 'Cette image est ignorée. Pour que le jeu l’utilise, enregistrez-la au format PNG.',
  })(),
};
