import { existsSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { game } from '../model/pack/sections/game';

describe('the stand-ins of the base pack', () => {
  const { types, standIns } = game({});

  it.each([...types.keys()])('include one of the %s type', (type) => {
    expect(standIns.flatMap((standIn) => standIn.types)).toContain(type);
  });

  it.each(standIns)('have a drawing for $picture', ({ picture }) => {
    const front = new URL(`../../assets/sprites/creatures/${picture}-front.png`, import.meta.url);
    expect(existsSync(front)).toBe(true);
  });
});
