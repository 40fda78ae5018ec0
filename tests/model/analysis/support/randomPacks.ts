import { DIRECTIONS } from '../../../../src/model/geometry';
import { loadContent } from '../../../../src/model/pack/loadContent';
import { roll, seededRandom } from '../../../../src/model/Random';
import { BASE, folder } from '../../pack/classic/mod';

/** With no more than these packs need, since thousands are read. */
const SMALL_BASE = {
  ...BASE,
  files: new Map([...BASE.files].filter(([path]) => !/^(traits|house|pokemons)/.test(path))),
};

const MAPS = ['one', 'two'];
/** Every creature wins a duel with its first move and loses it with its second, so that a player can choose. */
const SPECIES = ['Pup', 'Hound', 'Blob', 'Gem', 'Ogre'];
const EVOLVES = { Pup: 'evolves = Hound 7', Blob: 'evolves = Gem with Stone' };
const TABLES = {
  'species.txt': SPECIES.map(
    (name) => `[${name}]\ntypes = Normal\nmoves = Smash, Flop\n${EVOLVES[name] ?? ''}`,
  ).join('\n'),
  'moves.txt': '[Smash]\ndamage = 999-999\n[Flop]\ndamage = 0-0',
  'items.txt': `[Key]\nuse = key\n[Ticket]\nuse = key\nprice = 4\n[Gold]\nuse = treasure\nprice = 4
[Trinket]\nuse = treasure\nprice = 2\n[Orb]\nuse = ball\nvalue = 100 %\nprice = 3\n[Stone]\nuse = evolve\n[Never]\nuse = key`,
  'pokemons.txt': 'Titan\tNormal\t900\t900\t900\nSmash,90\n\nMouse\tNormal\t1\t1\t1\nNip,1',
};

const FOR_SHOW = [
  ...[
    'speaker = Al\nsay = Hello.',
    'narrate = Hush.',
    'journal = On!',
    'wait = 1',
    'sound = bell',
    'music = trainer',
  ],
  ...['tune = victory', 'show = Pup', 'tint = blue 40 %', 'fade = black', 'effect = smoke on hero'],
];

/** The files of a game of two small maps. Each draws on two or three groups of words, so that its states stay few. */
export function randomPack(seed: number): Record<string, string> {
  const random = seededRandom(seed);
  const pick = <T>(list: ArrayLike<T>) => list[roll(random, 0, list.length - 1)];
  const maybe = (inOne: number, text: () => string) => (roll(random, 1, inOne) === 1 ? text() : '');
  const flag = () => pick(['red', 'blue']);
  const walk = (who: string) =>
    `walk = ${who} ${pick([`${pick([...DIRECTIONS, ...(who === 'hero' ? ['back', 'forward'] : [])])} ${pick('12')}`, `to ${pick(['X', 'Y', who === 'hero' ? 'B' : 'hero'])}`])}`;
  const ifWon = (contest: string) => () => `${contest}\nif = ${pick(['', 'not '])}won\n${deed()}\nend`;
  const GROUPS = {
    flags: {
      clauses: ['red', 'blue'],
      deeds: [() => `set = ${flag()}`, () => `set = ${flag()}`, () => `unset = ${flag()}`],
    },
    keys: {
      clauses: ['has Key', 'has Key', 'Key >= 2'],
      deeds: [() => 'give = Key', () => 'take = Key', () => `if = has Key\ntake = Key\nset = ${flag()}\nend`],
    },
    counters: {
      clauses: ['n >= 2', 'n = 1', 'n < 0', 'n != 0', 'm = 4', 'm = 3'],
      deeds: [
        () => 'add = n 1',
        () => 'add = n -1',
        () => `add = m ${pick([2, -2, 4])}`,
        () => `counter = n = ${pick('02')}`,
        () => once('add = n 2'),
      ],
    },
    coins: {
      clauses: ['has Ticket', 'has Gold', 'has 4 coins', 'money < 2'],
      deeds: [
        () => `shop = ${pick(['Ticket', 'Gold', 'Ticket, Trinket', 'Trinket'])}`,
        () => `shop = ${pick(['Ticket', 'Gold, Trinket'])}`,
        () => once(`give = ${pick(['2 coins', '4 coins', 'Gold', 'Trinket'])}`),
        () => pick(['give = 2 coins', 'take = 2 coins', 'take = Gold']),
      ],
    },
    duels: {
      clauses: ['beaten one C'],
      deeds: [
        () => pick(['heal', 'heal', 'duel = one C', 'wild = Ogre 1', 'wild = one pond']),
        ifWon(pick(['duel = one C, may lose', 'wild = Ogre 1', 'wild = Ogre 1, may lose'])),
        () => 'heal\nduel = one C',
      ],
    },
    rests: { clauses: ['red'], deeds: [() => 'heal'] },
    games: { clauses: ['red'], deeds: ['nim = perfect, 4', 'nim = random, 5', 'arena'].map(ifWon) },
    creatures: {
      clauses: ['has Blob', 'has Pup', 'caught Blob', 'caught 2', 'has Hound', 'has Pup 6', 'caught Gem'],
      deeds: [
        () => once(`give = ${pick(['Blob 2', 'Blob 2', 'Pup 5', 'Orb', 'Stone'])}`),
        () =>
          pick([
            'take = Blob',
            'take = Pup',
            'if = has Pup\ntake = Pup\ngive = Blob 2\nend',
            'wild = Blob 2',
          ]),
        () =>
          pick([
            'level = first +1',
            'level = Pup 7',
            'level = chosen +2',
            'rename = first to Rex',
            'teach = Flop to first',
            'forget = Nudge from first',
          ]),
      ],
    },
    scenes: {
      clauses: ['red'],
      deeds: [() => walk('hero'), () => walk('A'), () => `face = ${pick(['A', 'hero'])} ${pick(DIRECTIONS)}`],
    },
    nights: { clauses: ['night', 'day'], deeds: [() => `time = ${pick(['night', 'day'])}`] },
    strollers: { clauses: ['blue'], deeds: [] },
    terrain: { clauses: ['has Key'], deeds: [() => pick(['give = Key', 'take = Key'])] },
  };
  const names = Object.keys(GROUPS);
  const groups = new Set([pick(['flags', 'keys', pick(names)]), pick(names), pick([pick(names), 'flags'])]);
  const uses = (name: string) => groups.has(name);
  const group = () => GROUPS[pick([...groups])];
  const clause = () => pick(['', '', 'not ']) + pick<string>(group().clauses);
  const condition = () => clause() + maybe(5, () => ` ${pick(['or', 'and'])} ${clause()}`);
  const once = (lines: string) => ((name) => `if = not ${name}\nset = ${name}\n${lines}\nend`)(flag());
  const plainDeeds = [
    () => `set = ${flag()}`,
    () =>
      `if = ${pick([condition(), condition(), 'chance 50 %'])}\n${deed()}\n${maybe(4, () => `else if = ${clause()}\n${deed()}`)}\n${maybe(2, () => `else\n${deed()}`)}\nend`,
    () => `ask = Well?\nchoice = Yes\n${deed()}\nchoice = No\n${maybe(3, deed)}\nend`,
    () => pick(FOR_SHOW),
  ];
  const deed = (): string => pick([...group().deeds, ...group().deeds, ...plainDeeds])();
  // Marks are those of one map, so a warp comes last.
  const script = () =>
    `${deed()}\n${maybe(2, deed)}\n${maybe(6, () => `warp = ${pick(MAPS)} ${pick('XY')}`)}`;
  const when = (inOne: number) => maybe(inOne, () => `when = ${condition()}`);
  const ground = () => maybe(6, () => 'ground = i');
  const movement = () =>
    uses('strollers') ? maybe(2, () => `movement = ${pick(['wander', 'wander', 'turn'])}`) : '';
  const door = (mark: string, to: string) =>
    `[door ${mark}]\nto = ${to} ${pick('XY')}\n${when(8)}\n${maybe(2, () => `needs = ${condition()}\n${maybe(3, deed)}`)}`;
  const thing = (mark: string) =>
    pick([
      () => `[object ${mark}]\nlook = gate\n${when(1)}\n${maybe(2, script)}`,
      () => `[person ${mark}]\n${when(3)}\n${script()}`,
      () => `[trigger ${mark}]\n${ground()}\n${when(3)}\n${script()}`,
      () =>
        `[item ${mark}]\n${ground()}\n${when(5)}\nitem = ${uses('coins') ? 'Gold' : uses('creatures') ? 'Orb' : 'Key'}\n${maybe(3, deed)}`,
      () => door(mark, pick(MAPS)),
    ])();
  const trainer = () =>
    `[trainer C]\nname = Al\nteam = Ogre 1\nprize = 2\nskill = greedy\nfacing = ${pick(DIRECTIONS)}\n${movement()}\n${when(6)}
${pick(['duel', 'duel', 'duel = may lose'])}\n${uses('rests') ? '' : maybe(2, deed)}\n${maybe(5, () => `afterwards\n${deed()}`)}`;
  const finish = () =>
    pick([
      `[trigger C]\n${when(2)}\nending\ncredit = The end`,
      `[person C]\n${movement()}\nif = ${condition()}\nending\nend`,
    ]);
  const grounds = ['........##v<>n', '.....iii#', '......##', '........'].map(
    (signs) => signs + (uses('terrain') ? 'jjkl' : '') + (uses('duels') || uses('creatures') ? 'w' : ''),
  );
  const [width, height] = pick([[4, 3], [4, 3], [5, 3], [6, 2], [3, 3], uses('strollers') ? [6, 4] : [5, 4]]);
  const map = (head: string, other: string, ...sections: string[]) => {
    const signs = pick(grounds);
    const cells = Array.from({ length: width * height }, () => pick(signs));
    const free = cells.map((_, rank) => rank);
    for (const mark of 'XYABCD') cells[free.splice(roll(random, 0, free.length - 1), 1)[0]] = mark;
    const grid = cells.join('').match(new RegExp(`.{${width}}`, 'g'))!;
    const person = `[person A]\n${when(5)}\n${movement()}\n${script()}`;
    const arrival = maybe(5, () => `[arrival]\n${script()}`);
    const things = [person, thing('B'), door('D', other), ...sections, arrival];
    return [head, '[grid]', ...grid, `[spot X]\n${ground()}\n[spot Y]`, ...things].join('\n');
  };
  const goal = uses('duels') ? pick(['ending', 'ending', 'everything']) : 'ending';
  const edge = maybe(3, () => `[map]\n${pick(['east', 'south'])} = two`);
  const wild = `[wild]\nchance = ${pick([50, 100])} %\n${when(3)}\n${maybe(3, () => 'finite = yes')}\ncreatures = ${pick(['Blob 2', 'Ogre 1, Blob 2'])}
[wild pond]\n${when(2)}\ncreatures = Blob 2`;
  const hasTrainer = uses('duels') || uses('rests') || uses('strollers');
  const team =
    uses('creatures') || uses('duels')
      ? pick(['give = Pup 5', 'give = Pup 5', 'give = Pup 5', ''])
      : 'give = Pup 5';
  // No script may ask for a flag or a counter that none sets, even one that is never played.
  const unplayed = 'if = has Never\nset = red, blue\nadd = n 1\nadd = m 2\ngive = Pup 5\nend';
  return {
    ...TABLES,
    'terrain.txt': uses('terrain')
      ? `[Shallows]\nsign = j\nlook = water\nneeds = ${condition()}\n${maybe(3, () => `set = ${flag()}`)}
[Bramble]\nsign = k\nlook = bush\nneeds = ${condition()}\n[Embers]\nsign = l\nlook = rubble\nhurts = 50 %\n${maybe(2, () => 'set = red')}`
      : '',
    'pack.txt': `[pack]\nbase = base\ngoal = ${goal}\n[rules]\nexperience = 0 %\ndefeat cost = 50 %\narena wins = 1\narena losses = 1
${uses('nights') ? `day length = ${pick([10, 11, 12])}` : ''}\n[start]\nat = one X\nmoney = ${uses('coins') ? pick('046') : 0}\n${team}\n${maybe(10, () => `ask = Red?\nchoice = Yes\nset = red\nchoice = No\nend`)}\n${unplayed}`,
    'maps/one.txt': map(edge, 'two', hasTrainer ? trainer() : thing('C'), wild),
    'maps/two.txt': map('', 'one', goal === 'ending' ? finish() : thing('C')),
  };
}

export function loadRandomPack(seed: number) {
  return loadContent([folder('given/random', randomPack(seed)), SMALL_BASE]);
}
