import type { Controller } from '../../controller/Controller';
import { Gamepads } from '../../controller/input/Gamepads';

export function listenToKeyboard(controller: Controller): void {
  addEventListener('keydown', (event) => {
    const isShortcut =
      (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
    if (!isShortcut && controller.keyDown(event)) event.preventDefault();
  });
  addEventListener('keyup', ({ code }) => controller.release(code));
  // A key let go in another window is never reported.
  addEventListener('blur', () => controller.releaseAll());
}

/** A frame may be forbidden them, and a page on plain HTTP may have no such method. */
function pluggedPads(): readonly (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    return [];
  }
}

/**
 * Gives the function to call each frame, which says whether there is a pad. A pad is the game's only while its
 * window has the focus.
 */
export function listenToGamepads(controller: Controller): () => boolean {
  const gamepads = new Gamepads(controller);
  return () => {
    const pads = document.hasFocus() ? pluggedPads() : [];
    gamepads.read(pads);
    return pads.some(Boolean);
  };
}
