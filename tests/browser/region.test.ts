import { expect, it } from 'vitest';
import { scratch } from '../main/support/scratch';
import { regionGame } from '../support/regionPack';
import { HURRIED } from '../support/settingsFile';
import { Fingers, PHONE } from './support/Fingers';
import { playGame } from './support/playGame';

const REGION = '[grid]\nT:P\n[place T]\nmaps = town\n[place P]\nmaps = port\nto = port Q\nneeds = yes';
/** The middle of the third cell, in a grid of three that is enlarged and centred. */
const PORT = [280, 122] as const;

it('shows a place at the first tap on the map, and travels there at the second', async () => {
  const pack = scratch(regionGame('', { 'region.txt': REGION }));
  const game = await playGame({ ...PHONE, pack, settings: HURRIED });
  const fingers = await Fingers.on(game);
  await game.choose(/^New game/);
  await game.choose(/^Play/);
  await game.pressUntil(['Enter', 'Escape'], async () => (await game.menu()).includes('Map'));
  await game.choose(/^Map/);
  await expect.poll(() => game.current()).toMatch(/^Town, You are here/);
  await fingers.tap(...PORT);
  await expect.poll(() => game.current()).toMatch(/^Port, to the east/);
  await fingers.tap(...PORT);
  await expect.poll(() => game.menu()).toEqual([]);
  await game.pressUntil('Escape', async () => (await game.menu()).includes('Map'));
  await game.choose(/^Map/);
  await expect.poll(() => game.current()).toMatch(/^Port, You are here/);
});
