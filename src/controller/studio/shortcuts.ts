import type { StudioShortcut } from '../../model/menu/workshop';
import { TOOLS } from '../../model/studio/StudioScene';
import type { KeyPress } from '../input/keys';

export interface Chord extends KeyPress {
  readonly ctrlKey?: boolean;
  readonly metaKey?: boolean;
  readonly altKey?: boolean;
}

/** By the letter on the key, as in any program, so that Ctrl+Z is the same on AZERTY. */
const WITH_CONTROL: ReadonlyMap<string, StudioShortcut> = new Map([
  ['z', 'undo'],
  ['y', 'redo'],
  ['c', 'copy'],
  ['v', 'paste'],
]);

/** The digits go by their place, since on AZERTY they would need Shift. */
export function shortcutOf({
  code,
  key,
  ctrlKey,
  metaKey,
  altKey,
  shiftKey,
}: Chord): StudioShortcut | undefined {
  if (altKey) return undefined;
  if (ctrlKey || metaKey) {
    const shortcut = WITH_CONTROL.get(key.toLowerCase());
    return shortcut === 'undo' && shiftKey ? 'redo' : shortcut;
  }
  return code === 'Delete' ? 'remove' : TOOLS[Number(/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]) - 1];
}
