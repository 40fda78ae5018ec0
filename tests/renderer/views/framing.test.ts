import { expect, it } from 'vitest';
import { onScreen, textOf } from '../../support/onScreen';
import { gridPack } from '../../support/packs';

/** A cave of 28 × 16 that just fits the screen, with the hero on its last row, left of the middle. */
function atFootOfCave() {
  const rows = [...Array(14).fill('.'.repeat(28)), '...S'.padEnd(28, '.'), '...X'.padEnd(28, '.')];
  const game = onScreen(
    gridPack(
      `[map]\nsetting = cave\n[grid]\n${rows.join('\n')}\n[spot X]\nfacing = up\n[sign S]\nnarrate = Hi.`,
    ),
  );
  game.press('Enter', 'Enter');
  const placeOf = (text: string) => {
    game.frame(0);
    return game
      .labels()
      .find((label) => textOf(label).toLowerCase() === text)!
      .getGlobalPosition();
  };
  return { ...game, placeOf, cameraRow: () => game.screen.view['camera'].centre.y };
}

it('makes room for speech at the foot of a cave, and takes it back at the next step', () => {
  const game = atFootOfCave();
  expect(game.cameraRow()).toBe(7.5);
  game.press('Enter');
  game.frame(300);
  expect(game.cameraRow()).toBe(11);
  game.press('ArrowRight');
  game.frame(300);
  expect(game.cameraRow()).toBe(7.5);
});

it('keeps the first hints and the list of surroundings off the hero', () => {
  const game = atFootOfCave();
  expect(game.placeOf('walk').y).toBeLessThan(220);
  game.press('KeyE');
  expect(game.placeOf('around you').x).toBeGreaterThan(240);
});
