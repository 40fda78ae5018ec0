import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { loadContent } from '../../../../src/model/pack/loadContent';
import { BASE, folder, shipped } from '../classic/mod';
import { game, loadGame } from '../sections/game';
import { lessonsOf, problemsIn } from './sheets';

const blob = (csv: string, files = {}) => game({ 'species.csv': csv, ...files }).species.get('blob')!;
const gust = (csv: string) => game({ 'moves.csv': csv }).moves.get('gust')!;

describe('a table of species', () => {
  it.each([
    'Nom;Type 1;Type 2;PV;ATT;DEF;Att. Spé.;Déf. Spé.;VIT',
    'name;Type.1;Type.2;HP;Attack;Defense;Sp. Atk;Sp. Def;Speed',
    'Species;type1;type2;hp;atk;def;sp_attack;sp_defense;spd',
    'Créature;Type;Type;HP;Atk;Def;SpA;SpD;Spe',
    'Nom de l’espèce;Types;Type secondaire;PV-base;Force-base;Défense de base;SpAtk;SpDef;Base speed',
  ])('knows the headers %s', (headers) => {
    expect(blob(`${headers}\nBlob;Feu;Vol;1;2;3;4;5;6`)).toMatchObject({
      types: ['fire', 'flying'],
      base: { maxHp: 1, attack: 2, defence: 3, specialAttack: 4, specialDefence: 5, speed: 6 },
    });
  });

  it('takes any key of the text file as a column', () => {
    const keys = {
      'name.en': 'Goo',
      also: 'Blub',
      genre: 'masculin',
      'about.fr': 'Le n° # 1',
      types: 'Feu, Vol',
      attaques: 'Nudge, Cinder 7',
      evolves: 'Mulotin 16',
      'catch rate': '50 %',
      colours: 'red, white',
      queue: 'none',
    };
    const section = Object.entries(keys).map(([key, value]) => `${key} = ${value}`);
    const text = loadGame({
      'species.txt': `[Mulotin]\ntype = Normal\nmoves = Nudge\n[Blob]\n${section.join('\n')}`,
    });
    const csv = `name;${Object.keys(keys).join(';')}\nBlob;${Object.values(keys).join(';')}`;
    expect(blob(csv)).toEqual(text.content!.species.get('blob'));
  });

  it('gives one Special column to both special stats', () => {
    expect(blob('Nom;Type;Spécial\nBlob;Feu;70').base).toMatchObject({
      specialAttack: 70,
      specialDefence: 70,
    });
  });

  it('takes Type 1 first wherever it stands, and drops a Type 2 that says nothing new', () => {
    const types = (cells: string) => blob(`Nom;Type 2;Type 1\nBlob;${cells}`).types.join();
    expect(['Vol;Feu', 'Aucun;Feu', 'feu;Feu', ';Feu/Vol'].map(types)).toEqual([
      'fire,flying',
      'fire',
      'fire',
      'fire,flying',
    ]);
  });

  it('takes moves from numbered columns, or a line each in one cell', () => {
    const expected = ['Nudge 1', 'Cinder 7'];
    expect(lessonsOf(blob('Nom;Type;Attaque 1;Attaque 2\nBlob;Feu;Nudge;Cinder 7'))).toEqual(expected);
    expect(lessonsOf(blob('Nom;Type;Attaques\nBlob;Feu;"Nudge\nCinder 7"'))).toEqual(expected);
  });

  it('joins an evolution that is in two columns, where level 0 is none', () => {
    const { species } = game({
      'species.csv': 'Nom;Type;Niv mutation;Espèce mutation\nBlob;Feu;16;Blob 2\nBlob 2;Feu;0;',
    });
    expect(species.get('blob')?.evolution).toEqual({ level: 16, into: 'blob 2' });
    expect(species.get('blob 2')?.evolution).toBeUndefined();
  });

  it.each([
    ['Blob;Feu;Mulotin;0', 'C2 half-evolution'],
    ['Blob;Feu;;16', 'D2 half-evolution'],
    ['Blob;Feu;Mulotin;160', 'D2 out-of-range'],
    ['Blob;Feu;Mulotine;16', 'C2 unknown-species'],
    ['Blob;;Mulotin;16', 'A2 missing-key'],
  ])('%s has %s', (row, problem) => {
    expect(problemsIn({ 'species.csv': `name;type;evolves;evolution level\n${row}` })).toEqual([
      `species.csv ${problem}`,
    ]);
  });
});

describe('a species that its table gives no moves', () => {
  const powers = [10, 20, 30, 40, 50, 60, 70, 80];
  const rows = ['Fire', 'Normal'].flatMap((type) =>
    powers.map((power) => `${type}${power}x;${type};${power}`),
  );
  const moves = (order = rows) => ({ 'moves.csv': `name;type;power\n${order.join('\n')}` });

  it('learns the pack’s own, of its type and plain ones, stronger as it grows', () => {
    expect(lessonsOf(blob('name;type\nBlob;Fire', moves())).join()).toMatch(
      /^Normal[12]0x 1,Fire[12]0x 1,Fire[34]0x 12,Fire[56]0x 24,Normal[56]0x 28,Fire[78]0x 36$/,
    );
  });

  it('learns the same whatever the order of the rows, and whoever else is in the table', () => {
    expect(blob('name;type\nAsh;Fire\nBlob;Fire', moves(rows.toReversed()))).toEqual(
      blob('name;type\nBlob;Fire', moves()),
    );
  });

  it('borrows from its bases for a type that the pack has no move of', () => {
    expect(lessonsOf(blob('name;type;moves\nBlob;Water;', moves()))).toEqual(
      expect.arrayContaining(['Squirt 1', 'Breaker 24']),
    );
  });

  it('can hurt from level 1, even if no move has its type', () => {
    expect(lessonsOf(blob('name;type\nBlob;Sound', { 'types.txt': '[Sound]' }))).toEqual([
      'Nudge 1',
      'Headlong rush 28',
    ]);
  });

  it('takes special moves if it is better at them', () => {
    const files = {
      'moves.csv': `name;type;power;category\n${rows.map((row, rank) => `${row};${rank % 2 ? 'special' : 'physical'}`).join('\n')}`,
    };
    const fiery = (stats: string) =>
      lessonsOf(blob(`name;type;atk;sp atk\nBlob;Fire;${stats}`, files))
        .join()
        .match(/(?<=Fire)\d+/g);
    expect([fiery('30;90'), fiery('90;30')]).toEqual([
      ['20', '40', '60', '80'],
      ['10', '30', '50', '70'],
    ]);
  });

  it('is still a mistake in a text file', () => {
    expect(problemsIn({ 'species.txt': '[Blob]\ntype = Fire' })).toEqual(['species.txt :1 missing-key']);
  });
});

describe('a table of moves', () => {
  const accuracies = (...cells: string[]) => ({
    'moves.csv': `name;power;accuracy\n${cells.map((cell, rank) => `m${rank};9;${cell}`).join('\n')}`,
  });

  it('may count a whole column from 0 to 1', () => {
    const { moves } = game(accuracies('1.00', '0,85', '0.3', '70 %', ''));
    expect([...moves.values()].slice(-5).map(({ accuracy }) => accuracy)).toEqual([100, 85, 30, 70, 100]);
  });

  it('has the odd one out refused, on either scale', () => {
    expect(problemsIn(accuracies('90', '0,85', '100'))).toEqual(['moves.csv C3 ambiguous-percent']);
    expect(problemsIn(accuracies('0,9', '85', '1'))).toEqual(['moves.csv C3 ambiguous-percent']);
  });

  it('takes a category for the key special', () => {
    const isSpecial = (word: string) => gust(`Capacité;Puissance;PP;Catégorie\nGust;9;5;${word}`).effects[0];
    expect(['Spéciale', 'Special', 'Physique'].map(isSpecial)).toMatchObject([
      { isSpecial: true },
      { isSpecial: true },
      { isSpecial: undefined },
    ]);
    expect(problemsIn({ 'moves.csv': 'name;power;category\nGust;9;Magic' })).toEqual([
      'moves.csv C2 unknown-word',
    ]);
  });

  it('takes a 0 that only fills a cell for nothing', () => {
    const move = gust(
      "name;power;hits;recoil;chance;heal;category;foe speed\nGust;0;0;0 %;0;0;Status;'-20 %",
    );
    expect(move.effects).toMatchObject([{ type: 'stat', by: { value: -20, percent: true } }]);
  });

  it('keeps a chance of 0 that has a status', () => {
    expect(gust('name;status;chance\nGust;Sleep;0').effects).toMatchObject([{ chance: 0 }]);
  });

  it('names once the moves that do nothing, and hands none of them out', () => {
    const { content, problems } = loadGame({
      'moves.csv': 'name;type;power\nSpark;Fire;30\nDoom;Fire;-1\nStare;Fire;0',
      'species.csv': 'name;type\nBlob;Fire',
    });
    expect(problems).toMatchObject([
      { code: 'idle-moves', line: 3, message: { en: expect.stringContaining('"Doom", "Stare"') } },
    ]);
    expect(lessonsOf(content!.species.get('blob')!)).toEqual(['Nudge 1', 'Spark 1', 'Headlong rush 28']);
  });

  it('lets moves.txt give such a move its effect', () => {
    const { moves } = game({
      'moves.csv': 'name;power;category\nDoom;-1;special',
      'moves.txt': '[Doom]\npower = 99',
    });
    expect(moves.get('doom')?.effects).toMatchObject([{ power: 99, isSpecial: true }]);
  });
});

describe('a table beside its text file', () => {
  const csv = 'name;name.fr;type;hp;speed;catch rate\nBlob;Goutte;Fire;60;70;0,5';

  it('merges with it key by key, under any of an entry’s names', () => {
    expect(blob(csv, { 'species.txt': '[Goutte]\nattack = 80\ncolours = red\ntail = none' })).toMatchObject({
      base: { maxHp: 60, attack: 80 },
      anatomy: { colours: ['red'] },
    });
  });

  it('loses to it, with a warning in the cell', () => {
    const { content, problems } = loadGame({ 'species.csv': csv, 'species.txt': '[Blob]\n\npv = 99' });
    expect(content?.species.get('blob')?.base.maxHp).toBe(99);
    expect(problems).toMatchObject([
      {
        code: 'two-values',
        cell: { letter: 'D' },
        message: { en: expect.stringContaining('line 3 of species.txt gives "99"') },
      },
    ]);
  });

  it('says nothing of one value that is written in two ways', () => {
    expect(
      problemsIn({ 'species.csv': csv, 'species.txt': '[Blob]\ntypes = FIRE\nhp = 60,0\ncatch rate = 50' }),
    ).toEqual([]);
  });
});

it('a mod’s table overrides its base key by key, and an empty cell changes nothing', () => {
  const mod = folder('mod', {
    'pack.txt': '[pack]\nbase = exemple',
    'moves.csv': 'name;power;pp;accuracy\nRuée;;3;none',
    'species.csv': 'name;hp\nMulotin;77',
  });
  const [before, after] = [[], [mod]].map((top) => loadContent([...top, shipped('exemple'), BASE]).content!);
  expect(after.moves.get('headlong rush')).toEqual({
    ...before.moves.get('headlong rush'),
    charges: 3,
    accuracy: 100,
  });
  expect(after.species.get('mulotin')?.base).toEqual({ ...before.species.get('mulotin')?.base, maxHp: 77 });
  expect(lessonsOf(after.species.get('mulotin')!)).toEqual(lessonsOf(before.species.get('mulotin')!));
});

it.each(['tables', 'tables.fr'])('the examples of %s.md are one sound pack', (name) => {
  const page = readFileSync(new URL(`../../../../docs/${name}.md`, import.meta.url), 'utf8');
  const examples = [...page.matchAll(/^```csv (\S+)\n([^]*?)^```/gm)].map(([, path, text]) => [path, text]);
  expect(examples).toHaveLength(3);
  expect(game(Object.fromEntries(examples)).species.get('braisou')?.evolution).toEqual({
    level: 16,
    into: 'brasero',
  });
});
