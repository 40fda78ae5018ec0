import { describe, expect, it } from 'vitest';
import { readSave } from '../../../src/model/save/readSave';
import { gridPack } from '../../support/packs';
import { playing, scenario } from '../../support/scenario';

const names = (team) => team.map(({ name }) => name);
const teamOf = (size: number) =>
  ['Sacha', ...[...'ABCDEF'].slice(0, size).map((name) => `${name}, 5, 20; Griffe, 1, 1, 9`)].join('\n');
const SIX = { 'pack.txt': '[rules]\nteam size = 6' };

describe('storage', () => {
  it('takes a seventh creature, says so, and keeps it through a save', () => {
    const game = scenario('@".7', { ...SIX, 'player.txt': `${teamOf(6)}\nPokeball, 100, 1` });
    game.roll(1);
    game.press('ArrowRight');
    game.choose('items', 'pokeball');
    expect(game.events('joined')).toMatchObject([{ where: 'storage' }]);
    game.session.load(readSave(JSON.stringify(game.session.game.snapshot())).save);
    expect(names(game.progress.storage)).toEqual(['Miaous']);
    expect(game.model.refusal({ type: 'withdraw', stored: 0 })).toBe('teamFull');
  });

  it('swaps with a full team, each taking the other’s place', () => {
    const game = scenario('@.7', { 'pack.txt': '[rules]\nteam size = 3', 'player.txt': teamOf(3) });
    const [first] = game.progress.team;
    game.progress.storage.push({ ...first, name: 'X' }, { ...first, name: 'Y' });
    game.press('Escape');
    game.choose('storage', 'X');
    expect(game.entries()[game.page().cursor]).toBe('swap');
    game.choose('swap', 'B');
    expect(names(game.progress.team)).toEqual(['A', 'X', 'C']);
    expect(game.entries()).toEqual(['B', 'Y', 'sort']);
  });

  it('swaps the last healthy creature only for another', () => {
    const game = scenario('@.7', { ...SIX, 'player.txt': teamOf(1) });
    const [first] = game.progress.team;
    game.progress.storage.push({ ...first, hp: 0 }, { ...first });
    const refusals = [0, 1, 2].map((stored) => game.model.refusal({ type: 'swap', stored, creature: 0 }));
    expect(refusals).toEqual(['lastHealthy', undefined, 'notNow']);
  });

  it('refuses the last healthy creature, and gives back what it took', () => {
    const game = scenario('@.7', { ...SIX, 'player.txt': teamOf(2) });
    game.progress.team[1].hp = 0;
    expect(game.model.refusal({ type: 'store', creature: 0 })).toBe('lastHealthy');
    game.press('Escape');
    game.choose('team', 'B', 'store');
    expect(game.entries()).toEqual(['A']);
    game.press('Escape');
    game.choose('storage', 'B', 'withdraw');
    expect(names(game.progress.team)).toEqual(['A', 'B']);
  });
});

it('puts a new creature in the lead, which then follows the hero', () => {
  const game = scenario('@.7', { 'player.txt': teamOf(3) });
  game.press('Escape');
  game.choose('team', 'C', 'move', 'A');
  expect(game.entries()).toEqual(['C', 'A', 'B']);
  expect(game.model.scene()).toMatchObject({ follower: { name: 'C' } });
});

describe('the bag, on the map', () => {
  it.each([
    ['use = heal\nvalue = 5', { hp: 1 }, { hp: 6 }, 'fullHealth'],
    ['use = revive\nvalue = 50 %', { hp: 0 }, { hp: 18 }, 'notFainted'],
    [
      'use = cure\nstatus = Poison',
      { status: { id: 'poison', turns: 2 } },
      { status: undefined },
      'nothingToCure',
    ],
  ])('has an item that says %j', (use, before, after, reason) => {
    const game = playing(gridPack('X.', { 'items.txt': `[Tonic]\n${use}`, 'pack.txt': 'give = Tonic' }));
    expect(game.model.refusal({ type: 'useItem', item: 0, creature: 0 })).toBe(reason);
    Object.assign(game.progress.team[0], before);
    game.press('Escape');
    game.choose('bag', 'tonic', 'Pikachu');
    expect(game.progress).toMatchObject({ team: [after], bag: [] });
  });

  it('refills charges', () => {
    const game = playing(
      gridPack('X.', { 'items.txt': '[Tonic]\nuse = refill', 'pack.txt': 'give = Tonic' }),
    );
    game.progress.team[0].moves[0].chargesLeft = 0;
    game.session.act({ type: 'useItem', item: 0, creature: 0 });
    expect(game.progress.team[0].moves[0].chargesLeft).toBe(20);
  });
});

it('lists in the catalogue what was seen and what was caught', () => {
  const game = scenario('@".');
  game.roll(1);
  game.press('ArrowRight');
  game.choose('flee');
  game.press('Escape');
  game.choose('catalogue');
  expect(game.page().entries.map(({ label }) => `${label.look.name} ${label.known}`)).toEqual([
    'Pikachu caught',
    'Miaous seen',
  ]);
});

it('lists remedies first in the bag, and uses the one that is chosen', () => {
  const game = playing(gridPack('X.', { 'pack.txt': 'give = Pearl\ngive = Potion' }));
  game.progress.team[0].hp = 1;
  game.press('Escape');
  game.choose('bag');
  game.press('Enter', 'Enter');
  expect(game.progress.bag.map(({ item }) => item.id)).toEqual(['pearl']);
});
