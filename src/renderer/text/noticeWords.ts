import type { Translated } from '../../model/content/Text';
import type { Kind } from '../../model/save/outline/kinds';
import type { SaveFailure } from '../../model/storage/slots';

const en = {
  saved: 'Your game is saved.',
  overwrite: 'This slot already holds a game. Replace it?',
  overwriteDamaged: 'This slot is damaged. Its file will be kept under another name. Save here?',
  erase: (save: string) => `Delete this save for good?\n${save}`,
  notErased: 'This save could not be deleted.',
  dropRun: 'Going back to the title ends this game. Leave all the same?',
  saveConflict: 'Another copy of the game has saved here since. Replace its save?',
  saveDamaged: 'This save is damaged and cannot be opened. Its file is left as it was.',
  quitUnsaved: 'Leave all the same, and lose what you played since the last save?',
  closeUnsaved: 'If you close the window again, you lose what you played since the last save.',
  useBackup: 'This save is damaged. Open its backup?',
  useBackupOfMissing: 'This save’s file is missing. Open its backup?',
  lastIsDamaged: (slot: string) => `Your last save (${slot}) is damaged, and is left as it was.`,
  lastIsNewer: (slot: string) =>
    `Your last save (${slot}) comes from a newer version of the game, and is left as it was.`,
  useOlder: (save: string) => `Open this one instead?\n${save}`,
  saveNewer: 'This save comes from a newer version of the game. Update the game to open it.',
  updatePack: (pack: string) =>
    `This zip looks like another version of “${pack}”. An update keeps your saves, and puts the old files aside.`,
  removePack: (pack: string) => `Remove “${pack}”? Its saves stay, and its files are put aside.`,
  makeMod: (pack: string) =>
    `“${pack}” comes with the game, and cannot be changed. Make a mod of it, and edit that?`,
  modHasOwnGames: 'This game stays saved where it is, and the mod starts a new one.',
  loneFile: 'The studio needs a pack’s whole folder, and the game was given one file.',
  leaveUnwritten: 'Your last edits could not be written, and will be lost. Leave the studio all the same?',
  closeUnwritten: 'Your last edits could not be written. Close the window again to give them up.',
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
    browserRefuses: 'Could not save: this browser does not let the page keep anything.',
    browserFull: 'Could not save: this browser has no room left for saves.',
  } satisfies Record<SaveFailure, string>,
  savesUnkept: {
    browserRefuses: 'This browser does not let the page keep saves.',
    browserFull: 'This browser has no room left for saves.',
  },
  useFiles:
    'You can still play. Before you leave, choose Save, then Save to a file, and open that file next time.',
  saveGiven: (file: string) =>
    `Check that you have received the file “${file}”. To play on from it, here or elsewhere, choose Load, then Open a file.`,
  notASave: (file: string) => `“${file}” is not a saved game, or is damaged.`,
  saveOfOther: (pack: string) =>
    `This file was saved in another game, “${pack}”. Open it in this one all the same?`,
  nothingLost: 'Earlier saves are intact, and you can keep playing.',
  adjusted: 'The pack has changed since this save.',
  lostMap: 'Your map is gone, so you start from a safe place.',
  lostCell: 'Your spot is cut off, so you start from a safe one.',
  refugeMoved: 'A defeat now leads back to the start.',
  sceneChanged:
    'The scene under way now goes otherwise, so part of it is to be played again: what you won there is undone.',
  linesSkipped: 'The last scene has changed. You keep all that it gave, and its last lines are skipped.',
  gone: {
    maps: 'Map gone',
    species: 'Species gone, but you keep yours',
    moves: 'Move gone, but still known',
    items: 'Item gone, but still in your bag',
    flags: 'Story flag gone',
    counters: 'Counter gone',
    trainers: 'Beaten trainer gone',
    parcels: 'Picked-up item gone',
    wild: 'Beaten creature gone',
  } satisfies Record<Kind, string>,
  more: (count: number) => `And ${count} more.`,
  openAdjusted: 'Open it? A copy will be kept as it is.',
};

const fr: typeof en = {
  saved: 'Ta partie est sauvegardée.',
  overwrite: 'Cet emplacement contient déjà une partie. La remplacer ?',
  overwriteDamaged: 'Cet emplacement est abîmé. Son fichier sera gardé sous un autre nom. Sauvegarder ici ?',
  erase: (save) => `Supprimer cette sauvegarde pour de bon ?\n${save}`,
  notErased: 'Cette sauvegarde n’a pas pu être supprimée.',
  dropRun: 'Revenir à l’écran titre met fin à cette partie. Quitter quand même ?',
  saveConflict: 'Une autre fenêtre du jeu a sauvegardé ici entre-temps. Remplacer sa sauvegarde ?',
  saveDamaged: 'Cette sauvegarde est abîmée et ne s’ouvre pas. Son fichier reste tel quel.',
  quitUnsaved: 'Quitter quand même, et perdre ce qui a été joué depuis la dernière sauvegarde ?',
  closeUnsaved:
    'Si tu fermes de nouveau la fenêtre, tu perds ce qui a été joué depuis la dernière sauvegarde.',
  useBackup: 'Cette sauvegarde est abîmée. Ouvrir sa copie de secours ?',
  useBackupOfMissing: 'Le fichier de cette sauvegarde a disparu. Ouvrir sa copie de secours ?',
  lastIsDamaged: (slot) => `Ta dernière sauvegarde (${slot}) est abîmée, et reste telle quelle.`,
  lastIsNewer: (slot) =>
    `Ta dernière sauvegarde (${slot}) vient d’une version plus récente du jeu, et reste telle quelle.`,
  useOlder: (save) => `Ouvrir celle-ci à la place ?\n${save}`,
  saveNewer: 'Cette sauvegarde vient d’une version plus récente. Mets le jeu à jour pour l’ouvrir.',
  updatePack: (pack) =>
    `Ce zip semble être une autre version de « ${pack} ». La mise à jour garde tes sauvegardes, et met les anciens fichiers de côté.`,
  removePack: (pack) => `Retirer « ${pack} » ? Ses sauvegardes restent, et ses fichiers sont mis de côté.`,
  makeMod: (pack) =>
    `« ${pack} » est fourni avec le jeu, et ne se modifie pas. En faire un mod, pour le modifier ?`,
  modHasOwnGames: 'Cette partie reste sauvegardée, et le mod en commence une autre.',
  loneFile: 'Le studio a besoin du dossier entier d’un pack, et le jeu n’a reçu qu’un fichier.',
  leaveUnwritten:
    'Tes dernières modifications n’ont pas pu être écrites, et seront perdues. Quitter le studio quand même ?',
  closeUnwritten:
    'Tes dernières modifications n’ont pas pu être écrites. Referme la fenêtre pour les abandonner.',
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
    browserRefuses: 'Sauvegarde impossible : ce navigateur ne laisse rien garder à la page.',
    browserFull: 'Sauvegarde impossible : ce navigateur n’a plus de place.',
  },
  savesUnkept: {
    browserRefuses: 'Ce navigateur ne laisse pas la page garder de sauvegarde.',
    browserFull: 'Ce navigateur n’a plus de place pour les sauvegardes.',
  },
  useFiles:
    'Tu peux jouer quand même. Avant de partir, choisis Sauvegarder, puis Garder en fichier, et ouvre ce fichier la prochaine fois.',
  saveGiven: (file) =>
    `Vérifie que tu as bien reçu le fichier « ${file} ». Pour reprendre ta partie, ici ou ailleurs, choisis Charger, puis Ouvrir.`,
  notASave: (file) => `« ${file} » n’est pas une sauvegarde, ou est abîmé.`,
  saveOfOther: (pack) => `Ce fichier vient d’un autre jeu, « ${pack} ». L’ouvrir quand même dans celui-ci ?`,
  nothingLost: 'Les anciennes sauvegardes sont intactes, et tu peux continuer à jouer.',
  adjusted: 'Le pack a changé depuis cette sauvegarde.',
  lostMap: 'Ta carte a disparu : tu repars d’un lieu sûr.',
  lostCell: 'Ta case est inaccessible : tu repars d’un lieu sûr.',
  refugeMoved: 'Une défaite te ramène maintenant au départ.',
  sceneChanged:
    'La scène en cours se passe autrement : une partie est à rejouer, et ce que tu y as gagné est annulé.',
  linesSkipped:
    'La dernière scène a changé. Tu gardes tout ce qu’elle a donné, sans ses dernières répliques.',
  gone: {
    maps: 'Carte retirée',
    species: 'Espèce retirée, mais tu gardes les tiens',
    moves: 'Attaque retirée, mais toujours connue',
    items: 'Objet retiré, mais toujours dans ton sac',
    flags: 'Drapeau de l’histoire retiré',
    counters: 'Compteur retiré',
    trainers: 'Dresseur battu retiré',
    parcels: 'Objet ramassé retiré',
    wild: 'Créature battue retirée',
  },
  more: (count) => `Et ${count} de plus.`,
  openAdjusted: 'L’ouvrir ? Une copie en sera gardée telle quelle.',
};

export const NOTICE_WORDS: Translated<typeof en> = { en, fr };
