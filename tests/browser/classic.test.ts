import { PNG } from 'pngjs';
import { describe, expect, it } from 'vitest';
import { scratch } from '../main/support/scratch';
import { classicMap } from '../support/packs';
import { HURRIED } from '../support/settingsFile';
import { playGame } from './support/playGame';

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

describe('the classic game', () => {
  it.each([
    ['webgl', 'webgl2'],
    ['canvas', '2d'],
  ] as const)('is played from title to victory with the %s renderer', async (renderer, context) => {
    const game = await playGame({ pack: tinyGame(), language: 'fr', renderer, settings: HURRIED });
    const says = async (text: string) => (await game.messages()).includes(text);
    expect(await game.page.getAttribute('html', 'lang')).toBe('fr');
    expect(
      await game.page.evaluate(`document.querySelector('canvas').getContext('${context}') !== null`),
    ).toBe(true);
    await game.press('Enter', 'Enter');
    await game.pressUntil('ArrowRight', () => says('<b>Ada</b>'));
    await game.ready();
    expect(await game.menu()).toEqual(
      ['Attaques', 'Pokémons', 'Objets', 'Fuite'].map((tab) => expect.stringContaining(tab)),
    );
    expect(coloursIn(await game.screenshot())).toBeGreaterThan(60);
    for (const left of [12, 2]) {
      await game.waitForText(`Miaous, Niveau 5, ${left} PV sur 12`);
      await game.press('Enter');
      await game.choose(/^Griffe/);
    }
    await game.pressUntil('Enter', async () => (await game.menu()).includes('Continuer à jouer'));
    expect(await game.messages()).toMatch(/Bravo, Zoé\s! Dresseurs battus\s: 1\./);
    expect(game.errors).toEqual([]);
  });

  it('names the file, line and cause of a fault', async () => {
    const pack = scratch({ 'player.txt': 'Zoé\nPikachu, 7, 35; Griffe, 9, 2, 20' });
    const game = await playGame({ pack });
    expect((await game.menu())[0]).toMatch(/player\.txt.*2.*minimum/is);
    expect(game.errors).toEqual([]);
  });
});
