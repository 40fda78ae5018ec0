import { launch, type Frame } from 'puppeteer-core';
import { describe, expect, it, onTestFinished } from 'vitest';
import { findOnPath } from '../../scripts/setup/programs';
import { SCREEN } from '../../src/renderer/views/View';
import { scratch } from '../main/support/scratch';
import { ZAP } from '../support/sharedGame';
import { exportPage, staticHost } from './support/sharedPage';

const textIn = (frame: Frame) =>
  frame.evaluate(`document.querySelector('main:not(.opening)')?.innerText ?? ''`);

describe.skipIf(process.platform !== 'linux')('a shared page in Firefox', () => {
  it('plays and continues from a disk, from a host and in a frame on another site', async () => {
    const file = await exportPage(scratch(ZAP));
    const host = await staticHost(file);
    const browser = await launch({
      browser: 'firefox',
      executablePath: findOnPath('firefox-esr'),
      defaultViewport: SCREEN,
      extraPrefsFirefox: {
        'intl.accept_languages': 'en',
        'webgl.disabled': true,
        'security.fileuri.strict_origin_policy': true,
      },
    });
    onTestFinished(() => browser.close());
    const errors: unknown[] = [];

    async function open(url: string) {
      const page = await browser.newPage();
      page.on('pageerror', (error) => errors.push(error));
      page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      await page.goto(url);
      const text = () => textIn(page.frames().at(-1)!);
      await expect.poll(text).toContain('Zap, l’été, by Lou');
      const pressUntil = (key: 'Enter' | 'ArrowRight', said: string) =>
        expect.poll(() => page.keyboard.press(key).then(text), { interval: 150 }).toContain(said);
      await page.mouse.click(5, 5);
      return { page, text, pressUntil };
    }

    for (const url of [file, host.page, host.frame]) {
      const game = await open(url);
      await game.page.keyboard.press('Enter');
      await game.page.keyboard.press('Enter');
      await game.pressUntil('ArrowRight', 'Ahead, Sign');
      const stored = () => game.page.frames().at(-1)!.evaluate('JSON.stringify(localStorage)');
      await expect.poll(stored).toContain('\\"x\\":3');
      await game.page.close();
      const again = await open(url);
      expect(await again.text(), url).toContain('Continue');
      // Only a hero who is still before the sign reads it without walking.
      await again.pressUntil('Enter', 'The End');
      await again.page.close();
    }
    expect(new Set(host.asked)).toEqual(new Set(['/game.html', '/frame']));
    expect(errors).toEqual([]);
  });
});
