import { existsSync } from 'node:fs';
import { expect, it } from 'vitest';
import { game } from '../model/pack/sections/game';

it.each(game({}).standIns)('the base’s stand-in $picture has a drawing', ({ picture }) => {
  const front = new URL(`../../assets/sprites/creatures/${picture}-front.png`, import.meta.url);
  expect(existsSync(front)).toBe(true);
});
