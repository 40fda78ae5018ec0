import { MOST_MEGABYTES } from '../../storage/limits';
import { error, warning, type Complaint } from '../Problem';
import { citer, quote, withSuggestion } from './quoting';

const MEGABYTES = MOST_MEGABYTES.fileSize;

/** What can be wrong with a file or a folder as a whole. */
export const fileComplaints = {
  tooLarge: error('file-too-large', {
    en: `This file is over the limit of ${MEGABYTES} MB.`,
    fr: `Ce fichier dépasse la limite de ${MEGABYTES} Mo.`,
  }),
  notText: error('not-text', {
    en: 'This is not a plain text file. Save it again as plain text (UTF-8).',
    fr: 'Ce fichier n’est pas du texte brut. Enregistrez-le à nouveau en texte brut (UTF-8).',
  }),
  controlCharacter: error('control-character', {
    en: 'There is an invisible control character here. Type the line again, and save as UTF-8.',
    fr: 'Il y a ici un caractère de contrôle invisible. Retapez la ligne et enregistrez en UTF-8.',
  }),
  damagedAccent: warning('damaged-accent', {
    en: 'The accents of this file look damaged, starting here. Type them again, and save as UTF-8.',
    fr: 'Les accents de ce fichier semblent abîmés à partir d’ici. Retapez-les et enregistrez en UTF-8.',
  }),
  noRole: warning('unknown-file', (suggestion: string | undefined) =>
    withSuggestion(suggestion, {
      en: 'The game reads no file of this name, so this one has no effect.',
      fr: 'Le jeu ne lit aucun fichier de ce nom : celui-ci est donc sans effet.',
    }),
  ),
  innerPack: warning('inner-pack', (folder: string) => ({
    en: `Nothing in the folder ${quote(folder)} is read, though it looks like a pack. Give that folder itself, or move its files up.`,
    fr: `Rien n’est lu dans le dossier ${citer(folder)}, qui ressemble pourtant à un pack. Indiquez ce dossier-là, ou remontez ses fichiers.`,
  })),
  emptyPack: error('empty-pack', {
    en: 'There is no file here that the game reads, such as pack.txt or player.txt. If the pack is in an inner folder or archive, give that instead.',
    fr: 'Il n’y a ici aucun fichier que le jeu lise, comme pack.txt ou player.txt. Si le pack est dans un sous-dossier ou une archive, indiquez plutôt son chemin.',
  }),
  loneWithoutRole: error('unknown-file', {
    en: "The name of this file does not say what it holds. Give it a name such as player.txt, wild.txt, trainers.txt or map.txt, or give its pack's folder.",
    fr: 'Le nom de ce fichier ne dit pas ce qu’il contient. Appelez-le par exemple player.txt, wild.txt, trainers.txt ou map.txt, ou indiquez le dossier de son pack.',
  }),
  sameRole: error('duplicate-file', (other: string) => ({
    en: `This file and ${quote(other)} have the same role. Keep only one of them.`,
    fr: `Ce fichier et ${citer(other)} ont le même rôle. N’en gardez qu’un.`,
  })),
  missingPack: error('missing-pack', (name: string, suggestion: string | undefined) =>
    withSuggestion(suggestion, {
      en: `There is no pack named ${quote(name)}.`,
      fr: `Aucun pack ne s’appelle ${citer(name)}.`,
    }),
  ),
  movedPack: error('missing-pack', {
    en: 'This pack’s folder has been renamed, moved or deleted. Its saves follow it: choose it again under its new name.',
    fr: 'Le dossier de ce pack a été renommé, déplacé ou supprimé. Ses sauvegardes le suivent : choisissez-le de nouveau sous son nouveau nom.',
  }),
  tooManyProblems: (severity: Complaint['severity'], count: number): Complaint => ({
    severity,
    code: 'too-many-problems',
    message: {
      en: `Problems not shown, from here on in this file: ${count}.`,
      fr: `Problèmes non affichés, à partir d’ici dans ce fichier : ${count}.`,
    },
  }),
};
