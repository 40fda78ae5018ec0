import { describe, expect, it } from 'vitest';
import { autoplay } from '../../../src/model/analysis/autoplay';
import { HINTS } from '../../../src/model/story/hints';
import { BOSS, emptyHanded, emptyHandedPack, FOE } from './bout';

const WATCHER = `[trainer B]\n${FOE}`;
const GIVER = '[person A]\ngive = Ogre 50';
const DOOR = 'X.1\n[door 1]\nto = hall Y';
const GUARDED = { 'maps/hall.txt': `[grid]\nY.\n[spot Y]\n[arrival]\nduel = boss\n${BOSS}` };

describe('a hero with no creature is told so, and turned back', () => {
  it.each([
    ['by a trigger', `X.T.\n[trigger T]\nduel = boss\n${BOSS}`, {}],
    ['by a scripted wild creature', 'X.T.\n[trigger T]\nwild = Ogre 1', {}],
    ['by a trainer', `X...\n##B#\n${WATCHER}\nfacing = up`, {}],
    ['on ice', `X.ii.\n###B#\n${WATCHER}\nfacing = up`, {}],
    ['by an arrival', DOOR, GUARDED],
    ['by a trainer behind a door', DOOR, { 'maps/hall.txt': `[grid]\nB#\nY.\n[spot Y]\n${WATCHER}` }],
  ])('%s', (_, home, files) => {
    const game = emptyHanded(home, files);
    game.go('rrrr');
    expect(game.place).toBe('home 1 0');
    expect(game.said()).toContain(HINTS.noCreature);
  });

  it('to the start, from below a ledge', () => {
    const game = emptyHanded(`AX>..T.\n${GIVER}\n[trigger T]\nduel = boss\n${BOSS}`);
    game.go('rrr');
    expect(game.place).toBe('home 1 0');
  });

  it('but only one step, if a creature can be had below the ledge', () => {
    const game = emptyHanded(`X>..T.\n##A###\n${GIVER}\n[trigger T]\nduel = boss\n${BOSS}`);
    game.go('rrr');
    expect(game.place).toBe('home 3 0');
  });

  it('to the start, from a room whose way out is guarded', () => {
    const game = emptyHanded(`AX.1\n${GIVER}\n[door 1]\nto = room 1\n[arrival]\nduel = boss\n${BOSS}`, {
      'maps/room.txt': '[grid]\n1.\n[door 1]\nto = home 1',
    });
    game.go('rrrl');
    expect(game.place).toBe('home 1 0');
  });
});

describe('a hero with no creature', () => {
  it('meets nothing in the grass', () => {
    const game = emptyHanded('Xw\n[wild]\nchance = 100\ncreature = Ogre 2');
    game.go('r');
    expect(game.place).toBe('home 1 0');
    expect(game.said()).toEqual([]);
  });

  it('gets nothing that a trainer keeps for afterwards', () => {
    const game = emptyHanded(`XB\n${WATCHER}\nduel\nafterwards\ngive = Pearl`);
    game.go('re');
    expect(game.progress.bag).toEqual([]);
  });

  it('fights with the one that a trainer hands over', () => {
    const game = emptyHanded(`#B\nX.\n${WATCHER}\ngive = Ogre 5\nduel`);
    game.go('r');
    expect(game.opponent).toBe('Boss');
  });

  it('backs out of a line of sight to fetch one', () => {
    const game = emptyHanded(`A...XB\n${GIVER}\n${WATCHER}\nfacing = left`);
    game.go('lllle');
    expect(game.progress.team).toHaveLength(1);
  });

  it('is challenged on the spot when given one in a line of sight', () => {
    const game = emptyHanded(`AX.B\n${GIVER}\n${WATCHER}\nfacing = left`);
    game.go('le');
    expect(game.opponent).toBe('Boss');
  });

  it('is played by a bot that fetches one before the nearer duel', () => {
    const { content } = emptyHandedPack(`######B##\nA....X..E\n${GIVER}\n${WATCHER}\n[trigger E]\nending`);
    const { stuck, actions } = autoplay(content, 1);
    expect(stuck).toBeUndefined();
    expect(actions[0]).toEqual({ type: 'walk', direction: 'left' });
  });
});
