import type { Translated } from '../../model/content/Text';
import type { Option } from '../../model/menu/options';
import type { Command } from '../../model/settings/commands';

const en = {
  options: {
    language: { name: 'Language', help: 'The language of the game and of bilingual packs.' },
    textSpeed: { name: 'Text speed', help: 'How fast the letters of a message appear.' },
    animationSpeed: { name: 'Animation speed', help: 'Speeds up duels and scenes. Walking keeps its pace.' },
    quickDuels: { name: 'Quick duels', help: 'Brief animations, and messages that pass by themselves.' },
    easyMode: { name: 'Easy mode', help: 'Your creatures take half damage from every attack.' },
    musicVolume: { name: 'Music', help: 'How loud the tunes are.' },
    effectsVolume: { name: 'Sound effects', help: 'How loud steps, blows and menus are.' },
    windowScale: { name: 'Window scale', help: 'How much the picture is enlarged in a window.' },
    fullScreen: { name: 'Full screen', help: 'Fills the screen. F11 does it too.' },
    wholePixels: {
      name: 'Whole pixels',
      help: 'Enlarges only by whole numbers. This may leave a wide border.',
    },
    reducedMotion: {
      name: 'Reduced motion',
      help: 'No shaking, leaping or drifting. Auto follows your system.',
    },
    flashes: { name: 'Flashes', help: 'Bursts of light in duels. Auto follows your system.' },
  } satisfies Record<Option, { name: string; help: string }>,
  values: { slow: 'Slow', normal: 'Normal', fast: 'Fast', instant: 'Instant', fit: 'Fit' },
  on: 'On',
  off: 'Off',
  auto: (value: string) => `Auto (${value.toLowerCase()})`,
  outOf: (value: number, most: number) => `${value} out of ${most}`,
  controlsHelp: 'Choose your own keys and gamepad buttons.',
  kept: 'Changes apply at once and are remembered.',
  unsaved: 'Your changes cannot be saved for next time.',
  commands: {
    up: 'Up',
    down: 'Down',
    left: 'Left',
    right: 'Right',
    confirm: 'Confirm, talk',
    back: 'Back, pause',
    run: 'Run',
    log: 'Duel log',
    look: 'Look around',
  } satisfies Record<Command, string>,
  devices: { keyboard: 'Keyboard', gamepad: 'Gamepad' },
  also: 'Also',
  chooseBinding: 'Choose the key or button to change.',
  swapped: (command: string, input: string) => `Swapped: “${command}” is now ${input}.`,
  press: {
    keyboard: (command: string) => `Press a key for “${command}”.`,
    gamepad: (command: string) => `Press a button for “${command}”.`,
  },
  toKeep: {
    keyboard: (input: string) => `To keep ${input}, press it again.`,
    gamepad: (input: string) => `To keep ${input}, press it or any key.`,
  },
  toCancel: {
    keyboard: (input: string) => `To cancel, press ${input}.`,
    gamepad: (input: string) => `To cancel, press ${input} or any key.`,
  },
  reserved: 'That one is reserved. Try another.',
};

const fr: typeof en = {
  options: {
    language: { name: 'Langue', help: 'La langue du jeu et des packs bilingues.' },
    textSpeed: { name: 'Vitesse du texte', help: 'Le rythme auquel les messages s’écrivent.' },
    animationSpeed: { name: 'Animations', help: 'Accélère les duels et les scènes, mais pas la marche.' },
    quickDuels: {
      name: 'Duels rapides',
      help: 'Des animations brèves, et des messages qui passent tout seuls.',
    },
    easyMode: { name: 'Mode facile', help: 'Les attaques font moitié moins mal à tes créatures.' },
    musicVolume: { name: 'Musique', help: 'Le volume des mélodies.' },
    effectsVolume: { name: 'Bruitages', help: 'Le volume des pas, des coups et des menus.' },
    windowScale: { name: 'Taille de la fenêtre', help: 'De combien l’image est agrandie dans une fenêtre.' },
    fullScreen: { name: 'Plein écran', help: 'Occupe tout l’écran. F11 le fait aussi.' },
    wholePixels: {
      name: 'Pixels entiers',
      help: 'N’agrandit que par un nombre entier. La bordure peut être large.',
    },
    reducedMotion: { name: 'Mouvements réduits', help: 'Ni secousses ni bonds. Auto suit ton système.' },
    flashes: { name: 'Flashs', help: 'Les éclats de lumière des duels. Auto suit ton système.' },
  },
  values: { slow: 'Lente', normal: 'Normale', fast: 'Rapide', instant: 'Immédiate', fit: 'Ajustée' },
  on: 'Oui',
  off: 'Non',
  auto: (value) => `Auto (${value.toLowerCase()})`,
  outOf: (value, most) => `${value} sur ${most}`,
  controlsHelp: 'Choisis tes touches et tes boutons de manette.',
  kept: 'Tout s’applique aussitôt, et reste en mémoire.',
  unsaved: 'Tes changements ne peuvent pas être gardés.',
  commands: {
    up: 'Haut',
    down: 'Bas',
    left: 'Gauche',
    right: 'Droite',
    confirm: 'Valider, parler',
    back: 'Retour, pause',
    run: 'Courir',
    log: 'Historique',
    look: 'Regarder autour',
  },
  devices: { keyboard: 'Clavier', gamepad: 'Manette' },
  also: 'Aussi',
  chooseBinding: 'Choisis la touche ou le bouton à changer.',
  swapped: (command, input) => `Échange : « ${command} » passe sur ${input}.`,
  press: {
    keyboard: (command) => `Appuie sur une touche pour « ${command} ».`,
    gamepad: (command) => `Appuie sur un bouton pour « ${command} ».`,
  },
  toKeep: {
    keyboard: (input) => `Pour garder ${input}, appuie dessus.`,
    gamepad: (input) => `Pour garder ${input}, appuie dessus ou sur une touche.`,
  },
  toCancel: {
    keyboard: (input) => `Pour annuler, appuie sur ${input}.`,
    gamepad: (input) => `Pour annuler, appuie sur ${input} ou sur une touche.`,
  },
  reserved: 'Cette commande est réservée. Essaie autre chose.',
};

export const OPTION_WORDS: Translated<typeof en> = { en, fr };
