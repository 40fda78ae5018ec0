import type { CDPSession } from 'playwright-core';
import { SCREEN } from '../../../src/renderer/views/View';
import type { GamePage } from './GamePage';
import { dawdle } from './lag';

interface Point {
  x: number;
  y: number;
}

export const PHONE = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
};

/** Real touches, as the browser gets them from a screen. Points are in CSS pixels. */
export class Fingers {
  private readonly down = new Map<number, Point>();

  private constructor(
    private readonly game: GamePage,
    readonly cdp: CDPSession,
  ) {}

  static async on(game: GamePage) {
    return new Fingers(game, await game.page.context().newCDPSession(game.page));
  }

  /** A point given in the game's own pixels. */
  async pixel(x: number, y: number) {
    const canvas = (await this.game.page.locator('canvas').first().boundingBox())!;
    const scale = canvas.width / SCREEN.width;
    return { x: canvas.x + x * scale, y: canvas.y + y * scale };
  }

  async button(name: string) {
    const box = (await this.game.page.getByRole('button', { name, exact: true }).first().boundingBox())!;
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  /** Lands a finger, or moves it if it is down. */
  async put(point: Point, id = 0) {
    const type = this.down.has(id) ? 'touchMove' : 'touchStart';
    this.down.set(id, point);
    const touchPoints = [...this.down].map(([one, { x, y }]) => ({ id: one, x, y }));
    await this.cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
    await dawdle();
  }

  async lift(type: 'touchEnd' | 'touchCancel' = 'touchEnd') {
    this.down.clear();
    await this.cdp.send('Input.dispatchTouchEvent', { type, touchPoints: [] });
    await this.game.frames(2);
  }

  async tap(x: number, y: number) {
    await this.game.settled();
    await this.put(await this.pixel(x, y));
    await this.lift();
  }

  async press(name: string) {
    await this.game.settled();
    await this.put(await this.button(name));
    await this.lift();
  }

  async swipe(x: number, from: number, to: number) {
    for (const y of [from, (from + to) / 2, to]) await this.put(await this.pixel(x, y));
    await this.lift();
  }
}
