import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { scratch } from '../../main/support/scratch';
import { HURRIED, settingsFile } from '../../support/settingsFile';
import type { GameWindow, WindowOptions } from './openWindow';

/** One step to the right starts a duel, which one blow wins. */
const PACK = {
  'packs/fumée/map.txt': 'size 12 9\nstart 5 5\n6, 4, 7\n1, 1, 3',
  'packs/fumée/player.txt': 'Zoé\nPikachu, 7, 35; Griffe, 100, 109, 3',
  'packs/fumée/trainers.txt': 'MichMich\nMiaous, 5, 12; Leche, 1, 4, 20',
  'packs/fumée/wild.txt': 'Rattata, 6, 20; Morsure, 4, 9, 15',
};
const ID = 'user/fumée';

/** A per-user folder that holds a tiny game, and the launch that opens it. */
export function tinyGame() {
  return { home: scratch({ ...PACK, ...settingsFile(HURRIED) }), launch: { pack: ID } };
}

export function savedIn(home: string, slot = 'auto') {
  const file = join(home, 'saves', ID, `${slot}.json`);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
}

async function saveIn(game: GameWindow, slot: string) {
  await game.pressUntil(['Enter', 'Escape'], async () => (await game.menu()).includes('Resume'));
  await game.choose(/^Save/);
  await game.choose(new RegExp(`^Slot ${slot}`));
  await game.waitForText('Your game is saved.');
  await game.pressUntil('Escape', async () => (await game.menu()).length === 0);
}

/** Title, new game, a walk, a duel, a save, the close button, Continue. */
export async function playThrough(
  open: (options: Pick<WindowOptions, 'home' | 'launch'>) => Promise<GameWindow>,
) {
  const options = tinyGame();
  const saved = (slot?: string) => savedIn(options.home, slot);

  const game = await open(options);
  expect(game.page.url()).toBe('app://game/');
  await game.choose(/^New game/);
  await game.choose(/^Play/);
  await game.pressUntil('ArrowRight', async () => (await game.messages()).includes('MichMich'));
  await game.pressUntil('Enter', async () => saved()?.beaten.length === 1);
  await saveIn(game, '1');
  expect(saved('1')).toMatchObject({ heroName: 'Zoé', hero: { x: 6, y: 5 } });

  // Only the save made on closing can hold these steps.
  await game.press(...Array(6).fill('ArrowDown'));
  expect(saved().hero.y).toBe(5);
  expect(game.errors).toEqual([]);
  expect(await game.quit()).toBe(0);
  const { hero, team, beaten } = saved();
  expect(hero.y).toBeGreaterThan(5);

  const again = await open(options);
  await again.choose(/^Continue/);
  await saveIn(again, '2');
  expect(saved('2')).toMatchObject({ hero, team, beaten });
  expect(again.errors).toEqual([]);
  expect(await again.quit()).toBe(0);
}
