import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratch } from '../main/support/scratch';
import { settingsFile } from '../support/settingsFile';
import { compareEnlarged, drawnBy, pixelsOf } from '../browser/support/pixels';
import { DISPLAY_SIZE, until } from './support/Desktop';
import { describeOnDesktop, desktop, playInElectron } from './support/onDesktop';
import { startProcess, type GameWindow } from './support/openWindow';
import { savedIn, tinyGame } from './support/playThrough';

const placeOf = (game: GameWindow) => expect.poll(() => desktop.placeOf(game.id));
const pictureOf = (game: GameWindow) => expect.poll(() => game.page.locator('canvas').first().boundingBox());
const change = (game: GameWindow, state: string) => desktop.run('wmctrl', '-ir', game.id, '-b', state);
const MAXIMISED = 'maximized_vert,maximized_horz';

describeOnDesktop('the window', () => {
  it('opens again where it was left, and maximised if it was', async () => {
    const first = await playInElectron();
    await placeOf(first).toMatchObject({ width: 960, height: 540 });
    await desktop.run('wmctrl', '-ir', first.id, '-e', '0,70,90,700,500');
    await placeOf(first).toMatchObject({ width: 700, height: 500 });
    const place = await desktop.placeOf(first.id);
    await first.quit();

    const second = await playInElectron({ home: first.home });
    await placeOf(second).toEqual(place);
    await change(second, `add,${MAXIMISED}`);
    await pictureOf(second).toSatisfy(({ width }) => width > 1300);
    await second.quit();

    const third = await playInElectron({ home: first.home });
    await placeOf(third).toMatchObject({ width: DISPLAY_SIZE.width });
    await change(third, `remove,${MAXIMISED}`);
    await placeOf(third).toEqual(place);
  });

  it('comes back from a display that has gone', async () => {
    const lost = { x: 4000, y: -900, width: 600, height: 400, isMaximised: false };
    const game = await playInElectron({ home: scratch({ 'window.json': JSON.stringify(lost) }) });
    await placeOf(game).toSatisfy(
      ({ x, y, width }) => x > 0 && y >= 0 && x + width <= DISPLAY_SIZE.width + 4,
    );
  });

  it('takes the scale of the options, as far as the display allows, and is always filled', async () => {
    const game = await playInElectron({ home: scratch(settingsFile({ windowScale: 1 })) });
    const becomes = async (width: number, height: number) => {
      await placeOf(game).toMatchObject({ width, height });
      await pictureOf(game).toMatchObject({ height });
    };
    await becomes(480, 270);
    await game.press('ArrowUp', 'Enter', ...Array(7).fill('ArrowDown'), 'ArrowRight');
    await becomes(960, 540);
    // Three times 270 is more than the display has. What is left of 768 is the title bar's.
    await game.press('ArrowRight');
    await placeOf(game).toSatisfy(({ width, height }) => width === 1366 && height > 700 && height < 760);
    await game.press('ArrowLeft');
    await becomes(960, 540);
    await game.press('F11');
    await becomes(1366, 768);
    await game.press('ArrowLeft', 'F11');
    await becomes(480, 270);
    await game.press('ArrowLeft');
    await becomes(960, 540);
  });

  it('leaves a menu’s cursor alone when it slides under a mouse at rest', async () => {
    const game = await playInElectron();
    await game.choose(/^Options/);
    const chosen = await game.current();
    const mouseHeardAfter = async (program: string, ...args: string[]) => {
      await game.page.evaluate(
        `window.heard = new Promise((done) => addEventListener('mousemove', done)); 0`,
      );
      await desktop.run(program, ...args);
      await game.page.evaluate('heard');
      await game.frames(2);
    };
    // The mouse lies in the middle of the display.
    await desktop.run('wmctrl', '-ir', game.id, '-e', '0,800,114,-1,-1');
    await placeOf(game).toSatisfy(({ x }) => x >= 800);
    await mouseHeardAfter('wmctrl', '-ir', game.id, '-e', '0,203,114,-1,-1');
    expect(await game.current()).toBe(chosen);
    await mouseHeardAfter('xdotool', 'mousemove_relative', '3', '0');
    await expect.poll(() => game.current()).not.toBe(chosen);
  });

  it('takes keys again as soon as it is restored from the task bar', async () => {
    const game = await playInElectron();
    await game.detach();
    await desktop.run('xdotool', 'windowminimize', '--sync', game.id);
    await desktop.run('xdotool', 'windowactivate', '--sync', game.id);
    // A key that lands while the window is still on its way is lost, so it is pressed until it has an effect.
    const { x, y } = await until('full screen', async () => {
      const place = await desktop.placeOf(game.id);
      if (place.width === DISPLAY_SIZE.width) return place;
      await desktop.run('xdotool', 'key', 'F11', 'sleep', '0.5');
    });
    expect([x, y]).toEqual([0, 0]);
  });

  it('fills the screen with even pixels, keeps Escape, and starts so the next time', async () => {
    const game = await playInElectron();
    const { width } = await desktop.placeOf(game.id);
    await game.press('F11', 'ArrowUp', 'Enter', 'Escape', 'Enter');
    await placeOf(game).toMatchObject(DISPLAY_SIZE);
    const filled = { x: 0, y: 0, width: 1365, height: 768 };
    await pictureOf(game).toEqual(filled);
    await game.waitForText('Full screen: On');
    const compare = async () =>
      compareEnlarged(await drawnBy(game), pixelsOf(await game.screenshot()), filled);
    await expect.poll(compare).toEqual({ blurred: 0 });
    await game.choose(/^Whole pixels/);
    await pictureOf(game).toEqual({ x: 203, y: 114, width: 960, height: 540 });
    await game.quit();

    const again = await playInElectron({ home: game.home });
    await placeOf(again).toMatchObject(DISPLAY_SIZE);
    await again.press('F11');
    await placeOf(again).toMatchObject({ width });
    const settings = () => JSON.parse(readFileSync(join(game.home, 'settings.json'), 'utf8')).choices;
    await expect.poll(settings).toMatchObject({ fullScreen: false, wholePixels: true });
  });

  it('plays no frame while minimised, and is brought back by a second start', async () => {
    const options = tinyGame();
    const game = await playInElectron(options);
    await game.choose(/^New game/);
    await game.choose(/^Play/);
    await game.waitForText(/hear what is around/);
    await game.press('ArrowDown');
    // The game asks this once a frame.
    await game.page.evaluate(
      'seen = []; document.hasFocus = () => void seen.push(document.visibilityState); 0',
    );
    const attach = await game.detach();
    await desktop.run('xdotool', 'windowminimize', game.id);
    // It saves as it is hidden.
    await expect.poll(() => savedIn(game.home)?.hero.y).toBe(6);

    expect(await once(startProcess({ ...options, desktop }), 'exit')).toEqual([0, null]);
    await expect.poll(() => desktop.focused()).toBe(Number(game.id));
    const page = await attach();
    expect(await page.evaluate('seen.splice(0)')).not.toContain('hidden');
    await expect.poll(() => page.evaluate('seen')).toContain('visible');
    expect(await desktop.windows()).toEqual([game.id]);
  });
});
