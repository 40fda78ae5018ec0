import { join } from 'node:path';
import { build } from 'vite';
import { serveGame } from '../../../src/main/cli/serveGame';
import { findPlaces, PACKAGE_ROOT } from '../../../src/main/places';
import { median, spell, type Figure } from '../figures';
import { emptyFolder } from '../madePacks';
import { withBrowser, withPage } from './probedGame';

const LOADS = 15;

async function buildEmptyPage() {
  const outDir = emptyFolder('empty-page');
  const root = join(PACKAGE_ROOT, 'tests', 'bench', 'page', 'empty');
  await build({ root, base: './', configFile: false, logLevel: 'error', build: { outDir } });
  return outDir;
}

/** The page at an address against an empty Pixi page, which the game's own host serves. */
export async function titleFigures(url: string, what: string): Promise<Figure[]> {
  const places = findPlaces({ HAUTES_HERBES_HOME: emptyFolder('home') });
  const server = await serveGame({ ...places, page: await buildEmptyPage() }, {});
  const pages = [
    { url, moment: 'firstMenuAt' as const },
    { url, moment: 'packReadAt' as const },
    { url: server.url, moment: 'firstFrameAt' as const },
  ].map((page) => ({ ...page, times: [] as number[] }));
  await withBrowser(async (browser) => {
    for (let load = 0; load < LOADS; load++) {
      for (const { url, moment, times } of pages) {
        await withPage(browser, url, async ({ page }) => {
          times.push(await page.evaluate((name) => probe[name], moment));
        });
      }
    }
  }).finally(() => server.close());
  const [game, read, empty] = pages.map(({ times }) => median(times));
  return [
    {
      what: `${what} to the drawn title, against an empty Pixi page`,
      value: game / empty,
      unit: '×',
      atMost: 2,
      detail: `${spell(game)} ms against ${spell(empty)} ms`,
    },
    {
      what: 'The same until its pack is read and keys act',
      value: read / empty,
      unit: '×',
      detail: `${spell(read)} ms`,
    },
  ];
}

export async function title(): Promise<Figure[]> {
  const server = await serveGame(findPlaces({ HAUTES_HERBES_HOME: emptyFolder('home') }), {});
  return titleFigures(server.url, 'Page load').finally(() => server.close());
}
