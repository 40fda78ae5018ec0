import type { IAction } from '../../../../src/model/actions';
import { copyOfProgress } from '../../../../src/model/analysis/backtrack';
import type { Content } from '../../../../src/model/content/Content';
import { loadContent } from '../../../../src/model/pack/loadContent';
import { DIRECTIONS } from '../../../../src/model/geometry';
import { ModelState } from '../../../../src/model/ModelState';
import { newProgress, type Progress } from '../../../../src/model/Progress';
import { roll, seededRandom } from '../../../../src/model/Random';
import { BASE, folder } from '../../pack/classic/mod';

const MAPS = ['one', 'two'];
const [WIDTH, HEIGHT] = [5, 3];
const TERRAINS = ['.....###v<>iiwn', '..iiiii##v', '...####', '.....##v<>'];
const FACTS = ['red', 'blue', 'has Pearl', 'beaten one A'];
/** The first move wins any duel and the second loses it, so that the search can try both. */
const PLAYER = 'Sacha\nPikachu, 90, 5; Foudre, 999, 999, 999; Trempette, 0, 0, 999';
const FOE = {
  'species.txt': '[Ogre]\ntypes = Normal\nmoves = Massue',
  'moves.txt': '[Massue]\ndamage = 900-900',
};

/** The files of a game of two small maps, full of gates, doors, ledges, ice and triggers. */
export function tinyGame(seed: number): Record<string, string> {
  const random = seededRandom(seed);
  const pick = <T>(list: ArrayLike<T>) => list[roll(random, 0, list.length - 1)];
  const maybe = (inOne: number, text: () => string) => (roll(random, 1, inOne) === 1 ? text() : '');
  const clause = () => pick(['', '', 'not ']) + pick(FACTS);
  const spot = () => `${pick(MAPS)} ${pick('XY')}`;
  const deed = (): string =>
    pick([
      () => `set = ${pick(['red', 'blue'])}`,
      () => `set = ${pick(['red', 'blue'])}`,
      () => `unset = ${pick(['red', 'blue'])}`,
      () => `${pick(['give', 'take'])} = Pearl`,
      () => `warp = ${spot()}`,
      () => pick(['heal', 'duel = one A', 'wild = Ogre 1']),
      () => `if = ${clause()}\n${deed()}\nelse\n${deed()}\nend`,
      () => `ask = Well?\nchoice = Yes\n${deed()}\nchoice = No\nend`,
    ])();
  const script = () => `${deed()}\n${maybe(2, deed)}`;
  const when = (inOne: number) => maybe(inOne, () => `when = ${clause()}`);
  const ground = () => maybe(4, () => 'ground = i');
  const thing = (mark: string) =>
    pick([
      () => `[object ${mark}]\nlook = gate\n${when(1)}\n${maybe(2, script)}`,
      () => `[person ${mark}]\n${when(3)}\n${script()}`,
      () => `[trigger ${mark}]\n${ground()}\n${when(3)}\n${script()}`,
      () => `[item ${mark}]\n${ground()}\n${when(4)}\nitem = Pearl`,
      () => `[door ${mark}]\nto = ${spot()}\n${when(4)}\n${maybe(2, () => `needs = ${clause()}\n${deed()}`)}`,
    ])();
  const trainer = () =>
    `[trainer A]\nname = Al\nteam = Ogre 1\nfacing = ${pick(DIRECTIONS)}\n${when(6)}\nduel\n${maybe(2, deed)}`;
  const finish = () =>
    `[${pick(['trigger', 'person'])} A]\n${maybe(2, () => `when = ${pick(FACTS)}`)}\nending`;
  const map = (first: string, extra: string) => {
    const terrain = pick(TERRAINS);
    const cells = Array.from({ length: WIDTH * HEIGHT }, () => pick(terrain));
    const free = cells.map((_, rank) => rank);
    for (const mark of 'XYABCD') cells[free.splice(roll(random, 0, free.length - 1), 1)[0]] = mark;
    const grid = cells.join('').match(new RegExp(`.{${WIDTH}}`, 'g'))!;
    const spots = `[spot X]\n${ground()}\n[spot Y]`;
    const arrival = maybe(4, () => `[arrival]\n${deed()}`);
    return [extra, '[grid]', ...grid, spots, first, ...[...'BCD'].map(thing), arrival].join('\n');
  };
  const goal = pick(['ending', 'ending', 'everything']);
  const edge = maybe(2, () => `[map]\n${pick(['east', 'south'])} = two`);
  const wild = maybe(4, () => '[wild]\nchance = 100\nfinite = yes\ncreatures = Ogre 1');
  // No script may ask for a flag that none sets, even one that is never played.
  const unplayed = 'if = has Gold nugget\nset = red\nset = blue\nend';
  return {
    ...FOE,
    'items.txt': '[Gold nugget]\nuse = key',
    'pack.txt': `[pack]\nbase = base\ngoal = ${goal}\n[start]\nat = one X\n${unplayed}`,
    'player.txt': PLAYER,
    'maps/one.txt': map(trainer(), `${edge}\n${wild}`),
    'maps/two.txt': map(goal === 'ending' ? finish() : thing('A'), ''),
  };
}

export function loadTinyGame(files: Record<string, string>) {
  return loadContent([folder('given/tiny', files), BASE]);
}

const ON_THE_MAP: IAction[] = [
  ...DIRECTIONS.map((direction): IAction => ({ type: 'walk', direction })),
  { type: 'interact' },
];
const MOST_PEARLS = 3;

/** Tries every action of the real model from every state that it can come to. */
export function canBeWon(content: Content) {
  const seen = new Set<string>();
  const queue = [{ from: newProgress(content, 1), actions: [] as IAction[] }];
  for (const { from, actions } of queue) {
    const progress = copyOfProgress(from);
    const model = new ModelState(content, progress);
    model.start();
    for (const action of actions) model.nextState(action);
    if (progress.stage === 'won') return true;
    if (!model.isAtRest) {
      // Bounded, because fleeing and meeting again could go on for ever.
      const choices = actions.length < 8 ? model.offers().filter(({ blocked }) => !blocked) : [];
      for (const { action } of choices) queue.push({ from, actions: [...actions, action] });
    } else if (!seen.has(keyOf(progress))) {
      seen.add(keyOf(progress));
      for (const action of ON_THE_MAP) queue.push({ from: progress, actions: [action] });
    }
  }
  return false;
}

function keyOf({ hero, refuge, flags, beaten, wildGone, itemsTaken, bag }: Progress) {
  const facts = [flags, beaten, wildGone, itemsTaken].map((set) => [...set].sort());
  const pearls = Math.min(MOST_PEARLS, bag[0]?.count ?? 0);
  return JSON.stringify([hero, refuge.map, refuge.x, refuge.y, facts, pearls]);
}
