import type { Amount, Blow, MoveEffect, Item, Move, Stat } from '../../model/content/tables';
import { inLanguage } from '../../model/content/Text';
import { catchRateOf } from '../../model/creature/levels';
import { hitChance } from '../../model/duel/moves';
import { catchChance } from '../../model/duel/turns';
import { counted, decimal, SENTENCE_END, sentences } from './counting';
import { MENU_WORDS } from './menuWords';
import { STAT_NAMES } from './stats';
import { statusName, withTurns } from './traits';
import { TRAIT_WORDS } from './traitWords';
import type { Voice } from './Voice';

const en = {
  percent: (value: number) => `${decimal('en', value)}%`,
  hp: ({ value, percent }: Amount) => (percent ? `${decimal('en', value)}% of its HP` : `${value} HP`),
  heal: (hp: string) => `Restores ${hp}.`,
  revive: (hp: string) => `Revives with ${hp}.`,
  ball: (share: string) => `Catches ${share} of the time at full HP.`,
  ballUsually: (share: string) => `Catches most creatures ${share} of the time at full HP.`,
  cure: (status: string) => `Cures: ${status}.`,
  cureAll: 'Cures any status.',
  refill: 'Recharges all of a creature’s moves.',
  hold: 'For a creature to hold.',
  evolve: 'Makes certain creatures evolve.',
  teach: (move: string) => `Teaches ${move}.`,
  repel: (steps: number) => `Keeps wild creatures away for ${counted('en', 'step')(steps)}.`,
  key: 'It will come in useful.',
  badge: 'The proof of a great win.',
  treasure: 'A shop would pay well for it.',
  range: (min: number, max: number) =>
    min === max ? `Deals ${min} damage` : `Deals ${min} to ${max} damage`,
  power: (power: number) => `Power ${power}`,
  specialPower: (power: number) => `Special power ${power}`,
  hits: (min: number, max: number) => (min === max ? counted('en', 'hit')(min) : `${min} to ${max} hits`),
  recoil: (share: string) => `Recoil: ${share} of the damage`,
  drain: (share: string) => `Regains ${share} of the damage`,
  onItself: (status: string) => `${status} for itself`,
  priority: 'Priority',
  accuracy: (share: string) => `Accuracy ${share}`,
  healsSelf: (hp: string) => `Restores ${hp}`,
  foeStats: {
    attack: 'Foe’s attack',
    defence: 'Foe’s defence',
    speed: 'Foe’s speed',
    specialAttack: 'Foe’s special attack',
    specialDefence: 'Foe’s special defence',
  } satisfies Record<Stat, string>,
};

const fr: typeof en = {
  percent: (value) => `${decimal('fr', value)} %`,
  hp: ({ value, percent }) => (percent ? `${decimal('fr', value)} % de ses PV` : `${value} PV`),
  heal: (hp) => `Rend ${hp}.`,
  revive: (hp) => `Ranime avec ${hp}.`,
  ball: (share) => `Capture à ${share} si les PV sont pleins.`,
  ballUsually: (share) => `Capture en général à ${share} si les PV sont pleins.`,
  cure: (status) => `Soigne : ${status}.`,
  cureAll: 'Soigne tous les statuts.',
  refill: 'Recharge toutes les attaques d’une créature.',
  hold: 'À faire tenir à une créature.',
  evolve: 'Fait évoluer certaines créatures.',
  teach: (move) => `Enseigne ${move}.`,
  repel: (steps) => `Éloigne les créatures sauvages pendant ${steps}\u00a0pas.`,
  key: 'Cela te servira un jour.',
  badge: 'La preuve d’une grande victoire.',
  treasure: 'Une boutique en donnerait un bon prix.',
  range: (min, max) => (min === max ? `Ôte ${min} PV` : `Ôte de ${min} à ${max} PV`),
  power: (power) => `Puissance ${power}`,
  specialPower: (power) => `Puissance spéciale ${power}`,
  hits: (min, max) => (min === max ? counted('fr', 'coup')(min) : `De ${min} à ${max} coups`),
  recoil: (share) => `Contrecoup : ${share} des dégâts`,
  drain: (share) => `Récupère ${share} des dégâts`,
  onItself: (status) => `${status} sur soi`,
  priority: 'Priorité',
  accuracy: (share) => `Précision ${share}`,
  healsSelf: (hp) => `Récupère ${hp}`,
  foeStats: {
    attack: 'Attaque adverse',
    defence: 'Défense adverse',
    speed: 'Vitesse adverse',
    specialAttack: 'Attaque spéciale adverse',
    specialDefence: 'Défense spéciale adverse',
  },
};

const USE_WORDS = { en, fr };
const FIGURED_USES: ReadonlySet<Item['use']['type']> = new Set([
  'heal',
  'revive',
  'ball',
  'hold',
  'teach',
  'repel',
]);
const UNHURT = { hp: 1, maxHp: 1 };

/** The pack's own words for an item, after its figures if it has any: those are what a choice rests on. */
export function describeItem(item: Item, voice: Voice): string {
  const use = describeUse(item, voice);
  if (!item.about) return use;
  const about = inLanguage(item.about, voice.language);
  if (!FIGURED_USES.has(item.use.type)) return about;
  // The pack may have said the same, if with other spaces.
  const told = use.replace(/\s/g, ' ');
  return [
    use,
    ...about.split(SENTENCE_END).filter((sentence) => !told.includes(sentence.replace(/\s/g, ' '))),
  ].join(' ');
}

export function describeUse({ use }: Item, voice: Voice): string {
  const { content, language } = voice;
  const words = USE_WORDS[language];
  switch (use.type) {
    case 'heal':
    case 'revive':
      return words[use.type](words.hp(use.amount));
    case 'ball':
      return describeBall(use.chance, voice);
    case 'cure':
      return use.status ? words.cure(statusName(use.status, voice)) : words.cureAll;
    case 'hold':
      return sentences(words.hold, inLanguage(content.traits.get(use.trait)?.about ?? '', language));
    case 'teach':
      return sentences(
        words.teach(inLanguage(use.move.name, language)),
        describeMove({ ...use.move, about: undefined }, voice),
      );
    case 'repel':
      return words.repel(use.steps);
    default:
      return words[use.type];
  }
}

/** Before a wild creature, the chance is that of its species. */
function describeBall(chance: number, { content, language, scene }: Voice): string {
  const words = USE_WORDS[language];
  const wild = scene?.kind === 'duel' && scene.against === 'wild' ? scene.foe.creature : undefined;
  const odds = catchChance(chance, UNHURT, wild && catchRateOf(wild, content));
  const varies = !wild && [...content.species.values()].some(({ catchRate = 100 }) => catchRate !== 100);
  return (varies ? words.ballUsually : words.ball)(words.percent(Number(odds.toFixed(2))));
}

export function describeMove(move: Move, voice: Voice): string {
  const words = USE_WORDS[voice.language];
  const accuracy = hitChance(move, voice.content.rules);
  return sentences(
    ...move.effects.map((effect) => describeEffect(effect, move, voice)),
    move.priority ? `${words.priority}\u00a0${move.priority > 0 ? '+' : ''}${move.priority}` : undefined,
    accuracy < 100 && words.accuracy(words.percent(accuracy)),
    move.about && inLanguage(move.about, voice.language),
  );
}

function describeEffect(effect: MoveEffect, { statChance = 100 }: Move, voice: Voice): string {
  const { language } = voice;
  const words = USE_WORDS[language];
  const { turns, pair } = MENU_WORDS[language];
  const odds = (chance: number): string => (chance < 100 ? ` (${words.percent(chance)})` : '');
  switch (effect.type) {
    case 'rangeDamage':
    case 'powerDamage':
      return describeBlow(effect, voice);
    case 'status': {
      const status = statusName(effect.status, voice);
      return pair(effect.target ? words.onItself(status) : status, turns(effect.turns) + odds(effect.chance));
    }
    case 'stat': {
      const { value, percent } = effect.by;
      const stat = (effect.target === 'foe' ? words.foeStats : STAT_NAMES[language])[effect.stat];
      return `${stat}\u00a0${value > 0 ? '+' : ''}${percent ? words.percent(value) : value}${odds(statChance)}`;
    }
    case 'heal':
      return words.healsSelf(words.hp(effect.amount));
    case 'weather':
      return pair(
        TRAIT_WORDS[language].kinds.weather,
        withTurns(statusName(effect.weather, voice), effect.turns, voice),
      );
  }
}

function describeBlow(blow: Blow, { language }: Voice): string {
  const words = USE_WORDS[language];
  const { hits, recoil, drain } = blow;
  return sentences(
    blow.type === 'rangeDamage'
      ? words.range(blow.min, blow.max)
      : (blow.isSpecial ? words.specialPower : words.power)(blow.power),
    hits && words.hits(hits.min, hits.max),
    recoil ? words.recoil(words.percent(recoil)) : undefined,
    drain ? words.drain(words.percent(drain)) : undefined,
  );
}
