import { inLanguage } from '../../model/content/Text';
import type { Adjustment, Notice, WriteFailure } from '../../model/menu/notices';
import type { Voice } from './Voice';

const en = {
  saved: 'Your game is saved.',
  overwrite: 'This slot already holds a game. Replace it?',
  startOver: 'A new game will replace the autosave. Start all the same?',
  saveConflict: 'Another copy of the game has saved here since. Replace its save?',
  saveDamaged: 'This save is damaged and cannot be opened. Its file is left as it was.',
  quitUnsaved: 'The game could not be saved. Leave all the same?',
  useBackup: 'This save is damaged. Open its backup?',
  saveNewer: 'This save comes from a newer version of the game. Update the game to open it.',
  resetControls: 'Put every key and button back as it was at first?',
  settingsDamaged:
    'Your options file was damaged, so the usual options are back. The old file is kept beside the new one.',
  settingsNewer:
    'Your options come from a newer version of the game and are left as they are. The usual ones apply, and changes last until you quit.',
  hostLost:
    'The game cannot reach its files. If it was started from a terminal, check that it still runs there.',
  failures: {
    diskFull: 'Could not save: the disk is full.',
    readOnly: 'Could not save: the folder is read-only.',
    other: 'Could not save: the file could not be written.',
  } satisfies Record<WriteFailure, string>,
  nothingLost: 'Earlier saves are intact, and you can keep playing.',
  adjusted: 'The pack has changed since this save.',
  lostMap: 'Its map is gone, so you start from a safe place.',
  lostCell: 'Your spot is now blocked, so you start from a safe one.',
  speciesGone: (names: string) => `No longer in the pack, but still yours: ${names}.`,
};

const fr: typeof en = {
  saved: 'Ta partie est sauvegardée.',
  overwrite: 'Cet emplacement contient déjà une partie. La remplacer ?',
  startOver: 'Une nouvelle partie remplacera la sauvegarde automatique. Commencer quand même ?',
  saveConflict: 'Une autre fenêtre du jeu a sauvegardé ici entre-temps. Remplacer sa sauvegarde ?',
  saveDamaged: 'Cette sauvegarde est abîmée et ne s’ouvre pas. Son fichier reste tel quel.',
  quitUnsaved: 'La partie n’a pas pu être sauvegardée. Quitter quand même ?',
  useBackup: 'Cette sauvegarde est abîmée. Ouvrir sa copie de secours ?',
  saveNewer: 'Cette sauvegarde vient d’une version plus récente. Mets le jeu à jour pour l’ouvrir.',
  resetControls: 'Remettre toutes les touches et tous les boutons comme au début ?',
  settingsDamaged:
    'Ton fichier d’options était abîmé : les options d’origine sont de retour. L’ancien fichier est gardé à côté du nouveau.',
  settingsNewer:
    'Tes options viennent d’une version plus récente du jeu et restent telles quelles. Celles d’origine s’appliquent, et tes changements ne seront pas gardés.',
  hostLost:
    'Le jeu n’atteint plus ses fichiers. S’il a été lancé d’un terminal, vérifie qu’il y tourne encore.',
  failures: {
    diskFull: 'Sauvegarde impossible : le disque est plein.',
    readOnly: 'Sauvegarde impossible : le dossier est en lecture seule.',
    other: 'Sauvegarde impossible : le fichier n’a pas pu être écrit.',
  },
  nothingLost: 'Les anciennes sauvegardes sont intactes, et tu peux continuer à jouer.',
  adjusted: 'Le pack a changé depuis cette sauvegarde.',
  lostMap: 'Sa carte a disparu : tu repars d’un lieu sûr.',
  lostCell: 'Ta case est maintenant bloquée : tu repars d’un lieu sûr.',
  speciesGone: (names) => `Plus dans le pack, mais toujours à toi : ${names}.`,
};

const NOTICE_WORDS = { en, fr };

export function describeNotice(notice: Notice, voice: Voice): string {
  const words = NOTICE_WORDS[voice.language];
  if (notice.type === 'saveFailed') return `${words.failures[notice.failure]} ${words.nothingLost}`;
  if (notice.type === 'adjusted') return describeAdjustments(notice.adjustments, voice);
  return words[notice.type];
}

function describeAdjustments(adjustments: readonly Adjustment[], { language }: Voice): string {
  const words = NOTICE_WORDS[language];
  const parts = [words.adjusted];
  const gone = new Set<string>();
  for (const adjustment of adjustments) {
    if (adjustment.type === 'speciesGone') gone.add(inLanguage(adjustment.name, language));
    else parts.push(adjustment.lostMap ? words.lostMap : words.lostCell);
  }
  if (gone.size > 0) parts.push(words.speciesGone([...gone].join(', ')));
  return parts.join(' ');
}
