import { afterAll, beforeAll, beforeEach, describe, onTestFinished } from 'vitest';
import { scratch } from '../../main/support/scratch';
import { Desktop, HAS_OWN_DESKTOP } from './Desktop';
import { openWindow, type WindowOptions } from './openWindow';

/** The virtual desktop of the test file that is running. Only Linux has one. */
export let desktop: Desktop;

/** `describe`, for tests that any system can run in Electron. */
export function describeInElectron(name: string, tests: () => void) {
  describe(name, () => {
    if (HAS_OWN_DESKTOP) {
      beforeAll(async () => void (desktop = await Desktop.open()));
      afterAll(() => desktop?.close());
    }
    tests();
  });
}

/** `describe`, for tests that work the virtual desktop itself. Elsewhere they are skipped, and say why. */
export function describeOnDesktop(name: string, tests: () => void) {
  const why = `"${name}" needs Linux’s virtual desktop, and is skipped.`;
  if (!HAS_OWN_DESKTOP) process.stderr.write(`${why}\n`);
  describeInElectron(name, () => {
    beforeEach(({ skip }) => skip(!HAS_OWN_DESKTOP, why));
    tests();
  });
}

/** `openWindow`, ended with the test. */
export async function playInElectron({ home = scratch(), ...options }: Partial<WindowOptions> = {}) {
  const game = await openWindow({ home, desktop, ...options });
  onTestFinished(() => game.kill());
  return Object.assign(game, { home });
}
