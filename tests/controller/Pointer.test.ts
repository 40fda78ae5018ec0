import { describe, expect, it } from 'vitest';
import { inputFor } from '../../src/controller/Controller';
import { gridPack } from '../support/packs';
import { playing, scenario } from '../support/scenario';
import { matchOf, seatOf } from '../support/versus';

type Game = ReturnType<typeof scenario>;

const on = (grid: string, sections = '', files = {}) =>
  playing(gridPack(`[grid]\n${grid.replaceAll(' ', '\n')}\n[spot X]\n${sections}`, files));
const CAVE = { 'maps/cave.txt': '[grid]\n.Y.\n[spot Y]' };
const GREETER = '[person A]\nsay = Hello';

function walk(game: Game, steps = 60) {
  for (let step = 0; step < steps; step++) game.controller.carryOn();
}

/** Presses the middle of a cell, or another point if it has fractions. */
function press(game: Game, x: number, y: number, slack = 0) {
  const { map } = game.progress.hero;
  game.controller.pointer.down(() => ({ map, x: x + 0.5, y: y + 0.5, slack }));
}

function tap(game: Game, x: number, y: number, steps?: number) {
  press(game, x, y);
  game.controller.pointer.up();
  walk(game, steps);
}

const trodden = (game: Game) => game.events('walked').map(({ from }) => `${from.x} ${from.y}`);

describe('a tap on the ground', () => {
  it('walks there by plain actions, under a mark that goes on arrival', () => {
    const game = on('Xt. ...');
    tap(game, 2, 0, 1);
    expect(game.controller.mark).toEqual({ map: 'home', x: 2, y: 0, isReachable: true });
    walk(game);
    expect([game.place, game.controller.mark]).toEqual(['home 2 0', undefined]);
    expect(JSON.stringify(game.session.game.replay())).toMatch(/down.*right.*up/);
  });

  it('comes as near as it can to what is out of reach, and says so', () => {
    const game = on('X..~.');
    tap(game, 4, 0);
    expect([game.place, game.controller.mark?.isReachable]).toEqual(['home 2 0', false]);
  });

  it('gives way to a new tap, and to a key, which is obeyed', () => {
    const game = on('X..... ......');
    tap(game, 5, 0, 2);
    tap(game, 0, 1);
    expect(game.place).toBe('home 0 1');
    tap(game, 5, 1, 1);
    game.press('Escape');
    expect([game.place, game.session.menu.subject?.kind]).toEqual(['home 1 1', 'pause']);
  });

  it('goes round a door, a patch of grass and the eye of a trainer', () => {
    const [door, grass] = [on('XD. ...', '[door D]\nto = cave Y', CAVE), on('Xwww. .....')];
    const watched = scenario('.7.\n@..\n...');
    tap(door, 2, 0);
    tap(grass, 4, 0);
    const { x, y } = watched.progress.hero;
    tap(watched, x + 2, y);
    expect([door.place, grass.place, watched.opponent]).toEqual(['home 2 0', 'home 4 0', undefined]);
    expect([trodden(grass).includes('2 0'), watched.progress.steps]).toEqual([false, 4]);
  });

  it('jumps a ledge only for what lies beyond it and can be reached', () => {
    const [beyond, shortcut, inVain] = [on('X v .'), on('Xt. vt. ...'), on('X v . ~ .')];
    const itself = on('X v .');
    tap(beyond, 0, 2);
    tap(itself, 0, 1);
    tap(shortcut, 2, 0);
    tap(inVain, 0, 4);
    expect([beyond, itself, shortcut, inVain].map(({ progress }) => progress.hero.y)).toEqual([2, 2, 0, 0]);
  });

  it('slides over the ice that is tapped, and plans from where a slide ends', () => {
    const [over, past] = [on('Xiii.'), on('Xiii. tttt.')];
    tap(over, 2, 0);
    tap(past, 4, 1);
    expect([over.place, past.place]).toEqual(['home 4 0', 'home 4 1']);
  });

  it('crosses to the map next door', () => {
    const game = on('X.', '[map]\neast = east', { 'maps/east.txt': '[map]\nwest = home\n[grid]\n...' });
    tap(game, 3, 0);
    expect(game.place).toBe('east 1 0');
  });

  it('ends at a scene, and the tap that comes just after its last line is dropped', () => {
    const game = on('XT...', '[trigger T]\nsay = Halt');
    tap(game, 4, 0, 1);
    game.playback.playing = 'scene';
    game.controller.tick(16);
    tap(game, 4, 0, 0);
    game.playback.playing = 'nothing';
    game.controller.tick(200);
    tap(game, 4, 0);
    expect([game.playback.skips, game.place]).toEqual([1, 'home 1 0']);
    game.controller.tick(300);
    tap(game, 4, 0);
    expect(game.place).toBe('home 4 0');
  });
});

describe('a tap on something', () => {
  it.each([
    ['a person', 'X.t ..A', 2, 1],
    ['a head', 'X.. ..A', 2, 0.2],
    ['someone behind a counter', 'X.. nnn .A.', 1, 2],
    ['their counter', 'X.. nnn .A.', 1, 0.8],
  ])('talks to %s', (_, grid, x, y) => {
    const game = on(grid, GREETER);
    tap(game, x, y);
    expect(game.events('said')).toMatchObject([{ text: 'Hello' }]);
  });

  it('talks to someone however long the finger stays on them', () => {
    const game = on('X..A', GREETER);
    press(game, 3, 0);
    game.controller.tick(2000);
    walk(game);
    expect(game.events('said')).toHaveLength(1);
  });

  it('forgives a finger its width, and not the mouse', () => {
    const said = [0, 0.25].map((slack) => {
      const game = on('X..A', GREETER);
      press(game, 2.4, 0, slack);
      walk(game);
      return game.events('said').length;
    });
    expect(said).toEqual([0, 1]);
  });

  it('catches up with someone who wanders', () => {
    const game = on('X....... ......A. ........', `${GREETER}\nmovement = wander`);
    tap(game, 6, 1, 0);
    for (let step = 0; step < 12; step++) {
      game.controller.tick(700);
      walk(game, 1);
    }
    expect(game.events('said')).toHaveLength(1);
  });

  it('reads a sign, takes a parcel, and goes through a door or the wall round it', () => {
    const game = on(
      'S.X.I ###D# #####',
      '[object S]\nlook = sign\nsay = Welcome\n[item I]\nitem = Potion\n[door D]\nto = cave Y',
      CAVE,
    );
    tap(game, 0, 0);
    tap(game, 4, 0);
    tap(game, 3, 2);
    expect([game.events('said').length, game.events('received').length, game.place]).toEqual([
      1,
      1,
      'cave 1 0',
    ]);
  });

  it('tries a locked door once', () => {
    const game = on('X.D', '[door D]\nto = cave Y\nneeds = open\nsay = Shut\n[trigger X]\nset = open', CAVE);
    tap(game, 2, 0);
    expect([game.events('bumped').length, game.place]).toEqual([1, 'home 1 0']);
  });
});

it('follows a finger that is held, speaks to nobody, and stops as it lifts', () => {
  const game = on('X........ ...A.....', GREETER);
  const { pointer } = game.controller;
  pointer.down(() => ({ map: 'home', x: game.progress.hero.x + 2.5, y: 0.2 }));
  game.controller.tick(450);
  walk(game, 5);
  pointer.up();
  walk(game);
  expect([game.place, game.events('said')]).toEqual(['home 5 0', []]);
});

it('runs at a double tap', () => {
  const game = on('X.....');
  tap(game, 5, 0, 1);
  expect(game.controller.speed).toBe(1);
  game.controller.pointer.down(() => undefined, true);
  expect(game.controller.speed).toBeGreaterThan(1);
});

it('shows an option at the first tap and changes it at the second, where a word takes one', () => {
  const game = scenario('@.7');
  const { pointer } = game.controller;
  game.press('Escape');
  pointer.tap(game.entries().indexOf('options'));
  const speeds = [1, 2].map(() => (pointer.tap(1), game.session.preferences.settings.textSpeed));
  expect(speeds).toEqual(['normal', 'fast']);
});

it('takes a whole choice of a versus from one tap', () => {
  const game = scenario('@.7');
  game.session.startNew(matchOf({ team: game.progress.team }));
  game.controller.pointer.noteDevice(true);
  game.controller.pointer.pressCode('foe', seatOf(game.session, 'foe').choices[0].code);
  expect(seatOf(game.session, 'foe')).toMatchObject({ state: 'ready', device: { isTouch: true } });
  expect(seatOf(game.session, 'player')).toMatchObject({
    state: 'choosing',
    device: { inputs: { sheet: { touch: 'tap' }, undo: { touch: 'back' } } },
  });
});

it('names touch controls in hints, until a key is pressed', () => {
  const game = scenario('@.7');
  game.controller.pointer.noteDevice(true);
  expect(inputFor('back', game.session)).toEqual({ touch: 'back' });
  game.press('ArrowUp');
  expect(inputFor('back', game.session)).toMatchObject({ code: 'Escape' });
});
