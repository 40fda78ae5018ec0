import type { Translated } from '../../model/content/Text';

const en = {
  entries: { eraseSave: 'Delete a save' },
  slots: { save: 'Save where?', load: 'Load which game?' },
  slot: (name: string) => `Slot ${name}`,
  autosave: 'Autosave',
  auto: 'Auto',
  slotStates: { empty: 'Empty', damaged: 'Damaged save', newer: 'Saved by a newer version of the game' },
  backup: 'Damaged: a backup exists',
  autosaveFails: 'The autosave is not working',
};

const fr: typeof en = {
  entries: { eraseSave: 'Supprimer une partie' },
  slots: { save: 'Où sauvegarder ?', load: 'Quelle partie charger ?' },
  slot: (name) => `Emplacement ${name}`,
  autosave: 'Sauvegarde automatique',
  auto: 'Auto',
  slotStates: {
    empty: 'Vide',
    damaged: 'Sauvegarde abîmée',
    newer: 'Vient d’une version plus récente du jeu',
  },
  backup: 'Abîmée : une copie existe',
  autosaveFails: 'La sauvegarde automatique échoue',
};

export const SAVE_WORDS: Translated<typeof en> = { en, fr };
