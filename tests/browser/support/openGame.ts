import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Browser, type BrowserContextOptions } from 'playwright-core';
import { hostOptionsOf } from '../../../src/main/cli/findPack';
import { serveGame } from '../../../src/main/cli/serveGame';
import { findChromium } from '../../../src/main/launcher/browsers';
import type { Language } from '../../../src/model/content/Text';
import { findPlaces } from '../../../src/main/places';
import { GamePage } from './GamePage';

const OFFLINE = ['--disable-quic', '--disable-background-networking', '--disable-component-update'];

export interface GameOptions extends BrowserContextOptions {
  /** A pack's name or a folder. */
  pack?: string;
  seed?: number;
  language?: Language;
  /** The per-user folder. By default an empty one, removed on closing. */
  home?: string;
  /** A built page other than dist/page. */
  pageFolder?: string;
  /** For Chromium, such as `--disable-3d-apis`. */
  flags?: string[];
  /** One that is already open, and stays so. */
  browser?: Browser;
}

export function chromiumOptions(flags: string[] = []) {
  const executablePath = findChromium(process.env);
  if (!executablePath) throw new Error('No Chromium was found. Set CHROME_PATH, or run: npm run setup');
  return { executablePath, args: [...OFFLINE, ...flags] };
}

/** Opens an address in Chromium, and waits for the title. Call `close` when done. */
export async function openUrl(url: string, { flags, browser: shared, ...context }: GameOptions = {}) {
  const browser = shared ?? (await chromium.launch(chromiumOptions(flags)));
  const page = await browser.newPage({ viewport: { width: 960, height: 540 }, ...context });
  const close = () => (shared ? page : browser).close();
  try {
    const game = new GamePage(page);
    await page.goto(url);
    await game.ready();
    return Object.assign(game, { close });
  } catch (failure) {
    await close();
    throw failure;
  }
}

/** Serves the built game from the real host, and opens it. It needs no test runner. Call `close` when done. */
export async function openGame({
  pack,
  seed = 1,
  language = 'en',
  home,
  pageFolder,
  ...rest
}: GameOptions = {}) {
  const ownHome = mkdtempSync(join(tmpdir(), 'hautes-herbes-'));
  const defaults = findPlaces({ HAUTES_HERBES_HOME: home ?? ownHome });
  const places = { ...defaults, page: pageFolder ?? defaults.page };
  const options = await hostOptionsOf({ args: pack ? [pack] : [], places, seed, chosenLanguage: language });
  const server = await serveGame(places, options);
  const stopServing = async () => {
    await server.close();
    rmSync(ownHome, { recursive: true, force: true });
  };
  const game = await openUrl(server.url, rest).catch(async (failure) => {
    await stopServing();
    throw failure;
  });
  const closeBrowser = game.close;
  let closed: Promise<void> | undefined;
  return Object.assign(game, {
    home: places.home,
    close: () => (closed ??= closeBrowser().finally(stopServing)),
  });
}
