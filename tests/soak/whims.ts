import { DIRECTIONS } from '../../src/model/geometry';
import type { Command } from '../../src/model/settings/commands';
import { pick, type Random } from '../../src/model/Random';

/** A command, or any key at all. */
export type Whim = Command | 'stray';

export const STRAY_KEYS = ['KeyW', 'KeyA', 'KeyS', 'KeyD', 'KeyX', 'Digit1', 'Space', 'Backspace', 'Delete'];

const LONGEST_RUN = 8;

/** Each is a run of presses, with its weight. Even weights would only dither on the spot and open the pause. */
function habits(isInMenu: boolean, random: Random): [weight: number, whims: Whim[]][] {
  const run = (whim: Whim, most: number): Whim[] => Array(random.between(1, most)).fill(whim);
  const direction = pick(random, DIRECTIONS);
  if (isInMenu) {
    return [
      [50, ['confirm']],
      [30, run(direction, 3)],
      [14, run('back', 2)],
      [6, [pick<Whim>(random, ['log', 'look', 'run', 'stray'])]],
    ];
  }
  return [
    [68, run(direction, LONGEST_RUN)],
    [16, ['confirm']],
    [8, ['look', ...run('down', LONGEST_RUN), 'confirm']],
    [4, ['back', ...run('down', LONGEST_RUN), 'confirm']],
    [4, [pick<Whim>(random, ['log', 'run', 'stray'])]],
  ];
}

export function nextWhims(isInMenu: boolean, random: Random) {
  let ticket = random.between(1, 100);
  return habits(isInMenu, random).find(([weight]) => (ticket -= weight) <= 0)![1];
}
