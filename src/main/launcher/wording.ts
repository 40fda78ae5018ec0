import type { Translated } from '../../model/content/Text';

/** Why the game cannot have its own window. */
export type LaunchFailure = 'noRuntime' | 'noDisplay' | 'noSandbox' | 'crashed';

const en = {
  downloading: (command: string) =>
    `Downloading Electron, once only. To play at once instead, press Ctrl+C and run: ${command}`,
  waited: (seconds: number) => `Downloading… ${seconds} s`,
  obstacles: {
    noRuntime: 'Electron could not be downloaded.',
    noDisplay: 'There is no display to open a window on.',
    noSandbox: 'This system does not let Electron set up its sandbox.',
    crashed: 'Electron stopped as soon as it started.',
  } satisfies Record<LaunchFailure, string>,
  inBrowser: 'Playing in a browser instead.',
  remedy: 'For the game to have its own window next time, run these commands once:',
  address: 'If no window opens, go to this address. Ctrl+C stops the game.',
};

const fr: typeof en = {
  downloading: (command) =>
    `Téléchargement d’Electron, une seule fois. Pour jouer tout de suite, faites Ctrl+C et lancez : ${command}`,
  waited: (seconds) => `Téléchargement… ${seconds} s`,
  obstacles: {
    noRuntime: 'Electron n’a pas pu être téléchargé.',
    noDisplay: 'Il n’y a pas d’écran où ouvrir une fenêtre.',
    noSandbox: 'Ce système ne laisse pas Electron créer son bac à sable.',
    crashed: 'Electron s’est arrêté dès son lancement.',
  },
  inBrowser: 'Le jeu s’ouvre donc dans un navigateur.',
  remedy: 'Pour que le jeu ait sa propre fenêtre la prochaine fois, lancez une fois ces commandes :',
  address: 'Si aucune fenêtre ne s’ouvre, allez à cette adresse. Ctrl+C arrête le jeu.',
};

export const LAUNCHER_WORDING: Translated<typeof en> = { en, fr };
