import { nearest } from '../nearest';
import { toId } from '../Text';

/** The other spellings of the formats' own words. One of them may serve for two words that never meet. */
const SYNONYMS: Readonly<Record<string, string>> = {
  // Sections
  pack: 'jeu',
  start: 'départ, début',
  rules: 'règles',
  map: 'carte',
  grid: 'grille',
  arrival: 'arrivée',
  wild: 'sauvage, sauvages',
  person: 'personne, personnage',
  trainer: 'dresseur, dresseuse',
  object: 'décor',
  sign: 'panneau',
  door: 'porte',
  item: 'objet',
  trigger: 'déclencheur',
  spot: 'repère',
  // Keys of pack.txt
  name: 'nom',
  about: 'description',
  goal: 'but',
  at: 'lieu',
  hero: 'héros',
  'ask name': 'demander le nom',
  money: 'argent',
  damage: 'dégâts',
  'speed order': 'ordre de vitesse',
  accuracy: 'précision',
  'critical chance': 'chance de critique',
  'critical factor': 'facteur critique',
  'same type factor': 'facteur de même type',
  'team size': "taille de l'équipe",
  'moves known': 'attaques connues',
  'encounter chance': 'chance de rencontre',
  'shared experience': 'expérience partagée',
  'defeat cost': 'coût de la défaite',
  'last resort': 'dernier recours',
  'arena wins': "victoires de l'arène",
  'arena losses': "défaites de l'arène",
  'nim sticks': 'bâtons du nim',
  // Keys of the tables
  also: 'aussi',
  colour: 'couleur, color',
  look: 'apparence',
  'strong against': 'fort contre',
  'weak against': 'faible contre',
  'useless against': 'inutile contre',
  fears: 'craint',
  resists: 'résiste à',
  ignores: 'ignore',
  drains: 'draine',
  'block chance': 'chance de blocage',
  'block damage': 'dégâts de blocage',
  'ends when hit': 'cesse si touché',
  'damage factor': 'facteur de dégâts',
  lasts: 'dure',
  types: 'type',
  power: 'puissance',
  status: 'statut',
  turns: 'tours',
  hp: 'pv',
  attack: 'attaque',
  defence: 'défense',
  speed: 'vitesse',
  'foe attack': 'attaque adverse',
  'foe defence': 'défense adverse, foe defense',
  'foe speed': 'vitesse adverse',
  use: 'usage',
  value: 'valeur',
  price: 'prix',
  picture: 'image',
  moves: 'attaques',
  evolves: 'évolue, évolution',
  names: 'noms',
  level: 'niveau',
  // Keys of the maps
  setting: 'milieu',
  music: 'musique',
  north: 'nord',
  south: 'sud',
  east: 'est',
  west: 'ouest',
  when: 'quand',
  ground: 'sol',
  facing: 'regard',
  movement: 'mouvement',
  team: 'équipe',
  items: 'objets',
  sight: 'vue',
  prize: 'prime',
  skill: 'talent',
  size: 'taille',
  to: 'vers',
  needs: 'exige',
  hidden: 'caché',
  creatures: 'créature',
  finite: 'limité',
  // Scripts and conditions
  say: 'dire',
  narrate: 'raconter',
  speaker: 'voix',
  ask: 'demander',
  choice: 'choix',
  if: 'si',
  'else if': 'sinon si',
  else: 'sinon',
  end: 'fin, end if, endif, fin si, finsi',
  set: 'activer',
  unset: 'désactiver',
  give: 'donner',
  take: 'prendre',
  heal: 'soigner, soin',
  shop: 'boutique',
  arena: 'arène',
  warp: 'téléporter',
  ending: 'dénouement',
  credit: 'générique',
  afterwards: 'ensuite',
  not: 'pas, non',
  has: 'possède',
  beaten: 'battu',
  caught: 'attrapé',
  won: 'gagné',
  coins: 'coin, money, pièces, pièce',
  player: 'joueur',
  // Values
  yes: 'oui, true, vrai, on',
  no: 'non, false, faux, off',
  none: 'aucun, aucune, rien',
  unlimited: 'illimité, illimitée, illimitées',
  everything: 'tout',
  outside: 'dehors',
  revive: 'rappel',
  ball: 'balle',
  cure: 'remède',
  refill: 'recharge',
  key: 'clé, clef',
  treasure: 'trésor',
  up: 'haut',
  down: 'bas',
  left: 'gauche',
  right: 'droite',
  stand: 'immobile',
  turn: 'tourne',
  wander: 'flâne',
  random: 'hasard',
  greedy: 'brutal',
  clever: 'malin',
  sometimes: 'parfois',
  perfect: 'parfait',
  meadow: 'prairie',
  forest: 'forêt',
  shore: 'rivage',
  mountain: 'montagne',
  cave: 'grotte',
  indoor: 'intérieur',
  gym: 'arène',
};

function fold(word: string): string {
  return toId(word.replace(/[-_]/g, ' '));
}

const WRITTEN = new Map(Object.entries(SYNONYMS).map(([word, others]) => [word, others.split(', ')]));
const FOLDED = new Map([...WRITTEN].map(([word, others]) => [word, others.map(fold)]));

function standsFor(folded: string, word: string): boolean {
  return folded === word || (FOLDED.get(word)?.includes(folded) ?? false);
}

/** Whether `typed` is that word, in either language. */
export function spells(typed: string, word: string): boolean {
  return standsFor(fold(typed), word);
}

export function recognise<Word extends string>(typed: string, words: readonly Word[]): Word | undefined {
  const folded = fold(typed);
  return words.find((word) => word === folded) ?? words.find((word) => standsFor(folded, word));
}

/** The closest spelling of one of the words, in either language. */
export function suggest(typed: string, words: readonly string[]): string | undefined {
  return nearest(
    typed,
    words.flatMap((word) => [word, ...(WRITTEN.get(word) ?? [])]),
  );
}
