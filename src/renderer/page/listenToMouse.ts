import type { Controller } from '../../controller/Controller';
import { distance, type Cell } from '../../model/geometry';
import type { Click } from '../widgets';
import { obeyClick } from './obeyClick';
import { pointOn, type Pointable } from './Pointable';
import { DoubleTaps } from './DoubleTaps';

const LEFT_BUTTON = 0;
/** A touchpad reports one stroke as dozens of small turns. */
const WHEEL_PIXELS_A_ROW = 30;
/** In the game's pixels. */
const DRAG = 10;

/**
 * Gives the function that says where the mouse is, while it is over the picture and no key has been pressed since.
 * Menus answer `click` and `mousemove`, which the studio and the author's overlay can keep for themselves.
 */
export function listenToMouse(
  canvas: HTMLCanvasElement,
  controller: Controller,
  screen: Pointable,
): () => Cell | undefined {
  const { pointer } = controller;
  const doubles = new DoubleTaps();
  let at: Cell | undefined;
  let isShown = false;
  /** A browser follows each touch with the events of a mouse. */
  let isMouse = true;
  /** Where a press began that was not on a menu. Its click is not for the page that it may have opened. */
  let pressed: Cell | undefined;

  const point = (event: MouseEvent): Click | undefined => {
    const { x, y } = pointOn(canvas, event);
    const { entry } = screen.targetAt(x, y);
    if (entry !== undefined) controller.point(entry);
    // An option has its arrows only once it has the cursor.
    const command = screen.targetAt(x, y).click ?? (entry === undefined ? undefined : 'confirm');
    canvas.style.cursor = command ? 'pointer' : '';
    return command;
  };
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    hear: (event: HTMLElementEventMap[Name]) => void,
    options?: AddEventListenerOptions,
  ): void => canvas.addEventListener(name, (event) => isMouse && hear(event), options);

  for (const name of ['pointerdown', 'pointermove'] as const)
    addEventListener(name, ({ pointerType }) => (isMouse = pointerType === 'mouse'), { capture: true });
  addEventListener('keydown', () => (isShown = false));
  on('pointerleave', () => (isShown = false));
  on('mousemove', (event) => {
    // A window that opens, moves or grows under a mouse at rest reports a move of no distance.
    if (event.movementX === 0 && event.movementY === 0) return;
    [at, isShown] = [pointOn(canvas, event), true];
    point(event);
    if (pressed && event.buttons > 0 && distance(at, pressed) > DRAG) pointer.drag();
  });
  const press = (event: PointerEvent): void => {
    [at, isShown, pressed] = [pointOn(canvas, event), true, undefined];
    pointer.noteDevice(false);
    if (event.button !== LEFT_BUTTON || screen.isInMenu || screen.targetAt(at.x, at.y).click) return;
    pressed = at;
    canvas.setPointerCapture(event.pointerId);
    pointer.down(() => at && screen.aimAt(at), doubles.note(at, event.timeStamp));
  };
  on('pointerdown', press, { capture: true });
  for (const name of ['pointerup', 'pointercancel'] as const) on(name, () => pointer.up());
  on('click', (event) => {
    const click = pressed ? undefined : point(event);
    if (click) obeyClick(click, controller);
  });
  on('contextmenu', () => controller.press('back'));
  addEventListener('contextmenu', (event) => event.target === canvas && event.preventDefault());

  let rolled = 0;
  const scroll = ({ deltaY, deltaMode }: WheelEvent): void => {
    rolled = rolled * deltaY < 0 ? deltaY : rolled + deltaY;
    if (deltaY === 0 || (deltaMode === WheelEvent.DOM_DELTA_PIXEL && Math.abs(rolled) < WHEEL_PIXELS_A_ROW))
      return;
    rolled = 0;
    if (screen.isInMenu) controller.press(deltaY < 0 ? 'up' : 'down');
  };
  canvas.addEventListener('wheel', scroll, { passive: true });
  return () => (isMouse && isShown ? at : undefined);
}
