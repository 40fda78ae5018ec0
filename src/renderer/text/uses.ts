import type { Amount, MoveEffect, Item, Move, Stat } from '../../model/content/tables';
import { inLanguage } from '../../model/content/Text';
import { hitChance } from '../../model/duel/moves';
import { catchChance } from '../../model/duel/turns';
import { decimal, sentences } from './counting';
import { statusName } from './duel';
import { MENU_WORDS } from './menuWords';
import type { Voice } from './Voice';

const en = {
  percent: (value: number) => `${decimal('en', value)}%`,
  hp: ({ value, percent }: Amount) => (percent ? `${decimal('en', value)}% of its HP` : `${value} HP`),
  heal: (hp: string) => `Restores ${hp}.`,
  revive: (hp: string) => `Revives with ${hp}.`,
  ball: (share: string) => `Catches ${share} of the time at full HP.`,
  cure: (status: string) => `Cures: ${status}.`,
  cureAll: 'Cures any status.',
  refill: 'Recharges all of a creature’s moves.',
  key: 'It will come in useful.',
  badge: 'The proof of a great win.',
  treasure: 'A shop would pay well for it.',
  range: (min: number, max: number) =>
    min === max ? `Deals ${min} damage` : `Deals ${min} to ${max} damage`,
  power: (power: number) => `Power ${power}`,
  accuracy: (share: string) => `Accuracy ${share}`,
  healsSelf: (hp: string) => `Restores ${hp}`,
  foeStats: { attack: 'Foe’s attack', defence: 'Foe’s defence', speed: 'Foe’s speed' } satisfies Record<
    Stat,
    string
  >,
};

const fr: typeof en = {
  percent: (value) => `${decimal('fr', value)} %`,
  hp: ({ value, percent }) => (percent ? `${decimal('fr', value)} % de ses PV` : `${value} PV`),
  heal: (hp) => `Rend ${hp}.`,
  revive: (hp) => `Ranime avec ${hp}.`,
  ball: (share) => `Capture à ${share} si les PV sont pleins.`,
  cure: (status) => `Soigne : ${status}.`,
  cureAll: 'Soigne tous les statuts.',
  refill: 'Recharge toutes les attaques d’une créature.',
  key: 'Cela te servira un jour.',
  badge: 'La preuve d’une grande victoire.',
  treasure: 'Une boutique en donnerait un bon prix.',
  range: (min, max) => (min === max ? `Ôte ${min} PV` : `Ôte de ${min} à ${max} PV`),
  power: (power) => `Puissance ${power}`,
  accuracy: (share) => `Précision ${share}`,
  healsSelf: (hp) => `Récupère ${hp}`,
  foeStats: { attack: 'Attaque adverse', defence: 'Défense adverse', speed: 'Vitesse adverse' },
};

const USE_WORDS = { en, fr };
const UNHURT = { hp: 1, maxHp: 1 };

/** The pack's own words for an item, after its figures if it has any: those are what a choice rests on. */
export function describeItem(item: Item, voice: Voice): string {
  if (!item.about) return describeUse(item, voice);
  const about = inLanguage(item.about, voice.language);
  return 'amount' in item.use || 'chance' in item.use ? `${describeUse(item, voice)} ${about}` : about;
}

export function describeUse({ use }: Item, voice: Voice): string {
  const words = USE_WORDS[voice.language];
  if (use.type === 'heal' || use.type === 'revive') return words[use.type](words.hp(use.amount));
  if (use.type === 'ball') return words.ball(words.percent(catchChance(use.chance, UNHURT)));
  if (use.type === 'cure') return use.status ? words.cure(statusName(use.status, voice)) : words.cureAll;
  return words[use.type];
}

export function describeMove(move: Move, voice: Voice): string {
  const words = USE_WORDS[voice.language];
  const accuracy = hitChance(move, voice.content.rules);
  return sentences(
    ...move.effects.map((effect) => describeEffect(effect, voice)),
    accuracy < 100 && words.accuracy(words.percent(accuracy)),
  );
}

function describeEffect(effect: MoveEffect, voice: Voice): string {
  const words = USE_WORDS[voice.language];
  const { stats, turns, pair } = MENU_WORDS[voice.language];
  switch (effect.type) {
    case 'rangeDamage':
      return words.range(effect.min, effect.max);
    case 'powerDamage':
      return words.power(effect.power);
    case 'status': {
      const chance = effect.chance < 100 ? ` (${words.percent(effect.chance)})` : '';
      return pair(statusName(effect.status, voice), `${turns(effect.turns)}${chance}`);
    }
    case 'stat': {
      const { value, percent } = effect.by;
      const stat = (effect.target === 'foe' ? words.foeStats : stats)[effect.stat];
      return `${stat}\u00a0${value > 0 ? '+' : ''}${percent ? words.percent(value) : value}`;
    }
    case 'heal':
      return words.healsSelf(words.hp(effect.amount));
  }
}
