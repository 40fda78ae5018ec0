import { describe, expect, it } from 'vitest';
import { Gamepads } from '../../../src/controller/input/Gamepads';
import { DiskHost } from '../../../src/main/host/DiskHost';
import { findPlaces } from '../../../src/main/places';
import { scratch } from '../../main/support/scratch';
import { atTitle, scenario } from '../../support/scenario';

const BUTTON = { a: 0, b: 1, start: 9, up: 12, down: 13, left: 14, right: 15 };
const FIELD = '......7\n.......\n@......\n.......';

/** The pad is the browser's second, and the first place is empty. */
function withPad<Game extends Awaited<ReturnType<typeof atTitle>>>(game: Game) {
  const gamepads = new Gamepads(game.controller);
  const read = (axes: number[], held?: number) => {
    const buttons = Array.from({ length: 17 }, (_, rank) => ({ pressed: rank === held }));
    gamepads.read([null, { index: 1, id: 'Pad', mapping: 'standard', axes, buttons }]);
  };
  return Object.assign(game, {
    lean: (x: number, y: number) => read([x, y]),
    unplug: () => gamepads.read([null, null]),
    tap(...names: (keyof typeof BUTTON)[]) {
      for (const name of names)
        for (const held of [BUTTON[name], BUTTON[name], undefined]) read([0, 0], held);
    },
  });
}

it('walks with the pad, and pauses with Start', () => {
  const game = withPad(scenario(FIELD));
  game.tap('right', 'down', 'start');
  expect([game.place, game.page().subject.kind]).toEqual(['map 1 3', 'pause']);
});

it('walks with the stick, which may drift or tremble', () => {
  const game = withPad(scenario(FIELD));
  game.lean(0.3, -0.2);
  expect(game.place).toBe('map 0 2');
  for (const x of [0.6, 0.5, 0.6, 0.5]) game.lean(x, 0.58 * Number(x === 0.5));
  expect(game.place).toBe('map 1 2');
  game.controller.carryOn();
  expect(game.place).toBe('map 2 2');
});

it('stops when the pad is unplugged, and goes on when it is back', () => {
  const game = withPad(scenario(FIELD));
  game.lean(1, 0);
  game.unplug();
  game.controller.carryOn();
  expect(game.place).toBe('map 1 2');
  game.lean(1, 0);
  expect(game.place).toBe('map 2 2');
});

it('names the hero', async () => {
  const game = withPad(await atTitle(new DiskHost(findPlaces({ HAUTES_HERBES_HOME: scratch() })), 'exemple'));
  game.tap('a', 'a', 'right', 'right', 'a', 'right', 'a', 'a', 'left', 'left', 'a', 'left', 'a');
  expect(game.progress.heroName).toBe('AB');
});

describe('a pad whose layout the browser does not know', () => {
  /** The directions pressed, as the pad gives these axes one frame after another. */
  function pressedBy(mapping: string, frames: number[][]) {
    const pressed: unknown[] = [];
    const gamepads = new Gamepads({ padDown: (_source, input) => pressed.push(input), release() {} });
    for (const axes of frames) gamepads.read([{ index: 0, id: 'Pad', mapping, axes, buttons: [] }]);
    return pressed;
  }

  it('has its cross on the last two axes, as on Linux', () => {
    const crosses = [
      [0, 0],
      [0, -1],
      [1, 0],
      [0, 1],
      [-1, 0],
    ];
    const frames = crosses.map((cross) => [0.02, -0.01, -1, ...cross]);
    expect(pressedBy('', frames)).toEqual(['up', 'right', 'down', 'left']);
    expect(pressedBy('standard', frames)).toEqual([]);
  });

  it('has it on a single axis, as on Windows and macOS', () => {
    const frames = [9 / 7, -1, -3 / 7, 1 / 7, 5 / 7, 9 / 7].map((hat) => [0, 0, 0, 0, 0, 0, 0, 0, 0, hat]);
    expect(pressedBy('', frames)).toEqual(['up', 'right', 'down', 'left']);
  });

  it('still walks with its stick, and not with a trigger that comes back to rest', () => {
    expect(
      pressedBy('', [
        [0, 0, 0.4, 0],
        [0, 0, -1, 0],
        [0.9, 0.1, -1, 0],
      ]),
    ).toEqual(['right']);
  });
});
