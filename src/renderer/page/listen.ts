import type { Controller } from '../../controller/Controller';
import { Gamepads } from '../../controller/input/Gamepads';
import { SCREEN } from '../views/View';
import type { Click } from '../widgets';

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

/**
 * Gives the function to call each frame, which says whether there is a pad. A pad is the game's only while its
 * window has the focus.
 */
export function listenToGamepads(controller: Controller): () => boolean {
  const gamepads = new Gamepads(controller);
  return () => {
    const pads = document.hasFocus() ? navigator.getGamepads() : [];
    gamepads.read(pads);
    return pads.some(Boolean);
  };
}

/** A touchpad reports one stroke as dozens of small turns. */
const WHEEL_PIXELS_A_ROW = 30;

/** What the mouse can reach on the screen. */
export interface Pointable {
  readonly isInMenu: boolean;
  /** The rank of an entry, or what else a click would do. */
  targetAt(x: number, y: number): { readonly entry?: number; readonly click?: Click };
}

export function listenToMouse(canvas: HTMLCanvasElement, controller: Controller, screen: Pointable): void {
  const point = ({ offsetX, offsetY }: MouseEvent): Click | undefined => {
    const scale = SCREEN.width / canvas.getBoundingClientRect().width;
    const target = (): ReturnType<Pointable['targetAt']> => screen.targetAt(offsetX * scale, offsetY * scale);
    const { entry } = target();
    if (entry !== undefined) controller.point(entry);
    // An option has its arrows only once it has the cursor.
    const { click } = target();
    const command = click ?? (entry === undefined ? undefined : 'confirm');
    canvas.style.cursor = command ? 'pointer' : '';
    return command;
  };
  canvas.addEventListener('mousemove', (event) => {
    // A window that opens, moves or grows under a mouse at rest reports a move of no distance.
    if (event.movementX !== 0 || event.movementY !== 0) point(event);
  });
  canvas.addEventListener('click', (event) => {
    const command = screen.isInMenu ? point(event) : 'confirm';
    if (typeof command === 'object') controller.point(command.reveal);
    else if (command) controller.press(command);
  });
  canvas.addEventListener('contextmenu', (event) => {
    event.preventDefault();
    controller.press('back');
  });
  let rolled = 0;
  const scroll = ({ deltaY, deltaMode }: WheelEvent): void => {
    rolled = rolled * deltaY < 0 ? deltaY : rolled + deltaY;
    if (deltaY === 0 || (deltaMode === WheelEvent.DOM_DELTA_PIXEL && Math.abs(rolled) < WHEEL_PIXELS_A_ROW))
      return;
    rolled = 0;
    if (screen.isInMenu) controller.press(deltaY < 0 ? 'up' : 'down');
  };
  canvas.addEventListener('wheel', scroll, { passive: true });
}
