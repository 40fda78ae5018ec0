import type { Translated } from '../../model/content/Text';

const en = {
  entries: {
    eraseSave: 'Delete a save',
    more: 'More',
    saveToFile: 'Save to a file',
    openSaveFile: 'Open a file',
    copySaveOut: 'To a file',
  },
  slots: {
    save: 'Save where?',
    load: 'Load which game?',
    erase: 'Delete which save?',
    copyOut: 'Copy which save to a file?',
  },
  slot: (name: string) => `Slot ${name}`,
  families: { auto: 'Autosave', before: 'Copy from before the pack changed' },
  tags: { auto: 'Auto', before: 'Copy' },
  slotStates: {
    empty: 'Empty',
    damaged: 'Damaged save',
    missing: 'Missing: a backup exists',
    newer: 'Saved by a newer version of the game',
  },
  backup: 'Damaged: a backup exists',
  autosaveFails: 'Autosave fails',
  noSave: 'No game is saved here yet.',
  fileHelp: 'A file takes your game elsewhere.',
};

const fr: typeof en = {
  entries: {
    eraseSave: 'Supprimer…',
    more: 'Suite',
    saveToFile: 'Garder en fichier',
    openSaveFile: 'Ouvrir…',
    copySaveOut: 'En fichier…',
  },
  slots: {
    save: 'Où sauvegarder ?',
    load: 'Quelle partie charger ?',
    erase: 'Quelle partie supprimer ?',
    copyOut: 'Quelle partie copier dans un fichier ?',
  },
  slot: (name) => `Emplacement ${name}`,
  families: { auto: 'Sauvegarde automatique', before: 'Copie d’avant le changement du pack' },
  tags: { auto: 'Auto', before: 'Copie' },
  slotStates: {
    empty: 'Vide',
    damaged: 'Sauvegarde abîmée',
    missing: 'Disparue : une copie existe',
    newer: 'Vient d’une version plus récente du jeu',
  },
  backup: 'Abîmée : une copie existe',
  autosaveFails: 'Sauvegarde en panne',
  noSave: 'Aucune partie n’est sauvegardée ici.',
  fileHelp: 'Un fichier emporte ta partie ailleurs.',
};

export const SAVE_WORDS: Translated<typeof en> = { en, fr };
