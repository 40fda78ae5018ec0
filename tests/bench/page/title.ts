import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { hostOptionsOf } from '../../../src/main/cli/findPack';
import { serveGame } from '../../../src/main/cli/serveGame';
import { findPlaces, PACKAGE_ROOT } from '../../../src/main/places';
import { USUAL_PACKS } from '../../../src/model/pack/shippedPacks';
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
  const copy = emptyFolder('packs', 'copied');
  cpSync(join(places.data, USUAL_PACKS[0]), copy, { recursive: true });
  const pages = [
    { server: await serveGame(places, {}), moment: 'firstMenuAt' as const },
    {
      server: await serveGame(places, await hostOptionsOf({ args: [copy], places })),
      moment: 'firstMenuAt' as const,
    },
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
  const [game, mod, empty] = pages.map(({ times }) => median(times));
  return [
    {
      what: 'Page load to a usable title, against an empty Pixi page',
      value: game / empty,
      unit: '×',
      atMost: 2,
      detail: `${spell(game)} ms against ${spell(empty)} ms`,
    },
    {
      what: 'The same on a mod as large',
      value: mod / empty,
      unit: '×',
      detail: `${spell(mod)} ms`,
    },
  ];
}
