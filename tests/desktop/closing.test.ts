import { once } from 'node:events';
import { _electron } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { GamePage } from '../browser/support/GamePage';
import { writeFiles } from '../main/support/scratch';
import { stop } from './support/Desktop';
import { describeInElectron, describeOnDesktop, desktop, playInElectron } from './support/onDesktop';
import { checkoutCommand, environmentOf, type WindowOptions } from './support/openWindow';
import { savedIn, tinyGame } from './support/playThrough';

/** Leaves the hero one cell lower than any save has them. */
async function takeAStep(game: GamePage, home: string) {
  await game.choose(/^New game/);
  await game.choose(/^Play/);
  await game.waitForText(/hear what is around/);
  await game.press('ArrowDown');
  expect(savedIn(home)?.hero.y).not.toBe(6);
}

/** For what only the system can do to the main process, which the test then does from inside it. */
async function withMainProcess(options: WindowOptions) {
  const [executablePath, ...args] = checkoutCommand();
  const app = await _electron.launch({ executablePath, args, env: environmentOf({ ...options, desktop }) });
  const child = app.process();
  onTestFinished(() => stop(child, 'SIGKILL'));
  const exited = once(child, 'exit');
  const game = new GamePage(await app.firstWindow());
  await game.ready();
  return { app, game, exited };
}

describeOnDesktop('the game is saved', () => {
  it.each(['SIGTERM', 'SIGINT', 'SIGHUP'] as const)('when it is sent %s', async (signal) => {
    const game = await playInElectron(tinyGame());
    await takeAStep(game, game.home);
    game.child.kill(signal);
    expect(await game.exited).toBe(0);
    expect(savedIn(game.home).hero.y).toBe(6);
  });

  it('in the middle of a duel, which Continue resumes', async () => {
    const options = tinyGame();
    const game = await playInElectron(options);
    await game.choose(/^New game/);
    await game.choose(/^Play/);
    await game.pressUntil('ArrowRight', async () => (await game.messages()).includes('MichMich'));
    await game.pressUntil('Enter', async () => (await game.menu()).includes('Attacks'));
    expect(await game.quit()).toBe(0);
    const again = await playInElectron(options);
    await again.choose(/^Continue/);
    await again.choose(/^Attacks/);
    await again.pressUntil('Enter', async () => savedIn(options.home).beaten.length === 1);
    expect(again.errors).toEqual([]);
  });

  it('or else the window stays open, once, and says why', async () => {
    const game = await playInElectron(tinyGame());
    await takeAStep(game, game.home);
    writeFiles(game.home, { saves: 'A file, where a folder should be.' });
    const firstTry = game.quit();
    await game.waitForText(/^Could not save/);
    expect(await Promise.all([game.quit(), firstTry])).toEqual([0, 0]);
  });

  it('once, however often the close button is pressed, and a page that never answers is not waited for', async () => {
    const game = await playInElectron();
    const flushes: string[] = [];
    game.page.on('console', (message) => flushes.push(message.text()));
    await game.page.evaluate(`flushBeforeClose = () => new Promise(() => console.log('asked')); 0`);
    expect(await Promise.all([game.quit(), game.quit()])).toEqual([0, 0]);
    expect(flushes).toEqual(['asked']);
  });
});

describeInElectron('the main process', () => {
  it.each(['query-session-end', 'shutdown'])(
    'asks the system to wait on "%s", saves and ends',
    async (name) => {
      const options = tinyGame();
      const { app, game, exited } = await withMainProcess(options);
      await takeAStep(game, options.home);
      const isHeldBack = await app.evaluate(({ BrowserWindow, powerMonitor }, name) => {
        const event = new Event(name, { cancelable: true });
        (name === 'shutdown' ? powerMonitor : BrowserWindow.getAllWindows()[0]).emit(name, event);
        return event.defaultPrevented;
      }, name);
      expect([isHeldBack, await exited]).toEqual([true, [0, null]]);
      expect(savedIn(options.home).hero.y).toBe(6);
    },
  );

  it('says so when the page’s process dies, and does not stay blank', async () => {
    const { app, exited } = await withMainProcess(tinyGame());
    const told = await app.evaluate(
      ({ BrowserWindow, dialog }) =>
        new Promise((resolve) => {
          dialog.showErrorBox = (_title, text) => resolve(text);
          BrowserWindow.getAllWindows()[0].webContents.forcefullyCrashRenderer();
        }),
    );
    expect(told).toMatch(/The game had to stop\.\s+(crashed|killed)/);
    expect(await exited).toEqual([1, null]);
  });
});
