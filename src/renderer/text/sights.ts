import type { Landmark } from '../../model/analysis/surroundings';
import { inLanguage, type Translated } from '../../model/content/Text';
import type { Obstacle } from '../../model/events';
import type { Direction } from '../../model/geometry';
import type { Sight, TerrainNote } from '../../model/map/sights';
import { counted, listed, sentences } from './counting';
import { nameLook, nameWay } from './looks';
import { MENU_WORDS } from './menuWords';
import type { Voice } from './Voice';

const en = {
  around: 'Around you',
  nothing: 'There is nothing to walk to from here.',
  ahead: 'Ahead',
  go: 'Go there',
  steps: counted('en', 'step'),
  beside: 'next to you',
  directions: { up: 'up', down: 'down', left: 'left', right: 'right' } satisfies Record<Direction, string>,
  sights: {
    door: 'Door',
    exit: 'Way out',
    person: 'Someone',
    trainer: 'Trainer',
    item: 'Item',
    sign: 'Sign',
    thing: 'Something to examine',
    scenery: 'Obstacle',
    plate: 'Something underfoot',
    hiding: 'Tall grass',
    jump: 'Ledge to jump down',
  } satisfies Record<Sight['what'], string>,
  notes: {
    shut: 'closed for now',
    yields: 'can be cleared',
    hurts: 'hurts',
    slides: 'slippery',
    wild: 'wild creatures',
  } satisfies Record<TerrainNote, string>,
  obstacles: {
    edge: 'the edge of the land',
    water: 'water',
    tree: 'a tree',
    wall: 'a wall',
    ledge: 'a high ledge',
    person: 'someone',
    object: 'an obstacle',
    door: 'a shut door',
  } satisfies Record<Obstacle, string>,
};

const fr: typeof en = {
  around: 'Autour de toi',
  nothing: 'Il n’y a rien à rejoindre d’ici.',
  ahead: 'Devant',
  go: 'Y aller',
  steps: counted('fr', 'pas', 'pas'),
  beside: 'à côté de toi',
  directions: { up: 'en haut', down: 'en bas', left: 'à gauche', right: 'à droite' },
  sights: {
    door: 'Porte',
    exit: 'Sortie',
    person: 'Quelqu’un',
    trainer: 'Dresseur',
    item: 'Objet',
    sign: 'Panneau',
    thing: 'Chose à examiner',
    scenery: 'Obstacle',
    plate: 'Quelque chose au sol',
    hiding: 'Hautes herbes',
    jump: 'Talus à sauter',
  },
  notes: {
    shut: 'infranchissable pour le moment',
    yields: 'peut se dégager',
    hurts: 'fait mal',
    slides: 'ça glisse',
    wild: 'créatures sauvages',
  },
  obstacles: {
    edge: 'le bout du terrain',
    water: 'de l’eau',
    tree: 'un arbre',
    wall: 'un mur',
    ledge: 'un talus trop haut',
    person: 'quelqu’un',
    object: 'un obstacle',
    door: 'une porte fermée',
  },
};

export const SIGHT_WORDS: Translated<typeof en> = { en, fr };

/** Their own name says all. Any other sight's comes after its kind. */
const SELF_NAMED: ReadonlySet<Sight['what']> = new Set(['person', 'thing', 'scenery']);

export function nameSight({ what, name, look, notes }: Sight, voice: Voice): string {
  const { language } = voice;
  const byLook = look && (what === 'door' ? nameWay : nameLook)(look, voice);
  const kind = byLook || SIGHT_WORDS[language].sights[what];
  const own = name && inLanguage(name, language);
  if (notes) return listed(own ?? kind, ...notes.map((note) => SIGHT_WORDS[language].notes[note]));
  if (!own) return kind;
  return SELF_NAMED.has(what) ? own : MENU_WORDS[language].pair(kind, own);
}

export function describeAhead(ahead: Sight | Obstacle, voice: Voice): string {
  const words = SIGHT_WORDS[voice.language];
  const name = typeof ahead === 'string' ? words.obstacles[ahead] : nameSight(ahead, voice);
  return sentences(listed(words.ahead, name));
}

/** How many cells away it lies, up or down and then across. */
export function bearingsOf({
  offset: { x, y },
}: Landmark): readonly { direction: Direction; cells: number }[] {
  const bearings = [
    { direction: y < 0 ? 'up' : 'down', cells: Math.abs(y) },
    { direction: x < 0 ? 'left' : 'right', cells: Math.abs(x) },
  ] as const;
  return bearings.filter(({ cells }) => cells > 0);
}

export function describeWay(landmark: Landmark, { language }: Voice): string {
  const words = SIGHT_WORDS[language];
  return listed(
    ...bearingsOf(landmark).map(({ direction, cells }) => `${cells} ${words.directions[direction]}`),
    landmark.steps === 0 ? words.beside : words.steps(landmark.steps),
  );
}
