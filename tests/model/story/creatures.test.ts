import { describe, expect, it } from 'vitest';
import { inLanguage } from '../../../src/model/content/Text';
import { story } from '../../support/story';

function asking(lines: string, team: string, rules = '') {
  return story(`XA\n[person A]\n${lines}`, { start: `give = ${team}`, rules }).press('>');
}

const LAST = 'You cannot part with your last creature that can fight.';

it.each([
  ['has Mulotin', true],
  ['has Ogre', false],
  ['has Mulotin 7', true],
  ['has Mulotin level 8', false],
  ['has Mulotin x2', true],
  ['has Mulotin 7 x2', false],
  ['has Blob', false],
  ['caught Blob', true],
  ['attrapé Ogre', false],
])('with two Mulotin in the team and a Blob in storage, "%s" is %s', (condition, expected) => {
  const game = asking(`if = ${condition}\nsay = yes\nend`, 'Mulotin 7, Mulotin 3, Blob 2', 'team size = 2');
  expect(game.press('!').said.length > 0).toBe(expected);
});

it('opens a way as soon as the right creature comes out of storage', () => {
  const game = story('XG.\n[object G]\nlook = gate\nwhen = not has Blob', {
    start: 'give = Mulotin 5, Blob 2',
    rules: 'team size = 1',
  });
  game.press('>').act({ type: 'swap', stored: 0, creature: 0 });
  expect(game.press('>').hero).toBe('1 0 right');
});

describe('taking a creature', () => {
  it('makes a trade, even of the only one', () => {
    const game = asking(
      'if = has Mulotin\ntake = Mulotin\nsay = Here.\ngive = Blob 5\nend',
      'Mulotin 5',
    ).press('!');
    expect(game.team).toEqual(['Blob 5']);
    expect(game.events('parted')).toMatchObject([{ creature: { name: 'Mulotin' } }]);
    expect([...game.progress.caught]).toEqual(['mulotin', 'blob']);
  });

  it.each([
    ['nothing', ''],
    ['a gift that may not come', 'ask = ?\nchoice = a\ngive = Blob 5\nchoice = b\nend'],
    ['a gift under a condition', 'if = has Raft\ngive = Blob 5\nend'],
    ['a duel before the gift', 'wild = Blob 2\ngive = Blob 5'],
    ['a warp before the gift', 'warp = X\ngive = Blob 5'],
  ])('is refused for the last one, and ends the script, when %s follows', (_, rest) => {
    const game = asking(`take = Mulotin\n${rest}\ngive = 500 coins`, 'Mulotin 5').press('!');
    expect([game.team, game.said, game.progress.money]).toEqual([['Mulotin 5'], [LAST], 0]);
  });

  it('is a trade when every answer gives one', () => {
    const lines =
      'if = has Mulotin\ntake = Mulotin\nend\nask = ?\nchoice = a\ngive = Blob 5\nchoice = b\ngive = Ogre 2\nend';
    expect(asking(lines, 'Mulotin 5').press('!1').team).toEqual(['Ogre 2']);
  });

  it('is refused when the others are down', () => {
    const game = asking('take = Mulotin', 'Mulotin 5, Blob 5');
    game.progress.team[1]!.hp = 0;
    expect(game.press('!').said).toEqual([LAST]);
  });

  it('turns the hero back from a toll that they cannot pay', () => {
    expect(story('XT.\n[trigger T]\ntake = Mulotin').press('>').hero).toBe('0 0 right');
  });

  it('takes the lowest in level, or the one that is down if that leaves one standing', () => {
    expect(asking('take = Mulotin', 'Mulotin 3, Mulotin 7').press('!').team).toEqual(['Mulotin 7']);
    const game = asking('take = Mulotin', 'Mulotin 3, Mulotin 7');
    game.progress.team[1]!.hp = 0;
    expect(game.press('!').team).toEqual(['Mulotin 3']);
  });

  it('takes nothing from a player who has none, and goes on', () => {
    expect(asking('take = Blob\nsay = Bye.', 'Mulotin 5').press('!').said).toEqual(['Bye.']);
  });

  it('brings one out of storage when the gift came first', () => {
    const game = asking('give = Blob 5\ntake = Mulotin', 'Mulotin 5', 'team size = 1').press('!');
    expect([game.team, game.progress.storage]).toEqual([['Blob 5'], []]);
  });

  it('leaves the player what it held', () => {
    const files = {
      'items.txt': '[Charm]\nuse = hold\ntrait = Luck',
      'traits.txt': '[Luck]\ndamage factor = 2',
    };
    const game = story('XA\n[person A]\ntake = Blob', {
      start: 'give = Mulotin 5, Blob 2 holding Charm',
      files,
    });
    expect(game.press('>!').progress.bag).toMatchObject([{ item: { id: 'charm' }, count: 1 }]);
  });
});

describe('changing a creature', () => {
  const moves = (game: ReturnType<typeof story>, rank = 0) =>
    game.progress.team[rank]!.moves.map(({ move }) => inLanguage(move.name, 'en'));

  it('gives it a name that outlasts its evolution, and that the catalogue ignores', () => {
    const game = asking('rename = Mulotin to Biscuit\nlevel = first 10', 'Mulotin 5').press('!');
    expect(game.progress.team).toMatchObject([{ name: 'Biscuit', speciesName: 'Grand Mulot', level: 10 }]);
    expect([...game.progress.seen.values()].map(({ name }) => name)).toEqual(['Mulotin', 'Grand Mulot']);
  });

  it('names the one that was just given', () => {
    const game = asking('give = Mulotin 2\nrenommer = Mulotin en Petit Four', 'Mulotin 5').press('!');
    expect(game.team).toEqual(['Mulotin 5', 'Petit Four 2']);
  });

  it('raises its level, with the moves and the form of each level on the way', () => {
    const game = asking('level = Mulotin 25', 'Mulotin 5').press('!');
    // 50 × 25 / 50 + 25 + 10 HP, and 50 × 25 / 50 + 5 in each stat.
    expect(game.progress.team).toMatchObject([
      { species: 'grand mulot', level: 25, hp: 60, maxHp: 60, attack: 30 },
    ]);
    expect(moves(game)).toEqual(['Smash', 'Nap']);
    expect(game.progress.caught.has('grand mulot')).toBe(true);
  });

  it('lowers it, no further than 1', () => {
    const game = asking('level = team -4', 'Mulotin 3, Blob 9').press('!');
    expect(game.team).toEqual(['Mulotin 1', 'Blob 5']);
    expect(game.progress.team[1]).toMatchObject({ hp: 20, maxHp: 20 });
  });

  it('gives one with numbers of its own the same numbers back', () => {
    const files = { 'player.txt': 'Lou\nPika, 7, 35; Griffe, 3, 9, 15' };
    const game = story('XA\n[person A]\nlevel = first +30\nlevel = first -30', { start: '', files });
    const before = structuredClone(game.progress.team);
    expect(
      game
        .press('>!')
        .events('levelSet')
        .map(({ level }) => level),
    ).toEqual([37, 7]);
    expect(game.progress.team).toEqual(before);
  });

  it('teaches a move, and asks what to forget when there is no room', () => {
    const game = asking('teach = Nudge to first\nsay = Done.', 'Mulotin 5', 'moves known = 1').press('!');
    expect(game.model.prompt().kind).toBe('forget');
    game.act({ type: 'forget', move: 0 });
    expect([moves(game), game.said]).toEqual([['Nudge'], ['Done.']]);
    expect(game.press('!').events('moveKnown')).toHaveLength(1);
  });

  it('makes it forget a move, but not its only one', () => {
    const game = asking('forget = Smash from first\noublier = Nap à premier', 'Mulotin 8').press('!');
    expect(moves(game)).toEqual(['Nap']);
  });

  it('asks the player which, once a script', () => {
    const game = asking('level = chosen +1\nteach = Nudge to chosen', 'Mulotin 5, Blob 2').press('!');
    expect(game.model.prompt()).toMatchObject({ choices: ['Mulotin', 'Blob'] });
    expect([game.press('1').team, moves(game, 1)]).toEqual([
      ['Mulotin 5', 'Blob 3'],
      ['Tickle', 'Nudge'],
    ]);
    expect(game.model.isAtRest).toBe(true);
  });
});
