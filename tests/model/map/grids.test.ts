import { describe, expect, it } from 'vitest';
import { gridPack } from '../../support/packs';
import { playing } from '../../support/scenario';

const on = (home: string, files = {}) => playing(gridPack(home, files));
const SPECIES = {
  'species.txt': '[Mulotin]\ntypes = Normal\nmoves = Scuffle\n[Cairnou]\ntypes = Rock\nmoves = Scuffle',
};
const FIXED = {
  ...SPECIES,
  'moves.txt': '[Scuffle]\ndamage = 1-1',
  'player.txt': 'Sacha\nPikachu, 7, 35; Griffe, 99, 99, 20',
};

describe('terrain', () => {
  it('lets a bridge cross water, which blocks', () => {
    const game = on('X=.\n~~~');
    game.press('ArrowDown', 'ArrowRight', 'ArrowRight');
    expect(game.place).toBe('home 2 0');
    expect(game.events('bumped')).toMatchObject([{ obstacle: 'water' }]);
  });

  it('has ledges that are jumped one way', () => {
    const game = on('X\nv\n.');
    game.press('ArrowDown', 'ArrowUp');
    expect(game.place).toBe('home 0 2');
    expect(game.events('walked')).toMatchObject([{ gait: 'jump' }]);
  });

  it('slides the player over ice as far as an obstacle or firm ground', () => {
    const game = on('Xiii#\n...i.\n.....\n.....');
    game.press('ArrowRight');
    expect(game.place).toBe('home 3 0');
    game.press('ArrowDown');
    expect(game.place).toBe('home 3 2');
  });
});

describe('maps', () => {
  it('join by their edges, both ways', () => {
    const game = on('[map]\neast = field\n[grid]\n..\n.X\n[spot X]', {
      'maps/field.txt': '[grid]\n...\n...',
    });
    game.press('ArrowRight');
    expect(game.place).toBe('field 0 1');
    game.press('ArrowLeft');
    expect(game.place).toBe('home 1 1');
  });

  it('join by doors, which may need a key', () => {
    const game = on(
      '1XK\n[door 1]\nto = cellar S\nneeds = has Pearl\nsay = Locked.\n[item K]\nitem = Pearl',
      {
        'maps/cellar.txt': '[grid]\n.S\n[spot S]',
      },
    );
    game.press('ArrowLeft');
    expect(game.events('said')).toMatchObject([{ text: 'Locked.' }]);
    game.press('ArrowRight', 'ArrowLeft', 'ArrowLeft');
    expect(game.place).toBe('cellar 1 0');
  });

  it('give an item on the ground once', () => {
    const game = on('XK\n[item K]\nitem = Potion x2');
    game.press('ArrowRight', 'ArrowLeft', 'ArrowRight');
    expect(game.progress.bag).toMatchObject([{ item: { id: 'potion' }, count: 2 }]);
  });

  it('draw endless wild creatures by weight and level', () => {
    const game = on('Xww\n[wild]\ncreature = Mulotin 2-4\ncreature = Cairnou 9', FIXED);
    const [first, second] = game.model.content.maps.get('home')!.wilds[0]!.entries;
    game.roll(1, first.weight, 3);
    game.press('ArrowRight');
    expect(game.model.scene()).toMatchObject({ foe: { creature: { name: 'Mulotin', level: 3 } } });
    game.attack();
    game.roll(1, first.weight + second.weight);
    game.press('ArrowRight');
    expect(game.opponent).toBe('Cairnou');
    expect(game.progress.wildGone.size).toBe(0);
  });
});

describe('a trainer with a line of sight', () => {
  const TRAINER = '[trainer A]\nname = Ada\nfacing = left\nsight = 3\nteam = Mulotin 2\nprize = 30';

  it('walks up, pays when beaten, and then leaves the corridor free', () => {
    const game = on(`X....A\n${TRAINER}`, FIXED);
    game.press('ArrowRight');
    expect(game.opponent).toBeUndefined();
    game.press('ArrowRight');
    expect(game.events('spotted')).toMatchObject([{ from: { x: 5, y: 0 } }]);
    game.attack();
    game.press('ArrowRight', 'ArrowRight');
    expect(game.place).toBe('home 4 0');
    expect(game.progress.money).toBe(30);
  });

  it('does not see through a rock', () => {
    const game = on(`X.oA\n${TRAINER}`, FIXED);
    game.press('ArrowRight');
    expect(game.opponent).toBeUndefined();
  });
});

it('lets people wander near their place, never onto the player, and spends no roll on it', () => {
  const game = on('.......\n..XA...\n.......\n[person A]\nmovement = wander\nsay = Hello');
  const cells = new Set<string>();
  for (let moment = 0; moment < 300; moment++) {
    game.session.act({ type: 'wait' });
    const { x, y } = game.progress.people.values().next().value ?? { x: 3, y: 1 };
    expect(Math.abs(x - 3) + Math.abs(y - 1)).toBeLessThanOrEqual(2);
    cells.add(`${x} ${y}`);
  }
  expect(cells.size).toBeGreaterThan(3);
  expect(cells).not.toContain('2 1');
});

describe('a doorway', () => {
  const HOUSE = '.HHHHH\n.HHHHH\n.HHHHH\n.HH1HH\n...X..\n[object H]\nlook = house-red\n[door 1]\nto = room 1';
  const room = (grid: string, more = '') => ({
    'maps/room.txt': `[grid]\n${grid}\n[door 1]\nto = home 1\n${more}`,
  });

  it.each(['...\n#1#', '...\n.1.', '...\n#1#\n###'])('is taken again by walking back into it: %j', (grid) => {
    const game = on(HOUSE, room(grid));
    game.press('ArrowUp', 'ArrowDown');
    expect(game.place).toBe('home 3 3');
    game.press('ArrowLeft', 'ArrowUp');
    expect(game.place).toBe('room 1 1');
    expect(game.progress.steps).toBe(1);
  });

  it('stays shut while it is locked', () => {
    const game = on(HOUSE, room('...\n#1#', 'needs = has Pearl\nnarrate = Locked.'));
    game.press('ArrowUp', 'ArrowDown');
    expect(game.place).toBe('room 1 1');
    expect(game.events('said')).toMatchObject([{ text: 'Locked.' }]);
  });

  it('does not send a held key to and fro between two that open the same way', () => {
    const game = on(HOUSE, room('#1#\n...'));
    game.press('ArrowUp', 'ArrowUp');
    expect(game.place).toBe('room 1 0');
  });
});
