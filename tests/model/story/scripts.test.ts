import { describe, expect, it } from 'vitest';
import { gridPack, SACHA } from '../../support/packs';
import { playing } from '../../support/scenario';

const SPECIES = '[Mulotin]\ntypes = Normal\nmoves = Scuffle';

/** Speaks to someone who runs this script. */
function talking(script: string, files = {}) {
  const game = playing(
    gridPack(`XA\n[person A]\n${script}`, {
      'species.txt': SPECIES,
      'moves.txt': '[Scuffle]\ndamage = 50-50',
      ...files,
    }),
  );
  game.press('ArrowRight', 'Enter');
  return Object.assign(game, { said: () => game.events('said').map(({ text }) => text) });
}

it('gives a gift once, behind a flag', () => {
  const game = talking('if = thanked\nsay = Again?\nelse\ngive = Potion x2\nset = thanked\nend');
  game.press('Enter');
  expect(game.progress.bag).toMatchObject([{ count: 2 }]);
  expect(game.said()).toEqual(['Again?']);
});

it('keeps a question open until it is answered, and follows the choice', () => {
  const game = talking('ask = Tea?\nchoice = Yes\nsay = Here.\nchoice = No\nsay = Pity.\nend\nsay = Bye.');
  game.press('Escape', 'Escape');
  expect(game.said()).toEqual([]);
  game.choose('No');
  expect(game.said()).toEqual(['Pity.', 'Bye.']);
});

it('opens a gate when its condition fails', () => {
  const game = playing(gridPack('AXG.\n[person A]\nset = open\n[object G]\nlook = gate\nwhen = not open'));
  game.press('ArrowRight', 'ArrowLeft', 'Enter', 'ArrowRight', 'ArrowRight');
  expect(game.place).toBe('home 3 0');
  expect(game.events('bumped')).toHaveLength(2);
});

it('takes an item from both stacks, when a classic file gave it another value', () => {
  const game = talking('give = Potion x2\ntake = Potion x3', { 'player.txt': `${SACHA}\nPotion, 10, 2` });
  expect(game.progress.bag).toMatchObject([{ count: 1 }]);
});

it('stops at a lost duel', () => {
  const game = talking('wild = Mulotin 90\ngive = Pearl');
  game.attack();
  expect(game.events('defeated')).toHaveLength(1);
  expect(game.progress.bag).toEqual([]);
});

it('starts Nim, and knows who won', () => {
  const game = talking('nim = perfect\nif = won\nsay = Bravo.\nelse\nsay = Ha!\nend', {
    'pack.txt': '[rules]\nnim sticks = 5',
  });
  game.roll(3);
  for (let turn = 0; turn < 2; turn++) game.press('Enter', 'ArrowDown', 'Enter');
  game.choose('continue');
  expect(game.said()).toEqual(['Bravo.']);
});

it('starts the arena, which the player may give up', () => {
  const game = talking('arena\nif = won\nsay = Bravo.\nelse\nsay = Ha!\nend');
  expect(game.model.scene().kind).toBe('arena');
  game.press('Escape');
  game.choose('giveUp');
  expect(game.said()).toEqual(['Ha!']);
});

it('keeps the journal line, and ends the game', () => {
  const game = talking('journal = Go north.\nending');
  expect(game.model.scene().kind).toBe('victory');
  game.choose('keepPlaying');
  game.press('Escape');
  expect(game.page().subject).toMatchObject({ kind: 'pause', journal: 'Go north.' });
});

it('ends even when two maps warp to each other on arrival', () => {
  const game = talking('warp = away Y\n[arrival]\nwarp = away Y', {
    'maps/away.txt': '[grid]\nY\n[spot Y]\n[arrival]\nwarp = home X',
  });
  expect(game.place).toBe('away 0 0');
  expect(game.model.isAtRest).toBe(true);
});

describe('money', () => {
  const PURSE = { 'pack.txt': 'money = 250', 'items.txt': '[Potion]\nprice = 100' };

  it('buys no more than it can pay for, and sells at half price', () => {
    const game = talking('shop = Potion', PURSE);
    game.choose('buy', 'potion');
    game.press('ArrowLeft', 'Enter');
    expect(game.progress).toMatchObject({ money: 50, bag: [{ count: 2 }] });
    expect(game.page().entries[0].blocked).toBe('tooExpensive');
    game.press('Escape');
    game.choose('sell', 'potion', 'number');
    expect(game.progress).toMatchObject({ money: 100, bag: [{ count: 1 }] });
  });

  it.each([3, -1, 0.5])('refuses an order of %s', (count) => {
    const game = talking('shop = Potion', PURSE);
    game.session.act({ type: 'buy', item: 0, count });
    expect(game.events('refused')).toHaveLength(1);
    expect(game.progress.money).toBe(250);
  });

  it.each([
    [0, 0],
    [101, 51],
  ])('never goes below zero in a defeat: %s', (money, left) => {
    const game = talking('wild = Mulotin 90', {
      'pack.txt': `money = ${money}\n[rules]\ndefeat cost = 50 %`,
    });
    game.attack();
    expect(game.progress.money).toBe(left);
  });
});
