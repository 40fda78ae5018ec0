import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createCreature } from '../../src/model/creature/createCreature';
import { Duel } from '../../src/model/duel/Duel';
import type { GameEvent } from '../../src/model/events';
import { game } from '../model/pack/sections/game';
import { shippedPack } from '../support/packs';
import { scriptedRolls } from '../support/rolls';

const TITLES = readFileSync('data/base/traits.txt', 'utf8').match(/(?<=^\[).*(?=\]$)/gm)!;
const { content: adventure } = await shippedPack('aventure');
const idOf = (title: string) => title.toLowerCase();

const moves = [...adventure.species.values()].flatMap(({ learns }) => learns.map(({ move }) => move));
const effects = [...moves, ...[...adventure.traits.values()].flatMap(({ reactions }) => reactions)].flatMap(
  ({ effects }) => effects,
);
const USED = {
  ability: [...adventure.species.values()].map(({ ability }) => ability),
  item: [...adventure.items.values()].flatMap(({ use }) => (use.type === 'hold' ? [use.trait] : [])),
  weather: effects.flatMap((effect) => (effect.type === 'weather' ? [effect.weather] : [])),
  status: effects.flatMap((effect) => (effect.type === 'status' ? [effect.status] : [])),
};
const kindOf = (title: string) => Object.keys(USED).find((kind) => USED[kind].includes(idOf(title)));

/** Each is of type Normal and power 20, unless it says otherwise. */
const BLOWS = {
  Hit: '',
  Beam: 'special = yes',
  Rash: 'recoil = 50 %',
  Growl: 'foe attack = -50 %',
  Daze: 'status = Confusion',
  Hush: 'status = Sleep',
  Taint: 'status = Poison',
  ...Object.fromEntries(
    ['Fire', 'Water', 'Ice', 'Rock', 'Flying', 'Fighting'].map((type) => [type, `type = ${type}`]),
  ),
  ...Object.fromEntries([25, 45, 50, 200].map((power) => [`Hit${power}`, `power = ${power}`])),
};
const moveOf = ([title, line]: [string, string]) =>
  [
    `[${title}]`,
    line,
    ...['type = Normal', 'power = 20'].filter((usual) => !line.startsWith(usual.slice(0, 5))),
  ].join('\n');

/** At level 50, a creature has 100 HP and 100 in each stat. So a plain hit takes its power, and 1% is 1 point. */
const speciesOf = (title: string, keys = '') =>
  `[${title}]\ntypes = Normal\nhp = 40\nattack = 95\ndefence = 95\nspeed = 95\nmoves = Hit\n${keys}\n`;
const content = game({
  'pack.txt':
    '[pack]\nbase = base\n[start]\nat = here X\n[rules]\nspeed order = yes\ndamage = power * attack / defence',
  'moves.txt': Object.entries(BLOWS).map(moveOf).join('\n'),
  'species.txt': [speciesOf('Plain'), ...TITLES.map((one) => speciesOf(one, `ability = ${one}`))].join(''),
  'items.txt': TITLES.map((title) => `[${title}]\nuse = hold\ntrait = ${title}\n`).join(''),
});

interface Setup {
  /** What differs from the plain creature. */
  readonly own?: object;
  readonly foe?: object;
  /** The foe's move, if it is not `Hit`. Given two, it draws one: otherwise it would avoid an immunity. */
  readonly against?: string;
  readonly weather?: string;
  readonly rolls?: number[];
}

const signed = (value: number) => (value > 0 ? `+${value}` : value);

function wordsFor(event: GameEvent): string | undefined {
  const who = 'side' in event && event.side === 'player' ? 'own' : 'foe';
  if (event.type === 'damaged') return `${who} -${event.amount}`;
  if (event.type === 'healed') return `${who} +${event.amount}`;
  if (event.type === 'statChanged') return `${who} ${event.stat} ${signed(event.by)}`;
  if (event.type === 'statusGiven') return `${who} ${event.status} ${event.turns}`;
  if (event.type === 'weatherStarted' && event.turns) return `${event.weather} ${event.turns}`;
  return undefined;
}

/** The player's first creature bears the trait as the adventure does. Tells its entrance, then each turn after a `|`. */
function story(title: string, plays: string, { own, foe, against = 'Hit', weather, rolls = [] }: Setup) {
  const [id, kind] = [idOf(title), kindOf(title)];
  const turns = plays.split(' ');
  const creature = (species: string, known: string[]) => ({
    ...createCreature({ species, name: species, level: 50 }, content),
    moves: known.map((one) => ({ move: content.moves.get(idOf(one === 'switch' ? 'Hit' : one))! })),
  });
  const bearer = {
    ...creature(kind === 'ability' ? id : 'plain', turns),
    held: kind === 'item' ? content.items.get(id) : undefined,
    status: kind === 'status' ? { id, turns: 5 } : undefined,
    ...own,
  };
  const random = scriptedRolls();
  random.add(...rolls);
  const told: string[][] = [[]];
  const duel = new Duel(
    { content, random, emit: (event) => told.at(-1)!.push(...[wordsFor(event) ?? []].flat()) },
    {
      ...{ against: 'trainer', setting: 'meadow', heroName: '', prize: 0 },
      level: against.includes(' ') ? 'random' : 'greedy',
      givesExperience: false,
      weather: kind === 'weather' ? id : weather,
      player: { team: [bearer, creature('plain', turns)], bag: [] },
      foe: {
        team: [{ ...creature('plain', against.split(' ')), ...foe }, creature('plain', ['Hit'])],
        bag: [],
      },
    },
  );
  duel.enter();
  turns.forEach((play, move) => {
    told.push([]);
    duel.nextState(play === 'switch' ? { type: 'switch', creature: 1 } : { type: 'attack', move });
  });
  return told
    .map((words) => words.join(', '))
    .join(' | ')
    .replace(/^ \| /, '');
}

const hp = (value: number) => ({ own: { hp: value } });
const FASTER = { foe: { speed: 140 } };

// prettier-ignore
const DUELS: [trait: string, plays: string, setup: Setup, story: string][] = [
  ['Kindling', 'Fire Fire', hp(33), 'foe -20, own -20 | foe -30, own -20'],
  ['Break-in', 'Hit Hit', {}, 'foe -28, own -20 | foe -20, own -20'],
  // A burn takes 3 HP a turn, and a quarter off the damage dealt.
  ['Caramel', 'Fire Fire Hit', { rolls: [31, 30] }, 'foe -20, own -20 | foe -20, foe brulure 3, foe -3, own -15 | foe -24, foe -3, own -15'],
  ['Storm chaser', 'Beam Hit', { weather: 'rain' }, 'foe -28, own -20 | foe -20, own -20'],
  ['Storm chaser', 'Beam', { weather: 'high wind' }, 'foe -28, own -20'],
  ['Storm chaser', 'Beam', {}, 'foe -20, own -20'],
  ['Hard to pick', 'Hit Hit', { ...hp(51), against: 'Hit200' }, 'foe -20, own -50 | foe -20, own -200'],
  ['Who goes there', 'Hit Hit', {}, 'foe -20, own -12 | foe -20, own -20'],
  ['Saw it coming', 'Hit Hit', { against: 'Fighting' }, 'foe -20, own -10 | foe -20, own -40'],
  ['Sea legs', 'Hit', { weather: 'rain' }, 'foe -20, own -15'],
  ['Sea legs', 'Hit', {}, 'foe -20, own -20'],
  ['Fine lace', 'Hit', {}, 'foe -20, own -25'],
  // 20 / 1.6 = 12.5
  ['Fine lace', 'Hit', { against: 'Beam' }, 'foe -20, own -13'],
  ['Paddler', 'Hit', { ...hp(50), against: 'Water Hit', rolls: [0] }, 'foe -20, own +20'],
  ['One more stone', 'Hit', { against: 'Rock Hit', rolls: [0] }, 'foe -20, own defence +30'],
  ['Thick skull', 'Rash', { against: 'Daze' }, 'foe -20, own -20'],
  ['Here to stay', 'Hit Hit', { ...FASTER, against: 'Growl' }, 'own -20, own attack -50, foe -10 | own -17, foe -10'],
  ['Dawn chorus', 'Hit Hit', { ...FASTER, against: 'Hush' }, 'foe -20, own -20 | own -20, foe -20'],
  ['No hurry', 'Hit', {}, 'own -16, foe -20'],
  ["Sailor's knot", 'Hit', {}, 'foe -20, foe speed -20, own -20'],
  ['Light fingers', 'Hit', hp(50), 'foe -20, foe -4, own +4, own -20'],
  ['Two scoops', 'Water Hit', {}, 'foe -20, foe -12, own -20 | foe -20, own -20'],
  ['Spadework', 'Hit Beam', {}, 'foe -20, foe defence -8, own -20 | foe -20, own -20'],
  ['Eureka', 'Hit Hit', { rolls: [31, 30] }, 'foe -20, own -20 | foe -20, own specialAttack +30, own -20'],
  // Fighting is strong against Normal.
  ['Repartee', 'Hit', {}, 'foe -20, own -20, foe -24'],
  ['Repartee', 'Hit', { against: 'Beam' }, 'foe -20, own -20'],
  ['Darning', 'Hit', {}, 'foe -20, own -20, own defence +10, own specialDefence +10'],
  ['Tantrum', 'Hit', { against: 'Taint' }, 'foe -20, own -20, own poison 3, own attack +30, own specialAttack +30'],
  ['Sprouting', 'Hit25 Hit25', {}, 'own attack +8, foe -27, own -20 | own attack +8, foe -29, own -20'],
  ['Rumbling tum', 'Hit', { against: 'Hit25' }, 'foe attack -8, foe -20, own -23'],
  ['Seed stash', 'Hit Hit Hit', hp(50), 'foe -20, own -20 | own +25, foe -20, own -20 | foe -20, own -20'],
  ['Home cooking', 'Taint Hit', { against: 'Taint' }, 'foe -20, foe poison 3, foe -5, own -20 | own +10, foe -20, foe -5, own -20'],
  ['Second helping', 'Hit200', hp(50), 'foe -200, own +20'],
  ['Full beam', 'Beam', { weather: 'pea soup' }, 'foe specialAttack -20 | foe -20, own -20'],
  ['Fully wound', 'Hit Hit', {}, 'own run-up 2 | foe -40, own -20 | foe -20, own -20'],
  ['Parting boo', 'switch', { rolls: [100] }, 'foe confusion 3, own -20'],
  ['Cloud of fluff', 'Hit', hp(20), 'foe -20, own -20, foe sommeil 2'],
  ['Wellspring', 'Water', {}, 'rain 4 | foe -30, own -20'],
  ['Spilt bucket', 'Hit', {}, 'foe -20, own -20, sirocco 5'],
  ['Spilt bucket', 'switch', {}, 'sirocco 5, own -10, foe -4, own -20'],
  ['Frost ferns', 'Hit Ice', {}, 'foe -20, own -20 | foe -20, snowfall 3, own -17'],

  ['Snack', 'Hit', hp(50), 'own +6, foe -20, own -20'],
  ['Feet up', 'switch', hp(50), 'own +25, own -20'],
  ['Pins and needles', 'Hit', {}, 'foe -20, own -20, foe -8'],
  ['Pins and needles', 'Hit', { against: 'Beam' }, 'foe -20, own -20'],
  ['Small stitches', 'Hit Hit25', {}, 'foe -27, own -20 | foe -25, own -20'],
  ['Running late', 'Hit Hit', { ...hp(50), ...FASTER }, 'own -20, foe -20 | foe -20, own -20'],
  ['Under cover', 'Water', { weather: 'sirocco', against: 'Water' }, 'foe -10 | foe -20, foe -4, own -14'],
  ['Under cover', 'Fire', { weather: 'rain' }, 'foe -20, own -20'],
  ['Bottled summer', 'Fire', {}, 'heatwave 5 | foe -26, own -20'],
  ['Hot stuff', 'Hit', {}, 'own -6, foe -26, own -20'],
  ['Tin hat', 'Hit', { foe: { speed: 51 }, against: 'Hit45' }, 'own -30, foe -20'],
  // 20 / 0.85 = 23.5
  ['Freewheeling', 'Hit', { foe: { speed: 150 } }, 'foe -20, own -24'],
  ['Close look', 'Fighting Hit', {}, 'foe -54, own -20 | foe -18, own -20'],
  ['Mind your toes', 'Hit Hit', { rolls: [26, 25] }, 'foe -32, own -20 | own -5, own -20'],
  ['Narrow escape', 'Hit Hit', hp(10), 'foe -20, own -9 | foe -20, own -20'],
  ['Nice cup of tea', 'Hit Hit', { against: 'Taint' }, 'foe -20, own -20, own poison 3, own +20 | foe -20, own -20, own poison 3'],
  ['Last word', 'Hit', hp(20), 'foe -20, own -20, foe -25'],

  ['Rain', 'Water', { against: 'Fire' }, 'foe -30, own -10'],
  ['Heatwave', 'Hit45 Hit50', { against: 'Fire' }, 'foe -45, own -26 | foe -50, own -8, own -26'],
  ['Heatwave', 'Hit50', { own: { types: ['fire'] } }, 'foe -50, own -20'],
  ['Sirocco', 'Hit', { foe: { types: ['ground'] } }, 'own -10 | own -4, foe -20, own -20'],
  ['Snowfall', 'Hit', { foe: { types: ['ice'], speed: 51 } }, 'own -20, foe -17'],
  ['Pea soup', 'Beam Hit', { foe: { types: ['poison'] }, against: 'Beam' }, 'foe -10, own -20 | foe -20, own -20'],
  ['High wind', 'Flying Hit', FASTER, 'foe -24, own -20 | own -20, foe -20'],

  ['Run-up', 'Hit Hit', {}, 'foe -40, own -20 | foe -20, own -20'],
  ['Potted', 'Hit', { foe: { speed: 51 } }, 'own -20, own +15, foe -20'],
  ['Tucked in', 'Hit', {}, 'foe -20, own -10'],
  ['Inspired', 'Beam Beam', {}, 'foe -40, own -20 | foe -20, own -20'],
];

describe('the traits of base', () => {
  it('are all used by the adventure, and all tried here', () => {
    expect(TITLES.filter((title) => !kindOf(title))).toEqual([]);
    expect([...new Set(DUELS.map(([title]) => title))]).toEqual(TITLES);
  });

  it.each([
    ['ability', 24],
    ['item', 12],
    ['weather', 4],
  ])('count enough of the kind %s', (kind, least) => {
    expect(TITLES.filter((title) => kindOf(title) === kind).length).toBeGreaterThanOrEqual(least);
  });

  it('have short names, and a short description with the same figures in both languages', () => {
    for (const title of TITLES) {
      const { name, about } = adventure.traits.get(idOf(title))!;
      for (const one of typeof name === 'string' ? [name] : [name.en, name.fr])
        expect(one).toMatch(/^.{1,16}$/);
      for (const one of [about.en, about.fr]) expect(one).toMatch(/^.{1,90}$/);
      expect(about.fr, title).not.toBe(about.en);
      expect(about.fr.match(/\d+/g)?.sort(), title).toEqual(about.en.match(/\d+/g)?.sort());
    }
  });

  it.each(DUELS)('do what they say: %s, playing %s', (title, plays, setup, expected) => {
    expect(story(title, plays, setup)).toBe(expected);
  });
});
