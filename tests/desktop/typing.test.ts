import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { describeOnDesktop, desktop, playInElectron } from './support/onDesktop';
import type { GameWindow } from './support/openWindow';

const question = (game: GameWindow) =>
  expect.poll(() => game.page.getByRole('menu').getAttribute('aria-label'));

describeOnDesktop('text', () => {
  it('is typed with the dead keys of a French keyboard, pasted, or composed by an input method', async () => {
    await desktop.run('setxkbmap', 'fr');
    const game = await playInElectron({ launch: { pack: 'exemple' } });
    const type = (...keys: string[]) => desktop.run('xdotool', 'key', ...keys);
    await game.choose(/^Mods/);
    await game.choose(/^New pack/);
    await type('F', 'o', 'r', 'dead_circumflex', 'e', 't', 'space');
    await question(game).toContain('Forêt');
    await desktop.copy('d’été\n');
    await type('ctrl+v');
    await question(game).toContain('Forêt d’été');
    await game.press('Enter');
    await expect.poll(() => existsSync(join(game.home, 'packs', 'Forêt d’été', 'pack.txt'))).toBe(true);

    await game.pressUntil('Escape', async () => (await game.menu()).includes('New game'));
    await game.choose(/^New game/);
    await game.choose(/^Play/);
    // Neither a click nor Tab takes the keyboard away from the name.
    await game.page.mouse.click(4, 4);
    await type('Tab', 'L', 'o', 'dead_diaeresis', 'i', 'c', 'k', 'BackSpace');
    await question(game).toMatch(/Loïc(?!k)/);

    const session = await game.page.context().newCDPSession(game.page);
    await session.send('Input.imeSetComposition', { text: 'ゆき', selectionStart: 2, selectionEnd: 2 });
    await question(game).toContain('Loïcゆき');
    await session.send('Input.insertText', { text: '雪' });
    await question(game).toContain('Loïc雪');
    await game.press('Enter');
    await game.waitForText(/hear what is around|Loïc雪/);
    expect(await game.page.getByRole('textbox').isEditable()).toBe(false);
    expect(game.errors).toEqual([]);
  });
});
