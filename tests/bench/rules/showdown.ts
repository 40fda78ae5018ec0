import { Battle, type Side } from '@pkmn/sim';
import { pick, seededRandom, type Random } from '../../../src/model/Random';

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
  const plain = { level: 20, item: '', ability: 'No Ability', nature: 'Hardy', gender: 'M' };
  const team = Object.entries(TEAMS[name]).map(([species, moves]) => ({
    ...plain,
    name: species,
    species,
    moves: [...moves],
    evs: allStats(0),
    ivs: allStats(30),
  }));
  return { name, team };
}

function anyChoice({ activeRequest: request, pokemon }: Side, random: Random) {
  if (!request || request.wait) return undefined;
  if (request.teamPreview) return 'default';
  const active = request.forceSwitch ? undefined : request.active[0];
  const moves = (active?.moves ?? []).flatMap(({ disabled }, rank) => (disabled ? [] : [`move ${rank + 1}`]));
  const reserves = pokemon.flatMap(({ isActive, fainted }, rank) =>
    isActive || fainted || active?.trapped ? [] : [`switch ${rank + 1}`],
  );
  return pick(random, [...moves, ...reserves]);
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
      const choices = battle.sides.map((side) => [side.id, anyChoice(side, random)] as const);
      for (const [id, choice] of choices) if (choice) battle.choose(id, choice);
    }
    const { turn } = battle;
    battle.destroy();
    return turn;
  };
}
