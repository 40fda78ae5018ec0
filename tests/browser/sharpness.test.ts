import { describe, expect, it } from 'vitest';
import { scratch } from '../main/support/scratch';
import { classicMap, SACHA } from '../support/packs';
import { compareEnlarged, drawnBy, pixelsOf } from './support/pixels';
import { playGame } from './support/playGame';

const SCREEN = { width: 480, height: 270 };
/** The page's and the canvas's own colour, as a PNG holds it: it would show through a seam. */
const BACKGROUND = 0xff26121b;

/** Stops the game's clock with the hero between two cells, and gives the picture as the game drew it. */
const STOP_MID_STEP = `new Promise((done) => {
  const frame = requestAnimationFrame;
  let now = performance.now();
  let pending = [];
  window.requestAnimationFrame = (play) => pending.push(play);
  frame(() => frame((time) => {
    now = time;
    window.advance = (milliseconds) => {
      now += milliseconds;
      for (const play of pending.splice(0)) play(now);
    };
    advance(20);
    dispatchEvent(new KeyboardEvent('keydown', { code: 'ArrowRight', key: 'ArrowRight' }));
    dispatchEvent(new KeyboardEvent('keyup', { code: 'ArrowRight' }));
    advance(67);
    done(document.querySelector('canvas').toDataURL());
  }));
})`;

describe('the picture, mid-step', () => {
  const field = [
    ...Array(20).fill('.'.repeat(60)),
    `${'.'.repeat(30)}@${'.'.repeat(29)}`,
    ...Array(19).fill('.'.repeat(60)),
    `${'.'.repeat(59)}7`,
  ];
  const pack = () =>
    scratch({
      'map.txt': classicMap(field.join('\n')),
      'player.txt': SACHA,
      'trainers.txt': 'Ada\nMiaous, 5, 12; Leche, 1, 1, 40',
    });

  it.each([
    [1366, 768, 1.25, 'webgl', false],
    [1366, 768, 1.5, 'canvas', true],
    [1001, 733, 1.25, 'canvas', false],
    [1001, 733, 1.5, 'webgl', true],
  ] as const)(
    'has no seam and no blur in a window of %i×%i at a scale of %d, with %s and whole pixels %s',
    async (width, height, scale, renderer, wholePixels) => {
      // A real display scale, since an emulated one is laid out in whole CSS pixels.
      const display = [`--force-device-scale-factor=${scale}`, `--window-size=${width},${height}`];
      const game = await playGame({
        pack: pack(),
        viewport: null,
        reducedMotion: 'reduce',
        renderer,
        settings: { wholePixels },
        flags: display,
      });
      await game.press('Enter', 'Enter');
      await game.waitForText(/hear what is around/);
      await game.wait(600);
      const drawn = await drawnBy(game, STOP_MID_STEP);
      const screenshot = await game.screenshot();
      const shown = pixelsOf(screenshot);
      const box = (await game.page.locator('canvas').first().boundingBox())!;
      const [x, y, wide, high] = [box.x, box.y, box.width, box.height].map((side) =>
        Math.round(side * scale),
      );
      const zoom = Math.min(shown.width / SCREEN.width, shown.height / SCREEN.height);
      expect(wide / SCREEN.width).toBeCloseTo(wholePixels ? Math.floor(zoom) : zoom, 2);
      const { blurred } = compareEnlarged(drawn, shown, { x, y, width: wide, height: high });
      // A band clear of the hero and of the corners' boxes, wider and higher than a tile.
      let gaps = 0;
      for (let y = 170; y < 230; y++)
        for (let x = 0; x < SCREEN.width; x++) if (drawn.at(x, y) === BACKGROUND) gaps++;
      expect({ blurred, gaps }).toEqual({ blurred: 0, gaps: 0 });
      if (y > 0) expect(shown.at(0, 0)).toBe(BACKGROUND);
      // Nothing else moves, so the step was indeed under way.
      await game.page.evaluate('advance(100)');
      await expect.poll(async () => (await game.screenshot()).equals(screenshot)).toBe(false);
    },
  );
});

describe('a name with signs, or in another script', () => {
  it('is drawn, each letter with a shape of its own', async () => {
    const game = await playGame({ pack: 'exemple', reducedMotion: 'reduce' });
    const pictureOf = async (key: string) => {
      await game.page.keyboard.insertText(key);
      await game.frames(2);
      const picture = await game.screenshot();
      await game.press('Backspace');
      return picture.toString('base64');
    };
    await game.press('Enter', 'Enter');
    // The four borrowed letters are given the same room, so only their ink can tell them apart.
    const pictures: string[] = [];
    for (const letter of '♀♂ЖЯΩΣ♀') pictures.push(await pictureOf(letter));
    expect(new Set(pictures).size).toBe(6);
    expect(game.errors).toEqual([]);
  });
});
