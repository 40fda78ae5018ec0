import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import axe from 'axe-core';
import { describe, expect, it } from 'vitest';
import { cli } from '../main/support/cli';
import { HURRIED } from '../support/settingsFile';
import type { GamePage } from './support/GamePage';
import { playGame } from './support/playGame';

const QUICK = { pack: 'classique', settings: HURRIED };

/** Gives the function that returns what the live regions have said since it was last called. */
async function listenTo({ page }: GamePage) {
  await page.evaluate(() => {
    const heard: string[] = [];
    const ear = new MutationObserver((changes) => {
      for (const { addedNodes } of changes) addedNodes.forEach((node) => heard.push(node.textContent ?? ''));
    });
    for (const region of document.querySelectorAll('[aria-live], [role=status]'))
      ear.observe(region, { childList: true });
    Object.assign(window, { heard });
  });
  return async () => (await page.evaluate<string[]>('heard.splice(0)')).join('\n');
}

async function violationsIn({ page }: GamePage) {
  await page.evaluate(axe.source);
  const { violations, passes } = await page.evaluate<axe.AxeResults>('axe.run()');
  expect(passes.length).toBeGreaterThan(10);
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

async function startGame(game: GamePage) {
  await game.press('Enter', 'Enter');
  await game.waitForText(/hear what is around/);
}

/** Where the hero is, and for how long they have played, as the window's closing would save it. */
async function saved({ page, home }: GamePage & { home: string }) {
  await page.evaluate('flushBeforeClose()');
  return JSON.parse(readFileSync(join(home, 'saves/classique/auto.json'), 'utf8'));
}

describe('with a screen reader', () => {
  it('reaches the first trainer of classique and wins, from the announced text alone', async () => {
    const game = await playGame(QUICK);
    const hear = await listenTo(game);
    let transcript = '';
    /** Presses a key, then waits until something like this is said. */
    const after = async (key: string, awaited: RegExp, meanwhile?: string) => {
      let said = '';
      await game.press(key);
      for (let waits = 0; !awaited.test((said += `${await hear()}\n`)); waits++) {
        if (waits === 600) throw new Error(`Nothing like ${awaited} was said.\n${transcript}${said}`);
        if (meanwhile && /\S/.test(said)) await game.press(meanwhile);
        else await game.frames(3);
      }
      transcript += said;
      return said;
    };
    const ENTRY = /(\d+) of (\d+)\.$/m;

    await after('Enter', /Play\. 1 of/);
    const lookKey = /Press (\w) to hear/.exec(await after('Enter', /Press \w to hear/))![1];
    let entry = await after(lookKey.toLowerCase(), ENTRY);
    while (!/^Trainer: /m.test(entry)) entry = await after('ArrowDown', ENTRY);
    const trainer = /^Trainer: (.+?),/m.exec(entry)![1];
    let news = await after('Enter', /spotted you/);
    if (!/Attacks\. 1 of 4/.test(news)) news = await after('Enter', /Attacks\. 1 of 4/, 'Enter');
    // On a slow machine, the key that was meant for the last line opens the moves.
    await game.frames(3);
    if (/Charges/.test(news + (await hear()))) await after('Escape', /Attacks\. 1 of 4/);
    expect(transcript).toMatch(/Yours: .* HP.*Opponent: .* HP/);

    const PROMPT = /What will you do\?|Who fights next\?|You beat|hurry back/;
    while (!/You beat/.test(news)) {
      expect(news).not.toMatch(/hurry back/);
      if (/What will you do/.test(news)) expect(await after('Enter', /Charges/)).not.toMatch(/Unavailable/);
      news = await after('Enter', PROMPT);
    }
    expect(news).toContain(trainer);
    expect(game.errors).toEqual([]);
  });

  it('breaks none of axe-core’s rules, on the title, in the options, on the map or in a menu', async () => {
    const game = await playGame({ ...QUICK, language: 'fr' });
    for (const keys of [[], ['ArrowUp', 'Enter'], ['Escape', 'ArrowDown', 'Enter'], ['Enter'], ['Escape']]) {
      await game.press(...keys);
      expect(await violationsIn(game)).toEqual([]);
    }
  });
});

describe('the window', () => {
  it('lets go of a key held as it loses focus, and plays no time while hidden', async () => {
    const game = await playGame(QUICK);
    const hide = (hidden: boolean) =>
      game.page.evaluate(`Object.defineProperty(document, 'hidden', { value: ${hidden}, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'))`);
    await startGame(game);
    await game.page.keyboard.down('ArrowRight');
    await game.page.evaluate(`dispatchEvent(new Event('blur'))`);
    const { steps } = await saved(game);
    await game.frames(40);
    expect(steps).toBeGreaterThan(0);
    expect((await saved(game)).steps).toBe(steps);

    await hide(true);
    const { secondsPlayed, moments } = await saved(game);
    await game.wait(1600);
    expect(await saved(game)).toMatchObject({ secondsPlayed, moments });
    await hide(false);
    await expect.poll(async () => (await saved(game)).moments, { timeout: 60_000 }).toBeGreaterThan(moments);
  });

  it('is played by mouse and by a pad plugged in late, and remembers its scale and full screen', async () => {
    const game = await playGame({ ...QUICK, viewport: { width: 960, height: 540 } });
    const { page } = game;
    const width = async () => (await page.locator('canvas').first().boundingBox())!.width;
    const isFullScreen = () => page.evaluate('document.fullscreenElement !== null');
    await game.press('ArrowUp');
    await page.evaluate(
      `navigator.getGamepads = () => [{ index: 0, id: 'Pad', axes: [], buttons: [{ pressed: true }] }]`,
    );
    await game.waitForText('Window scale: Fit');
    await page.mouse.click(296 * 2, 162 * 2);
    await expect.poll(width).toBe(480);
    await game.press('F11');
    await expect.poll(isFullScreen).toBe(true);
    await page.evaluate('flushBeforeClose()');
    await page.reload();
    await game.ready();
    await game.press('ArrowDown');
    await expect.poll(isFullScreen).toBe(true);
    await game.press('F11');
    await expect.poll(width).toBe(480);
    expect(game.errors).toEqual([]);
  });
});

describe('an unexpected error', () => {
  it.each([
    ['a frame', `document.hasFocus = () => { throw new Error('<b>boom</b>'); }; 0`],
    ['a promise', `void Promise.reject(new Error('<b>boom</b>'))`],
  ])('in %s keeps the last save and offers a replay that verifies', async (_, fault) => {
    const game = await playGame(QUICK);
    await startGame(game);
    const before = await saved(game);
    await game.press('ArrowRight');
    await game.page.evaluate(fault);
    await game.waitForText('the game has stopped');
    expect(await game.text()).toContain('<b>boom</b>');
    expect(await violationsIn(game)).toEqual([]);
    await game.press('Tab', 'Enter');
    await game.waitForText('The replay is saved as');
    expect(await saved(game)).toEqual(before);
    const [file] = readdirSync(join(game.home, 'replays'));
    expect(await cli('replay', join(game.home, 'replays', file))).toMatchObject({ code: 0 });
  });
});
