// Fingers and pens on the picture. The map and scenes answer as the finger lands. A menu answers as it lifts, unless it
// has swiped, and with what lay under it when it landed.
import type { Controller } from '../../controller/Controller';
import { ahead, DIRECTIONS, distance, type Cell } from '../../model/geometry';
import { DoubleTaps } from './DoubleTaps';
import { obeyClick } from './obeyClick';
import type { PhoneKeyboard } from './PhoneKeyboard';
import { pointOn, type Touched, type Pointable } from './Pointable';

/** In the game's pixels: by how much a finger may miss, and how far it may slip and still tap. */
const SLACK = { map: 4, menu: [4, 8], arrow: 10, slip: 12 } as const;
/** Tall cards scroll sooner than the finger would have passed them. */
const LONGEST_ROW = 30;

interface Finger {
  readonly id: number;
  readonly from: Cell;
  /** Only in a menu. */
  readonly hit?: Touched;
  at: Cell;
  hasMoved: boolean;
  /** Where it was when the list last scrolled. */
  scrolledAt: number;
}

/** The small arrows of a value win over the entry round them. */
function hitNear(point: Cell, screen: Pointable): Touched {
  const hitAt = ({ x, y }: Cell): Touched => screen.targetAt(x, y);
  const { entry } = hitAt(point);
  const beside = [0, -SLACK.arrow, SLACK.arrow].map((by) => hitAt(ahead(point, 'right', by)));
  const arrow = beside.find((hit) => (hit.click === 'left' || hit.click === 'right') && hit.entry === entry);
  const around = SLACK.menu.flatMap((by) => DIRECTIONS.map((side) => ahead(point, side, by)));
  return arrow ?? [point, ...around].map(hitAt).find((hit) => hit.click ?? hit.entry !== undefined) ?? {};
}

export function listenToTouch(
  canvas: HTMLCanvasElement,
  controller: Controller,
  screen: Pointable,
  keyboard: PhoneKeyboard,
): void {
  const { pointer } = controller;
  const doubles = new DoubleTaps();
  let finger: Finger | undefined;

  const land = (event: PointerEvent): void => {
    if (event.pointerType === 'mouse') return;
    // The newest finger leads, so a thumb that rests on the edge blocks nothing.
    pointer.up();
    const at = pointOn(canvas, event);
    const hit = screen.isInMenu ? hitNear(at, screen) : undefined;
    const landed: Finger = { id: event.pointerId, from: at, at, hit, hasMoved: false, scrolledAt: at.y };
    finger = landed;
    if (!hit) pointer.down(() => screen.aimAt(landed.at, SLACK.map), doubles.note(at, event.timeStamp));
  };
  const scroll = (moved: Finger): void => {
    for (;;) {
      const pulled = moved.at.y - moved.scrolledAt;
      const row = screen.rowBeyond(pulled < 0 ? 'down' : 'up');
      if (!row) return void (moved.scrolledAt = moved.at.y);
      const height = Math.min(row.height, LONGEST_ROW);
      if (Math.abs(pulled) < height) return;
      moved.scrolledAt += Math.sign(pulled) * height;
      controller.point(row.entry);
    }
  };
  const move = (event: PointerEvent): void => {
    if (event.pointerId !== finger?.id) return;
    finger.at = pointOn(canvas, event);
    finger.hasMoved ||= distance(finger.at, finger.from) > SLACK.slip;
    if (finger.hasMoved && finger.hit) scroll(finger);
    else if (finger.hasMoved) pointer.drag();
  };
  const tap = ({ entry, click }: Touched): void => {
    if (click && entry !== undefined) controller.point(entry);
    if (click) obeyClick(click, controller);
    else if (entry !== undefined) pointer.tap(entry);
    else keyboard.call();
  };
  const lift = (event: PointerEvent): void => {
    if (event.pointerId !== finger?.id) return;
    const { hit, hasMoved } = finger;
    finger = undefined;
    pointer.up();
    if (hit && !hasMoved && event.type === 'pointerup') tap(hit);
  };

  // Before the studio, which may open a page under the finger.
  canvas.addEventListener('pointerdown', land, { capture: true });
  canvas.addEventListener('pointermove', move);
  for (const name of ['pointerup', 'pointercancel'] as const) addEventListener(name, lift);
}
