import { describe, onTestFinished } from 'vitest';
import { findChromium } from '../../../src/main/launcher/browsers';
import { HOW_TO_GET_A_BROWSER, openGame, type GameOptions } from './openGame';

/** `describe`, skipped where there is no browser. Under CI it runs all the same, and so fails. */
export function describeInBrowser(name: string, tests: () => void) {
  const isSkipped = !findChromium(process.env) && !process.env.CI;
  if (isSkipped) process.stderr.write(`Skipped "${name}". ${HOW_TO_GET_A_BROWSER}\n`);
  describe.skipIf(isSkipped)(name, tests);
}

/** `openGame`, closed when the test ends. */
export async function playGame(options?: GameOptions) {
  const game = await openGame(options);
  onTestFinished(game.close);
  return game;
}
