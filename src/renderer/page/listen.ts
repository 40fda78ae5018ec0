import type { Controller } from '../../controller/Controller';
import { SCREEN } from '../views/View';

export function listenToKeyboard(controller: Controller): void {
  addEventListener('keydown', (event) => {
    if (event.code === 'F11') {
      event.preventDefault();
      if (!event.repeat) toggleFullScreen();
      return;
    }
    const isShortcut =
      (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
    if (!isShortcut && controller.keyDown(event)) event.preventDefault();
  });
  addEventListener('keyup', ({ code }) => controller.release(code));
  // A key let go in another window is never reported.
  addEventListener('blur', () => controller.releaseAll());
}

function toggleFullScreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(console.warn);
}

/** What the mouse can reach on the screen. */
export interface Pointable {
  readonly isInMenu: boolean;
  entryAt(x: number, y: number): number | undefined;
}

export function listenToMouse(canvas: HTMLCanvasElement, controller: Controller, screen: Pointable): void {
  const point = ({ offsetX, offsetY }: MouseEvent): number | undefined => {
    const scale = SCREEN.width / canvas.getBoundingClientRect().width;
    const entry = screen.entryAt(offsetX * scale, offsetY * scale);
    canvas.style.cursor = entry === undefined ? '' : 'pointer';
    if (entry !== undefined) controller.point(entry);
    return entry;
  };
  canvas.addEventListener('mousemove', point);
  canvas.addEventListener('click', (event) => {
    if (point(event) !== undefined || !screen.isInMenu) controller.press('confirm');
  });
  canvas.addEventListener('contextmenu', (event) => {
    event.preventDefault();
    controller.press('back');
  });
  const scroll = ({ deltaY }: WheelEvent): void => {
    if (screen.isInMenu && deltaY !== 0) controller.press(deltaY < 0 ? 'up' : 'down');
  };
  canvas.addEventListener('wheel', scroll, { passive: true });
}
