import { PNG } from 'pngjs';
import { expect, it } from 'vitest';
import { scratch } from '../main/support/scratch';
import { classicMap } from '../support/packs';
import { describeInBrowser, playGame } from './support/inBrowser';

const viewport = { width: 480, height: 270 };
const tinyGame = () =>
  scratch({
    'map.txt': classicMap('.7.\n@..'),
    'player.txt': 'Zoé\nPikachu, 7, 35; Griffe, 10, 10, 20',
    'trainers.txt': '"<b>Ada</b>"\nMiaous, 5, 12; Leche, 1, 1, 40',
  });

/** A blank canvas has one. */
function coloursIn(screenshot: Buffer) {
  const { data } = PNG.sync.read(screenshot);
  return new Set(new Uint32Array(data.buffer, data.byteOffset, data.length / 4)).size;
}

describeInBrowser('the classic game', () => {
  it.each([
    ['with WebGL', [], 'webgl2'],
    ['without WebGL', ['--disable-3d-apis'], '2d'],
  ])('is played from title to victory %s', async (_, flags, context) => {
    const game = await playGame({ pack: tinyGame(), language: 'fr', viewport, flags });
    const says = async (text: string) => (await game.messages()).includes(text);
    expect(await game.page.getAttribute('html', 'lang')).toBe('fr');
    expect(
      await game.page.evaluate(`document.querySelector('canvas').getContext('${context}') !== null`),
    ).toBe(true);
    await game.press('Enter');
    await game.pressUntil('ArrowRight', () => says('<b>Ada</b>'));
    await game.pressUntil('Enter', async () => (await game.menu()).length > 0);
    expect(await game.menu()).toEqual(
      ['Attaques', 'Pokémons', 'Objets', 'Fuite'].map((tab) => expect.stringContaining(tab)),
    );
    expect(coloursIn(await game.screenshot())).toBeGreaterThan(60);
    await game.pressUntil('Enter', async () => (await game.menu()).some((entry) => /titre/i.test(entry)));
    expect(await says('Miaous')).toBe(true);
    expect(game.errors).toEqual([]);
  });

  it('names the file, line and cause of a fault', async () => {
    const pack = scratch({ 'player.txt': 'Zoé\nPikachu, 7, 35; Griffe, 9, 2, 20' });
    const game = await playGame({ pack, viewport, flags: ['--disable-3d-apis'] });
    expect((await game.menu())[0]).toMatch(/player\.txt.*2.*minimum/is);
    expect(game.errors).toEqual([]);
  });
});
