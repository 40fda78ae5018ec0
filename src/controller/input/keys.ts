import type { Command } from '../../model/menu/commands';

/** What the controller needs of a keyboard event. */
export interface KeyPress {
  /** The key's position. */
  readonly code: string;
  /** The character that the layout puts there. */
  readonly key: string;
  readonly repeat?: boolean;
}

/** By position, so that W A S D on QWERTY is Z Q S D on AZERTY. The first key of each is the one that hints name. */
export const USUAL_KEYS: Readonly<Record<Command, readonly string[]>> = {
  up: ['ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  confirm: ['Enter', 'Space', 'NumpadEnter'],
  back: ['Escape', 'Backspace'],
  run: ['ShiftLeft', 'ShiftRight'],
  log: ['KeyL'],
  look: ['KeyE'],
};

/** The report's own letters work on any layout. */
const BY_LETTER: ReadonlyMap<string, Command> = new Map([
  ['z', 'up'],
  ['q', 'left'],
]);

export function commandOf({ code, key }: KeyPress): Command | undefined {
  const bound = Object.entries(USUAL_KEYS).find(([, codes]) => codes.includes(code));
  return (bound?.[0] as Command | undefined) ?? BY_LETTER.get(key.toLowerCase());
}
