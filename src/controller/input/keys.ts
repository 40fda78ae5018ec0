import { holderOf, spareKeys, type Bindings, type Key } from '../../model/settings/bindings';
import { COMMANDS, type Command } from '../../model/settings/commands';

/** What the controller needs of a keyboard event. */
export interface KeyPress {
  /** The key's position. */
  readonly code: string;
  /** The character that the layout puts there. */
  readonly key: string;
  readonly repeat?: boolean;
  readonly shiftKey?: boolean;
  readonly isComposing?: boolean;
}

/** Nothing for a key that types none, such as Enter. */
export function characterOf({ key }: KeyPress): string | undefined {
  return [...key].length === 1 ? key : undefined;
}

/** Whether the key goes into a text: a character, an accent, or any key that an input method has taken. */
export function isTyping(press: KeyPress): boolean {
  const isTaken = press.isComposing === true || ['Dead', 'Process', 'Unidentified'].includes(press.key);
  return isTaken || characterOf(press) !== undefined;
}

/** Whether a phone's keyboard could have sent it. */
export function isWriting(press: KeyPress): boolean {
  return isTyping(press) || ['Enter', 'Backspace', 'Shift'].includes(press.key);
}

/** The classic game's own letters work on any layout. */
const BY_LETTER: ReadonlyMap<string, Command> = new Map([
  ['z', 'up'],
  ['q', 'left'],
]);

export function commandOf({ code, key }: KeyPress, keys: Bindings<Key>): Command | undefined {
  return (
    // A phone's keyboard gives its keys no position.
    holderOf(keys, code || key) ??
    COMMANDS.find((command) => spareKeys(keys, command).includes(code)) ??
    BY_LETTER.get(key.toLowerCase())
  );
}
