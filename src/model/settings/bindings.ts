import { COMMANDS, type Command } from './commands';

export type Device = 'keyboard' | 'gamepad';
/** A touch screen has nothing to bind. */
export type InHand = Device | 'touch';

export interface Key {
  /** The key's position, so that W A S D on QWERTY is Z Q S D on AZERTY. */
  readonly code: string;
  /** What it typed when it was chosen: its label where the system does not tell the layout. */
  readonly letter?: string;
}

/** What a pad's four main buttons show: A B X Y, the same with the pairs exchanged, or shapes. */
export type Brand = 'letters' | 'mirrored' | 'shapes';

/** A key, a button or a touch control, with what is needed to name it. A `tap` is on the hint itself. */
export type Input =
  Key | { readonly button: number; readonly brand: Brand } | { readonly touch: Command | 'tap' };

/** One cell of the Controls screen. */
export interface BindingScene {
  readonly command: Command;
  readonly device: Device;
  readonly input: Input;
  readonly spare: readonly Key[];
  /** What to press, when asked for a new one, to change nothing. */
  readonly wayOut: Input;
}

/** Each command has one key or button of its own, which no other has. */
export type Bindings<T extends Key | number> = Readonly<Record<Command, T>>;

export const USUAL_KEYS: Bindings<Key> = {
  up: { code: 'ArrowUp' },
  down: { code: 'ArrowDown' },
  left: { code: 'ArrowLeft' },
  right: { code: 'ArrowRight' },
  confirm: { code: 'Enter' },
  back: { code: 'Escape' },
  run: { code: 'ShiftLeft' },
  log: { code: 'KeyL' },
  look: { code: 'KeyE' },
};

export const USUAL_BUTTONS: Bindings<number> = {
  up: 12,
  down: 13,
  left: 14,
  right: 15,
  confirm: 0,
  back: 1,
  run: 2,
  log: 4,
  look: 3,
};

const SPARE_KEYS: Readonly<Partial<Record<Command, readonly string[]>>> = {
  up: ['KeyW'],
  down: ['KeyS'],
  left: ['KeyA'],
  right: ['KeyD'],
  confirm: ['Space', 'NumpadEnter'],
  back: ['Backspace'],
  run: ['ShiftRight'],
};

/** The system, a browser or a screen reader may keep any other key for itself. */
const FREE_KEY = new RegExp(
  '^(Key[A-Z]|Digit\\d|Numpad[A-Za-z0-9]+|Arrow(Up|Down|Left|Right)|(Shift|Bracket)(Left|Right)|Page(Up|Down)' +
    '|Intl(Backslash|Ro|Yen)|Enter|Escape|Space|Backspace|Delete|Home|End' +
    '|Backquote|Minus|Equal|Backslash|Semicolon|Quote|Comma|Period|Slash)$',
);
const CANCELLING_KEYS = ['Escape', 'Backspace', 'Enter', 'NumpadEnter', 'Space'];
/** The next one is the pad's own menu button. */
const LAST_FREE_BUTTON = 15;

type Place = string | number;

function placeOf(input: Key | number): Place {
  return typeof input === 'number' ? input : input.code;
}

export function canBind(input: Key | number): boolean {
  if (typeof input !== 'number') return FREE_KEY.test(input.code);
  return Number.isInteger(input) && input >= 0 && input <= LAST_FREE_BUTTON;
}

/** The command that has this key's code or this button. */
export function holderOf(bindings: Bindings<Key | number>, place: Place): Command | undefined {
  return COMMANDS.find((command) => placeOf(bindings[command]) === place);
}

/**
 * Whether a press means "never mind" when a command's new key or button is awaited. Whatever confirms or goes back
 * does, and so does every key that usually would. A command's usual one never does, so that it can be given back.
 */
export function cancels(bindings: Bindings<Key | number>, command: Command, input: Key | number): boolean {
  const place = placeOf(input);
  if (place === USUAL_KEYS[command].code || place === USUAL_BUTTONS[command]) return false;
  return [placeOf(bindings.confirm), placeOf(bindings.back), ...CANCELLING_KEYS].includes(place);
}

/** A command that loses its key gets the other's in exchange, so none is ever left without. */
export function rebind<T extends Key | number>(
  bindings: Bindings<T>,
  command: Command,
  input: T,
): Bindings<T> {
  const holder = holderOf(bindings, placeOf(input)) ?? command;
  return { ...bindings, [holder]: bindings[command], [command]: input };
}

/** The usual keys go on working, for as long as they are given to nothing else. */
export function spareKeys(keys: Bindings<Key>, command: Command): readonly string[] {
  return [USUAL_KEYS[command].code, ...(SPARE_KEYS[command] ?? [])].filter((code) => !holderOf(keys, code));
}
