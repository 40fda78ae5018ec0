import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, it } from 'vitest';
import { findPlaces } from '../../src/main/places';
import { scratch } from '../main/support/scratch';
import { clickAt } from './support/clickAt';
import { playGame } from './support/playGame';

/** In a window of the game's own size, with the blank map's middle in the middle. */
const cell = (x: number, y: number): [number, number] => [240 + (x - 12) * 16, 135 + (y - 6) * 16];
const BAR = { menu: 12, pencil: 36, rectangle: 57, things: 162, palette: 240, undo: 423, play: 467 };

async function inStudio() {
  const pack = join(scratch(), 'mine');
  cpSync(join(findPlaces({}).data, 'blank-game'), pack, { recursive: true });
  const game = await playGame({ pack, settings: { reducedMotion: true } });
  await game.press('F5');
  await game.waitForText(/^Studio/);
  await game.frames(2);
  const { mouse } = game.page;
  return Object.assign(game, {
    rows: () =>
      readFileSync(join(pack, 'maps', 'village.txt'), 'utf8')
        .split('\n')
        .slice(5),
    clickBar: (button: keyof typeof BAR) => clickAt(game, BAR[button], 12),
    async drag(from: [number, number], to: [number, number], button: 'left' | 'right' = 'left') {
      await mouse.move(...from);
      await mouse.down({ button });
      await mouse.move(...to);
      await mouse.up({ button });
      await game.frames(2);
    },
  });
}

it('the mouse alone paints, picks, undoes, drags a thing, scrolls and plays', async () => {
  const game = await inStudio();
  await game.clickBar('palette');
  await clickAt(game, 124, 58);
  await game.clickBar('rectangle');
  await game.drag(cell(2, 2), cell(4, 3));
  await game.drag(cell(0, 0), cell(0, 0), 'right');
  await game.clickBar('pencil');
  await game.drag(cell(6, 2), cell(8, 2));
  await game.drag(cell(6, 3), cell(8, 3));
  await game.clickBar('undo');
  await game.clickBar('things');
  await game.drag(cell(21, 6), cell(10, 3));
  await expect
    .poll(() =>
      game
        .rows()
        .slice(2, 4)
        .map((row) => row.slice(0, 12)),
    )
    .toEqual(['t.www.ttt...', 't.www.....E.']);

  await clickAt(game, ...cell(10, 3));
  expect(await game.menu()).toContain('Move');
  await game.page.mouse.click(...cell(2, 9), { button: 'right' });
  await game.drag(cell(12, 8), cell(9, 8), 'right');
  await game.page.mouse.move(...cell(12, 8));
  await game.waitForText(/^x 15, y 8, Plain ground/);
  await game.clickBar('play');
  await game.waitForText(/hear what is around/);
  expect(game.errors).toEqual([]);
});

it('a stroke under way is drawn just as the map is once it has been read again', async () => {
  const game = await inStudio();
  const picture = async () =>
    PNG.sync.read(await game.page.screenshot({ clip: { x: 0, y: 26, width: 480, height: 218 } })).data;
  await game.press('F2', 'KeyE', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter');
  const before = await picture();
  await game.page.mouse.move(...cell(9, 7));
  await game.page.mouse.down();
  // A cell a frame, across the corner of four chunks, and then up to the side.
  for (let rank = 8; rank >= 0; rank--) {
    await game.page.mouse.move(...cell(rank, rank));
    await game.frames(2);
  }
  const during = await picture();
  await game.page.mouse.up();
  await expect.poll(() => game.rows()[0]).toMatch(/^~/);
  await game.frames(2);
  expect([during.equals(before), during.equals(await picture())]).toEqual([false, true]);
});
