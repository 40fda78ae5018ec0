import type { Controller } from '../../controller/Controller';
import type { Session } from '../../controller/Session';
import { Display } from './Display';
import { listenToGamepads, listenToKeyboard, listenToMouse, type Pointable } from './listen';
import type { Painter } from './Painter';
import { followLayout } from './system';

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
  const display = new Display(painter, session.preferences);
  const readGamepads = listenToGamepads(controller);
  followLayout(session.devices);
  listenToKeyboard(controller);
  listenToMouse(canvas, controller, screen);
  return () => {
    const hasPad = readGamepads();
    display.follow();
    return hasPad;
  };
}
