import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, type Page } from 'playwright-core';
import { installedRuntime } from '../../../scripts/setup/runtime';
import type { HostOptions } from '../../../src/main/host/DiskHost';
import { PACKAGE_ROOT } from '../../../src/main/places';
import { OPTIONS_VARIABLE } from '../../../src/main/shell/options';
import { GamePage } from '../../browser/support/GamePage';
import { dawdle } from '../../browser/support/lag';
import { HAS_OWN_DESKTOP, stop, until, type Desktop } from './Desktop';

export const IS_ROOT = process.getuid?.() === 0;
/** X's names for the keys that the page calls otherwise. */
const KEYSYMS = {
  ArrowUp: 'Up',
  ArrowDown: 'Down',
  ArrowLeft: 'Left',
  ArrowRight: 'Right',
  Enter: 'Return',
  Backspace: 'BackSpace',
};

export interface WindowOptions {
  /** The per-user folder. */
  home: string;
  /** Without one, the window opens on the user's own desktop. */
  desktop?: Desktop;
  launch?: HostOptions['launch'];
  /** By default, the checkout in the installed runtime. */
  command?: string[];
  env?: NodeJS.ProcessEnv;
  user?: { uid: number; gid: number };
}

/** Without the sandbox on Linux, so that root can run it too. The packaged game is tested with it on. */
export function checkoutCommand(app = PACKAGE_ROOT) {
  return [installedRuntime().executable, app, ...(process.platform === 'linux' ? ['--no-sandbox'] : [])];
}

export function environmentOf({ home, desktop, launch, env }: WindowOptions) {
  return {
    ...(desktop ? { ...desktop.env, HOME: home } : { ...process.env, ELECTRON_RUN_AS_NODE: undefined }),
    HAUTES_HERBES_HOME: home,
    [OPTIONS_VARIABLE]: JSON.stringify({ launch: { seed: 1, language: 'en', ...launch } }),
    ...env,
  };
}

export function startProcess(options: WindowOptions, ...flags: string[]) {
  const [program, ...args] = options.command ?? checkoutCommand();
  const env = environmentOf(options);
  // In a process group of its own, so that its helpers can be ended with it.
  return spawn(program, [...args, ...flags], {
    env,
    detached: HAS_OWN_DESKTOP,
    ...options.user,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
}

export async function killProcess(child: ChildProcess) {
  if (HAS_OWN_DESKTOP && child.pid !== undefined && child.exitCode === null && child.signalCode === null)
    process.kill(-child.pid, 'SIGKILL');
  await stop(child, 'SIGKILL');
}

async function pageAt(address: string) {
  const [context] = (await chromium.connectOverCDP(address, { noDefaults: true })).contexts();
  return until('the page', () => context.pages()[0]);
}

/** The game in its own process and window. On a virtual desktop, its keys come from the X server. */
export class GameWindow extends GamePage {
  /** The window's number on the virtual desktop. */
  id = '';

  constructor(
    page: Page,
    private readonly address: string,
    readonly child: ChildProcess,
    readonly exited: Promise<number | null>,
    private readonly desktop?: Desktop,
  ) {
    super(page);
  }

  protected override async strike(key: string) {
    if (!this.desktop) return super.strike(key);
    await this.page.evaluate(
      `window.keyUp = new Promise((done) => addEventListener('keyup', done, { once: true })); 0`,
    );
    await this.desktop.run('xdotool', 'key', KEYSYMS[key] ?? key);
    await this.page.evaluate('keyUp.then(() => new Promise(requestAnimationFrame))');
    await dawdle();
  }

  /** With the window's close button. Gives the exit code. */
  async quit() {
    if (this.desktop) await this.desktop.run('wmctrl', '-ic', this.id);
    else
      void (await this.page.context().browser()!.newBrowserCDPSession())
        .send('Browser.close')
        .catch(() => {});
    return this.exited;
  }

  /** While Playwright is attached, a page believes that it shows. Gives the function that attaches again. */
  async detach() {
    await this.page.context().browser()!.close();
    return () => pageAt(this.address);
  }

  kill() {
    return killProcess(this.child);
  }
}

/**
 * Starts the game as a player would, and only then attaches to its page. Playwright's own launcher would turn
 * off the sandbox. It needs no test runner.
 */
export async function openWindow(options: WindowOptions) {
  const { desktop } = options;
  const others = await desktop?.windows();
  // Chromium says where it listens in this file. The portable exe passes on none of its output.
  const portFile = join(options.home, 'window', 'DevToolsActivePort');
  rmSync(portFile, { force: true });
  const child = startProcess(options, '--remote-debugging-port=0');
  const exited = once(child, 'exit').then(([code]) => code);
  let said = '';
  child.stderr.on('data', (text) => (said += text));
  try {
    const address = await until('Electron', () => {
      if (child.exitCode !== null || child.signalCode !== null) throw new Error('Electron stopped.');
      const [port, path] = existsSync(portFile) ? readFileSync(portFile, 'utf8').split('\n') : [];
      return path && `ws://127.0.0.1:${port}${path}`;
    });
    const game = new GameWindow(await pageAt(address), address, child, exited, desktop);
    await game.ready();
    if (!desktop) return game;
    game.id = await until('the window', async () =>
      (await desktop.windows()).find((id) => !others!.includes(id)),
    );
    await until('the focus', async () => (await desktop.focused()) === Number(game.id));
    return game;
  } catch (cause) {
    await killProcess(child);
    throw new Error(`The window did not open. ${cause}\n${said}`, { cause });
  }
}
