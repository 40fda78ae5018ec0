import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { findChromium } from '../../src/main/launcher/browsers';

export function findOnPath(program: string): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => join(folder, program)).find((path) => existsSync(path));
}

/** For each Debian package that the tests need, a program that shows that it is there. */
const PROGRAMS: Readonly<Record<string, string>> = {
  // A desktop, its keyboard and its clipboard.
  xvfb: 'Xvfb',
  openbox: 'openbox',
  'libgtk-3-bin': 'gtk-launch',
  xdotool: 'xdotool',
  wmctrl: 'wmctrl',
  'x11-xkb-utils': 'setxkbmap',
  xclip: 'xclip',
  // A screen reader, and the bus that it listens on.
  orca: 'orca',
  dbus: 'dbus-run-session',
  // The other browser that a shared page must play in.
  'firefox-esr': 'firefox-esr',
  // For archives, where the builder cannot download its own.
  'p7zip-full': '7za',
};

function missingPackages(): string[] {
  const missing = Object.entries(PROGRAMS).flatMap(([name, program]) => (findOnPath(program) ? [] : [name]));
  return findChromium(process.env) ? missing : ['chromium', ...missing];
}

/** Through `sudo` only where it asks for no password. */
function apt(...args: readonly string[]): boolean {
  const asRoot = process.getuid?.() === 0 ? [] : ['sudo', '--non-interactive'];
  const command = [...asRoot, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args];
  return spawnSync('env', command, { stdio: ['ignore', 'ignore', 'inherit'] }).status === 0;
}

/** Installs what the tests run beside Electron, or throws with the one command that does. */
export function installPrograms(): void {
  if (process.platform !== 'linux') {
    if (findChromium(process.env)) return;
    const command =
      process.platform === 'darwin' ? 'brew install google-chrome' : 'winget install Google.Chrome';
    throw new Error(`The tests need a browser of Chromium’s family. Set CHROME_PATH, or run: ${command}`);
  }
  const missing = missingPackages();
  if (missing.length === 0) return;
  if (!findOnPath('apt-get'))
    throw new Error(
      `The tests need your system’s equivalents of these Debian packages: ${missing.join(' ')}`,
    );
  const install = ['install', '--yes', '--no-install-recommends', ...missing];
  console.error(`Installing what the tests need, once only: ${missing.join(' ')}`);
  if (!apt('update') || !apt(...install))
    throw new Error(`The tests need some programs. Run: sudo apt-get ${install.join(' ')}`);
}
