import { expect, it } from 'vitest';
import { scratch } from '../main/support/scratch';
import { HURRIED } from '../support/settingsFile';
import { Fingers, PHONE } from './support/Fingers';
import { playGame } from './support/playGame';

const ITEMS = Array.from({ length: 20 }, (_, rank) => `"Berry ${rank + 1}", 5, 1`);
const PACK = {
  'pack.txt': '[pack]\nbase = base\ngoal = ending\n[start]\nat = field X\nask name = yes',
  'player.txt': ['Lou', 'Vole, 5, 20; Bite, 1, 2, 9', ...ITEMS].join('\n'),
  'maps/field.txt': [
    // The tree stops a thumb that is still on the cross, however late it lifts.
    '[grid]\nEtT.X..A\n[spot X]\n[trigger E]\nending',
    '[person A]\nsay = Hello, {player}\n[trigger T]\nsay = Far enough',
  ].join('\n'),
};

it('plays on a phone, by taps, by its keyboard and by the pad', async () => {
  const game = await playGame({ ...PHONE, pack: scratch(PACK), settings: HURRIED });
  const { page } = game;
  const fingers = await Fingers.on(game);
  const picture = async () => (await page.locator('canvas').first().boundingBox())!;
  const input = page.locator('input');
  const hasKeyboard = () =>
    input.evaluate(
      (field: HTMLInputElement) => field.matches(':focus:read-write') && field.inputMode === 'text',
    );
  const upright = await picture();
  expect(upright).toMatchObject({ x: 0, width: 390 });
  expect((await fingers.button('Up')).y).toBeGreaterThan(upright.y + upright.height + 22);

  await fingers.tap(390, 44);
  await game.waitForText('Farewell');
  await fingers.tap(320, 44);
  expect(await hasKeyboard()).toBe(true);
  await page.setViewportSize({ width: 390, height: 400 });
  await game.frames(2);
  expect(await picture()).toEqual(upright);
  await page.setViewportSize(PHONE.viewport);
  await input.evaluate((field) =>
    field.dispatchEvent(new InputEvent('beforeinput', { inputType: 'deleteContentBackward' })),
  );
  await fingers.cdp.send('Input.imeSetComposition', { text: 'la', selectionStart: 2, selectionEnd: 2 });
  await page.keyboard.insertText('lax');
  await game.press('Backspace');
  await fingers.press('Right');
  expect(await hasKeyboard()).toBe(false);
  await fingers.tap(320, 50);
  expect(await hasKeyboard()).toBe(true);
  // Android gives its keys no code.
  await fingers.cdp.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter' });
  await game.waitForText('Press ⌕ to');
  expect(await hasKeyboard()).toBe(false);

  await fingers.tap(240 + 3 * 16, 135);
  await game.waitForText('Hello, Lola');
  await expect.poll(() => game.messages()).toContain('Press ✓');
  await fingers.press('Confirm');

  // The thumb lands on one arm and slides to the other, and a second finger passes the line.
  await fingers.put(await fingers.button('Up'));
  await fingers.put(await fingers.button('Left'));
  await game.waitForText('Far enough');
  await fingers.put(await fingers.button('Confirm'), 1);
  await fingers.lift('touchCancel');
  expect(await page.locator('#cross').getAttribute('data-held')).toBe('');

  await fingers.press('Show the pad');
  await expect.poll(() => page.getByRole('button', { name: 'Up' }).count()).toBe(0);
  await page.setViewportSize({ width: 844, height: 390 });
  await expect.poll(picture).toMatchObject({ y: 0, height: 390 });
  await fingers.press('Menu');
  await fingers.tap(400, 78);
  await fingers.swipe(330, 220, 220 - 4 * 25);
  expect(await game.current()).toMatch(/^Berry 12\b/);
  await fingers.tap(330, 45);
  expect(await game.current()).toMatch(/^Berry 5\b/);
  await fingers.press('Back');
  expect(await game.menu()).toContain('Resume');
  expect(await game.callHost('readSettings')).toContain('"touchPad": false');
  expect(game.errors).toEqual([]);
});
