// The studio's own keys and mouse. On its map they are heard first, and kept from the game's listeners.
import type { StudioLauncher } from '../../controller/studio/StudioLauncher';
import type { StudioSession } from '../../controller/studio/StudioSession';
import type { Cell } from '../../model/geometry';
import { CELL } from '../views/map/picture/Stamp';
import type { StudioView } from '../views/studio/StudioView';
import { pointOn } from '../page/Pointable';

const LEFT_BUTTON = 0;
/** A touchpad reports one stroke as dozens of small turns. */
const WHEEL_PIXELS_A_CELL = 40;

export function listenToStudio(
  canvas: HTMLCanvasElement,
  launcher: StudioLauncher,
  view: () => StudioView | undefined,
): void {
  const pointOf = (event: MouseEvent): Cell => pointOn(canvas, event);
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    hear: (event: HTMLElementEventMap[Name], session: StudioSession, view: StudioView) => void,
  ): void => {
    const listener = (event: HTMLElementEventMap[Name]): void => {
      const [session, shown] = [launcher.current, view()];
      if (session?.isOnMap && shown) hear(event, session, shown);
    };
    canvas.addEventListener(name, listener, { capture: true, passive: false });
  };
  /** The last press began on the map, so its click is not for the page that it may have opened. */
  let isOwnPress = false;
  let drag: { from: Cell; hasMoved: boolean } | undefined;
  let rolled: Cell = { x: 0, y: 0 };

  canvas.addEventListener('pointerdown', () => (isOwnPress = false), { capture: true });
  on('pointerdown', (event, session, shown) => {
    const { button, cell, isOnBar } = shown.point(pointOf(event));
    isOwnPress = true;
    if (button && event.button === LEFT_BUTTON) session.take(button);
    if (isOnBar) return;
    canvas.setPointerCapture(event.pointerId);
    if (event.button !== LEFT_BUTTON) return void (drag = { from: pointOf(event), hasMoved: false });
    session.pointAt(cell, true);
  });
  on('pointermove', (event, session, shown) => {
    const at = pointOf(event);
    const { button, cell, isOnBar } = shown.point(at);
    canvas.style.cursor = button ? 'pointer' : '';
    if (!drag) return void ((!isOnBar || event.buttons > 0) && session.pointAt(cell, false));
    const by = { x: Math.trunc((drag.from.x - at.x) / CELL), y: Math.trunc((drag.from.y - at.y) / CELL) };
    if (by.x === 0 && by.y === 0) return;
    drag = { from: { x: drag.from.x - by.x * CELL, y: drag.from.y - by.y * CELL }, hasMoved: true };
    session.act({ type: 'scroll', by });
  });
  on('pointerup', (event, session) => {
    if (event.button === LEFT_BUTTON) session.act({ type: 'release' });
    else if (drag && !drag.hasMoved)
      session.act({ type: session.studio.scene().gesture ? 'cancel' : 'pick' });
  });
  for (const name of ['pointerup', 'pointercancel']) addEventListener(name, () => (drag = undefined));
  on('mousemove', (event) => event.stopImmediatePropagation());
  on('wheel', (event, session, shown) => {
    event.stopImmediatePropagation();
    const scale = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 / WHEEL_PIXELS_A_CELL : 1;
    const [across, down] =
      event.shiftKey && event.deltaX === 0 ? [event.deltaY, 0] : [event.deltaX, event.deltaY];
    rolled = { x: rolled.x + across * scale, y: rolled.y + down * scale };
    session.act({ type: 'scroll', by: { x: Math.trunc(rolled.x), y: Math.trunc(rolled.y) } });
    session.pointAt(shown.point(pointOf(event)).cell, false);
    rolled = { x: rolled.x % 1, y: rolled.y % 1 };
  });
  for (const name of ['click', 'contextmenu']) {
    const keep = (event: Event): void => {
      if (!isOwnPress || !(launcher.current || name === 'click')) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    canvas.addEventListener(name, keep, { capture: true });
  }
  addEventListener('keydown', (event) => {
    if (launcher.current?.keyDown(event)) event.preventDefault();
  });
  // An author who turns to a text editor must find the files up to date.
  addEventListener('blur', () => void launcher.current?.flush());
}
