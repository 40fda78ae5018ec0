import { createRequire } from 'node:module';
import type * as Showdown from '@pkmn/sim';
import { pick, seededRandom, type Random } from '../../../src/model/Random';

// Its CommonJS build is the faster of the two, by a few per cent.
const { Battle } = createRequire(import.meta.url)('@pkmn/sim') as typeof Showdown;

/** Three damaging moves and one other each. */
const TEAMS = {
  p1: {
    Bulbasaur: ['Tackle', 'Vine Whip', 'Razor Leaf', 'Poison Powder'],
    Charmander: ['Scratch', 'Ember', 'Slash', 'Growl'],
    Pidgey: ['Tackle', 'Gust', 'Wing Attack', 'Sand Attack'],
  },
  p2: {
    Squirtle: ['Tackle', 'Water Gun', 'Bite', 'Withdraw'],
    Pikachu: ['Thunder Shock', 'Quick Attack', 'Slam', 'Thunder Wave'],
    Rattata: ['Tackle', 'Bite', 'Hyper Fang', 'Tail Whip'],
  },
};

const MOVES = ['move 1', 'move 2', 'move 3', 'move 4'];
const SWITCHES = ['switch 1', 'switch 2', 'switch 3'];

const allStats = (value: number) => ({
  hp: value,
  atk: value,
  def: value,
  spa: value,
  spd: value,
  spe: value,
});

/** Made anew for each battle, which changes what it is given. */
function playerOf(name: keyof typeof TEAMS) {
  const team = Object.entries(TEAMS[name]).map(([species, moves]) => ({
    name: species,
    species,
    level: 20,
    item: '',
    ability: 'No Ability',
    nature: 'Hardy',
    gender: 'M',
    moves: [...moves],
    evs: allStats(0),
    ivs: allStats(30),
  }));
  return { name, team };
}

/** This counts in Showdown's time, so it makes no list and no text that it does not need. */
function anyChoice({ activeRequest: request, pokemon }: Showdown.Side, random: Random) {
  if (!request || request.wait) return undefined;
  if (request.teamPreview) return 'default';
  const active = request.forceSwitch ? undefined : request.active[0];
  const choices: string[] = [];
  active?.moves.forEach(({ disabled }, rank) => disabled || choices.push(MOVES[rank]));
  if (!active?.trapped)
    pokemon.forEach(({ isActive, fainted }, rank) => isActive || fainted || choices.push(SWITCHES[rank]));
  return pick(random, choices);
}

/** Each call plays one battle of Showdown's first generation, and gives its number of turns. */
export function showdownBattles() {
  const random = seededRandom(1);
  const word = () => random.between(0, 0xffff);
  return () => {
    const battle = new Battle({
      formatid: 'gen1customgame' as never,
      strictChoices: true,
      seed: `${word()},${word()},${word()},${word()}`,
      p1: playerOf('p1'),
      p2: playerOf('p2'),
    });
    while (!battle.ended) {
      // The second choice plays the turn, so both are made before either is sent.
      const first = anyChoice(battle.p1, random);
      const second = anyChoice(battle.p2, random);
      if (first) battle.choose('p1', first);
      if (second) battle.choose('p2', second);
    }
    const { turn } = battle;
    battle.destroy();
    return turn;
  };
}
