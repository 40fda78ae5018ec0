import type { Controller } from '../../controller/Controller';
import type { Session } from '../../controller/Session';
import { Display } from './Display';
import { listenToGamepads, listenToKeyboard } from './listen';
import { listenToMouse } from './listenToMouse';
import { listenToTouch } from './listenToTouch';
import type { Painter } from './Painter';
import { PhoneKeyboard } from './PhoneKeyboard';
import type { Pointable } from './Pointable';
import { followLayout, isHandheld } from './system';
import { TouchControls } from './TouchControls';

export interface PlayerSide {
  readonly canvas: HTMLCanvasElement;
  readonly painter: Painter;
  readonly screen: Pointable;
  readonly controller: Controller;
  readonly session: Session;
}

/**
 * Fits the picture to the player's display, and listens to all that they play with. Gives the function to call each
 * frame, which says whether there is a gamepad.
 */
export function meetPlayer({ canvas, painter, screen, controller, session }: PlayerSide): () => boolean {
  const input = document.querySelector('input');
  if (!input) throw new Error('The page has no input.');
  const keyboard = new PhoneKeyboard(input, controller, session.menu);
  // They are made at the first touch, so that no other player's title waits for them.
  let controls: TouchControls | undefined;
  const display = new Display(painter, session.preferences, keyboard);
  const readGamepads = listenToGamepads(controller);
  followLayout(session.devices);
  listenToKeyboard(controller);
  const mouse = listenToMouse(canvas, controller, screen);
  listenToTouch(canvas, controller, screen, keyboard);
  const noteTouch = ({ pointerType }: PointerEvent): void => {
    if (pointerType !== 'mouse') controller.pointer.noteDevice(true);
  };
  addEventListener('pointerdown', noteTouch, { capture: true });
  if (isHandheld()) controller.pointer.noteDevice(true);
  return () => {
    const hasPad = readGamepads();
    display.follow();
    keyboard.follow();
    if (!controls && session.devices.inUse === 'touch') {
      controls = new TouchControls(controller, session);
      canvas.parentElement?.append(controls.root);
    }
    controls?.follow();
    screen.showPointing({ mouse: controller.stage === 'map' ? mouse() : undefined, goal: controller.mark });
    return hasPad;
  };
}
