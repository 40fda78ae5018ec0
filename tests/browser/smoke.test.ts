import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { _electron } from 'playwright-core';
import { describe, expect, it, onTestFinished } from 'vitest';
import { findElectronPackage, findRuntime } from '../../src/main/launcher/runtime';
import { PACKAGE_ROOT } from '../../src/main/places';
import { OPTIONS_VARIABLE } from '../../src/main/shell/options';
import { scratch } from '../main/support/scratch';
import { GamePage } from './support/GamePage';
import { describeInBrowser } from './support/inBrowser';
import { openGame } from './support/openGame';

/** One step to the right starts a duel, which one blow wins. */
const PACK = {
  'packs/fumée/map.txt': 'size 12 9\nstart 5 5\n6, 4, 7\n1, 1, 3',
  'packs/fumée/player.txt': 'Zoé\nPikachu, 7, 35; Griffe, 100, 109, 3',
  'packs/fumée/trainers.txt': 'MichMich\nMiaous, 5, 12; Leche, 1, 4, 20',
  'packs/fumée/wild.txt': 'Rattata, 6, 20; Morsure, 4, 9, 15',
};
const LAUNCH = { pack: 'user/fumée', seed: 1, language: 'en' } as const;

type Open = (home: string) => Promise<{ game: GamePage; quit: () => Promise<void> }>;

/** Start, walk, duel, save, close, reopen: the same steps wherever the game runs. */
async function playThrough(open: Open) {
  const home = scratch(PACK);
  const saved = (slot: string) => {
    const file = join(home, 'saves', LAUNCH.pack, `${slot}.json`);
    return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
  };
  const offers = (game: GamePage, name: RegExp) => async () =>
    (await game.menu()).some((entry) => name.test(entry));
  const isOnMap = (game: GamePage) => async () => (await game.menu()).length === 0;
  async function saveIn(game: GamePage, slot: string) {
    await game.pressUntil(['Enter', 'Escape'], offers(game, /^Resume/));
    await game.choose(/^Save/);
    await game.choose(new RegExp(`^Slot ${slot}`));
    await game.waitForText('Your game is saved.');
    await game.pressUntil('Escape', isOnMap(game));
    return saved(slot);
  }

  const { game, quit } = await open(home);
  await game.choose(/^New game/);
  await game.pressUntil('ArrowRight', async () => (await game.messages()).includes('MichMich'));
  await game.pressUntil('Enter', async () => saved('auto')?.beaten.length === 1);
  expect(await saveIn(game, '1')).toMatchObject({ heroName: 'Zoé', hero: { x: 6, y: 5 } });

  // Only the save made on closing can hold these steps.
  await game.press(...Array(6).fill('ArrowDown'));
  expect(saved('auto').hero.y).toBe(5);
  expect(game.errors).toEqual([]);
  await quit();
  const { hero, team, beaten } = saved('auto');
  expect(hero.y).toBeGreaterThan(5);

  const again = await open(home);
  await again.game.choose(/^Continue/);
  expect(await saveIn(again.game, '2')).toMatchObject({ hero, team, beaten });
  expect(again.game.errors).toEqual([]);
  await again.quit();
}

describeInBrowser('the smoke test in Chromium', () => {
  it('starts, walks, duels, saves, closes and reopens', () =>
    playThrough(async (home) => {
      const game = await openGame({ ...LAUNCH, home, viewport: { width: 480, height: 270 } });
      onTestFinished(game.close);
      // What the shell does when its window is closed.
      return { game, quit: () => game.page.evaluate('window.flushBeforeClose()').then(game.close) };
    }));
});

const electronPackage = findElectronPackage();
const runtime = electronPackage && findRuntime(electronPackage);
const isSkipped = !runtime && !process.env.REQUIRE_ELECTRON;
if (isSkipped) {
  process.stderr.write(
    'Skipped the smoke test in Electron: its runtime is absent. "npm start" downloads it.\n',
  );
}

describe.skipIf(isSkipped)('the smoke test in Electron', () => {
  it('starts, walks, duels, saves, closes and reopens', () =>
    playThrough(async (home) => {
      // Without a path, Playwright would import `electron` and so start its download.
      if (!runtime) throw new Error('Electron’s runtime is absent.');
      const env: Record<string, string> = {
        ...process.env,
        HAUTES_HERBES_HOME: home,
        [OPTIONS_VARIABLE]: JSON.stringify({ launch: LAUNCH }),
      };
      delete env.ELECTRON_RUN_AS_NODE;
      const app = await _electron.launch({ executablePath: runtime, args: [PACKAGE_ROOT], env });
      const child = app.process();
      onTestFinished(() => void child.kill());
      const game = new GamePage(await app.firstWindow());
      await game.ready();
      expect(game.page.url()).toBe('app://game/');
      const quit = async () => {
        const closed = app.waitForEvent('close');
        await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
        await closed;
      };
      return { game, quit };
    }));
});
