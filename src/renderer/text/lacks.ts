import type { Lack, Need } from '../../model/analysis/lacks';
import { inLanguage, type Language } from '../../model/content/Text';

type Creatures = Extract<Need, { type: 'inTeam' | 'caught' }>;

const en = {
  subjects: {
    door: 'The door',
    person: 'The person',
    object: 'The object',
    item: 'The item',
    trigger: 'The trigger',
    terrain: 'The terrain',
    arrival: 'The arrival',
    wild: 'The wild list',
  },
  named: (name: string): string => `"${name}"`,
  at: (x: number, y: number): string => `at ${x} ${y}`,
  beside: (x: number, y: number): string => `beside ${x} ${y}`,
  on: (map: string): string => `on "${map}"`,
  effects: { opens: 'needs', branches: 'needs', appears: 'only comes with', leaves: 'only goes with' },
  and: ' and ',
  or: ', or ',
  flag: (name: string, off: boolean): string => `the flag "${name}"${off ? ' off' : ''}`,
  beaten: (name: string, not: boolean): string => (not ? `${name} unbeaten` : `a win against ${name}`),
  without: (what: string): string => `no ${what}`,
  fewer: (what: string): string => `less than ${what}`,
  coins: (amount: number): string => `${amount} coins`,
  catalogue: (count: number): string => `${count} species caught`,
  held: (what: string, has: number): string => `${what} (the bot has ${has})`,
  counter: (name: string, has: number, goal: number, down: boolean): string =>
    `"${name}" at ${goal} or ${down ? 'less' : 'more'} (it is ${has})`,
  inTeam: (who: string): string => `${who} in the team`,
  caught: (who: string): string => `${who} caught`,
  level: (level: number): string => ` of level ${level}`,
  beyondReach: (name: string): string => ` (no ${name} can be had)`,
  noBall: (): string => ' (the bot has no ball left)',
  company: (name: string): string => `a creature that can fight besides ${name}`,
};

const fr: typeof en = {
  subjects: {
    door: 'La porte',
    person: 'Le personnage',
    object: 'L’objet',
    item: 'L’objet à ramasser',
    trigger: 'Le déclencheur',
    terrain: 'Le terrain',
    arrival: 'L’arrivée',
    wild: 'La liste sauvage',
  },
  named: (name) => `« ${name} »`,
  at: (x, y) => `en ${x} ${y}`,
  beside: (x, y) => `à côté de ${x} ${y}`,
  on: (map) => `sur « ${map} »`,
  effects: { opens: 'demande', branches: 'demande', appears: 'ne vient qu’avec', leaves: 'ne part qu’avec' },
  and: ' et ',
  or: ', ou ',
  flag: (name, off) => `le drapeau « ${name} »${off ? ' baissé' : ''}`,
  beaten: (name, not) => `${not ? 'aucune' : 'une'} victoire contre ${name}`,
  without: (what) => `l’absence de ${what}`,
  fewer: (what) => `moins que ${what}`,
  coins: (amount) => `${amount} pièces`,
  catalogue: (count) => `${count} espèces capturées`,
  held: (what, has) => `${what} (le robot en a ${has})`,
  counter: (name, has, goal, down) => `« ${name} » à ${goal} au ${down ? 'plus' : 'moins'} (il vaut ${has})`,
  inTeam: (who) => `${who} dans l’équipe`,
  caught: (who) => `la capture de ${who}`,
  level: (level) => ` de niveau ${level}`,
  beyondReach: (name) => ` (impossible d’obtenir ${name})`,
  noBall: () => ' (le robot n’a plus de balle)',
  company: (name) => `une créature en état de se battre en plus de ${name}`,
};

function describeCreatures(
  { type, level, count, negated, hindrance }: Creatures,
  name: string,
  words: typeof en,
): string {
  const who = words[type](`${name}${count > 1 ? ` x${count}` : ''}${level > 1 ? words.level(level) : ''}`);
  return negated ? words.without(who) : who + (hindrance ? words[hindrance](name) : '');
}

function describeNeed(need: Need, language: Language): string {
  const words = { en, fr }[language];
  const name = 'name' in need ? inLanguage(need.name, language) : '';
  const amount = (what: string, has: number): string =>
    words.held(need.negated ? words.fewer(what) : what, has);
  switch (need.type) {
    case 'flag':
    case 'beaten':
      return words[need.type](name, need.negated);
    case 'item':
      if (need.least > 1) return amount(`${name} x${need.least}`, need.has);
      return need.negated ? words.without(name) : name;
    case 'counter':
      return words.counter(name, need.has, need.least - Number(need.negated), need.negated);
    case 'money':
      return amount(words.coins(need.least), need.has);
    case 'catalogue':
      return amount(words.catalogue(need.least), need.has);
    case 'inTeam':
    case 'caught':
      return describeCreatures(need, name, words);
    case 'company':
      return words.company(name);
  }
}

export function describeLack({ what, name, spot, effect, ways }: Lack, language: Language): string {
  const words = { en, fr }[language];
  const cell = what === 'terrain' ? words.beside(spot.x, spot.y) : words.at(spot.x, spot.y);
  const needs = ways.map((way) => way.map((need) => describeNeed(need, language)).join(words.and));
  const parts = [
    words.subjects[what],
    ...(name === undefined ? [] : [words.named(inLanguage(name, language))]),
    ...(what === 'arrival' || what === 'wild' ? [] : [cell]),
    words.on(spot.map),
    words.effects[effect],
    needs.join(words.or),
  ];
  return `${parts.join(' ')}.`;
}
