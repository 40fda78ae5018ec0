import { describe, expect, it } from 'vitest';
import { scriptedRolls } from '../../support/rolls';
import { story, type StorySetup } from '../../support/story';

/** Faces someone who plays these lines each time that they are spoken to. */
function before(lines: string, setup?: StorySetup) {
  return story(`XA\n[person A]\n${lines}`, setup).press('>');
}

describe('a counter', () => {
  it('starts at 0, is added to, and shows in a line', () => {
    const game = before('say = {Shells} so far.\nadd = shells 2\nsay = That makes {shells}.').press('!!');
    expect(game.said).toEqual(['0 so far.', 'That makes 2.', '2 so far.', 'That makes 4.']);
  });

  it.each([
    ['add = n', '1'],
    ['add = n -3', '-3'],
    ['add = n - 3', '-3'],
    ['add = n +3', '3'],
    ['add = n + 3', '3'],
    ['add = 3 n', '3'],
    ['add = n 5\ncounter = n 2', '2'],
    ['add = n 5\ncounter = n = -2', '-2'],
    ['add = n 5\ncounter = n', '0'],
    ['add = n 999999, n 999999', '999999'],
    ['ajouter = n 2\ncompteur = m 7\nadd = n 1\nif = m > 0\nend', '3'],
  ])('after "%s" is %s', (lines, value) => {
    expect(before(`${lines}\nsay = {n}`).press('!').said).toEqual([value]);
  });

  it.each([
    ['=', [false, true, false]],
    ['==', [false, true, false]],
    ['!=', [true, false, true]],
    ['<', [true, false, false]],
    ['<=', [true, true, false]],
    ['>', [false, false, true]],
    ['>=', [false, true, true]],
    ['≥', [false, true, true]],
  ])('compares by %s', (sign, expected) => {
    const game = before(`add = n 1\nif = n${sign}2\nsay = true\nelse\nsay = false\nend`).press('!!!');
    expect(game.said).toEqual(expected.map(String));
  });

  it('shows in questions, choices and credits, in both languages', () => {
    const game = before(
      'add = n 4\nask.fr = {n} ?\nask.en = {n}?\nchoice = All {n}\nending\ncredit = Got {n}\nend',
    );
    expect(game.press('!').model.prompt()).toMatchObject({
      text: { fr: '4 ?', en: '4?' },
      choices: ['All 4'],
    });
    expect(game.press('0').model.scene()).toMatchObject({ credits: ['Got 4'] });
  });

  it('opens a gate', () => {
    const game = story('AXG.\n[person A]\nadd = n\n[object G]\nlook = gate\nwhen = n < 2');
    expect(game.press('<!>').hero).toBe('1 0 right');
    expect(game.press('<!>').hero).toBe('2 0 right');
  });
});

describe('or', () => {
  const holds = (condition: string, on: string, files?: StorySetup['files']) =>
    before(`if = caught 99\nset = a, b, c\nend\n${on}\nif = ${condition}\nsay = yes\nend`, { files }).press(
      '!',
    ).said.length > 0;

  it.each([
    ['a or b', 'b', true],
    ['a or b', 'c', false],
    ['a or b and c', 'a', true],
    ['a or b and c', 'b', false],
    ['a and b or c', 'c', true],
    ['a, b ou pas c', 'a', true],
    ['(a or b) and c', 'a', false],
    ['(a or b) and c', 'b, c', true],
    ['not (a or b)', 'b', false],
    ['not (a or b)', 'c', true],
  ])('makes "%s", with %s set, %s', (condition, flags, expected) => {
    expect(holds(condition, `set = ${flags}`)).toBe(expected);
  });

  it('is no part of a name that has gold in it', () => {
    const files = { 'items.txt': '[Clé en or]\nuse = key' };
    expect(holds('possède Clé en or et pas a', 'give = Clé en or', files)).toBe(true);
    expect(holds('possède Clé en or ou a', 'set = b', files)).toBe(false);
    expect(holds('possède Clé en or', 'give = Clé en or', files)).toBe(true);
  });
});

describe('a chance', () => {
  function rolling(lines: string, ...rolls: number[]) {
    const game = before(lines);
    const dice = scriptedRolls();
    game.progress.random.between = dice.between;
    dice.add(...rolls);
    return game;
  }

  it('is rolled once for an if and its else', () => {
    const game = rolling('if = chance 10 %\nsay = lucky\nelse\nsay = not\nend', 10, 11);
    expect(game.press('!!').said).toEqual(['lucky', 'not']);
  });

  it('is not rolled when the rest has decided', () => {
    expect(rolling('if = has Mulotin or chance 10 %\nsay = yes\nend').press('!').said).toEqual(['yes']);
  });
});

it.each(['night', 'chance 2', '(old)', 'coffre en or'])('keeps a flag called "%s" a flag', (flag) => {
  expect(before(`if = ${flag}\nsay = on\nend\nset = ${flag}`).press('!!').said).toEqual(['on']);
});

describe('a duel that may be lost', () => {
  const RIVAL = 'duel = rival, may lose\nif = won\nsay = Well done.\nelse\nsay = Next time.\nend\nset = met';
  const against = (team: string, own: string) =>
    story(`X.T\n[trigger T]\n${RIVAL}\n[trainer rival]\nname = Al\nteam = ${team}`, {
      start: `money = 100\ngive = ${own}`,
      rules: 'defeat cost = 50 %',
    }).press('>>*');

  it('costs nothing, and the story goes on from the same cell', () => {
    const game = against('Ogre 50', 'Blob 5');
    expect([game.said, game.hero, game.progress.money]).toEqual([['Next time.'], '2 0 right', 100]);
    expect(game.progress.team[0]).toMatchObject({ hp: 20, maxHp: 20 });
    expect([game.progress.flags.has('met'), game.progress.beaten.size, game.progress.refuge.x]).toEqual([
      true,
      0,
      0,
    ]);
    expect(game.events('defeated')).toEqual([]);
  });

  it('is won as any other', () => {
    const game = against('Blob 2', 'Mulotin 5');
    expect([game.said, game.progress.money, [...game.progress.beaten]]).toEqual([
      ['Well done.'],
      120,
      ['here/rival'],
    ]);
  });

  it('may be with a wild creature', () => {
    const game = before('sauvage = Ogre 50 (Smash), peut perdre\nsay = Ouch.', { start: 'give = Blob 5' });
    expect(game.press('!*').said).toEqual(['Ouch.']);
  });

  it('leaves a trainer waiting to be spoken to', () => {
    const game = story('X....B\n[trainer B]\nname = Bo\nfacing = left\nteam = Ogre 50\nduel = may lose', {
      start: 'give = Blob 5',
    });
    expect(game.press('>>*>>').hero).toBe('4 0 right');
    expect(game.events('duelStarted')).toHaveLength(1);
    expect(game.press('!').events('duelStarted')).toHaveLength(2);
  });
});

it('plays the script of an item once it is in the bag, then whatever else its cell sets off', () => {
  const game = story(
    'XII\n[item I]\nitem = Shell\nadd = n 1\nif = has Shell x2\nsay = All {n}.\nend\n[trigger I]\nwhen = n > 0\nsay = Sand.',
  );
  expect(game.press('>><').said).toEqual(['Sand.', 'All 2.', 'Sand.', 'Sand.']);
});
