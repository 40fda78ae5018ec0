import { describe, expect, it } from 'vitest';
import { BOSS, bout, FOE } from './bout';

const WATCHER = `[trainer B]\n${FOE}`;
const DOOR = 'X.1\n[door 1]\nto = hall Y';

describe('a defeat leaves the player short of the winner', () => {
  it.each([
    ['a trigger that heals', `X.T.\n[trigger T]\nheal\nduel = boss\n${BOSS}`, {}],
    ['a wild creature of a trigger that heals', 'X.T.\n[trigger T]\nheal\nwild = Ogre 1', {}],
    [
      'a trigger that heals, then warps',
      `X.T.Y\n[spot Y]\n[trigger T]\nheal\nwarp = Y\nduel = boss\n${BOSS}`,
      {},
    ],
    [
      'a trigger that heals in a waiting room, beside its ring',
      `X.T#Y.Z\n[spot Y]\n[spot Z]\n[trigger T]\nwarp = Y\nheal\nwarp = Z\nduel = boss\n${BOSS}`,
      {},
    ],
    ['a trainer who heals', `##B#\nX...\n${WATCHER}\nheal\nduel`, {}],
    ['a trainer who sees a healing plate', `##B#\nX.T.\n[trigger T]\nheal\n${WATCHER}`, {}],
    [
      'an arrival that heals',
      DOOR,
      { 'maps/hall.txt': `[grid]\nY.\n[spot Y]\n[arrival]\nheal\nduel = boss\n${BOSS}` },
    ],
    [
      'a trainer who sees such an arrival',
      DOOR,
      { 'maps/hall.txt': `[grid]\nB#\nY.\n[spot Y]\n[arrival]\nheal\n${WATCHER}` },
    ],
    [
      'an arrival by a side',
      '[map]\neast = hall\n[grid]\nX.\n[spot X]',
      { 'maps/hall.txt': `[grid]\n..\n[arrival]\nheal\nduel = boss\n${BOSS}` },
    ],
  ])('%s', (_, home, files) => {
    const game = bout(home, files);
    game.go('rr');
    const before = `home 1 ${game.model.content.start.spot.y}`;
    game.lose();
    expect(game.place).toBe(before);
    expect(game.progress.refuge).toEqual(game.progress.hero);
    game.go('r');
    expect(game.opponent).toBeDefined();
  });

  it('when the game starts on the trigger', () => {
    const game = bout(`.X.\n[trigger X]\nduel = boss\n${BOSS}`);
    game.go('lr');
    game.lose();
    expect(game.place).toBe('home 0 0');
  });

  it('when the game starts on another cell of their line', () => {
    const game = bout(`#B#\n...\n.X.\n${WATCHER}`);
    game.lose();
    game.go('lur');
    game.lose();
    expect(game.place).toBe('home 0 1');
  });

  it('when the game starts in their sight, with one way on', () => {
    const game = bout(`B#\nX.\n${WATCHER}`);
    game.lose();
    game.go('r');
    game.lose();
    expect(game.place).toBe('home 0 1');
    game.go('r');
    game.win();
    game.go('r');
    expect(game.place).toBe('home 1 1');
  });
});

it('never leads onto a trigger that healed the player and turned them back', () => {
  const game = bout('AX.T.\n[person A]\nwild = Ogre 1\n[trigger T]\nheal\nwarp = X');
  game.go('rrle');
  game.lose();
  expect(game.place).toBe('home 2 0');
});

describe('a defeat still leads to the place of rest', () => {
  it('that is a plate', () => {
    const game = bout(`XP.T\n[trigger P]\nheal\n[trigger T]\nduel = boss\n${BOSS}`);
    game.go('rrr');
    game.lose();
    expect(game.place).toBe('home 1 0');
  });

  it('that a script chose before warping to the duel', () => {
    const game = bout(
      `XT#Y#Z\n[spot Y]\n[spot Z]\n[trigger T]\nwarp = Y\nheal\nwarp = Z\nduel = boss\n${BOSS}`,
    );
    game.go('r');
    game.lose();
    expect(game.place).toBe('home 3 0');
  });

  it('that is behind a gate which has just shut', () => {
    const gate = '[object G]\nlook = gate\nwhen = shut';
    const game = bout(`XGT.\n${gate}\n[trigger T]\nset = shut\nheal\nduel = boss\n${BOSS}`);
    game.go('rr');
    game.lose();
    expect(game.place).toBe('home 2 0');
  });
});

it('lets a player who lost in a line of sight back out of it', () => {
  const game = bout(`BX...\n${WATCHER}\nfacing = right`);
  game.lose();
  game.go('rrr');
  expect(game.place).toBe('home 4 0');
  expect(game.events('duelStarted')).toHaveLength(1);
});
