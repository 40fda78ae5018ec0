import { createHash } from 'node:crypto';
import { cpSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { PNG } from 'pngjs';
import { expect, it, onTestFinished } from 'vitest';
import { DiskHost } from '../../src/main/host/DiskHost';
import { createHandler } from '../../src/main/host/handler';
import { findPlaces } from '../../src/main/places';
import { scratch } from '../main/support/scratch';
import { GamePage } from './support/GamePage';
import { describeInBrowser } from './support/inBrowser';
import { chromiumOptions } from './support/openGame';

/** An extension has no server, so the page's calls to the host are carried to it by hand. */
const CARRY_CALLS = `{
  const fetchFile = fetch;
  window.fetch = async (url, init) =>
    init?.method === 'POST' ? new Response(await callHost(url, init.body)) : fetchFile(url, init);
}`;

/** Chromium names an unpacked extension after a hash of its path, in the letters a to p. */
function extensionId(folder: string) {
  const digits = [...createHash('sha256').update(folder).digest('hex').slice(0, 32)];
  return digits.map((digit) => 'abcdefghijklmnop'[parseInt(digit, 16)]).join('');
}

describeInBrowser('the built page under a scheme other than http', () => {
  // An unpacked extension is the nearest thing to Electron's app:// that a browser has.
  it('finds its scripts and pictures, and starts a game', async ({ skip }) => {
    const extension = scratch({
      'manifest.json': JSON.stringify({ manifest_version: 3, name: 'Hautes Herbes', version: '1' }),
    });
    const options = chromiumOptions([
      `--disable-extensions-except=${extension}`,
      `--load-extension=${extension}`,
    ]);
    skip(!/chromium/.test(options.executablePath), 'Only Chromium itself still loads an unpacked extension.');
    const places = findPlaces({ HAUTES_HERBES_HOME: scratch() });
    cpSync(places.page, extension, { recursive: true });
    const handler = createHandler(new DiskHost(places, { launch: { pack: 'classique' } }), places.page);

    const browser = await chromium.launchPersistentContext(scratch(), options);
    onTestFinished(() => browser.close());
    await browser.exposeFunction('callHost', async (url: string, body: string) =>
      (await handler(new Request(url, { method: 'POST', body }))).text(),
    );
    await browser.addInitScript(CARRY_CALLS);
    const game = new GamePage(await browser.newPage());
    await game.page.goto(`chrome-extension://${extensionId(extension)}/index.html`);
    await game.ready();
    await game.press('Enter');
    await game.frames(60);

    expect(await game.menu()).toEqual([]);
    const { data } = PNG.sync.read(await game.screenshot());
    const colours = new Set(
      Array.from({ length: data.length / 4 }, (_, pixel) => data.readUInt32LE(pixel * 4)),
    );
    expect(colours.size).toBeGreaterThan(20);
    expect(game.errors).toEqual([]);
  });
});
