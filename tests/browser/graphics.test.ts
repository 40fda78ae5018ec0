import { describe, expect, it } from 'vitest';
import type { GamePage } from './support/GamePage';
import { playGame } from './support/playGame';

const LOSE = `window.card = document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context');
  new Promise((done) => {
    addEventListener('webglcontextlost', () => setTimeout(done), { capture: true });
    card.loseContext();
  })`;

const looksLike = (game: GamePage, picture: Buffer) =>
  expect.poll(async () => (await game.screenshot()).equals(picture));

describe('after a reset of the graphics card', () => {
  it('a still page is drawn again, or else the game is saved and reloaded', async () => {
    const game = await playGame({ pack: 'classique', renderer: 'webgl', reducedMotion: 'reduce' });
    await game.press('Enter', 'Enter');
    await game.waitForText(/hear what is around/);
    await game.pressUntil(['ArrowRight', 'Escape'], async () => (await game.menu()).length > 0);
    await game.choose(/^Options/);
    await game.frames(10);
    const picture = await game.screenshot();

    await game.page.evaluate(LOSE);
    await looksLike(game, picture).toBe(false);
    await game.page.evaluate('card.restoreContext()');
    await looksLike(game, picture).toBe(true);

    await Promise.all([game.page.waitForEvent('load'), game.page.evaluate(LOSE)]);
    await game.ready();
    const [autosave] = await game.callHost('readSlots', 'classique');
    expect(JSON.parse(autosave.text).steps).toBe(1);
    expect(await game.current()).toMatch(/^Continue/);
    expect(game.errors).toEqual([]);
  });
});
