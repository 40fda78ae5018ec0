import { repeat } from '../madePacks';

type Files = Record<string, string>;

/** Letters alone, since classic files tell names from numbers. */
function nameOf(prefix: string, rank: number) {
  return prefix + [...String(rank)].map((digit) => 'abcdefghij'[Number(digit)]).join('');
}

function creatureLine(rank: number) {
  return `${nameOf('Bête', rank)}, 9, 30; ${nameOf('Coup', rank)}, 3, 9, 15; Griffe, 1, 4, 20`;
}

/** `size` trainers, wild creatures and fighters of the arena, on a map with 50 marked cells for each. */
export function classicPack(size: number): Files {
  const width = 1000;
  const cellsEach = 50;
  const mark = (cell: number) => (cell % cellsEach === 0 ? 7 : [3, 5, 3, 6][cell % 4]);
  const cells = repeat(
    size * cellsEach,
    (cell) => `${cell % width}, ${2 * Math.floor(cell / width) + 1}, ${mark(cell)}`,
  );
  return {
    'pack.txt': '[pack]\nbase = base',
    'map.txt': `size ${width} ${(2 * size * cellsEach) / width + 2}\nstart 1 0\n${cells}`,
    'player.txt': `Sacha\n${creatureLine(0)}`,
    'wild.txt': repeat(size, creatureLine),
    'trainers.txt': repeat(
      size,
      (rank) =>
        `${nameOf('Dresseur', rank)}\n${creatureLine(rank)}\n${creatureLine(rank + 1)}\nBaie rouge, 10, 2\n`,
    ),
    'pokemons.txt': repeat(
      size,
      (rank) => `${nameOf('Bête', rank)}\tEau\t44\t48\t65\n${nameOf('Coup', rank)},50\tRepli,defense+,11\n`,
    ),
  };
}

function gridMap(rank: number, size: number) {
  const species = nameOf('Beast', rank);
  return `[map]
name = ${nameOf('Place', rank)}
${rank + 1 < size ? `east = map${rank + 1}` : ''}

[grid]
tttttttttttttttttttttttttttttt
t.HHHHH...A....B...I...wwww..t
t.HHHHH................wwww..t
t.HHHHH....X...........wwww..t
t.HH1HH......................t
${repeat(14, () => '::::::::..**..~~~~..b..:::::::')}
tttttttttttttttttttttttttttttt

[spot X]
[object H]
look = house-red
[door 1]
to = map${(rank * 7 + 1) % size} X
[item I]
item = ${nameOf('Tonic', rank)} x2
[wild]
creatures = ${species} 2-4 x3, ${nameOf('Beast', (rank + 1) % size)} 5
[person A]
name = Firmin
if = met ${rank}, beaten B
  say = Well played.
  ending
else
  say.fr = Bonjour !
  say.en = Hello!
  set = met ${rank}
end
[trainer B]
name = Anselme
team = ${species} 4, ${species} 6
say = A duel!`;
}

/** `size` maps of 30 × 20 in a row, each with its people, its species, its move and its item. */
export function gridPack(size: number): Files {
  const maps = Array.from({ length: size }, (_, rank) => [`maps/map${rank}.txt`, gridMap(rank, size)]);
  return {
    'pack.txt': `[pack]\nbase = base\ngoal = ending\n[start]\nat = map0 X\ngive = ${nameOf('Beast', 0)} 5`,
    'moves.txt': repeat(size, (rank) => `[${nameOf('Blow', rank)}]\ntype = Fire\npower = 30\ncharges = 15`),
    'items.txt': repeat(size, (rank) => `[${nameOf('Tonic', rank)}]\nuse = heal\nvalue = 20\nprice = 50`),
    'species.txt': repeat(
      size,
      (rank) =>
        `[${nameOf('Beast', rank)}]\ntypes = Water\nhp = 60\nmoves = Nudge, ${nameOf('Blow', rank)} 3`,
    ),
    ...Object.fromEntries(maps),
  };
}

/** One map of 2,000 columns and `size` rows, with a person on each row. */
export function oneMapPack(size: number): Files {
  const row = `A${'::..**..~~ww..b.t..'.repeat(106)}`.slice(0, 2000);
  return {
    'pack.txt': '[pack]\nbase = base\n[start]\nat = plain 1 0\ngive = Mulotin 5',
    'species.txt': '[Mulotin]\ntypes = Normal\nmoves = Nudge',
    'maps/plain.txt': `[grid]\n${repeat(size, () => row)}\n\n[person A]\nsay = Hello!\n[wild]\ncreatures = Mulotin 3\nfinite = yes`,
  };
}
