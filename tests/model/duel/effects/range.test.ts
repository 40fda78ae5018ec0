import { expect, it } from 'vitest';
import { creature, duelOf, pecker, power, range } from '../../../support/duelOf';

it.each([3, 9])('deals what is rolled, whatever the stats and types: %i', (roll) => {
  const other = pecker({ types: ['ghost'], defence: 999 });
  duelOf(creature([range(3, 9, { type: 'normal' })]), other).attack(0, roll);
  expect(other.hp).toBe(100 - roll);
});

it('meets a power move in one duel', () => {
  const duel = duelOf(creature([range(7)]), creature([power(50)]));
  duel.attack();
  expect(duel.events('damaged').map(({ hit }) => [hit.source.kind, hit.total])).toEqual([
    ['range', 7],
    ['power', 21],
  ]);
});
