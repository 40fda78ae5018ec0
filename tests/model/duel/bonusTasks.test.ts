import { describe, expect, it } from 'vitest';
import { createCreature } from '../../../src/model/creature/createCreature';
import { duelOf } from '../../support/duelOf';
import { classicPack } from '../../support/packs';

const entry = (name: string, types: string, moves: string) => `${name}\t${types}\t100\t50\t50\n${moves}\n\n`;

/** The first creature's first move against the second, in a pack of text alone. */
function firstTurn(files) {
  const { content } = classicPack('@.', files);
  const [own, other] = content.roster.map((spec) => createCreature(spec, content));
  const duel = duelOf(own, other, { content });
  duel.attack();
  return { content, own, other };
}

describe('the exercise’s bonus tasks, by editing text', () => {
  const TARGET = entry('Cible', 'Plante,Acier', 'Charge,50');

  it('adds three creatures', () => {
    const added = ['Un', 'Deux', 'Trois'].map((name) => entry(name, 'Normal', 'Charge,50')).join('');
    const { content, other } = firstTurn({ 'pokemons.txt': added + TARGET });
    expect(content.roster.map(({ name }) => name)).toEqual(['Un', 'Deux', 'Trois', 'Cible']);
    expect(other.hp).toBe(79);
  });

  it('invents a status', () => {
    const { own, other } = firstTurn({
      'statuses.txt': '[Gel]\ndamage = 10 %\nblock chance = 100 %',
      'pokemons.txt': entry('Givrelin', 'Glace', 'Blizzard,gel,2') + TARGET,
    });
    expect([own.hp, other.hp, other.status]).toEqual([100, 90, { id: 'gel', turns: 1 }]);
  });

  it('uses types, a new one too', () => {
    expect(firstTurn({ 'pokemons.txt': entry('Braisel', 'Feu', 'Flamme,50') + TARGET }).other.hp).toBe(17);
    const sound = {
      'types.txt': '[Son]\nstrong against = Acier',
      'pokemons.txt': entry('Piaflute', 'Son', 'Trille,50') + TARGET,
    };
    expect(firstTurn(sound).other.hp).toBe(59);
  });

  it('changes the formula', () => {
    const { other } = firstTurn({
      'pack.txt': '[rules]\ndamage = power + attack - defence / 2',
      'pokemons.txt': entry('Un', 'Normal', 'Charge,10') + entry('Deux', 'Normal', 'Charge,10'),
    });
    expect(other.hp).toBe(65);
  });
});
