import { chromium, type Browser } from 'playwright-core';
import { afterAll, onTestFinished } from 'vitest';
import type { Settings } from '../../../src/model/settings/Settings';
import { SCREEN } from '../../../src/renderer/views/View';
import { scratch } from '../../main/support/scratch';
import { settingsFile } from '../../support/settingsFile';
import { chromiumOptions, openGame, type GameOptions } from './openGame';

/** Chromium would load two pages for the address bar of each window, which costs as much as the game does. */
const BARE = '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SuppressFullscreenFromUnfocusedView';
export const WITHOUT_WEBGL = ['--disable-3d-apis', '--disable-gpu'];

/** The tests of a file share one for each set of flags. */
const browsers = new Map<string, Browser>();
afterAll(() => Promise.all([...browsers.values()].map((browser) => browser.close())));

export async function browserWith(flags: string[]) {
  if (!browsers.has(`${flags}`))
    browsers.set(`${flags}`, await chromium.launch(chromiumOptions([BARE, ...flags])));
  return browsers.get(`${flags}`);
}

interface PlayOptions extends GameOptions {
  /** Without a graphics card WebGL takes a whole core, so only the tests about it use it. */
  renderer?: 'canvas' | 'webgl';
  settings?: Partial<Settings>;
}

/** `openGame` in a small window, closed when the test ends. */
export async function playGame({ renderer = 'canvas', settings, flags = [], ...options }: PlayOptions = {}) {
  const game = await openGame({
    viewport: SCREEN,
    home: settings && scratch(settingsFile(settings)),
    browser: await browserWith(renderer === 'canvas' ? [...flags, ...WITHOUT_WEBGL] : flags),
    ...options,
  });
  onTestFinished(game.close);
  return game;
}
