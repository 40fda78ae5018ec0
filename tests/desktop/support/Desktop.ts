import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';

export const DISPLAY_SIZE = { width: 1366, height: 768 };
export const HAS_OWN_DESKTOP = process.platform === 'linux';

/** Polls until it gives something. */
export async function until<T>(
  what: string,
  look: () => Promise<T | false | undefined> | T | false | undefined,
) {
  for (const end = Date.now() + 60_000; Date.now() < end; await sleep(25)) {
    const seen = await look();
    if (seen) return seen;
  }
  throw new Error(`Waited in vain for ${what}.`);
}

export async function stop(child: ChildProcess, signal: NodeJS.Signals = 'SIGTERM') {
  if (child.pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
  child.kill(signal);
  await once(child, 'exit');
}

/** A virtual display with a window manager, and the means to use it as a person would. It needs no test runner. */
export class Desktop {
  private readonly children: ChildProcess[] = [];
  /** For the display's picture, and for what its programs leave behind. */
  readonly folder = mkdtempSync(join(tmpdir(), 'hautes-herbes-'));
  /** Only this display's own: a test must reach neither the user's screen nor their session's bus. */
  readonly env: NodeJS.ProcessEnv = {
    PATH: process.env.PATH,
    TMPDIR: this.folder,
    LANG: 'C.UTF-8',
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    DBUS_SYSTEM_BUS_ADDRESS: 'disabled:',
  };

  static async open() {
    const desktop = new Desktop();
    chmodSync(desktop.folder, 0o1777);
    const screen = [
      '-fbdir',
      desktop.folder,
      '-screen',
      '0',
      `${DISPLAY_SIZE.width}x${DISPLAY_SIZE.height}x24`,
    ];
    const display = spawn('Xvfb', ['-displayfd', '3', '-nolisten', 'tcp', '-noreset', ...screen], {
      stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
    });
    desktop.children.push(display);
    const failure = () => Promise.reject(new Error('Xvfb did not start. Run: npm run setup'));
    const [number] = await Promise.race([
      once(display.stdio[3] as Readable, 'data'),
      once(display, 'exit').then(failure, failure),
    ]);
    desktop.env.DISPLAY = `:${parseInt(number)}`;
    desktop.start('openbox', '--sm-disable');
    await until('the window manager', () => desktop.run('wmctrl', '-m').catch(() => undefined));
    return desktop;
  }

  /** A program that lasts as long as the desktop. */
  start(program: string, ...args: string[]) {
    const child = spawn(program, args, { env: this.env, stdio: ['pipe', 'ignore', 'ignore'] });
    this.children.push(child);
    return child;
  }

  async run(program: string, ...args: string[]) {
    return (await promisify(execFile)(program, args, { env: this.env })).stdout;
  }

  /** The windows that a task bar would list. */
  async windows() {
    const list = await this.run('wmctrl', '-l').catch(() => '');
    return list.match(/^0x\w+/gm) ?? [];
  }

  async focused() {
    return Number(await this.run('xdotool', 'getactivewindow').catch(() => 0));
  }

  async placeOf(window: string) {
    const said = await this.run('xdotool', 'getwindowgeometry', '--shell', window);
    const [x, y, width, height] = ['X', 'Y', 'WIDTH', 'HEIGHT'].map((name) =>
      Number(new RegExp(`^${name}=(.*)`, 'm').exec(said)![1]),
    );
    return { x, y, width, height };
  }

  async copy(text: string) {
    this.start('xclip', '-quiet', '-selection', 'clipboard').stdin!.end(text);
    const held = () => this.run('xclip', '-out', '-selection', 'clipboard').catch(() => '');
    await until('the clipboard', async () => (await held()) === text);
  }

  async close() {
    for (const child of this.children.toReversed()) await stop(child);
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
