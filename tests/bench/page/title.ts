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

export async function title(): Promise<Figure[]> {
  const places = findPlaces({ HAUTES_HERBES_HOME: emptyFolder('home') });
  const pages = [
    { server: await serveGame(places, {}), moment: 'firstMenuAt' as const },
    { server: await serveGame(places, {}), moment: 'packReadAt' as const },
    {
      server: await serveGame({ ...places, page: await buildEmptyPage() }, {}),
      moment: 'firstFrameAt' as const,
    },
  ].map((page) => ({ ...page, times: [] as number[] }));
  await withBrowser(async (browser) => {
    for (let load = 0; load < LOADS; load++) {
      for (const { server, moment, times } of pages) {
        await withPage(browser, server.url, async ({ page }) => {
          times.push(await page.evaluate((name) => probe[name], moment));
        });
      }
    }
  }).finally(() => Promise.all(pages.map(({ server }) => server.close())));
  const [game, read, empty] = pages.map(({ times }) => median(times));
  return [
    {
      what: 'Page load to the drawn title, against an empty Pixi page',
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
