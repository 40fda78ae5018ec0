import { describe, expect, it } from 'vitest';
import { HINTS } from '../../../src/model/story/hints';
import { scenario } from '../../support/scenario';

const FEEBLE = { 'player.txt': 'Sacha\nPikachu, 7, 5; Griffe, 1, 1, 20' };
const BRUTE = { 'trainers.txt': 'MichMich\nMiaous, 5, 12; Griffe, 9, 9, 15\nBaie rouge, 10, 2' };

describe('walking', () => {
  it.each([
    ['a tree', '@T7', 'tree'],
    ['a plant', '@*7', 'tree'],
    ['a trainer', '@7.', 'person'],
    ['the edge', '7.@', 'edge'],
    ['a house', '@H....7\n.......\n.......\n.......\n.......', 'object'],
  ])('is stopped by %s', (_, drawing, obstacle) => {
    const game = scenario(drawing);
    const before = game.place;
    game.press('ArrowRight');
    expect(game.place).toBe(before);
    expect(game.events('bumped')).toEqual([{ type: 'bumped', obstacle }]);
    expect(game.progress.hero.facing).toBe('right');
  });

  it('goes right for x and down for y', () => {
    const game = scenario('@..7\n....');
    game.press('ArrowRight', 'ArrowDown');
    expect(game.place).toBe('map 1 1');
  });
});

describe('tall grass', () => {
  it('starts a duel on ten rolls out of a hundred', () => {
    const game = scenario('@""');
    game.roll(11, 10);
    game.press('ArrowRight');
    expect(game.opponent).toBeUndefined();
    game.press('ArrowRight');
    expect(game.opponent).toBe('Miaous');
  });

  it('never brings back a creature that was beaten', () => {
    const game = scenario('@""7');
    game.roll(1);
    game.press('ArrowRight');
    game.attack();
    game.attack();
    game.press('ArrowRight');
    expect(game.opponent).toBeUndefined();
    expect(game.model.scene()).toMatchObject({ remaining: { wild: 0, trainers: 1 } });
  });

  it('brings back, whole, one that the player fled from', () => {
    const game = scenario('@""');
    game.roll(1, 1);
    game.press('ArrowRight');
    game.attack();
    game.choose('flee');
    game.press('ArrowRight');
    expect(game.model.scene()).toMatchObject({ foe: { creature: { name: 'Miaous', hp: 12 } } });
  });

  it('gives a caught creature to the team, and takes it off the list', () => {
    const game = scenario('@".7', {
      'player.txt': 'Sacha\nPikachu, 7, 35; Griffe, 1, 1, 9\nPokeball, 40, 2',
    });
    game.roll(1, 40);
    game.press('ArrowRight');
    game.choose('items', 'pokeball');
    expect(game.progress.team.map(({ name }) => name)).toEqual(['Pikachu', 'Miaous']);
    expect(game.progress.bag[0].count).toBe(1);
    expect(game.model.scene()).toMatchObject({ remaining: { wild: 0 } });
  });
});

describe('trainers', () => {
  it('challenge the player on the cell under them', () => {
    const game = scenario('.7.\n@..');
    game.press('ArrowRight');
    expect(game.opponent).toBe('MichMich');
  });

  it('leave alone someone beside, above, or two cells under them', () => {
    const game = scenario('@..\n.7.\n...\n...');
    game.press(
      'ArrowRight',
      'ArrowDown',
      'Enter',
      'ArrowRight',
      'ArrowDown',
      'ArrowDown',
      'ArrowDown',
      'ArrowLeft',
    );
    expect(game.place).toBe('map 1 3');
    expect(game.events('duelStarted')).toEqual([]);
  });

  it('say where to stand to someone who speaks to them from the side, until beaten', () => {
    const game = scenario('@7"\n...');
    game.press('ArrowRight', 'Enter');
    expect(game.events('said')).toEqual([{ type: 'said', text: HINTS.standInFront, speaker: 'MichMich' }]);
    game.press('ArrowDown', 'ArrowRight');
    game.attack();
    game.attack();
    game.press('ArrowLeft', 'ArrowUp', 'ArrowRight', 'Enter');
    expect(game.events('said')).toHaveLength(1);
  });

  it('never challenge again once beaten', () => {
    const game = scenario('.7"\n@..');
    game.press('ArrowRight');
    game.attack();
    game.attack();
    game.press('ArrowLeft', 'ArrowRight');
    expect(game.events('duelStarted')).toHaveLength(1);
  });

  it('allow neither flight nor balls', () => {
    const game = scenario('.7.\n@..', {
      'player.txt': 'Sacha\nPikachu, 7, 35; Griffe, 1, 1, 9\nPokeball, 40, 2',
    });
    game.press('ArrowRight');
    expect(game.entries()).toEqual(['attacks', 'creatures', 'items', 'flee']);
    expect(game.page().entries[3].blocked).toBe('cannotFlee');
    game.choose('items', 'pokeball');
    expect(game.page().entries[0].blocked).toBe('cannotCatch');
    expect(game.events('turnStarted')).toEqual([]);
  });

  it('heal their creatures', () => {
    const game = scenario('.7.\n@..', BRUTE);
    game.press('ArrowRight');
    game.attack();
    expect(game.events('healed')).toMatchObject([{ side: 'foe', amount: 10, cause: 'item' }]);
  });
});

describe('a defeat', () => {
  it('in the very first duel leaves the player at the start, healed and in control', () => {
    const game = scenario('.7.\n@..', { ...FEEBLE, ...BRUTE });
    game.press('ArrowRight');
    game.attack();
    expect(game.place).toBe('map 0 1');
    expect(game.progress.team[0]).toMatchObject({ hp: 5, moves: [{ chargesLeft: 20 }] });
    game.press('ArrowUp');
    expect(game.place).toBe('map 0 0');
  });

  it('brings no instant rematch under a trainer, who is whole when it comes', () => {
    const game = scenario('.7.\n.@.', { ...FEEBLE, ...BRUTE });
    game.attack();
    game.session.act({ type: 'wait' });
    expect(game.place).toBe('map 1 1');
    expect(game.opponent).toBeUndefined();
    game.press('ArrowLeft', 'ArrowRight');
    expect(game.model.scene()).toMatchObject({ foe: { creature: { hp: 12 } } });
  });
});

describe('a house', () => {
  const VILLAGE = 'H.....\n......\n......\n.....7\n..@...';

  it('restores HP and charges, and lets the player out by its door', () => {
    const game = scenario(VILLAGE);
    game.progress.team[0].hp = 1;
    game.progress.team[0].moves[0].chargesLeft = 0;
    game.press('ArrowUp');
    expect(game.progress.team[0]).toMatchObject({ hp: 35, moves: [{ chargesLeft: 20 }] });
    game.press('ArrowUp', 'ArrowDown', 'ArrowDown');
    expect(game.progress.hero).toMatchObject({ map: 'map', x: 2 });
  });

  it('is left by pressing down in its doorway', () => {
    const game = scenario(VILLAGE);
    game.press('ArrowUp', 'ArrowLeft');
    expect(game.progress.hero.map).not.toBe('map');
    game.press('ArrowDown');
    expect(game.place).toBe('map 2 4');
  });

  it('is where a defeat then leads', () => {
    const game = scenario(VILLAGE, { ...FEEBLE, ...BRUTE });
    game.press('ArrowUp');
    const room = game.place;
    game.press('ArrowUp');
    while (game.progress.hero.map !== 'map') game.press('ArrowDown');
    game.press('ArrowRight', 'ArrowRight', 'ArrowRight');
    game.attack();
    expect(game.place).toBe(room);
  });
});

describe('victory', () => {
  it('comes when every trainer and wild creature is beaten, and once', () => {
    const game = scenario('..7\n@".');
    game.roll(1);
    for (const left of [1, 0]) {
      game.press('ArrowRight');
      game.attack();
      game.attack();
      expect(game.model.scene().kind).toBe(left ? 'map' : 'victory');
    }
    game.choose('keepPlaying');
    game.press('ArrowLeft');
    expect(game.events('gameWon')).toHaveLength(1);
  });

  it.each([
    ['Miaous', 'attack', 0],
    ['Miaous', 'catch', 1],
    ['Pikachu', 'catch', 1],
  ])('does not count the starting team as caught: %s, %s', (wild, deed, speciesCaught) => {
    const game = scenario('@"', {
      'player.txt': 'Sacha\nPikachu, 7, 35; Griffe, 99, 99, 9\nPokeball, 100, 2',
      'wild.txt': `${wild}, 5, 12; Leche, 1, 1, 40`,
    });
    game.roll(1);
    game.press('ArrowRight');
    if (deed === 'attack') game.attack();
    else game.choose('items', 'pokeball');
    expect(game.model.scene()).toMatchObject({ kind: 'victory', speciesCaught });
  });

  it('counts neither a wild list with no grass nor a trainer with no cell', () => {
    const trainers = 'MichMich\nMiaous, 5, 9; Leche, 1, 1, 9\n\nSpare\nMiaous, 5, 9; Leche, 1, 1, 9';
    const game = scenario('.7.\n@..', { 'trainers.txt': trainers });
    expect(game.model.scene()).toMatchObject({ remaining: { trainers: 1, wild: 0 } });
  });
});
