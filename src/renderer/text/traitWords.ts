import type { Translated } from '../../model/content/Text';
import type { TraitKind } from '../../model/content/Trait';

// A trait's name may be a plural, so in neither language is it the subject of a verb. It comes before a colon.
const en = {
  kinds: {
    ability: 'Ability',
    item: 'Held item',
    status: 'Status',
    weather: 'Weather',
  } satisfies Record<TraitKind, string>,
  upAgainst: 'Up against',
  untold: 'Its effect is a mystery.',
  harder: 'a harder hit!',
  softer: 'a softer hit.',
  goesFirst: (name: string) => `${name} goes first!`,
  goesLast: (name: string) => `${name} goes last.`,
  cannotAttack: (name: string) => `${name} cannot attack!`,
  guards: {
    type: (name: string, type: string) => `${name} is safe from ${type} moves.`,
    status: (name: string, status: string) => `${name} is safe from ${status}.`,
    weather: (name: string, weather: string) => `${name} is sheltered from ${weather}.`,
    statDrop: (name: string) => `${name} keeps its stats.`,
    recoil: (name: string) => `${name} feels no recoil.`,
    knockout: (name: string) => `${name} hangs on!`,
  },
  itemGone: (name: string) => `${name} has used it up.`,
  abilitySpent: (name: string) => `${name} cannot use it again in this duel.`,
  chainStopped: (most: number) => `the chain stops here, after ${most} answers.`,
  weatherTurns: (weather: string) => `The weather turns to ${weather}.`,
  callsUp: (name: string, weather: string) => `${name} calls up ${weather}.`,
  weatherEnds: (weather: string) => `The weather changes: no more ${weather}.`,
  boonGiven: (name: string, status: string, turns: string) => `${name} enjoys ${status} (${turns}).`,
  boonEnded: (name: string, status: string) => `${name} no longer enjoys ${status}.`,
};

const fr: typeof en = {
  kinds: { ability: 'Talent', item: 'Objet tenu', status: 'Statut', weather: 'Météo' },
  upAgainst: 'En face',
  untold: 'Son effet est un mystère.',
  harder: 'coup renforcé !',
  softer: 'coup amorti.',
  goesFirst: (name) => `${name} prend les devants !`,
  goesLast: (name) => `${name} se laisse devancer.`,
  cannotAttack: (name) => `${name} ne peut pas attaquer !`,
  guards: {
    type: (name, type) => `${name} ne craint pas le type ${type}.`,
    status: (name, status) => `${name} ne craint pas l’effet ${status}.`,
    weather: (name, weather) => `${name} est à l’abri de l’effet ${weather}.`,
    statDrop: (name) => `${name} ne faiblit pas.`,
    recoil: (name) => `${name} ne sent pas le contrecoup.`,
    knockout: (name) => `${name} tient bon !`,
  },
  itemGone: (name) => `${name} a consommé cet objet.`,
  abilitySpent: (name) => `${name} ne s’en servira plus dans ce duel.`,
  chainStopped: (most) => `la chaîne s’arrête là, après ${most} réponses.`,
  weatherTurns: (weather) => `Le temps change : ${weather}.`,
  callsUp: (name, weather) => `${name} déclenche l’effet ${weather}.`,
  weatherEnds: (weather) => `Le temps change : fin de l’effet ${weather}.`,
  boonGiven: (name, status, turns) => `${name} profite de l’effet ${status} (${turns}).`,
  boonEnded: (name, status) => `${name} ne profite plus de l’effet ${status}.`,
};

export const TRAIT_WORDS: Translated<typeof en> = { en, fr };
