import { describe, expect, it } from 'vitest';
import { dumpOf, load, namesOf, problemsIn } from './mod';

const teams = (text: string) =>
  load({ 'trainers.txt': text }).records!.trainers.map(({ name, team }) => [name, ...namesOf(team)]);
const bag = (lines: string) =>
  load({ 'player.txt': `Zoé\nMiaous 5 12 Griffe 1 2 3\n${lines}` }).content!.start.bag;

describe('a classic record', () => {
  it('is told apart by how many numbers follow each name', () => {
    const { content, problems } = load({
      'player.txt': 'Zoé\nMiaous, 5, 12; Coup de patte, 3, 9, 15\nBaie rouge, 10, 2',
    });
    expect(problems).toEqual([]);
    expect(content!.start).toMatchObject({
      name: 'Zoé',
      team: [
        {
          species: 'miaous',
          level: 5,
          stats: { maxHp: 12 },
          moves: [{ name: 'Coup de patte', charges: 15, effects: [{ type: 'rangeDamage', min: 3, max: 9 }] }],
        },
      ],
      bag: [{ item: { use: { type: 'heal', amount: { value: 10 } } }, count: 2 }],
    });
  });

  it.each([
    'Zoé Miaous 5 12 Coup de patte 3 9 15 Baie rouge 10 2',
    'Zoé: Miaous | 5 | 12 | Coup de patte;3;9;15;Baie rouge:10:2',
    'Zoé\tMiaous\t5\t12\tCoup de patte\t3\t9\t15\tBaie rouge\t10\t2',
    'Zoé\nMiaous 5 12\tCoup de patte 3 9 15\tBaie rouge 10 2',
    'Zoé :\n  Miaous : 5 12\n    Coup  de patte : 3 9 15\n\n  Baie rouge : 10 2',
    'Zoé Miaous 5 12 Coup de patte 3 9\n15 Baie rouge 10 2',
    'Zoé,,,\n,,,\nMiaous 5 12 Coup de patte 3 9 15,,,\nBaie rouge,10,2,',
    '"Zoé";""\n"Miaous";"5";"12";"Coup de patte";"3";"9";"15"\n"Baie rouge";"10";"2"',
    'sep=;\n"# Moi, Zoé"\nZoé\n"Miaous, 5, 12; Coup de patte, 3, 9, 15"\n"Baie rouge, 10, 2"',
    'Zoé\nMiaous, 5," 12; Coup de patte", 3, 9, 15\nBaie rouge, 10, 2',
    '“Zoé” « Miaous » 05 12.0 Coup de patte +3 9 15 Baie rouge 10 2',
  ])('means the same when written %j', (text) => {
    const clean = 'Zoé\nMiaous, 5, 12; Coup de patte, 3, 9, 15\nBaie rouge, 10, 2';
    expect(dumpOf({ 'player.txt': text })).toBe(dumpOf({ 'player.txt': clean }));
    expect(problemsIn({ 'player.txt': text })).toEqual([]);
  });

  it('takes quoted text as one name, and # as a comment only at the start of a line', () => {
    expect(teams('# note\n"Agent 47"\n"Porygon 2", 5, 30; Tir #1, 1, 2, 3')).toEqual([
      ['Agent 47', 'Porygon 2'],
    ]);
    expect(teams('"R2 2"\n"Zone 51 2" 5 30 Tir 1 2 3')).toEqual([['R2 2', 'Zone 51 2']]);
    expect(teams('Jean\n"Miaous 5 30 Tir 1 2 3";;')).toEqual([['Jean', 'Miaous']]);
    expect(teams('"""Agent 47"""\n"Type: Zéro", 5, 30; Tir, 1, 2, 3')).toEqual([['Agent 47', 'Type: Zéro']]);
  });
});

describe('an owner on the line of a creature', () => {
  it('is all but the last word', () => {
    expect(teams('Le roi des belges Pikachu 9 18 Griffe 3 9 15')).toEqual([['Le roi des belges', 'Pikachu']]);
  });

  it('leaves a longer known species whole', () => {
    const { records } = load({
      'species.txt': '[M. Mime]\ntypes = Psy\nmoves = Scuffle',
      'trainers.txt': 'Jean Paul M. Mime 9 18 Mur 3 9 15\nM. Mime 9 18 Mur 3 9 15',
    });
    expect(records!.trainers.map(({ name, team }) => [name, ...namesOf(team)])).toEqual([
      ['Jean Paul', 'M. Mime', 'M. Mime'],
    ]);
  });

  it('warns when the last word is no known species, and names the nearest', () => {
    const [problem] = load({ 'trainers.txt': 'Jean Pikatchu 9 18 Griffe 3 9 15' }).problems;
    expect(problem).toMatchObject({ severity: 'warning', code: 'unknown-species', column: 6 });
    expect(problem!.message.en).toMatch(/Did you mean "pikachu"/i);
  });

  it.each([
    ['below an owner who stands alone', 'Jean\nM. Mime 9 18 Mur 3 9 15'],
    ['below an owner and a blank line', 'Jean\n\nM. Mime 9 18 Mur 3 9 15'],
    ['on a line with punctuation', 'Jean, M. Mime, 9, 18, Mur, 3, 9, 15'],
  ])('is not split off %s', (_, text) => {
    expect(teams(text)).toEqual([['Jean', 'M. Mime']]);
  });

  it('is not looked for later in a line, nor in wild.txt', () => {
    expect(teams('Jean Miaous 1 1 A 1 1 1 M. Mime 9 18 Mur 3 9 15')).toEqual([['Jean', 'Miaous', 'M. Mime']]);
    expect(namesOf(load({ 'wild.txt': 'M. Mime 9 18 Mur 3 9 15' }).records!.wild)).toEqual(['M. Mime']);
  });

  it('is looked for again in the next paragraph', () => {
    expect(teams('Jean\nMiaous 1 1 A 1 1 1\n\nAnne Pikachu 9 18 Mur 3 9 15')).toEqual([
      ['Jean', 'Miaous'],
      ['Anne', 'Pikachu'],
    ]);
  });
});

describe('an item', () => {
  it('does what the item list says, with the value of its own line', () => {
    expect(bag("balle d'OSIER 70 1")[0]!.item.use).toEqual({ type: 'ball', chance: 70 });
  });

  it('is otherwise a ball if its name ends in "ball"', () => {
    expect(bag('Hyper Ball 80 3')).toMatchObject([
      { item: { name: 'Hyper Ball', use: { type: 'ball', chance: 80 } }, count: 3 },
    ]);
  });

  it('otherwise heals, with a warning', () => {
    expect(bag('Tisane 15 1')[0]!.item.use).toEqual({ type: 'heal', amount: { value: 15, percent: false } });
    const [problem] = load({ 'player.txt': 'Zoé Miaous 5 12 Griffe 1 2 3 Baie roug 1 1' }).problems;
    expect(problem).toMatchObject({ severity: 'warning', code: 'unknown-item' });
    expect(problem!.message.fr).toContain('« Baie rouge » ?');
  });

  it('stacks with its like, but not with a namesake of another strength', () => {
    const stacks = bag('Potion 10 1\nPotion 50 1\nPotion 10 2');
    expect(stacks.map(({ item, count }) => [item.id, count])).toEqual([
      ['potion', 3],
      ['potion#2', 1],
    ]);
  });
});

describe('one mistake gives one message', () => {
  it.each([
    ['Miaous, 5; Griffe, 3, 9, 15', '2:1 one-number'],
    ['Miaous, 5, 12; Griffe, 3', '2:16 one-number'],
    ['Miaous, 5, 12\nGriffe, 3\nLeche, 1, 2, 3', '3:1 one-number'],
    ['Miaous, 5, 12; Griffe, 3, 9, 15, 4', '2:34 too-many-numbers'],
    ['Miaous, 0, 12; Griffe, 3, 9, 15', '2:9 number-too-small'],
    ['Miaous, 5, 0; Griffe, 3, 9, 15', '2:12 number-too-small'],
    ['Miaous, 5, 12; Griffe, -3, 9, 15', '2:24 number-too-small'],
    ['Miaous, 5, 99999999999999999999; Griffe, 3, 9, 15', '2:12 number-too-big'],
    ['Miaous, 5, 12.5; Griffe, 3, 9, 15', '2:12 not-a-whole-number'],
    ['Miaous, 5, 12; Griffe, 3, 9, 1O', '2:30 not-a-whole-number'],
    ['Miaous, cinq, 12; Griffe, 3, 9, 15', '2:9 one-number'],
    ['Miaous, 5, 12; Griffe, 3, 9, quinze', '2:30 missing-numbers'],
    ['Miaous, 5, 12; Griffe, 9, 3, 15', '2:24 minimum-above-maximum'],
    ['Porygon 2, 5, 30; Griffe, 3, 9, 15', '2:9 number-in-name'],
    ['Porygon 2\t5\t30\tGriffe\t3\t9\t15', '2:9 number-in-name'],
    ['"Porygon 2, 5, 30; Griffe, 3, 9, 15', '2:1 unclosed-quote'],
    ['5, 12; Griffe, 3, 9, 15', '2:1 missing-name'],
    ['Miaous; Griffe, 3, 9, 15', '2:1 missing-numbers'],
    ['Miaous, 5, 12, 1; Griffe, 3, 9, 15', '2:1 attack-without-creature'],
    ['Miaous, 5, 12', '2:1 creature-without-attack'],
    ['Miaous, 5, 12; Griffe, 3, 9', '2:1 creature-without-attack'],
    ['Miaous, 5, 12; Griffe, 3, 9; Leche, 1, 2, 3', '2:1 creature-without-attack'],
    [
      'Baie rouge, 1, 1\nMiaous, 5, 12; Griffe, 3, 9, 15\nMiaous, 5, 12; Griffe, 3, 9, 15',
      '3:1 creature-after-items',
    ],
    [
      'Miaous, 5, 12; Griffe, 3, 9, 15; Leche, 1, 4\nMiaous, 5, 12; Griffe, 3, 9, 15',
      '2:34 creature-after-items',
    ],
    ['Miaous, 5, 12; Griffe, 3, 9, 15; Griffe, 1, 4; Leche, 1, 2, 3', '2:34 attack-as-creature'],
    ['Baie rouge, 1, 1', '1:1 owner-without-creature'],
    ['Miaous 5 12 Griffe 3 9 15\nMax\nMiaous 5 12 Griffe 3 9 15', '3:1 second-player'],
  ])('in %j', (lines, expected) => {
    expect(problemsIn({ 'player.txt': `Zoé\n${lines}` })).toEqual([expected]);
  });

  it('for a missing owner, an empty player, and what wild.txt may not hold', () => {
    expect(problemsIn({ 'trainers.txt': 'Miaous 5 12 A 1 1 1\nMiaous 5 12 A 1 1 1' })).toEqual([
      '1:1 missing-owner',
    ]);
    expect(problemsIn({ 'player.txt': '' })).toEqual(['1:1 missing-player']);
    expect(problemsIn({ 'wild.txt': 'Miaous 5 12 A 1 1 1 Baie rouge 1 1' })).toEqual(['1:21 item-in-wild']);
    expect(problemsIn({ 'wild.txt': 'Miaous 5 12 A 1 1 1\nMes créatures' })).toEqual(['2:1 missing-numbers']);
  });

  it('and every mistake of every file is found in one run, with its line', () => {
    const { content, problems } = load({
      'wild.txt': 'Miaous 0 12 A 2 1 1\nMewtwo 3 A 1 1 1',
      'map.txt': '1 1 7\n2 2 9',
    });
    expect(content).toBeUndefined();
    expect(problems.map(({ file, line, source }) => [file, line, source])).toEqual([
      ['map.txt', 2, '2 2 9'],
      ['wild.txt', 1, 'Miaous 0 12 A 2 1 1'],
      ['wild.txt', 1, 'Miaous 0 12 A 2 1 1'],
      ['wild.txt', 2, 'Mewtwo 3 A 1 1 1'],
    ]);
  });

  it('and a number in a name is answered with the quotes to type', () => {
    const [problem] = load({ 'wild.txt': 'Super Porygon 2, 5, 30; A, 1, 1, 1' }).problems;
    expect(problem!.message.en).toContain('"Super Porygon 2"');
    expect(problem!.message.fr).toContain('"Super Porygon 2"');
  });
});
