import type { Controller } from '../../controller/Controller';
import type { Command } from '../../model/menu/commands';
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
  /** The rank of an entry, or an arrow beside a number. */
  targetAt(x: number, y: number): { readonly entry?: number; readonly arrow?: 'left' | 'right' };
}

export function listenToMouse(canvas: HTMLCanvasElement, controller: Controller, screen: Pointable): void {
  const point = ({ offsetX, offsetY }: MouseEvent): Command | undefined => {
    const scale = SCREEN.width / canvas.getBoundingClientRect().width;
    const { entry, arrow } = screen.targetAt(offsetX * scale, offsetY * scale);
    if (entry !== undefined) controller.point(entry);
    const command = arrow ?? (entry === undefined ? undefined : 'confirm');
    canvas.style.cursor = command ? 'pointer' : '';
    return command;
  };
  canvas.addEventListener('mousemove', point);
  canvas.addEventListener('click', (event) => {
    const command = screen.isInMenu ? point(event) : 'confirm';
    if (command) controller.press(command);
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
