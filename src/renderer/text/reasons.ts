import type { BlockedReason } from '../../model/actions';
import type { Translated } from '../../model/content/Text';

const en: Readonly<Record<BlockedReason, string>> = {
  notNow: 'Not now.',
  noCharges: 'This move has no charges left.',
  cannotAttack: 'It cannot attack this turn.',
  mustReplace: 'Choose who fights next.',
  alreadyOut: 'It is already fighting.',
  fainted: 'It has fainted.',
  notFainted: 'It has not fainted.',
  fullHealth: 'Its HP is already full.',
  nothingToCure: 'This would cure nothing.',
  fullCharges: 'Its moves are fully charged.',
  notUsable: 'This cannot be used here.',
  cannotFlee: 'You cannot flee this duel.',
  cannotCatch: 'Only wild creatures can be caught.',
  arenaRules: 'The arena’s rules forbid it.',
  lastHealthy: 'Keep one creature that can fight.',
  teamFull: 'Your team is full.',
  tooExpensive: 'You do not have enough coins.',
  noRoom: 'Nobody can stand there.',
  noFighter: 'You have no creature that can fight.',
  notForSale: 'This cannot be sold.',
  oneToThree: 'Take one, two or three sticks.',
};

const fr: typeof en = {
  notNow: 'Pas maintenant.',
  noCharges: 'Cette attaque n’a plus de charges.',
  cannotAttack: 'Impossible d’attaquer ce tour-ci.',
  mustReplace: 'Choisis qui prend la relève.',
  alreadyOut: 'Cette créature combat déjà.',
  fainted: 'Cette créature est K.-O.',
  notFainted: 'Cette créature n’est pas K.-O.',
  fullHealth: 'Ses PV sont déjà au maximum.',
  nothingToCure: 'Cela ne soignerait rien.',
  fullCharges: 'Ses attaques sont déjà rechargées.',
  notUsable: 'Cet objet ne s’utilise pas ici.',
  cannotFlee: 'Impossible de fuir ce duel.',
  cannotCatch: 'Seules les créatures sauvages s’attrapent.',
  arenaRules: 'Les règles de l’arène l’interdisent.',
  lastHealthy: 'Garde une créature en état de combattre.',
  teamFull: 'Ton équipe est au complet.',
  tooExpensive: 'Tu n’as pas assez de pièces.',
  noRoom: 'Personne ne peut se tenir là.',
  noFighter: 'Tu n’as aucune créature en état de combattre.',
  notForSale: 'Cet objet ne se vend pas.',
  oneToThree: 'Prends un, deux ou trois bâtonnets.',
};

export const REASONS: Translated<typeof en> = { en, fr };
