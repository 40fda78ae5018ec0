import type { Stat } from '../../model/content/tables';
import type { Translated } from '../../model/content/Text';

const en = {
  newLevel: (level: number) => `Level ${level}!`,
  maxHp: 'Max HP',
  left: (count: number) => `${count} left`,
  stats: {
    attack: 'ATK',
    defence: 'DEF',
    speed: 'SPD',
    specialAttack: 'S.ATK',
    specialDefence: 'S.DEF',
  } satisfies Record<Stat, string>,
  log: 'Log',
  logHelp: 'Pick a hit to see how its damage was worked out.',
  power: (power: number) => `Pow. ${power}`,
  range: (range: string) => `Dmg ${range}`,
  damage: (range: string) => `Damage ${range}`,
  untyped: 'No type',
  strong: 'Very effective',
  weak: 'Not very effective',
  immune: 'No effect',
  waitHelp: 'Let the turn go by.',
  out: 'In the duel',
  emptyBag: 'Nothing in your bag is of use in a duel.',
  newMove: 'New move',
  keepHelp: (move: string) => `Do not learn ${move}.`,
};

const fr: typeof en = {
  newLevel: (level) => `Niveau ${level} !`,
  maxHp: 'PV max',
  left: (count) => `Reste ${count}`,
  stats: { attack: 'ATQ', defence: 'DÉF', speed: 'VIT', specialAttack: 'ATQ.S', specialDefence: 'DÉF.S' },
  log: 'Historique',
  logHelp: 'Choisis un coup pour voir le calcul de ses dégâts.',
  power: (power) => `Puis. ${power}`,
  range: (range) => `Dég. ${range}`,
  damage: (range) => `Dégâts ${range}`,
  untyped: 'Sans type',
  strong: 'Très efficace',
  weak: 'Peu efficace',
  immune: 'Aucun effet',
  waitHelp: 'Laisser passer le tour.',
  out: 'En duel',
  emptyBag: 'Rien dans ton sac ne sert en duel.',
  newMove: 'Nouvelle attaque',
  keepHelp: (move) => `Ne pas apprendre ${move}.`,
};

export const DUEL_PAGE_WORDS: Translated<typeof en> = { en, fr };
