import { describe, expect, it } from 'vitest';
import { onScreen } from '../../support/onScreen';
import { classicPack } from '../../support/packs';

function started(drawing: string) {
  const game = onScreen(classicPack(drawing));
  game.press('Enter');
  return game;
}

describe('on the map', () => {
  it('tells what comes to lie ahead, and keeps quiet on open ground', () => {
    const game = started('@..T\n...7');
    expect(game.press('ArrowRight')).toEqual([]);
    expect(game.press('ArrowRight')).toEqual(['Ahead, a tree.']);
  });

  it('tells a bump once, however long the key is held', () => {
    expect(started('@T\n.7').press('ArrowRight', 'ArrowRight', 'ArrowRight')).toEqual([
      'A tree is in the way.',
    ]);
  });

  it('names the person bumped into', () => {
    expect(started('@7\n..').press('ArrowRight')).toEqual(['Ahead, MichMich.']);
  });

  it('lists what is around, with directions', () => {
    expect(started('....7..\n.......\n@....."').press('KeyE')).toEqual([
      'Around you',
      'Trainer: MichMich, 2 up, 4 right, 5\u00a0steps. 1 of 2.',
    ]);
  });
});

describe('in a menu', () => {
  it('tells the entry under the cursor and a changed value, but not the page again', () => {
    const game = onScreen(classicPack('.7\n@.'));
    expect(game.press('ArrowUp', 'Enter')).toEqual([
      expect.stringMatching(/^Options\. (\d) of \1\.$/),
      'Options.',
      expect.stringMatching(/^Language: English, .* 1 of 13\.$/),
    ]);
    game.press('ArrowDown');
    expect(game.press('ArrowRight')).toEqual(['Text speed: Fast']);
  });

  it('tells why an entry is blocked, on reaching it and on choosing it', () => {
    const game = started('.7\n@.');
    game.press('ArrowRight', 'ArrowRight');
    const [, entry] = game.press('Enter');
    const [reason] = game.press('Enter');
    expect(entry).toContain(`Unavailable. ${reason}`);
  });
});

describe('in a duel', () => {
  const inDuel = () => {
    const game = started('.7\n@.');
    game.press('ArrowRight');
    return game;
  };
  const AFTER_A_TURN = 'Yours: Pikachu, Level 7, 34 of 35 HP. Opponent: Miaous, Level 5, 2 of 12 HP.';

  it('tells both creatures’ health with the tabs, after each turn', () => {
    expect(inDuel().press('Enter', 'Enter').slice(-3)).toEqual([
      AFTER_A_TURN,
      'What will you do?',
      'Attacks. 1 of 4.',
    ]);
  });

  it('tells it again only when asked', () => {
    const game = inDuel();
    game.press('Enter', 'Enter');
    expect(game.press('ArrowDown', 'ArrowUp', 'Enter', 'Escape', 'Enter')).not.toContain(AFTER_A_TURN);
    expect(game.press('KeyE')).toEqual([AFTER_A_TURN, 'Attacks', expect.stringContaining('Griffe')]);
  });
});

it('tells Nim’s rule, each stick once, the opponent’s move and whose stick the cursor is on', () => {
  const game = onScreen(classicPack('.7\n@.'));
  game.desk.startNew({ type: 'nim', level: 'perfect', sticks: 7 });
  game.catchUp();
  expect(game.press('Enter')).toHaveLength(1);
  const turn = game.press('ArrowDown', 'Enter');
  expect(turn.join(' ')).toMatch(/You take .* 6.* takes .* Stick \d, on the table/);
  expect(turn).not.toContain('Nim');
});
