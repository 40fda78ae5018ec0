import type { Translated } from '../../model/content/Text';

const MOST_NAMES = 30;

function firstOf(names: readonly string[]): string {
  return [...names.slice(0, MOST_NAMES), ...(names.length > MOST_NAMES ? ['…'] : [])].join(', ');
}

const en = {
  headings: new Map<string, string>(),
  help: 'show this help',
  version: 'show the version',
  seed: 'fix the random draws, to get the same run again',
  lang: 'language: fr or en (by default, the system’s)',
  footer: [
    'PACK is the name of a pack, such as classique, a folder or a zip.',
    'PATH is a PACK or a single file. To be played, a zip has to be installed.',
    'HAUTES_HERBES_HOME moves the folder of your saves, packs and settings.',
    'Exit codes: 0 success, 1 faulty pack or failed run, 2 wrong call.',
  ].join('\n'),
  seeHelp: (command: string) => `See “${command} --help”.`,
  unknownOption: (option: string) => `There is no option ${option}.`,
  unknownCommand: (name: string) => `There is no command “${name}”.`,
  didYouMean: (word: string) => `Did you mean “${word}”?`,
  missingArgument: (name: string) => `${name} is missing.`,
  missingValue: (option: string) => `${option} needs a value.`,
  tooManyArguments: 'There are too many arguments. Put quotes around a name that has spaces.',
  leftOut: (zip: string, files: string) => `${zip}: outside the pack’s folder, and not read: ${files}`,
  strays: (folder: string, files: readonly string[]) =>
    `${folder}: neither packs nor zips, and not checked: ${firstOf(files)}`,
  unexpected: (cause: string) => `Hautes Herbes had to stop: ${cause}`,
};

const fr: typeof en = {
  headings: new Map([
    ['Usage:', 'Utilisation :'],
    ['Options:', 'Options :'],
    ['Global Options:', 'Options communes :'],
    ['Commands:', 'Commandes :'],
  ]),
  help: 'affiche cette aide',
  version: 'affiche la version',
  seed: 'fixe les tirages au sort, pour retrouver la même partie',
  lang: 'langue : fr ou en (par défaut, celle du système)',
  footer: [
    'PACK est le nom d’un pack, comme classique, un dossier ou un zip.',
    'PATH est un PACK ou un seul fichier. Pour jouer à un zip, il faut l’installer.',
    'HAUTES_HERBES_HOME déplace le dossier de vos sauvegardes, packs et réglages.',
    'Codes de sortie : 0 succès, 1 pack incorrect ou échec, 2 appel incorrect.',
  ].join('\n'),
  seeHelp: (command) => `Voir « ${command} --help ».`,
  unknownOption: (option) => `L’option ${option} n’existe pas.`,
  unknownCommand: (name) => `La commande « ${name} » n’existe pas.`,
  didYouMean: (word) => `Vouliez-vous dire « ${word} » ?`,
  missingArgument: (name) => `Il manque ${name}.`,
  missingValue: (option) => `Il manque une valeur après ${option}.`,
  tooManyArguments: 'Il y a trop d’arguments. Mettez entre guillemets un nom qui contient des espaces.',
  leftOut: (zip, files) => `${zip} : hors du dossier du pack, donc non lu : ${files}`,
  strays: (folder, files) => `${folder} : ni pack ni zip, donc non vérifié : ${firstOf(files)}`,
  unexpected: (cause) => `Hautes Herbes a dû s’arrêter : ${cause}`,
};

export type Wording = typeof en;
export const WORDING: Translated<Wording> = { en, fr };
