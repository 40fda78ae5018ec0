import type { Controller } from '../../controller/Controller';
import { DIRECTIONS, facingTo, type Direction } from '../../model/geometry';
import { element } from './element';
import { crossPicture } from './padPictures';

/** In halves of the cross's side, from its middle. A thumb that slides off the rim runs. */
const REACH = { dead: 0.16, run: 1.15 };
/** On a diagonal the direction already held wins, by this factor. */
const LOYALTY = 1.3;
const SOURCES = { walk: 'cross', run: 'cross rim' };

/** The pad's four directions, as one surface that a thumb can slide across. */
export class TouchCross {
  readonly root = element('div', { id: 'cross' });
  /** For a screen reader, which presses a button by its name. */
  readonly buttons = DIRECTIONS.map((direction) => element('button', { class: direction, tabindex: '-1' }));
  private thumb: number | undefined;
  private direction: Direction | undefined;
  private isRunning = false;

  constructor(private readonly controller: Controller) {
    const { root } = this;
    root.append(crossPicture(), ...this.buttons);
    root.addEventListener('pointerdown', (event) => {
      this.thumb = event.pointerId;
      root.setPointerCapture(event.pointerId);
      this.slide(event);
    });
    root.addEventListener('pointermove', (event) => this.slide(event));
    for (const name of ['pointerup', 'pointercancel', 'lostpointercapture'] as const)
      root.addEventListener(name, ({ pointerId }) => pointerId === this.thumb && this.letGo());
    DIRECTIONS.forEach((direction, rank) =>
      this.buttons[rank]?.addEventListener(
        'click',
        ({ detail }) => detail === 0 && controller.press(direction),
      ),
    );
  }

  letGo(): void {
    this.thumb = undefined;
    this.lean(undefined, false);
  }

  private slide({ pointerId, clientX, clientY }: PointerEvent): void {
    if (pointerId !== this.thumb) return;
    const { left, top, width } = this.root.getBoundingClientRect();
    const [x, y] = [(2 * (clientX - left)) / width - 1, (2 * (clientY - top)) / width - 1];
    const reach = Math.max(Math.abs(x), Math.abs(y));
    const isSideways = this.direction === 'left' || this.direction === 'right';
    const bias = this.direction ? LOYALTY ** (isSideways ? 1 : -1) : 1;
    const direction = facingTo({ x: 0, y: 0 }, { x: x * bias, y }, 'down');
    this.lean(reach < REACH.dead ? undefined : direction, reach > REACH.run);
  }

  private lean(direction: Direction | undefined, isRunning: boolean): void {
    const { controller } = this;
    if (isRunning && !this.isRunning) controller.hold(SOURCES.run, 'run');
    if (!isRunning) controller.release(SOURCES.run);
    this.isRunning = isRunning;
    if (direction === this.direction) return;
    this.direction = direction;
    this.root.dataset['held'] = direction ?? '';
    controller.release(SOURCES.walk);
    if (direction) controller.hold(SOURCES.walk, direction);
  }
}
