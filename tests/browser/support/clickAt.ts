import { SCREEN } from '../../../src/renderer/views/View';
import type { GamePage } from './GamePage';

/** Clicks a point given in the game's own pixels. */
export async function clickAt(game: GamePage, x: number, y: number) {
  await game.settled();
  const canvas = (await game.page.locator('canvas').first().boundingBox())!;
  const scale = canvas.width / SCREEN.width;
  await game.page.mouse.click(canvas.x + x * scale, canvas.y + y * scale);
  await game.frames(2);
}
