import type { Stat } from '../../model/content/tables';
import type { Translated } from '../../model/content/Text';
import { counted } from './counting';

/** A creature's name and, in French, the same with its articles where they are known. */
export interface Mention {
  readonly name: string;
  readonly definite?: string;
  readonly indefinite?: string;
  /** The player's creature has the same name. */
  readonly hasNamesake: boolean;
}

/** With no article, French takes the name as a proper one, and qualifies it only to tell two apart. */
function qualified(adjective: string): (foe: Mention) => string {
  return ({ name, definite, hasNamesake }) => {
    if (definite) return `${definite} ${adjective}`;
    return hasNamesake ? `${name} (${adjective})` : name;
  };
}

const en = {
  wild: ({ name }: Mention) => `Wild ${name}`,
  foe: ({ name }: Mention) => `Foe ${name}`,
  challenges: (trainer: string) => `${trainer} challenges you!`,
  rustles: 'Something is stirring…',
  arenaOpens: 'Let the duel begin!',
  appears: ({ name }: Mention) => `A wild ${name} appears!`,
  entersArena: (name: string) => `${name} enters the arena!`,
  sendsOut: (trainer: string, name: string) => `${trainer} sends out ${name}!`,
  go: (name: string) => `Go, ${name}!`,
  comeBack: (name: string) => `${name}, come back!`,
  callsBack: (trainer: string, name: string) => `${trainer} calls ${name} back.`,
  turn: (turn: number) => `Turn ${turn}`,
  uses: (name: string, move: string) => `${name} uses ${move}!`,
  usesItem: (person: string, item: string, name: string) => `${person} uses ${item} on ${name}.`,
  youUse: (item: string, name: string) => `You use ${item} on ${name}.`,
  misses: 'It misses!',
  waits: (name: string) => `${name} waits.`,
  blocked: (name: string, status: string) => `${status} stops ${name} from attacking!`,
  critical: 'Critical hit!',
  strong: 'Very effective!',
  weak: 'Not very effective…',
  immune: (name: string) => `It has no effect on ${name}.`,
  loses: (name: string, hp: number) => `${name} loses ${hp} HP.`,
  suffers: (name: string, status: string, hp: number) => `${name} loses ${hp} HP to ${status}.`,
  tires: (name: string, hp: number) => `The duel drags on: ${name} loses ${hp} HP.`,
  regains: (name: string, hp: number) => `${name} regains ${hp} HP.`,
  regainsNothing: (name: string) => `${name} regains no HP.`,
  stats: { attack: 'attack', defence: 'defence', speed: 'speed' } satisfies Record<Stat, string>,
  statRises: (name: string, stat: string, by: number) => `${name}’s ${stat} rises by ${by}.`,
  statFalls: (name: string, stat: string, by: number) => `${name}’s ${stat} falls by ${by}.`,
  statAtTop: (name: string, stat: string) => `${name}’s ${stat} can go no higher.`,
  statAtBottom: (name: string, stat: string) => `${name}’s ${stat} can go no lower.`,
  statusGiven: (name: string, status: string, turns: string) => `${name} is hit by ${status} (${turns}).`,
  statusFailed: (name: string, status: string) => `${name} resists ${status}.`,
  statusEnded: (name: string, status: string) => `${name} recovers from ${status}.`,
  throws: (item: string) => `You throw the ${item}!`,
  caught: ({ name }: Mention) => `You caught ${name}!`,
  breaksFree: ({ name }: Mention) => `${name} breaks free!`,
  faints: (name: string) => `${name} faints!`,
  won: 'You win the duel!',
  beat: (trainer: string) => `You beat ${trainer}!`,
  prize: (coins: number): string => (coins === 1 ? 'You get 1 coin.' : `You get ${coins} coins.`),
  lost: 'You lose the duel…',
  fled: 'You get away.',
  joins: (name: string) => `${name} is one of yours now!`,
  gainsExperience: (name: string, points: number) =>
    `${name} gains ${points} experience ${points === 1 ? 'point' : 'points'}.`,
  levelsUp: (name: string, level: number) => `${name} reaches level ${level}!`,
  learns: (name: string, move: string) => `${name} learns ${move}!`,
  swapsMove: (name: string, old: string, move: string) => `${name} forgets ${old} and learns ${move}!`,
  wantsMove: (name: string, move: string) => `${name} can learn ${move} in place of another move.`,
  declinesMove: (name: string, move: string) => `${name} does not learn ${move}.`,
  changing: (name: string) => `Oh! Something is happening to ${name}…`,
  evolves: (from: string, into: string) => `${from} evolves into ${into}!`,
  prompt: (name: string) => `What will ${name} do?`,
  recap: {
    missed: 'missed',
    noEffect: 'no effect',
    damage: (hp: number) => `${hp} damage`,
    inflicts: (status: string) => `inflicts ${status}`,
    shifts: (name: string, change: string) => `${name}’s ${change}`,
    knocksOut: (name: string) => `knocks out ${name}`,
    replaces: (name: string, other: string) => `${name} replaces ${other}`,
  },
  sums: {
    roll: (min: number, max: number, roll: number) => `Drawn from ${min} to ${max}: ${roll}`,
    inputs: { power: 'power', attack: 'attack', defence: 'defence', level: 'level' },
    decimalMark: '.',
    type: 'type',
    sameType: 'same type',
    easy: 'easy mode',
    critical: 'critical',
    status: 'status',
    total: (hp: number) => `Damage: ${hp} HP`,
    rounded: (hp: number) => `Rounded: ${hp} HP`,
    held: (hp: number) => `Kept within bounds: ${hp} HP`,
  },
};

// Names and statuses come from packs, so no French word may agree with them or elide before them.
// Items come with their article.
const fr: typeof en = {
  wild: qualified('sauvage'),
  foe: qualified('adverse'),
  challenges: (trainer) => `${trainer} te défie !`,
  rustles: 'Quelque chose approche…',
  arenaOpens: 'Que le duel commence !',
  appears: ({ name, indefinite }) =>
    indefinite ? `${indefinite} sauvage surgit !` : `Une créature sauvage surgit : ${name} !`,
  entersArena: (name) => `${name} entre dans l’arène !`,
  sendsOut: (trainer, name) => `${trainer} envoie ${name} !`,
  go: (name) => `En avant, ${name} !`,
  comeBack: (name) => `${name}, reviens !`,
  callsBack: (trainer, name) => `${trainer} rappelle ${name}.`,
  turn: (turn) => `Tour ${turn}`,
  uses: (name, move) => `${name} utilise ${move} !`,
  usesItem: (person, item, name) => `${person} utilise ${item} sur ${name}.`,
  youUse: (item, name) => `Tu utilises ${item} sur ${name}.`,
  misses: 'Raté !',
  waits: (name) => `${name} attend.`,
  blocked: (name, status) => `${status} : ${name} ne peut pas attaquer !`,
  critical: 'Coup critique !',
  strong: 'Très efficace !',
  weak: 'Peu efficace…',
  immune: (name) => `Aucun effet sur ${name}.`,
  loses: (name, hp) => `${name} perd ${hp} PV.`,
  suffers: (name, status, hp) => `${status} : ${name} perd ${hp} PV.`,
  tires: (name, hp) => `Le duel s’éternise : ${name} perd ${hp} PV.`,
  regains: (name, hp) => `${name} récupère ${hp} PV.`,
  regainsNothing: (name) => `${name} ne récupère aucun PV.`,
  stats: { attack: 'attaque', defence: 'défense', speed: 'vitesse' },
  statRises: (name, stat, by) => `${name} gagne ${by} en ${stat}.`,
  statFalls: (name, stat, by) => `${name} perd ${by} en ${stat}.`,
  statAtTop: (name, stat) => `${name} ne peut plus gagner en ${stat}.`,
  statAtBottom: (name, stat) => `${name} ne peut plus perdre en ${stat}.`,
  statusGiven: (name, status, turns) => `${name} subit l’effet ${status} (${turns}).`,
  statusFailed: (name, status) => `${name} résiste à l’effet ${status}.`,
  statusEnded: (name, status) => `${name} ne subit plus l’effet ${status}.`,
  throws: (item) => `Tu lances ${item} !`,
  caught: ({ name, indefinite }) => `Tu as attrapé ${indefinite ?? name} !`,
  breaksFree: ({ name, definite }) => `${definite ?? name} se libère !`,
  faints: (name) => `${name} est K.-O. !`,
  won: 'Tu remportes le duel !',
  beat: (trainer) => `Tu as battu ${trainer} !`,
  prize: (coins) => `Tu gagnes ${coins} ${coins > 1 ? 'pièces' : 'pièce'}.`,
  lost: 'Tu perds le duel…',
  fled: 'Tu prends la fuite.',
  joins: (name) => `${name} fait maintenant partie des tiens !`,
  gainsExperience: (name, points) =>
    `${name} gagne ${points} ${points > 1 ? 'points' : 'point'} d’expérience.`,
  levelsUp: (name, level) => `${name} monte au niveau ${level} !`,
  learns: (name, move) => `${name} apprend ${move} !`,
  swapsMove: (name, old, move) => `${name} oublie ${old} et apprend ${move} !`,
  wantsMove: (name, move) => `${name} peut apprendre ${move} à la place d’une autre attaque.`,
  declinesMove: (name, move) => `${name} n’apprend pas ${move}.`,
  changing: (name) => `Oh ! Il arrive quelque chose à ${name}…`,
  evolves: (from, into) => `${from} évolue en ${into} !`,
  prompt: (name) => `Que doit faire ${name} ?`,
  recap: {
    missed: 'raté',
    noEffect: 'aucun effet',
    damage: counted('fr', 'dégât'),
    inflicts: (status) => `inflige l’effet ${status}`,
    shifts: (name, change) => `${change} pour ${name}`,
    knocksOut: (name) => `met ${name} K.-O.`,
    replaces: (name, other) => `${name} remplace ${other}`,
  },
  sums: {
    roll: (min, max, roll) => `Tirage de ${min} à ${max} : ${roll}`,
    inputs: { power: 'puissance', attack: 'attaque', defence: 'défense', level: 'niveau' },
    decimalMark: ',',
    type: 'type',
    sameType: 'même type',
    easy: 'mode facile',
    critical: 'critique',
    status: 'statut',
    total: (hp) => `Dégâts : ${hp} PV`,
    rounded: (hp) => `Arrondi : ${hp} PV`,
    held: (hp) => `Ramené dans les limites : ${hp} PV`,
  },
};

export const DUEL_WORDS: Translated<typeof en> = { en, fr };
