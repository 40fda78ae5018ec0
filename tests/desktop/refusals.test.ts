import { once } from 'node:events';
import { chmodSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { delimiter, join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { scratch } from '../main/support/scratch';
import { describeInElectron, describeOnDesktop, playInElectron } from './support/onDesktop';

/** Stands for any other site, and notes what reaches it. */
async function otherSite() {
  const asked: string[] = [];
  const server = createServer(({ url }, response) => void (asked.push(url!), response.end('<p>Elsewhere')));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { asked, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` };
}

describeInElectron('the page', () => {
  it('runs no script but its own, and reaches no other site', async () => {
    const [{ page }, site] = await Promise.all([playInElectron(), otherSite()]);
    await page.evaluate((url) => {
      const breaches: string[] = [];
      Object.assign(window, { breaches });
      addEventListener('securitypolicyviolation', (event) =>
        breaches.push(`${event.effectiveDirective} ${event.blockedURI.slice(0, 4)}`),
      );
      const add = (tag: string, fields: object) =>
        document.body.append(Object.assign(document.createElement(tag), fields));
      add('script', { textContent: 'window.hasRun = true' });
      for (const tag of ['script', 'img', 'iframe']) add(tag, { src: url });
      setTimeout('window.hasRun = true');
      void fetch(url).catch(() => {});
      open(url);
    }, site.url);
    await expect
      .poll(() => page.evaluate('breaches.toSorted()'))
      .toEqual([
        'connect-src http',
        'frame-src http',
        'img-src http',
        'script-src eval',
        'script-src-elem http',
        'script-src-elem inli',
      ]);
    await page.evaluate((url) => location.assign(url), site.url);
    await page.waitForTimeout(200);
    expect(await page.evaluate('[location.href, window.hasRun]')).toEqual(['app://game/', undefined]);
    expect([site.asked, page.context().pages().length]).toEqual([[], 1]);
  });

  it('has no Node and no permission, and is refused what the shell and the host do not offer', async () => {
    const [game, site] = await Promise.all([playInElectron(), otherSite()]);
    const { page } = game;
    expect(await page.evaluate('[typeof require, typeof process, Object.keys(shell)]')).toEqual([
      'undefined',
      'undefined',
      ['setFullScreen', 'setZoom', 'onFullScreen'],
    ]);
    expect(await page.evaluate('Notification.requestPermission()')).toBe('denied');
    expect(
      await page.evaluate(`navigator.permissions.query({ name: 'camera' }).then(({ state }) => state)`),
    ).toBe('denied');

    const statusOf = (path: string, body?: string) =>
      page.evaluate(
        async ([path, body]) => (await fetch(path!, body ? { method: 'POST', body } : {})).status,
        [path, body],
      );
    expect(await statusOf('api/listPacks', '[]')).toBe(200);
    expect(await statusOf('api/listPacks')).toBe(405);
    expect(await statusOf('api/constructor', '[]')).toBe(404);
    expect(await statusOf('api/writeSlot', '[7]')).toBe(400);
    expect(await statusOf('..%2F..%2Fpackage.json')).toBe(400);

    await page.evaluate('shell.setFullScreen(false)');
    for (const call of [`setFullScreen('yes')`, 'setZoom(NaN)', 'setZoom(1e9)'])
      await expect(page.evaluate(`shell.${call}`)).rejects.toThrow('Bad arguments');
    // Only a debugger can take the window elsewhere.
    await page.goto(site.url);
    await expect(page.evaluate('shell.setFullScreen(true)')).rejects.toThrow('Not the game');
  });
});

describeOnDesktop('the shell', () => {
  it('has no shortcut that closes or reloads it, and shows a folder through the system', async () => {
    const programs = scratch({ 'xdg-open': '#!/bin/sh\nprintf %s "$1" > "$0.txt"' });
    chmodSync(join(programs, 'xdg-open'), 0o755);
    const game = await playInElectron({ env: { PATH: programs + delimiter + process.env.PATH } });
    await game.page.evaluate('window.isSamePage = true');
    await game.press('ctrl+r', 'ctrl+w', 'F5');
    const folder = await game.callHost('openFolder', { own: 'packs' });
    expect(folder).toBe(join(game.home, 'packs'));
    await expect.poll(() => readFileSync(join(programs, 'xdg-open.txt'), 'utf8')).toBe(folder);
    expect(await game.page.evaluate('isSamePage')).toBe(true);
  });
});
