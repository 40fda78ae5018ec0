import type { Page } from 'playwright-core';
import { dawdle, slowDown } from './lag';

/** The game as a player meets it: keys go in, and the page's hidden copy and pictures come out. */
export class GamePage {
  /** Uncaught errors, console errors and breaches of the Content Security Policy. */
  readonly errors: string[] = [];
  private readonly slowed: Promise<void>;

  constructor(readonly page: Page) {
    page.setDefaultTimeout(60_000);
    this.slowed = slowDown(page);
    page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message));
    page.on('console', (message) => {
      if (message.type() === 'error') this.errors.push(`${message.text()} (${message.location().url})`);
    });
  }

  /** Waits for the first menu, and for its pack to be read. */
  async ready() {
    try {
      await this.page.locator('main:not(.opening) [role=menuitem]').first().waitFor({ state: 'attached' });
    } catch (cause) {
      throw new Error(`No menu came. ${await this.state()}`, {
        cause,
      });
    }
  }

  /** Waits for the host's answer. Until then keys are dropped, and the last page is still there. */
  async settled() {
    await this.slowed;
    await this.page.locator('[aria-busy=true]').waitFor({ state: 'detached' });
  }

  /** Presses each key in turn, once the game takes keys, and lets it draw after each. */
  async press(...keys: string[]) {
    for (const key of keys) {
      await this.settled();
      await this.strike(key);
    }
  }

  protected async strike(key: string) {
    await this.page.keyboard.press(key);
    await this.frames(2);
  }

  async hold(key: string, milliseconds: number) {
    await this.page.keyboard.down(key);
    await this.wait(milliseconds);
    await this.page.keyboard.up(key);
  }

  /** Drops a file on the page. Says whether the page kept the browser from leaving to show it. */
  drop(name: string, bytes: Uint8Array) {
    return this.page.evaluate(
      ({ name, bytes }) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
        const drop = new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true });
        return !document.body.dispatchEvent(drop);
      },
      { name, bytes: [...bytes] },
    );
  }

  wait(milliseconds: number) {
    return this.page.waitForTimeout(milliseconds);
  }

  async frames(count: number) {
    await this.page.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count);
    await dawdle();
  }

  /** The entries of the open menu. */
  menu() {
    return this.page.getByRole('menuitem').allTextContents();
  }

  /** The entry under the cursor. */
  async current() {
    return (await this.page.locator('[aria-current]').last().textContent())!;
  }

  /** Calls the host as the page does. */
  callHost(method: string, ...input: unknown[]) {
    return this.page.evaluate(
      async ([method, body]) => (await (await fetch(`api/${method}`, { method: 'POST', body })).json()).value,
      [method, JSON.stringify(input)],
    );
  }

  /** Presses a key, or a run of keys, until the page is as wanted. */
  async pressUntil(keys: string | string[], isReached: () => Promise<boolean>) {
    for (let presses = 0; !(await this.settled().then(isReached)); presses++) {
      if (presses === 120) throw new Error(`Pressing ${keys} led nowhere. ${await this.state()}`);
      await this.press(...[keys].flat());
    }
  }

  /** Goes down the open menu to an entry, and confirms it. */
  async choose(name: RegExp) {
    const entry = this.page.getByRole('menuitem', { name });
    await this.settled();
    await entry.first().waitFor({ state: 'attached' });
    await this.pressUntil(
      'ArrowDown',
      async () => (await entry.and(this.page.locator('[aria-current]')).count()) > 0,
    );
    await this.press('Enter');
  }

  /** What the live regions hold. */
  async messages() {
    return (await this.page.locator('[aria-live]').allInnerTexts()).join('\n');
  }

  /** All the page's text. */
  text() {
    return this.page.locator('body').innerText();
  }

  async waitForText(wanted: string | RegExp) {
    await this.page.getByText(wanted).first().waitFor({ state: 'attached' });
  }

  screenshot(path?: string) {
    return this.page.screenshot({ path });
  }

  private async state() {
    return ['The page says:', await this.text(), ...this.errors].join('\n');
  }
}
