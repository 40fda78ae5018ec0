import { describe, expect, it } from 'vitest';
import { defaultSettings, LOUDEST } from '../../src/model/settings/Settings';
import { scratch } from '../main/support/scratch';
import { SYSTEM } from '../support/scenario';
import { playGame } from './support/playGame';
import { EAVESDROP, steadyWav } from './support/sound';

describe('sound', () => {
  it("starts at the first key, outlives a broken file, plays a pack's recording and sleeps while hidden", async () => {
    const pack = scratch({
      'pack.txt': '[pack]\nbase = classique',
      'music/title.ogg': 'not a sound',
      'music/route.wav': steadyWav(),
    });
    const game = await playGame({ pack });
    const holds = (condition: string) =>
      expect.poll(() => game.page.evaluate(condition), { timeout: 30_000 }).toBe(true);

    await game.page.evaluate(EAVESDROP);
    await game.frames(3);
    expect(await game.page.evaluate('peaks')).toEqual([]);
    await game.press('KeyP');
    const volume = (defaultSettings(SYSTEM).musicVolume / LOUDEST) ** 1.5;
    await holds(`peaks.filter((peak) => peak > ${0.05 * volume}).length > 20`);
    expect(await game.text()).toContain('music/title.ogg');
    expect(await game.text()).not.toContain('route.wav');

    await game.choose(/^New game/);
    await game.choose(/^Play/);
    await holds(`peaks.filter((peak) => Math.abs(peak - ${0.375 * volume}) < 0.002).length > 12`);

    await game.page.evaluate(`Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange'))`);
    await holds(`audio.state === 'suspended'`);
    expect(game.errors).toEqual([]);
  });

  it('warns of a broken file that is slow to come, and does not wait for it in a hidden tab', async () => {
    const game = await playGame({
      pack: scratch({ 'pack.txt': '[pack]\nbase = classique', 'music/title.ogg': 'not a sound' }),
    });
    const textOnceOpen = async () => {
      await game.page.reload();
      return game.page.locator('main:not(.opening)').innerText();
    };
    await game.page.route('**/title.ogg', (route) => game.wait(2500).then(() => route.continue()));
    expect(await textOnceOpen()).toContain('music/title.ogg');

    // A hidden tab gets no sound until it shows again.
    await game.page.route('**/title.ogg', () =>
      game.page.evaluate(`Object.defineProperty(document, 'hidden', { value: true }); 0`),
    );
    expect(await textOnceOpen()).not.toContain('music/title.ogg');
  });
});
