import { describe, expect, it } from 'vitest';
import { finishabilityOf } from '../../../src/model/analysis/finishability';
import { LIMITS } from '../../../src/model/analysis/search/Budget';
import { describeLimit } from '../../../src/renderer/text/limits';
import { END, endsIf, storyGame, TERRAIN, type StoryGame } from './support/storyGames';

/** The answers, and each dead end as the line to blame and its story. */
function search(...game: StoryGame) {
  const { finishable, deadEnds, problems, route } = finishabilityOf(storyGame(...game), [], 1);
  const lines = `[grid]\n${game[0].replace(/^ +/gm, '').trim()}`.split('\n');
  const stories = problems
    .filter(({ code }) => code === 'dead-end')
    .map(({ line, message }) => `${lines[line - 1]} | ${/^Dead end: (.*)\. The game/.exec(message.en)![1]}`);
  return { answers: `${finishable} ${deadEnds}`, stories, problems, hasRoute: route !== undefined };
}

const SAFE = { answers: 'yes none', stories: [], hasRoute: true };
const trap = (...stories: string[]) => ({ answers: 'yes found', stories, hasRoute: true });
const once = (flag: string, lines: string) => `if = not ${flag}\nset = ${flag}\n${lines}\nend`;
const GRASS = '[wild]\ncreatures = Blob 2';
const AL = '[trainer A]\nname = Al\nteam = Blob 2\nduel';

describe('a pit', () => {
  const pit = (floor: string, more = '') => `X.E\n#v#\n#.#\n#${floor}#\n${END}\n${more}`;

  it('is a dead end', () => {
    expect(search(pit('.'))).toMatchObject(trap('#v# | jump the ledge at 1 1 on "here"'));
  });

  it('is none if a defeat leads out of it', () => {
    expect(search(pit('w', GRASS))).toMatchObject(SAFE);
  });

  it('is one again once the hero has rested in it', () => {
    const { stories } = search(`X.E\n#v#\n#.H\n#w#\n${END}\n${GRASS}\n[person H]\nheal`);
    expect(stories).toEqual(['heal | jump the ledge at 1 1 on "here"; talk to the person H and rest']);
  });

  it('is one when its only trainer has been beaten', () => {
    expect(search(pit('A', AL))).toMatchObject(trap('duel | jump the ledge at 1 1 on "here"; beat Al'));
  });
});

describe('what the story needs', () => {
  const gift = (item: string) => `[person A]\n${once('given', `give = ${item}`)}\n${endsIf(`has ${item}`)}`;

  it('may be sold where no shop has another', () => {
    expect(search(`AXE\n.S.\n${gift('Shell')}\n[person S]\nshop = Potion`)).toMatchObject(
      trap('shop = Potion | talk to the person A and get Shell; talk to the person S and sell Shell'),
    );
    expect(search(`AXE\n.S.\n${gift('Raft')}\n[person S]\nshop = Potion`)).toMatchObject(SAFE);
  });

  it('may be used up in a duel', () => {
    expect(search(`AXE\nww.\n${gift('Potion')}\n${GRASS}`).stories).toEqual([
      '[wild] | talk to the person A and get Potion; use up Potion',
    ]);
  });

  it('may be lost with the coins of a defeat, unless someone gives more', () => {
    const toll = `AXE\nww.\n${endsIf('has 100 coins')}\n${GRASS}\n[person A]`;
    const start = { start: 'give = Mulotin 5\nmoney = 100', rules: 'defeat cost = 10 %' };
    expect(search(`${toll}\nsay = No.`, start)).toMatchObject(trap('[wild] | lose to Blob'));
    expect(search(`${toll}\ngive = 1 coin`, start)).toMatchObject(SAFE);
  });

  it('may evolve away', () => {
    expect(search(`.XE\nww.\n${endsIf('has Mulotin')}\n${GRASS}`)).toMatchObject(
      trap('[wild] | train Mulotin until it evolves'),
    );
  });

  it('may hang on a chance that is rolled once', () => {
    const lottery = (lines: string) => search(`AXE\n[person A]\n${lines}\n${endsIf('has Raft')}`);
    const draw = 'if = chance 5 %\ngive = Raft\nend';
    expect(lottery(draw)).toMatchObject(SAFE);
    expect(lottery(once('drawn', draw))).toMatchObject(
      trap('set = drawn | talk to the person A, set "drawn" and have the chance fail'),
    );
  });

  it('may be a number that is overshot', () => {
    expect(search(`AXE\n[person A]\nadd = n 1\n${endsIf('n = 3')}`)).toMatchObject(
      trap('add = n 1 | talk to the person A (3 times); talk to the person A and change the counter "n"'),
    );
  });

  it('may be given away on an island', () => {
    const islands = `IXj.j.E\n###A###\n[item I]\nitem = Raft\n[person A]\ntake = Raft\n${END}`;
    expect(search(islands, { files: TERRAIN })).toMatchObject(
      trap('take = Raft | pick up Raft; talk to the person A and give up Raft'),
    );
  });
});

it('is barred by a stroller who stands on the only cell by which a map is entered', () => {
  const beyond = (grid: string) =>
    `[grid]\n${grid}\n[person A]\nwhen = not has Axe\nmovement = wander\n[trigger E]\nending`;
  const answers = (grid: string) =>
    search('X.\n##\n##\n[map]\neast = far\n# The ending is there.', {
      files: { 'maps/far.txt': beyond(grid) },
    }).answers;
  expect([answers('A...\n....\n...E'), answers('.A..\n....\n...E')]).toEqual(['no none', 'yes none']);
});

it('keeps an even counter even, however far it goes', () => {
  const dials = (goal: number) =>
    search(`AXE\n.B.\n[person A]\nadd = n 4\n[person B]\nadd = n -2\n${endsIf(`n = ${goal}`)}`);
  expect(dials(6)).toMatchObject(SAFE);
  expect(dials(7).answers).toBe('no none');
});

it('counts the experience of a duel that is fought once', () => {
  const duel = (asked: string, level: number) =>
    search(`EX.\n..A\n${AL}\n${endsIf(asked)}`, {
      start: `give = Mulotin ${level}`,
      rules: 'experience = 2000 %',
    });
  // Blob 2 brings a Mulotin of level 9 160 points, and its level costs 110. One of level 2 gets 360, and stops at 7.
  expect(duel('has Mulotin', 9)).toMatchObject(trap('duel | beat Al and see Mulotin evolve'));
  expect(duel('has Mulotin', 2)).toMatchObject(SAFE);
  expect([duel('has Grand Mulot', 9).answers, duel('has Grand Mulot', 2).answers]).toEqual([
    'yes none',
    'no none',
  ]);
});

it('lets a potion be drunk after ground that hurts', () => {
  const embers = (asked: string) =>
    search(`EX.\n.ee\n${endsIf(asked)}`, { start: 'give = Mulotin 5, Potion', files: TERRAIN });
  expect(embers('has Potion').answers).toBe('yes found');
  expect(embers('not has Potion')).toMatchObject(SAFE);
});

it('tells the time of a step that is fatal only then', () => {
  const { stories } = search(`X..\n#v#\n#.#\n#G#\n#E#\n[object G]\nlook = gate\nwhen = night\n${END}`, {
    rules: 'day length = 60',
  });
  expect(stories[0]).toBe('#v# | jump the ledge at 1 1 on "here", at night');
});

it.each([
  ['a trainer who fills a corridor', [`X.A.E\n${AL}\n${END}`], 'in-the-way', /beyond Al/],
  ['a hero with no creature', [`X.A\n${AL}\nending`, { start: '' }], 'no-creature', /never gets a creature/],
  [
    'a price that is too high',
    [`SXE\n[person S]\nshop = Shell\n${endsIf('has Shell')}`],
    'waits-in-vain',
    /asks 2 coins/,
  ],
])('says no because of %s', (_, game, code, message) => {
  const { answers, problems } = search(...(game as unknown as StoryGame));
  expect(answers).toBe('no none');
  expect(problems.find((one) => one.code === code)?.message.en).toMatch(message);
});

it('tells the shortest story, with no errand that it can do without', () => {
  const errands = [...'BCD'].map((mark) => `[person ${mark}]\nset = met ${mark}`).join('\n');
  const thief = '[person T]\nif = met B and met C or met D\ntake = Raft\nend';
  const { stories } = search(`BCD\n.X.\nT.E\n${errands}\n${thief}\n${endsIf('has Raft')}`, {
    start: 'give = Mulotin 5, Raft',
  });
  expect(stories).toEqual(['take = Raft | talk to the person D; talk to the person T and give up Raft']);
});

it('knows the time to the step', () => {
  const terrain =
    '[Dusk]\nsign = j\nlook = water\nneeds = night\n[Noon]\nsign = k\nlook = water\nneeds = day';
  const crossing = (way: string) =>
    search(`X.${way}.E\n${END}`, { rules: 'day length = 61', files: { 'terrain.txt': terrain } }).answers;
  // Dawn can break between two steps, but night cannot fall again one step later.
  expect([crossing('jk'), crossing('jkj')].map((answers) => answers.split(' ')[0])).toEqual(['yes', 'no']);
});

it('is not slowed by forty things to collect in any order, nor by a dozen levers', () => {
  const shells = `XE${'.'.repeat(19)}\n${'.Q'.repeat(10)}.\n${'.'.repeat(21)}\n`.concat(
    `${'.Q'.repeat(10)}.\n`.repeat(3),
  );
  expect(search(`${shells}[item Q]\nitem = Raft\n${endsIf('has Raft x40')}`)).toMatchObject(SAFE);
  expect(search(`${shells}[item Q]\nitem = Raft\n${endsIf('has Raft x41')}`).answers).toBe('no none');
  const marks = [...'ABCDFGHJKLMN'];
  const levers = marks.map(
    (one) => `[person ${one}]\nif = up ${one}\nunset = up ${one}\nelse\nset = up ${one}\nend`,
  );
  const setting = marks.map((one, rank) => `${rank % 2 ? 'not ' : ''}up ${one}`).join(', ');
  expect(
    search(`X${marks.join('')}E\n${'.'.repeat(14)}\n${levers.join('\n')}\n${endsIf(setting)}`),
  ).toMatchObject(SAFE);
});

it('knows that nobody wins at Nim against a perfect player from a multiple of four', () => {
  const game = (sticks: number) =>
    search(`XE\n[person E]\nnim = perfect, ${sticks}\nif = won\nending\nend`).answers;
  expect([game(20), game(21)]).toEqual(['no none', 'yes none']);
});

it.each([
  [
    'after a duel that must be won',
    'duel = here A\nif = won\nsay = Well done.\nelse\nsay = Alas.\nend',
    /may lose/,
  ],
  [
    'where no duel was fought',
    'ask = Fight?\nchoice = Yes\nduel = here A\nchoice = No\nif = won\nsay = Well done.\nend\nend',
    /none can have been won/,
  ],
  [
    'that asks for two things at odds',
    'add = n 1\nif = n >= 3 and n < 2\nsay = Odd.\nend',
    /cannot all hold/,
  ],
])('warns of a branch %s', (_, lines, message) => {
  const { problems } = search(`BXE\n..A\n${AL}\n[person B]\n${lines}\n${END}`);
  expect(problems).toMatchObject([{ code: 'dead-branch', message: { en: expect.stringMatching(message) } }]);
});

describe('past a limit', () => {
  const game = () => storyGame(`AXE\n[person A]\nadd = n 1\n${endsIf('n >= 5')}`);

  it.each(['facts', 'trials', 'cells'] as const)(
    'of %s, dead ends are unknown, but the bot may still win',
    (limit) => {
      expect(finishabilityOf(game(), [], 1, { ...LIMITS, [limit]: 2 })).toMatchObject({
        finishable: 'yes',
        deadEnds: 'unknown',
        limit,
      });
    },
  );

  it('says which', () => {
    expect(describeLimit('trials', 'en')).toBe('The search passed its limit of 100,000 actions tried.');
    expect(describeLimit('facts', 'fr')).toBe('La recherche a dépassé sa limite de 2\u00a0000 faits.');
  });
});

it('knows that a bush stays cut after a defeat, if the refuge is on its map', () => {
  // Only one who has cut the bramble, given up the axe and then lost to Al comes to T without it.
  const map = `EXk.lU..F\n###T###A#\n#########\n#Y#######\n[spot Y]\n[trigger T]\nif = not has Axe\nwarp = Y\nend
[trigger U]\ntake = Axe\n${AL}\n${END}\n[person F]\nending`;
  const { answers } = search(map, { start: 'give = Mulotin 5, Axe', files: TERRAIN });
  expect(answers).toBe('yes found');
});
