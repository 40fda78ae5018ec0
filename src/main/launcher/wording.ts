import type { Translated } from '../../model/content/Text';

/** Why the game cannot have its own window. */
export type Obstacle = 'noRuntime' | 'noDisplay' | 'root' | 'crashed';

const en = {
  downloading: 'Downloading Electron, once only. To play at once instead, press Ctrl+C and add --browser.',
  waited: (seconds: number) => `Downloading… ${seconds} s`,
  obstacles: {
    noRuntime: 'Electron could not be downloaded.',
    noDisplay: 'There is no display to open a window on.',
    root: 'Electron does not run as root.',
    crashed: 'Electron stopped as soon as it started.',
  } satisfies Record<Obstacle, string>,
  inBrowser: 'Playing in a browser instead.',
  address: 'If no window opens, go to this address. Ctrl+C stops the game.',
};

const fr: typeof en = {
  downloading:
    'Téléchargement d’Electron, une seule fois. Pour jouer tout de suite, faites Ctrl+C et ajoutez --browser.',
  waited: (seconds) => `Téléchargement… ${seconds} s`,
  obstacles: {
    noRuntime: 'Electron n’a pas pu être téléchargé.',
    noDisplay: 'Il n’y a pas d’écran où ouvrir une fenêtre.',
    root: 'Electron ne se lance pas en tant que root.',
    crashed: 'Electron s’est arrêté dès son lancement.',
  },
  inBrowser: 'Le jeu s’ouvre donc dans un navigateur.',
  address: 'Si aucune fenêtre ne s’ouvre, allez à cette adresse. Ctrl+C arrête le jeu.',
};

export const LAUNCHER_WORDING: Translated<typeof en> = { en, fr };
