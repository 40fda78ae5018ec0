import { describe, expect, it } from 'vitest';
import { onScreen } from '../../support/onScreen';
import { classicPack, gridPack } from '../../support/packs';

function started(drawing: string) {
  const game = onScreen(classicPack(drawing));
  game.press('Enter', 'Enter');
  return game;
}

function startedOnGrid(home: string, choices = {}) {
  const game = onScreen(gridPack(home), choices);
  game.press('Enter', 'Enter');
  return game;
}

describe('on the map', () => {
  it('calls a house’s door a door, and tells a place with no name on going in and out', () => {
    const game = started('H.....7\n.......\n.......\n.......\n.......\n..@....');
    expect(game.press('ArrowUp')).toEqual(['Ahead, Door.']);
    expect(game.press('ArrowUp')[0]).toBe('Indoors.');
    expect(game.press('ArrowUp', 'ArrowDown')).toContain('Outdoors.');
  });

  it('names scenery, on coming to it and on bumping into it', () => {
    const game = startedOnGrid('X.B\n.-.\n[object B]\nlook = crate');
    expect(game.press('ArrowRight', 'ArrowRight')).toEqual(['Ahead, Crate.', 'Ahead, Crate.']);
    expect(game.press('ArrowDown')).toEqual(['Ahead, Fence.']);
  });

  it.each(['normal', 'instant'])(
    'tells each wait for Enter, then the end of the talk (%s text)',
    (textSpeed) => {
      const twoPages = 'Well now. '.repeat(16).trim();
      const game = startedOnGrid(`X\nA\n[person A]\nsay = ${twoPages}`, { textSpeed });
      expect(game.press('Enter')).toEqual([twoPages, 'Press Enter.', 'Press Enter.', 'Back on the map.']);
    },
  );

  it('tells the return from a shop, and from a question only once its answer has been played', () => {
    expect(startedOnGrid('X\nA\n[person A]\nshop = Potion').press('Enter', 'Escape').at(-1)).toBe(
      'Back on the map.',
    );
    const game = startedOnGrid('X\nA\n[person A]\nask = Tea?\nchoice = Yes\nsay = Here.\nchoice = No\nend');
    game.press('Enter');
    expect(game.press('Enter')).toEqual(['Here.', 'Press Enter.', 'Back on the map.']);
  });

  it('sets off to a chosen spot without a word', () => {
    expect(started('@...."\n.....7').press('KeyE', 'Enter')).not.toContain('Back on the map.');
  });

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
      expect.stringMatching(/^Language: English, .* 1 of 14\.$/),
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
    const game = started('.7."\n@...');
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

  it('tells that it is over, that Enter is awaited, and that the map is back', () => {
    const heard = inDuel().press('Enter', 'Enter', 'Enter', 'Enter');
    expect(heard.join(' ')).toMatch(
      /The duel is over\. You beat MichMich! Press Enter\..* Back on the map\./,
    );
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
  game.session.startNew({ type: 'nim', level: 'perfect', sticks: 7 });
  game.catchUp();
  expect(game.press('Enter')).toHaveLength(1);
  const turn = game.press('ArrowDown', 'Enter');
  expect(turn.join(' ')).toMatch(/You take .* 6.* takes .* Stick \d, on the table/);
  expect(turn).not.toContain('Nim');
});

it('repeats Nim’s sticks when asked, with those selected', () => {
  const game = onScreen(classicPack('.7\n@.'));
  game.session.startNew({ type: 'nim', level: 'perfect', sticks: 4 });
  game.catchUp();
  game.press('Enter');
  expect(game.press('KeyE')[0]).toMatch(/4.sticks left\. On the table: 2, 3, 4\. Selected: 1\.$/);
});

it('repeats the arena’s score when asked', () => {
  const game = onScreen(classicPack('.7\n@.'));
  game.session.startNew({ type: 'arena' });
  game.catchUp();
  expect(game.press('KeyE')[0]).toMatch(/^Wins: 0\/\d+\. Losses: 0\/\d+\.$/);
});

it('repeats the arena’s score during one of its duels too', () => {
  const game = onScreen(classicPack('.7\n@.'));
  game.session.startNew({ type: 'arena' });
  game.catchUp();
  game.press('Enter');
  const [fighters, score] = game.press('KeyE');
  expect(fighters).toMatch(/^Yours: /);
  expect(score).toMatch(/^Wins: 0\/\d+\. Losses: 0\/\d+\.$/);
});

it('confirms each change to the team and the storage', () => {
  const team = ['Un', 'Deux', 'Trois'].map((name) => `${name}, 5, 20; Griffe, 1, 1, 9`).join('\n');
  const game = onScreen(
    classicPack('.7\n@.', { 'player.txt': `Sacha\n${team}`, 'pack.txt': '[rules]\nteam size = 3' }),
  );
  const choose = (...words: string[]) =>
    words.flatMap((word) => {
      const { entries } = game.session.menu.pages.at(-1)!;
      game.controller.point(entries.findIndex(({ label }) => (label.word ?? label.creature?.name) === word));
      return game.press('Enter');
    });
  game.press('Enter', 'Enter', 'Escape');
  expect(choose('team', 'Un', 'move', 'Trois')).toContain('Un is now number 3 in the team.');
  expect(choose('Deux', 'store')).toContain('Deux goes into storage.');
  game.press('Escape');
  expect(choose('storage', 'Deux', 'swap', 'Un')).toContain('Deux joins your team! Un goes into storage.');
  expect(choose('Un', 'withdraw')).toContain('Un joins your team!');
});
