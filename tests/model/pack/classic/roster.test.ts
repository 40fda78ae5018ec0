import { describe, expect, it } from 'vitest';
import { dumpOf, load, namesOf, problemsIn, ROSTER } from './mod';

const rosterOf = (text: string) => load({ 'pokemons.txt': text }).content!.roster;

describe('pokemons.txt', () => {
  it('gives a creature its types, stats and untyped, unlimited moves', () => {
    expect(rosterOf(ROSTER)[0]).toEqual({
      species: 'petale fou',
      name: 'Pétale fou',
      types: ['grass', 'poison'],
      stats: { maxHp: 45, attack: 49, defence: 49 },
      moves: [
        { name: 'Charge', accuracy: 100, effects: [{ type: 'powerDamage', power: 50 }] },
        {
          name: 'Cri du cœur',
          accuracy: 100,
          effects: [{ type: 'stat', target: 'foe', stat: 'attack', by: { value: -5, percent: false } }],
        },
        {
          name: 'Racines',
          accuracy: 100,
          effects: [{ type: 'status', status: 'drainage', turns: 3, chance: 100 }],
        },
      ],
    });
  });

  it.each<[string, (text: string) => string]>([
    ['one space for a tab', (text) => text.replaceAll('\t', ' ')],
    ['several spaces for a tab', (text) => text.replaceAll('\t', '   ')],
    ['spaces after commas', (text) => text.replaceAll('\t', ' ').replaceAll(',', ', ')],
    ['no blank line', (text) => text.replaceAll('\n\n', '\n')],
    ['a blank line after each line', (text) => text.replaceAll('\n', '\n\n')],
    ['semicolons and empty cells', (text) => text.replaceAll('\t', ';').replaceAll('\n', ';;\n')],
    ['commas and quoted cells', (text) => text.replace(/[^\t\n]+/g, '"$&"').replaceAll('\t', ',')],
    ['a cell for each field', (text) => text.replaceAll(',', '\t')],
    ['a row of titles', (text) => `Nom\tTypes\tPV\tAttaque\tDéfense\n${text}`],
    [
      'a slash between types',
      (text) => text.replace('Plante,Poison', 'Plante / Poison').replaceAll('\t', ' '),
    ],
    [
      'English words',
      (text) =>
        text.replace('Plante', 'GRASS').replace('attaque-e', 'Attack–e').replace('defense', 'défense'),
    ],
  ])('reads the same with %s', (_, retype) => {
    expect(dumpOf({ 'pokemons.txt': retype(ROSTER) })).toBe(dumpOf({ 'pokemons.txt': ROSTER }));
    expect(problemsIn({ 'pokemons.txt': retype(ROSTER) })).toEqual([]);
  });

  it.each(['Electr', 'Elec', 'Electrik', 'Électrik', 'Electrique', 'Electric'])(
    'knows the type %s',
    (type) => {
      expect(rosterOf(`A\t${type}\t1\t1\t1\nB,1`)[0]!.types).toEqual(['electric']);
    },
  );

  it('knows the eighteen French types', () => {
    const types =
      'Normal Feu Eau Électrik Plante Glace Combat Poison Sol Vol Psy Insecte Roche Spectre Dragon Ténèbres Acier Fée';
    const roster = rosterOf(
      types
        .split(' ')
        .map((type) => `${type}on ${type} 1 1 1\nB,1\n`)
        .join(''),
    );
    expect(new Set(roster.flatMap((creature) => creature.types)).size).toBe(18);
  });

  it.each([
    ['attaque+', 'self', 'attack', 5],
    ['attaque-', 'self', 'attack', -5],
    ['defense+', 'self', 'defence', 5],
    ['defense-', 'self', 'defence', -5],
    ['attaque+e', 'foe', 'attack', 5],
    ['attaque-e', 'foe', 'attack', -5],
    ['defense+e', 'foe', 'defence', 5],
    ['defense-e', 'foe', 'defence', -5],
  ])('knows the effect %s', (effect, target, stat, value) => {
    expect(rosterOf(`A Eau 1 1 1\nB,${effect},5`)[0]!.moves![0]!.effects).toMatchObject([
      { target, stat, by: { value } },
    ]);
  });

  it.each(['\t', ' '])('lets names hold numbers, with %j between fields', (gap) => {
    const [creature] = rosterOf('Porygon 2|Normal|65|60|70\nMach 2,40|100 coups,20'.replaceAll('|', gap));
    expect([creature!.name, ...creature!.moves!.map(({ name }) => name)]).toEqual([
      'Porygon 2',
      'Mach 2',
      '100 coups',
    ]);
  });

  it.each([
    ['A\tPlnte\t1\t1\t1\nB,1', '1:3 unknown-type'],
    ['A\tEau,Feu,Sol\t1\t1\t1\nB,1', '1:11 too-many-types'],
    ['A\tEau,Eau\t1\t1\t1\nB,1', '1:7 repeated-type'],
    ['A Eau Feu 1 1 1\nB,1', '1:3 type-in-name'],
    ['A\tEau\t0\t1\t1\nB,1', '1:7 number-too-small'],
    ['A\tEau\t1\t1\nB,1', '1:1 bad-creature-line'],
    ['A\t1\t1\t1\nB,1', '1:1 bad-creature-line'],
    ['A\tEau\t1\t1\t1\t1\nB,1', '1:1 bad-creature-line'],
    ['A\tEau\t1\t1\t1\n\nC\tEau\t1\t1\t1\nB,1', '1:1 creature-without-attack'],
    ['A\tEau\t1\t1\t1\nB,1\n\nC,2', '4:1 moves-without-creature'],
    ['A\tEau\t1\t1\t1\nB\tC,1', '2:1 bad-move'],
    ['A\tEau\t1\t1\t1\nB,poison\tC,1', '2:1 bad-move'],
    ['A\tEau\t1\t1\t1\nB,1,2', '2:1 bad-move'],
    ['A\tEau\t1\t1\t1\nB,poizon,2', '2:3 unknown-effect'],
    ['A\tEau\t1\t1\t1\nB,poison,0', '2:10 number-too-small'],
    ['A Eau 1 1 1\nB 50 C,1', '2:3 number-in-name'],
    ['A Eau 1 1 1\nB,1\na Eau 1 1 1\nB,1', '3:1 duplicate-creature'],
  ])('answers %j with one message', (text, expected) => {
    expect(problemsIn({ 'pokemons.txt': text })).toEqual([expected]);
  });

  it('suggests the nearest type, status or effect', () => {
    const { problems } = load({ 'pokemons.txt': 'A Plnte 1 1 1\nB,paralisie,1 C,defence_e,1' });
    expect(problems.map(({ message }) => /mean "(.*)"/.exec(message.en)?.[1]?.toLowerCase())).toEqual([
      'plante',
      'paralysie',
      'defense+e',
    ]);
  });

  it('is told from pokemon.txt by its content', () => {
    const { records, problems } = load({
      'pokemon.txt': ROSTER,
      'pokemons.txt': 'Mewtwo 30 43 Laser 10 15 10',
    });
    expect(problems).toEqual([]);
    expect(namesOf(records!.roster)).toEqual(['Pétale fou', 'Ploufin']);
    expect(namesOf(records!.wild)).toEqual(['Mewtwo']);
  });
});
