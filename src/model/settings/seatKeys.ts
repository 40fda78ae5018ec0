// In a versus each player has half of the keyboard, or a pad. Both are laid out round the player's own bindings.
import { DIRECTIONS } from '../geometry';
import type { Side } from '../scenes';
import { holderOf, type Bindings, type Key } from './bindings';

/** `team` and `bag` begin the code of a switch and of an item. `sheet` lists every choice. */
export const SEAT_COMMANDS = [...DIRECTIONS, 'team', 'bag', 'sheet', 'undo'] as const;
export type SeatCommand = (typeof SEAT_COMMANDS)[number];
export type SeatBindings<T> = Readonly<Record<SeatCommand, T>>;

/** These keep their keys, which serve both players. */
const SHARED = ['confirm', 'back', 'log', 'look'] as const;
const LEFT_HALF = /^(Key[QWERTASDFGZXCVB]|Digit[1-5]|Backquote|IntlBackslash|ShiftLeft)$/;

const letters = (row: string): readonly string[] => [...row].map((letter) => `Key${letter}`);

const HALVES: Readonly<Record<Side, { usual: SeatBindings<string>; spare: readonly string[] }>> = {
  player: {
    usual: {
      up: 'KeyW',
      down: 'KeyS',
      left: 'KeyA',
      right: 'KeyD',
      team: 'KeyQ',
      bag: 'KeyR',
      sheet: 'KeyF',
      undo: 'KeyX',
    },
    spare: letters('CVZTGBEWASD'),
  },
  foe: {
    usual: {
      up: 'ArrowUp',
      down: 'ArrowDown',
      left: 'ArrowLeft',
      right: 'ArrowRight',
      team: 'KeyI',
      bag: 'KeyO',
      sheet: 'KeyP',
      undo: 'KeyK',
    },
    spare: [...letters('JUHNYLM'), 'Comma'],
  },
};

export function bySeatCommand<T>(valueOf: (command: SeatCommand) => T): SeatBindings<T> {
  return Object.fromEntries(SEAT_COMMANDS.map((command) => [command, valueOf(command)])) as SeatBindings<T>;
}

/** The player's own four directions serve the half that they all lie in. A key that is taken gives way to a spare. */
export function seatKeys(side: Side, keys: Bindings<Key>): SeatBindings<Key> {
  const { usual, spare } = HALVES[side];
  const isHere = DIRECTIONS.every((way) => LEFT_HALF.test(keys[way].code) === (side === 'player'));
  const own = new Map<SeatCommand, Key>(isHere ? DIRECTIONS.map((way) => [way, keys[way]]) : []);
  const taken = new Set([...SHARED.map((command) => keys[command]), ...own.values()].map(({ code }) => code));
  const kept = SEAT_COMMANDS.filter((command) => !own.has(command) && !taken.has(usual[command]));
  const free = spare.filter((code) => !taken.has(code) && !kept.some((command) => usual[command] === code));
  return bySeatCommand(
    (command) => own.get(command) ?? { code: (!kept.includes(command) && free.shift()) || usual[command] },
  );
}

/** Start, then the shoulders, then the rest. */
const SPARE_BUTTONS = [9, 5, 7, 6, 8, 10, 11, 4, 3, 2, 1, 0, 12, 13, 14, 15];

/** Confirm is left out: whoever was tapping it through the last turn must not begin a code unawares. */
export function seatButtons(buttons: Bindings<number>): SeatBindings<number> & { readonly pause: number } {
  const [pause = 0, bag = 0] = SPARE_BUTTONS.filter((button) => !holderOf(buttons, button));
  const { up, down, left, right, run, look, back } = buttons;
  return { up, down, left, right, team: run, bag, sheet: look, undo: back, pause };
}
