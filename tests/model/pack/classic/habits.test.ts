// Classic files as people type them and as spreadsheets save them.
import { describe, expect, it } from 'vitest';
import { dumpOf, load, namesOf, problemsIn } from './mod';

const MIAOUS = 'Miaous 5 12 Griffe 3 9 15';
const RADINOU = 'Radinou\tPlante\t88\t54\t54\nCharge,50\tRacines,drainage,3';

function expectSame(file: string, text: string, clean: string) {
  expect(problemsIn({ [file]: text })).toEqual([]);
  expect(dumpOf({ [file]: text })).toBe(dumpOf({ [file]: clean }));
}

function expectOnly(file: string, text: string, problem: string, wording = '') {
  expect(problemsIn({ [file]: text })).toEqual([problem]);
  const { en, fr } = load({ [file]: text }).problems.find(({ code }) => problem.endsWith(code))!.message;
  expect([en, fr]).toEqual([expect.stringContaining(wording), expect.stringContaining(wording)]);
  expect(fr).not.toBe(en);
}

describe('a row of column titles', () => {
  it.each([
    ['trainers.txt', 'dresseur pokemon niveau pv attaque min max charges', `MichMich ${MIAOUS}`],
    ['trainers.txt', 'Trainer,Creature,Level,Max HP,Move 1,Min 1,Max 1,PP 1', `MichMich ${MIAOUS}`],
    ['player.txt', '"Joueur";"Pokémon";"Niv.";"PV max";"Dégâts min";"Dégâts max"', `Zoé ${MIAOUS}`],
    ['wild.txt', 'Nom;Niveau;PV;Attaque;Min;Max;Charges', 'Radinou;4;16;Coup de fane;2;6;20'],
    ['map.txt', 'X;Y;Élément', '2 1 7'],
    ['map.txt', 'colonne\tligne\ttype de case', '2 1 7'],
    ['pokemons.txt', 'Nom\tType 1\tType 2\tPoints de vie\tAttaque\tDéfense', RADINOU],
  ])('is left out of %s: %j', (file, header, clean) => {
    expectSame(file, `${header}\n${clean}`, clean);
  });

  it('is left out above the items too', () => {
    expectSame('player.txt', `Zoé ${MIAOUS}\nObjet;Valeur;Quantité\nPotion;9;2`, `Zoé ${MIAOUS} Potion 9 2`);
  });

  it.each([
    ['wild.txt', `Nom;PV;Niveau;Attaque;Min;Max;Charges\n${MIAOUS}`, '1:5 column-order', 'Niveau'],
    ['wild.txt', `Nom;Niveau;PV;Attaque;PP;Min;Max\n${MIAOUS}`, '1:23 column-order', 'PP'],
    ['map.txt', 'y x type\n2 1 7', '1:1 column-order', 'x'],
    ['pokemons.txt', `Nom Type Attaque Défense PV\n${RADINOU}`, '1:10 column-order', 'PV'],
  ])('in another order is refused in %s: %j', expectOnly);

  it.each(['Dresseur Max', 'Max de la Vie'])('is not the owner %s', (name) => {
    expect(load({ 'player.txt': `${name}\n${MIAOUS}` }).content!.start.name).toBe(name);
  });
});

describe('a title', () => {
  it.each([
    ['wild.txt', MIAOUS],
    ['map.txt', '2 1 7'],
    ['pokemons.txt', RADINOU],
  ])('is left out of %s, with a warning', (file, clean) => {
    const text = `Mon fichier;;;\n;;;\n${clean}`;
    expectOnly(file, text, '1:1 title-line', 'Mon fichier');
    expect(dumpOf({ [file]: text })).toBe(dumpOf({ [file]: clean }));
  });

  it.each([
    ['player.txt', 'Mon équipe\nSacha Pikachu 7 35 Griffe 3 9 15', '2:1 owner-in-name', 'Mon équipe'],
    ['player.txt', 'mon equipe\nsacha salameche 7 35 griffe 3 9 15', '2:1 owner-in-name', 'mon equipe'],
    ['player.txt', `Mon équipe\nSacha\n${MIAOUS}`, '1:1 owner-without-creature', '#'],
    ['wild.txt', `Liste 2024\n${MIAOUS}`, '1:1 one-number', '#'],
    ['wild.txt', 'Mes créatures', '1:1 missing-numbers', '#'],
    ['wild.txt', 'Miaous\nGriffe 3 9 15', '1:1 missing-numbers', 'Miaous'],
    ['map.txt', 'size\n2 1 7', '1:1 bad-map-line', 'size'],
  ])('that could be something else is told in %s: %j', expectOnly);
});

describe('a record that vanishes into the one above', () => {
  it.each([
    [`Pierre\n${MIAOUS}\nOndine Carapuce 9 18 Griffe 3 9 15`, '3:1 owner-in-name', 'Ondine'],
    [`Pierre\n${MIAOUS}\nOndine Stari 9 18 Griffe 3 9 15`, '3:1 owner-in-name', 'Ondine'],
    [`Pierre\n${MIAOUS}\nOndine Pikachu, 9, 18; Griffe, 3, 9, 15`, '3:1 owner-in-name', 'Ondine'],
    [`Pierre ${MIAOUS} Ondine Pikachu 9 18 Griffe 3 9 15`, '1:34 owner-in-name', 'Ondine'],
    [`Pierre\n${MIAOUS}\nPorygon 2 18 40 Plaquage 12 18 8`, '3:1 read-as-attack', '"Porygon 2"'],
    [`Pierre\n${MIAOUS}\nPikachu 2 18 40\nPlaquage 12 18 8`, '3:1 read-as-attack', '"Pikachu 2"'],
    [`Pierre\n${MIAOUS} Potion 2 20 1`, '2:27 read-as-attack', '"Potion 2"'],
    [`Pierre\n${MIAOUS}\nPokeball,0,5,2`, '3:1 read-as-attack', 'Pokeball'],
    ['Pierre\nPorygon 2 18 40 Plaquage 12 18 8', '2:1 attack-without-creature', '"Porygon 2"'],
    [`Pierre\n${MIAOUS} (très fort)\n${MIAOUS}`, '2:27 owner-at-line-end', '(très fort)'],
  ])('is told in %j', (text, problem, wording) => expectOnly('trainers.txt', text, problem, wording));

  it.each([
    ['"Mega Dracaufeu" 9 18 Griffe 3 9 15', 'Mega Dracaufeu'],
    ['M. Mime 9 18 Mur 3 9 15', 'M. Mime'],
    ['Dragon rouge 9 18 Griffe 3 9 15', 'Dragon rouge'],
    ['Rat Garou, 9, 18; Griffe, 3, 9, 15', 'Rat Garou'],
    [`${MIAOUS}\n  Leche 1 4 20 Morsure 5 20 15`, 'Miaous'],
    [`${MIAOUS}\nLeche 1 4 20\nMorsure 5 20 15`, 'Miaous'],
    ['Miaous 5 12\nFireball 1 4 20\nLeche 1 4 20 Morsure 5 20 15', 'Miaous'],
  ])('is not seen in %j', (lines, name) => {
    const { records, problems } = load({ 'trainers.txt': `Pierre\n${lines}` });
    expect([namesOf(records!.trainers[0].team), problems]).toEqual([[name], []]);
  });
});

describe('a comma or a space inside a number', () => {
  it.each([
    'Ronflex\t18\t1\u00a0200\tPlaquage\t12\t18\t8',
    'Ronflex;18;1\u202f200;Plaquage;12;18;8',
    'Ronflex, 18, 1 200; Plaquage, 12, 18, 8',
    'Ronflex,18,1 200,Plaquage,12,18,8',
    'Ronflex,18,"1 200",Plaquage,12,18,8',
    "Ronflex 18 1'200 Plaquage 12 18 8",
    'Ronflex;18,00;1 200,00;Plaquage;12,0;18,0;8,0',
    'Ronflex,"18,0",1200,Plaquage,12,18,8',
    'Ronflex;18,1200;Plaquage;12,18,8',
  ])('is read in %j', (text) => expectSame('wild.txt', text, 'Ronflex 18 1200 Plaquage 12 18 8'));

  it.each([
    ['wild.txt', 'Gros;18;1 200;Choc;1 100;1 300;8', 'Gros 18 1200 Choc 1100 1300 8'],
    ['wild.txt', 'Gros 18 2 000 Choc 1 2 3', 'Gros 18 2000 Choc 1 2 3'],
    ['wild.txt', 'Gros\t5 120\tChoc\t90 100 200', 'Gros,5,120,Choc,90,100,200'],
    ['wild.txt', 'Gros, 5, 12; Choc, 3,9, 15', 'Gros 5 12 Choc 3 9 15'],
    ['player.txt', `Zoé ${MIAOUS}\nPokeball, 40 %, 2`, `Zoé ${MIAOUS}\nPokeball, 40, 2`],
    ['map.txt', 'size;1 000;5\n2,0;1,0;7,0', 'size 1000 5\n2 1 7'],
    ['pokemons.txt', 'A\tFeu\t1 200\t54,0\t54\nChoc,1 100', 'A Feu 1200 54 54\nChoc,1100'],
    [
      'pokemons.txt',
      'A;Feu;88;154;154\nChoc;50,0;Repli;defense+;3,0',
      'A Feu 88 154 154\nChoc,50 Repli,defense+,3',
    ],
  ])('or beside one is read in %s: %j', expectSame);

  it.each([
    ['Pokeball;0,5;2', '3:10 not-a-whole-number', '0,5'],
    ['Pokeball,"0,5",2', '3:10 not-a-whole-number', '0,5'],
    ['Pokeball 0,5 2', '3:10 not-a-whole-number', '0,5'],
    ['Potion;20,5;2', '3:8 not-a-whole-number', '20,5'],
    ['Masterball;1.00;1', '3:12 ambiguous-percent', '100 %'],
    ['Ronflex;18;1,200;Plaquage;12;18;8', '3:12 not-a-whole-number', '1200'],
    ['Ronflex,18,"1,200",Plaquage,12,18,8', '3:12 not-a-whole-number', '1200'],
    ['Ronflex;18;1.200;Plaquage;12;18;8', '3:12 not-a-whole-number', '1200'],
    ['Ronflex 18 1 200 Plaquage 12 18 8', '3:1 ambiguous-number', '1200'],
    ['Plaquage 12 1 200 8', '3:19 too-many-numbers', '1200'],
    ['Leche;3,9;15', '3:7 ambiguous-number', '3,9'],
  ])('is told in %j', (line, problem, wording) =>
    expectOnly('player.txt', `Zoé\n${MIAOUS}\n${line}`, problem, wording),
  );

  it('is told in the map and the roster', () => {
    expectOnly('map.txt', '2,5;1;7', '1:1 not-a-whole-number', '2,5');
    expectOnly('pokemons.txt', 'A\tFeu\t88,5\t54\t54\nChoc,50', '1:7 not-a-whole-number', '88,5');
  });
});

describe('a faulty number', () => {
  it.each([
    ['Pikachu, 7, 3S', '2:13 not-a-number', '3S'],
    ['Pikachu 7 3S Griffe 3 9 15', '2:11 not-a-number', '3S'],
    ['Pikachu, l2, 35; Griffe, 3, 9, 15', '2:10 not-a-number', 'l2'],
    ['Pikachu, 7, 35; Griffe, 3, 9, 1S', '2:31 not-a-number', '1S'],
    ['Pikachu;n/a;35;Griffe;3;9;15', '2:9 not-a-number', 'n/a'],
    ['Pikachu;#DIV/0!;35;Griffe;3;9;15', '2:9 spreadsheet-error', '#DIV/0!'],
    [`${MIAOUS} Charge 3 9 1S Leche 1 4 20`, '2:38 number-as-name', '1S'],
    ['Pikachu, 7, 35; Griffe, 3 – 9, 15', '2:27 dashed-range', '3, 9'],
    ['Pikachu 7 35 Griffe 4—8 15', '2:21 dashed-range', '4, 8'],
    ['Pikachu 7 35 Griffe 4- 8 15', '2:21 dashed-range', '4, 8'],
    ['Pikachu 7 35 Griffe 4 à 8 15', '2:23 dashed-range', '4, 8'],
  ])('is named in %j', (line, problem, wording) =>
    expectOnly('player.txt', `Zoé\n${line}`, problem, wording),
  );

  it('is not seen in a name that has digits', () => {
    const { records, problems } = load({
      'wild.txt': 'R2D2 5 12 Vision 3D 3 9 15 Tir 3-9 1 2 3\n"Robot 3D" 5 12 Coup à 1 2 3',
    });
    expect([namesOf(records!.wild), problems]).toEqual([['R2D2', 'Robot 3D'], []]);
  });
});

describe('a comment at the end of a line', () => {
  it.each([
    `Pierre # premier champion\n${MIAOUS}`,
    `Pierre #premier champion\n${MIAOUS}`,
    `Pierre# premier champion\n${MIAOUS}`,
    `Pierre // il a 2 badges\n${MIAOUS}`,
    `Pierre;# dit "le roc\n${MIAOUS}`,
    `// les dresseurs\nPierre\n;;# note\n${MIAOUS} # fort, 2 3 coups`,
    `Pierre\n${MIAOUS}#fort`,
    `- Pierre\n• Miaous 5 12 – Griffe 3 9 15`,
  ])('or a bullet is left out of %j', (text) => expectSame('trainers.txt', text, `Pierre\n${MIAOUS}`));

  it.each([
    ['map.txt', 'size 9 9 // petit\n2 1 7 # Bob', 'size 9 9\n2 1 7'],
    ['pokemons.txt', 'A\tFeu\t10\t10\t10 # mine\nCharge,50 #best', 'A Feu 10 10 10\nCharge,50'],
  ])('is left out of %s', expectSame);

  it('is no comment if a field would be lost by it', () => {
    const files = { 'wild.txt': 'Miaous, 5, 12; Do # majeur, 3, 9, 15; C# fort, 1, 2, 3' };
    expect(problemsIn(files)).toEqual(['1:19 late-comment']);
    expect(load(files).records!.wild[0].moves!.map(({ name }) => name)).toEqual(['Do # majeur', 'C# fort']);
  });
});
