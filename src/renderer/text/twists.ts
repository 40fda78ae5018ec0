import type { TwistLabel } from '../../model/menu/twists';
import { twistsOn, type Twist, type Twists } from '../../model/twists/Twists';
import { listed } from './counting';
import type { Voice } from './Voice';

const EN = {
  twists: {
    hard: { name: 'Hard', help: 'Trainers are cleverer, and every foe deals a quarter more damage.' },
    farewell: { name: 'Farewell', help: 'A creature that faints is gone for good, unless it is your last.' },
    shuffle: { name: 'Shuffle', help: 'Wild creatures and trainers’ teams are all mixed up.' },
  } satisfies Record<Twist, object>,
  on: 'On',
  off: 'Off',
  seed: 'Seed',
  askSeed: 'Which seed?',
  seedHelp: 'The same seed gives the same shuffle.',
  invitation: 'First time? Just play! A twist lasts the whole game.',
  gone: (name: string) => `${name} has gone home for good. Farewell, ${name}!`,
};

const FR: typeof EN = {
  twists: {
    hard: { name: 'Difficile', help: 'Des dresseurs plus malins, et un quart de dégâts subis en plus.' },
    farewell: { name: 'Adieux', help: 'Une créature K.-O. part pour toujours, sauf ta dernière.' },
    shuffle: { name: 'Méli-mélo', help: 'Créatures sauvages et équipes adverses sont mélangées.' },
  },
  on: 'Oui',
  off: 'Non',
  seed: 'Graine',
  askSeed: 'Quelle graine ?',
  seedHelp: 'La même graine donne le même mélange.',
  invitation: 'Tu débutes ? Joue ! Une variante dure toute la partie.',
  gone: (name) => `${name} rentre au pays pour toujours. Adieu, ${name} !`,
};

export const TWIST_WORDS = { en: EN, fr: FR };

/** Those of a game, with its seed. Empty if it has none. */
export function listTwists(twists: Twists, { language }: Voice): string {
  const { twists: words } = TWIST_WORDS[language];
  return listed(
    ...twistsOn(twists).map((one) => words[one].name + (one === 'shuffle' ? ` ${twists.shuffle}` : '')),
  );
}

export function nameTwist(label: TwistLabel, { language }: Voice): string {
  const words = TWIST_WORDS[language];
  return label.kind === 'seed' ? words.seed : words.twists[label.twist].name;
}

export function valueOfTwist(label: TwistLabel, { language }: Voice): string {
  return label.kind === 'seed' ? label.seed : TWIST_WORDS[language][label.isOn ? 'on' : 'off'];
}

export function explainTwist(label: TwistLabel, { language }: Voice): string {
  const words = TWIST_WORDS[language];
  return label.kind === 'seed' ? words.seedHelp : words.twists[label.twist].help;
}
