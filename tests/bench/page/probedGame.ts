import { chromium, type Browser } from 'playwright-core';
import { NO_FILE } from '../../../src/controller/Host';
import { hostOptionsOf } from '../../../src/main/cli/findPack';
import { serveGame } from '../../../src/main/cli/serveGame';
import { findPlaces } from '../../../src/main/places';
import { newProgress, type Progress } from '../../../src/model/Progress';
import { readSave } from '../../../src/model/save/readSave';
import { takeSave } from '../../../src/model/save/takeSave';
import { SCREEN } from '../../../src/renderer/views/View';
import { GamePage } from '../../browser/support/GamePage';
import { chromiumOptions } from '../../browser/support/openGame';
import { readPack } from '../madePacks';
import { installProbe } from './probe';

export const FRAME_MS = 1000 / 60;

/** Chromium keeps a core busy with its own interface just after it opens a window. */
const SETTLING_MS = 1000;

export async function withBrowser<T>(use: (browser: Browser) => Promise<T>) {
  const browser = await chromium.launch(chromiumOptions());
  return use(browser).finally(() => browser.close());
}

/** A page with the probe, in a context of its own. Any error on it spoils the measure. */
export async function withPage<T>(browser: Browser, url: string, use: (game: GamePage) => Promise<T>) {
  const game = new GamePage(await browser.newPage({ viewport: SCREEN }));
  try {
    await game.page.addInitScript(installProbe);
    await game.wait(SETTLING_MS);
    await game.page.goto(url);
    const result = await use(game);
    if (game.errors.length > 0) throw new Error(game.errors.join('\n'));
    return result;
  } finally {
    await game.page.close();
  }
}

export type ProbedGame = GamePage & { browser: Browser; progress(): Promise<{ steps: number }> };

/**
 * Opens the built game on a pack, takes its frames over and chooses the title's first entry: a new game, or
 * the save that `prepare` makes.
 */
export async function withGame<T>(
  pack: string,
  use: (game: ProbedGame) => Promise<T>,
  prepare?: (progress: Progress) => void,
) {
  const { id, host, home, content } = await readPack(pack);
  if (prepare) {
    const progress = newProgress(content, 1);
    prepare(progress);
    const save = takeSave({ ...progress, stage: 'playing' }, content, { savedAt: 1, secondsPlayed: 0 });
    await host.writeSlot(id, 'auto', JSON.stringify(save), NO_FILE);
  }
  const places = findPlaces({ HAUTES_HERBES_HOME: home });
  const server = await serveGame(
    places,
    await hostOptionsOf({ args: [pack], places, seed: 1, chosenLanguage: 'en' }),
  );
  const play = async (browser: Browser, game: GamePage) => {
    await game.ready();
    await game.page.evaluate(() => probe.takeOverFrames());
    // A real key, since the page makes no sound before one.
    await game.page.keyboard.press('Enter');
    // A new game has a page of twists to pass, which Continue has not.
    if (!prepare) await game.page.keyboard.press('Enter');
    const progress = async () => {
      await game.page.evaluate('flushBeforeClose()');
      const reading = readSave((await host.readSlots(id))[0].text ?? '');
      if (reading.state !== 'saved') throw new Error('The game left no autosave.');
      return reading.save;
    };
    return use(Object.assign(game, { browser, progress }));
  };
  return withBrowser((browser) => withPage(browser, server.url, (game) => play(browser, game))).finally(
    server.close,
  );
}
