import type { Side } from '../model/scenes';
import type { SeatCommand } from '../model/settings/seatKeys';
import type { Command } from '../model/settings/commands';
import type { AimNow, Leader } from './Leader';
import { isReadFirst } from './menus/readFirst';
import type { Session } from './Session';
import type { SeatPress } from './versus/seatInputs';

/** What is in front of the player. A `scene` is anything that plays by itself or waits to be read. */
export type Stage = 'map' | 'menu' | 'scene';

/** What a pointer asks of the Controller. */
interface Commanded {
  readonly stage: Stage;
  press(command: Command): void;
  hold(source: string, command: Command): void;
  release(source: string): void;
  point(entry: number): void;
  pressFor(press: SeatPress): void;
}

/** After a tap that passed a line, the next may have been meant for another line: it is dropped if there is none. */
const GRACE_MS = { map: 450, menu: 300 };
const SOURCE = 'pointer';

/** Turns what a finger or the mouse does into walks and commands. */
export class Pointer {
  private sinceScene = Infinity;

  constructor(
    private readonly controller: Commanded,
    private readonly leader: Leader,
    private readonly session: Session,
  ) {}

  /** Hints then name what is in hand. A mouse goes with the keyboard. */
  noteDevice(isTouch: boolean): void {
    const { devices, menu } = this.session;
    const before = devices.inUse;
    devices.notePointer(isTouch);
    if (devices.inUse !== before && menu.subject?.kind.startsWith('versus')) menu.refresh();
  }

  /** A press, until `up`. A menu waits for `tap`, since a press there may be the start of a swipe. */
  down(aimNow: AimNow, isDouble = false): void {
    const { controller, leader } = this;
    const { model } = this.session.game;
    if (controller.stage === 'scene') {
      this.sinceScene = 0;
      controller.hold(SOURCE, 'confirm');
    } else if (controller.stage === 'map' && model && this.sinceScene >= GRACE_MS.map) {
      if (isDouble && leader.isWalking) leader.hurry();
      else leader.start(aimNow, model);
    }
  }

  drag(): void {
    this.leader.drag();
  }

  up(): void {
    this.leader.letGo();
    this.controller.release(SOURCE);
  }

  /** A finger on an entry of the open page. */
  tap(entry: number): void {
    const page = this.session.menu.pages.at(-1);
    if (!page || this.controller.stage !== 'menu' || this.sinceScene < GRACE_MS.menu) return;
    this.controller.point(entry);
    if (entry === page.cursor || !isReadFirst(page, entry)) this.controller.press('confirm');
  }

  /** In a versus, pointing at a choice presses its whole code. */
  pressCode(side: Side, code: readonly SeatCommand[]): void {
    if (this.sinceScene < GRACE_MS.menu) return;
    for (const command of code) this.controller.pressFor({ side, command });
  }

  tick(milliseconds: number): void {
    this.sinceScene += milliseconds;
    this.leader.tick(milliseconds);
  }
}
