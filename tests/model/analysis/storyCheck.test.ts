import { describe, expect, it } from 'vitest';
import {
  END,
  endsIf,
  findingsIn,
  NIGHTS,
  SHOP,
  storyGame,
  TERRAIN,
  type StoryGame,
} from './support/storyGames';

const codesOf = (...pack: StoryGame) =>
  findingsIn(storyGame(...pack)).map(({ code, severity }) => (severity === 'error' ? `${code}!` : code));
const ONCE = (flag: string) => `if = not ${flag}\nset = ${flag}\nadd = shells 2\nend`;
const LOST = ['unreachable', 'unreachable-ending!'];

describe('a counter', () => {
  it('that nothing within reach raises is a proof', () => {
    expect(codesOf(`XE#A\n[person A]\nadd = shells 1\n${endsIf('shells >= 1')}`)).toEqual([
      ...LOST,
      'counter-falls-short',
    ]);
  });

  it('that one-off things cannot bring to its number is a proof, which says how far it goes', () => {
    const pack = (least: number) =>
      `AXB\n.E.\n[person A]\n${ONCE('a')}\n[person B]\n${ONCE('b')}\n${endsIf(`shells >= ${least}`)}`;
    expect(codesOf(pack(4))).toEqual([]);
    expect(findingsIn(storyGame(pack(5))).at(-1)).toMatchObject({
      line: 15,
      message: { en: expect.stringMatching(/"shells" to reach 5.*no further than 4/) },
    });
  });

  it('rises once for each thing that is picked up', () => {
    const pack = (least: number) =>
      `.IXI\n.IE.\n[item I]\nitem = Shell\nadd = n 2\n${endsIf(`n >= ${least}`)}`;
    expect(codesOf(pack(6))).toEqual([]);
    expect(codesOf(pack(7))).toContain('counter-falls-short');
  });

  it.each([
    ['its flag is unset somewhere', `${ONCE('a')}\nunset = a`],
    ['a defeat may come before its flag', 'if = not a\nadd = shells 2\nwild = Ogre 90\nset = a\nend'],
    ['its flag is only one of two guards', 'if = not a or has Raft\nset = a\nadd = shells 2\nend'],
  ])('may rise without end if %s', (_, lines) => {
    expect(codesOf(`AXE\n[person A]\n${lines}\n${endsIf('shells >= 9')}`)).toEqual([]);
  });

  it('that is raised beyond its own door is a key behind it', () => {
    const door = '[spot Y]\n[door D]\nto = Y\nneeds = shells >= 1';
    expect(codesOf(`XD#AYE\n${door}\n[person A]\nadd = shells 1\n${END}`)).toContain('key-behind-its-door');
  });
});

describe('a species', () => {
  const field = (shop: string, list: string, asked: string) =>
    `EXS\n.w.\n${shop}\n[wild]\n${list}\n${endsIf(asked)}`;
  const NEVER = ['unreachable-ending!', 'species-never-had'];

  it('can be had by catching it, or by evolving what is owned', () => {
    expect(codesOf(field(SHOP, 'creatures = Blob 2', 'has Blob, caught Grand Mulot'))).toEqual([]);
  });

  it('cannot be had from no list, or with no ball', () => {
    expect(codesOf(field(SHOP, 'creatures = Blob 2', 'has Ogre'))).toEqual(NEVER);
    expect(codesOf(field('[person S]\nshop = Potion', 'creatures = Blob 2', 'caught Blob'))).toEqual(NEVER);
  });

  it('cannot be had from a list whose condition never holds', () => {
    expect(codesOf(field(SHOP, 'when = has Axe\ncreatures = Blob 2', 'has Blob'))).toEqual([
      'wild-never-due',
      ...NEVER,
    ]);
  });
});

describe('a terrain', () => {
  it('whose key lies beyond it, or nowhere, is told at its condition', () => {
    const [behind] = findingsIn(storyGame(`XjIE\n[item I]\nitem = Raft\n${END}`, { files: TERRAIN }));
    expect(behind).toMatchObject({ code: 'key-behind-its-door', file: 'terrain.txt', line: 4 });
    expect(codesOf(`Xk.E\n${END}`, { files: TERRAIN })).toEqual(['never-opens', ...LOST]);
  });

  it('stops a slide while it is shut', () => {
    expect(codesOf(`IXzzzj\n####.#\n####E#\n[item I]\nitem = Raft\n${END}`, { files: TERRAIN })).toEqual([]);
  });
});

describe('a scene', () => {
  it.each(['left 1', 'back'])('that always pushes the hero %s is a proof', (way) => {
    expect(codesOf(`X.T.E\n[trigger T]\nwalk = hero ${way}\n${END}`)).toEqual(LOST);
  });

  it('may turn a trainer towards the hero, who could not be met otherwise', () => {
    const al = '[trainer A]\nname = Al\nteam = Blob 2\nfacing = right\nsight = 4\nduel\nending';
    const corridor = (lines: string) => `BXT.A\n${al}\n[trigger T]\nwarp = X\n[person B]\n${lines}`;
    expect(codesOf(corridor('face = A left'))).toEqual([]);
    expect(codesOf(corridor('say = Hello.'))).toContain('unreachable-ending!');
  });

  it('may bring someone within speaking distance', () => {
    const terrain = { files: TERRAIN };
    expect(codesOf(`BX.jjE\n[person B]\nwalk = E to 3 0\n${END}`, terrain)).toEqual(['never-opens']);
  });

  it('is warned of when a walk has no way to its goal', () => {
    const found = findingsIn(storyGame(`AXE#.Y\n[spot Y]\n[person A]\nwalk = A to Y\n${END}`));
    expect(found).toMatchObject([{ code: 'walk-with-no-way', severity: 'warning', line: 5 }]);
  });

  it('is warned of when it carries the hero to where there is no way back', () => {
    expect(codesOf(`EXTl..\n[trigger T]\nwalk = hero right 2\n${END}`, { files: TERRAIN })).toEqual([
      'no-way-back',
    ]);
  });
});

it('warns of a quest that can never begin or end', () => {
  const quests =
    '[A]\nwhen = has Axe\ndone = has Raft\n[B]\nwhen = night\ndone = has Raft\n[C]\ndone = has Mulotin 9';
  expect(codesOf(`XE\n${END}`, { rules: NIGHTS, files: { 'quests.txt': quests } })).toEqual([
    'quest-never-begins',
    'quest-never-ends',
  ]);
});
