import type { Command } from '../../model/settings/commands';

/** What stands for each touch control in a hint. A key cap draws the control's own picture in its place. */
export const TOUCH_SIGNS = {
  up: '▲',
  down: '▼',
  left: '◀',
  right: '▶',
  confirm: '✓',
  back: '↩',
  run: '»',
  log: '▤',
  look: '⌕',
  menu: '☰',
  tap: '☟',
} as const satisfies Record<Command | 'menu' | 'tap', string>;

const en = {
  controls: 'Touch controls',
  screen: 'Touch screen',
  buttons: {
    up: 'Up',
    down: 'Down',
    left: 'Left',
    right: 'Right',
    confirm: 'Confirm',
    back: 'Back',
    menu: 'Menu',
    look: 'Look around',
    log: 'Duel log',
    pad: 'Show the pad',
    fullScreen: 'Full screen',
  },
  lessons: { walk: 'Tap where you want to go', talk: 'Tap someone to talk', run: 'Run' },
};

const fr: typeof en = {
  controls: 'Commandes tactiles',
  screen: 'Écran tactile',
  buttons: {
    up: 'Haut',
    down: 'Bas',
    left: 'Gauche',
    right: 'Droite',
    confirm: 'Valider',
    back: 'Retour',
    menu: 'Menu',
    look: 'Regarder autour',
    log: 'Journal du duel',
    pad: 'Afficher la manette',
    fullScreen: 'Plein écran',
  },
  lessons: { walk: 'Touche l’endroit où tu veux aller', talk: 'Touche quelqu’un pour parler', run: 'Courir' },
};

export const TOUCH_WORDS = { en, fr };
