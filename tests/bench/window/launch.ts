import { setTimeout as sleep } from 'node:timers/promises';
import { checkoutCommand, killProcess, openWindow, startProcess } from '../../desktop/support/openWindow';
import { median, spell, type Figure } from '../figures';
import { emptyFolder, writePack } from '../madePacks';
import { withDesktop } from './screen';

const LAUNCHES = 15;
/** On the title's first button, in a window in the middle of the display. */
const SPOT = [900, 240] as const;
const PAINT = 0x123456;
const EMPTY_APP = {
  'package.json': '{ "name": "empty", "main": "main.cjs" }',
  'main.cjs': `const { app, BrowserWindow, Menu } = require('electron');
    Menu.setApplicationMenu(null);
    app.whenReady().then(() => new BrowserWindow({ width: 960, height: 540, useContentSize: true }).loadFile('index.html'));`,
  'index.html': `<!doctype html><body bgcolor="#${PAINT.toString(16)}">`,
};

export function launch(): Promise<Figure[]> {
  return withDesktop(async (desktop, colourAt) => {
    const home = emptyFolder('home');
    const first = await openWindow({ home, desktop });
    await first.wait(1000);
    const apps = [
      { command: checkoutCommand(), colour: colourAt(...SPOT), times: [] as number[] },
      { command: checkoutCommand(writePack('empty-app', EMPTY_APP)), colour: PAINT, times: [] as number[] },
    ];
    await first.kill();
    for (let round = 0; round < LAUNCHES; round++) {
      for (const { command, colour, times } of apps) {
        await sleep(500);
        const start = performance.now();
        const child = startProcess({ home, desktop, command });
        while (colourAt(...SPOT) !== colour && performance.now() - start < 30_000) await sleep(2);
        times.push(colourAt(...SPOT) === colour ? performance.now() - start : NaN);
        await killProcess(child);
      }
    }
    const [game, empty] = apps.map(({ times }) => (times.includes(NaN) ? NaN : median(times)));
    const detail = `${spell(game)} ms against ${spell(empty)} ms`;
    return [
      {
        what: 'Launch to the title, against an empty Electron window',
        value: game / empty,
        unit: '×',
        atMost: 1.8,
        detail,
      },
    ];
  });
}
