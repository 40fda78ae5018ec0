import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { WINDOW } from '../../../src/main/shell/policy';
import { DISPLAY_SIZE } from '../../desktop/support/Desktop';
import { openWindow, type GameWindow } from '../../desktop/support/openWindow';
import type { Figure } from '../figures';
import { emptyFolder } from '../madePacks';
import { withDesktop } from './screen';

const SETTLING_MS = 3000;
const SECONDS = 10;
const TICKS_A_SECOND = 100;

/** User and system time of all the processes in a group, from Linux's own accounts. */
function cpuSecondsOf(group: number) {
  let ticks = 0;
  for (const id of readdirSync('/proc').filter(Number)) {
    try {
      // The fields that follow the program's name, which may hold spaces.
      const fields = readFileSync(`/proc/${id}/stat`, 'utf8')
        .replace(/^.*\) /s, '')
        .split(' ')
        .map(Number);
      if (fields[2] === group) ticks += fields[11] + fields[12];
    } catch {
      // It has ended meanwhile.
    }
  }
  return ticks / TICKS_A_SECOND;
}

/** Any key starts the music. */
const title = (game: GameWindow) => game.press('ArrowDown', 'ArrowUp');
const options = (game: GameWindow) => game.choose(/^Options/);
async function map(game: GameWindow) {
  await game.choose(/^New game/);
  await game.choose(/^Play/);
  await game.waitForText(/hear what is around/);
}
async function pause(game: GameWindow) {
  await map(game);
  await game.pressUntil('Escape', async () => (await game.menu()).includes('Resume'));
}

const SCENES = [
  { what: 'the options', reach: options, atMost: 20 },
  { what: 'the options, in full screen', reach: options, isFull: true, atMost: 20 },
  { what: 'the pause menu', reach: pause, pack: 'classique', atMost: 20 },
  { what: 'the pause menu, in full screen', reach: pause, pack: 'classique', isFull: true, atMost: 20 },
  { what: 'the title', reach: title, atMost: 40 },
  { what: 'the title, in full screen', reach: title, isFull: true, atMost: 40 },
  { what: 'the map, standing', reach: map, pack: 'classique' },
  { what: 'the title, minimised', reach: title, isMinimised: true },
];

export function processor(): Promise<Figure[]> {
  return withDesktop(async (desktop) => {
    const figures: Figure[] = [];
    for (const { what, reach, pack, isFull, isMinimised, atMost } of SCENES) {
      const game = await openWindow({ home: emptyFolder('home'), desktop, launch: { pack } });
      try {
        if (isFull) await game.press('F11');
        await reach(game);
        await game.detach();
        if (isMinimised) await desktop.run('xdotool', 'windowminimize', game.id);
        await sleep(SETTLING_MS);
        const before = cpuSecondsOf(game.child.pid!);
        await sleep(SECONDS * 1000);
        const value = (100 * (cpuSecondsOf(game.child.pid!) - before)) / SECONDS;
        figures.push({
          what: `Share of a core on ${what}`,
          value,
          unit: '%',
          atMost,
          detail: `over ${SECONDS} s`,
        });
      } finally {
        await game.kill();
      }
    }
    return figures;
  });
}

export function fill(): Promise<Figure[]> {
  return withDesktop(async (desktop, colourAt) => {
    const { width, height } = DISPLAY_SIZE;
    const game = await openWindow({ home: emptyFolder('home'), desktop });
    await game.press('F11');
    await sleep(SETTLING_MS);
    const border = parseInt(WINDOW.backgroundColor.slice(1), 16);
    const extent = (length: number, colourOf: (rank: number) => number) => {
      const isPicture = Array.from({ length }, (_, rank) => colourOf(rank) !== border);
      return isPicture.lastIndexOf(true) - isPicture.indexOf(true) + 1;
    };
    const across = extent(width, (x) => colourAt(x, height / 2));
    const down = extent(height, (y) => colourAt(width / 2, y));
    await game.kill();
    const value = (100 * across * down) / (width * height);
    return [
      {
        what: `Share of ${width} × ${height} filled in full screen`,
        value,
        unit: '%',
        atLeast: 95,
        detail: `${across} × ${down}`,
      },
    ];
  });
}
