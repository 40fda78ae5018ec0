import { DIRECTIONS } from '../../../../src/model/geometry';
import { roll, seededRandom } from '../../../../src/model/Random';
import { STORY_FILES } from '../../../support/story';

const MAPS = ['one', 'two'];
const [WIDTH, HEIGHT] = [6, 3];
const GROUNDS = ['......###vjkzw', '...zzzzz#jk', '....###', '.....##<>jjkw~'];
const CLAUSES = [
  'red',
  'blue',
  'has Raft',
  'n >= 2',
  'n = 1',
  'n < 0',
  'has Blob',
  'caught Grand Mulot',
  'night',
];

/** The files of a game of two small maps, whose scripts are drawn from the words for scenes, counters and creatures. */
export function tinyStory(seed: number): Record<string, string> {
  const random = seededRandom(seed);
  const pick = <T>(list: ArrayLike<T>) => list[roll(random, 0, list.length - 1)];
  const maybe = (inOne: number, text: () => string) => (roll(random, 1, inOne) === 1 ? text() : '');
  const clause = () => pick(['', '', 'not ']) + pick(CLAUSES);
  const condition = () => clause() + maybe(4, () => ` ${pick(['or', 'and'])} ${clause()}`);
  const walk = (who: string) =>
    `walk = ${who} ${pick([`${pick([...DIRECTIONS, ...(who === 'hero' ? ['back', 'forward'] : [])])} ${pick('123')}`, `to ${pick(['X', 'Y', 'A', who === 'hero' ? 'B' : 'hero'])}`])}`;
  // Marks are those of one map, so a warp comes last.
  const deed = (): string =>
    pick([
      () => `set = ${pick(['red', 'blue'])}`,
      () =>
        pick(['unset = red', 'give = Raft', 'take = Raft', 'give = Wicker ball x5', 'time = night', 'heal']),
      () => `${pick(['add', 'add', 'counter'])} = n = ${pick([1, 1, 2, -1])}`,
      () => `if = not blue\nset = blue\nadd = n 1\nend`,
      () => pick(['give = Blob 2', 'take = Blob', 'take = Mulotin', 'level = first +5', 'wild = one pond']),
      () => pick(['duel = one C, may lose', 'wild = Ogre 60, may lose', 'wild = Blob 2']),
      () => walk('hero'),
      () => walk(pick('AB')),
      () => walk(pick('AB')),
      () => `face = ${pick(['A', 'B', 'hero'])} ${pick(DIRECTIONS)}`,
      () => `if = ${pick([condition(), condition(), 'chance 50 %'])}\n${deed()}\nelse\n${deed()}\nend`,
    ])();
  const script = () =>
    `${deed()}\n${maybe(2, deed)}\n${maybe(6, () => `warp = ${pick(MAPS)} ${pick('XY')}`)}`;
  const when = (inOne: number) => maybe(inOne, () => `when = ${condition()}`);
  const person = (mark: string) =>
    `[person ${mark}]\n${when(4)}\n${maybe(6, () => 'movement = wander')}\n${script()}`;
  const trainer = (mark: string) =>
    `[trainer ${mark}]\nname = Al\nteam = Blob 2\nfacing = ${pick(DIRECTIONS)}\nsight = 3\nduel\n${maybe(2, deed)}`;
  const door = (to: string) =>
    `[door D]\nto = ${to} ${pick('XY')}\n${maybe(2, () => `needs = ${condition()}`)}`;
  const other = () =>
    pick([
      () => `[trigger T]\n${when(3)}\n${script()}`,
      () => `[object T]\nlook = gate\n${when(1)}`,
      () => `[item T]\nitem = Shell\n${script()}`,
    ])();
  const map = (...sections: string[]) => {
    const grounds = pick(GROUNDS);
    const cells = Array.from({ length: WIDTH * HEIGHT }, () => pick(grounds));
    const free = cells.map((_, rank) => rank);
    for (const mark of 'XYABCDT') cells[free.splice(roll(random, 0, free.length - 1), 1)[0]] = mark;
    const grid = cells.join('').match(new RegExp(`.{${WIDTH}}`, 'g'))!;
    const arrival = maybe(4, () => `[arrival]\n${script()}`);
    const b = pick([person, trainer])('B');
    return ['[grid]', ...grid, '[spot X]\n[spot Y]', person('A'), b, other(), ...sections, arrival].join(
      '\n',
    );
  };
  const wild = `[wild]\nchance = 50 %\n${when(2)}\ncreatures = Blob 2\n[wild pond]\n${when(2)}\ncreatures = Blob 2`;
  // No script may ask for a flag or a counter that none sets, even one that is never played.
  const unplayed = 'if = has Axe\nset = red, blue\nadd = n 1\nend';
  return {
    ...STORY_FILES,
    'terrain.txt': `[Shallows]\nsign = j\nlook = water\nneeds = ${condition()}\n${maybe(3, () => 'add = n 1')}
[Bramble]\nsign = k\nlook = bush\nneeds = ${condition()}\n[Glaze]\nsign = z\nlook = ice\nslides = yes`,
    'pack.txt': `[pack]\nbase = base\ngoal = ending\n[rules]\nday length = 12\n[start]\nat = one X\ngive = Mulotin 5\n${unplayed}`,
    'maps/one.txt': map(trainer('C'), door('two'), wild),
    'maps/two.txt': map(`[person C]\nif = ${condition()}\nending\nend`, door('one')),
  };
}
