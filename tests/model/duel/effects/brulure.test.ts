import { expect, it } from 'vitest';
import { creature, duelOf, inflicts, range } from '../../../support/duelOf';

it('takes 3 HP, and a quarter off the damage dealt, to its last turn', () => {
  const [own, other] = [creature([inflicts('brulure', 1), range(1)]), creature([range(20)])];
  const duel = duelOf(own, other);
  duel.attack();
  expect([other.hp, own.hp]).toEqual([97, 85]);
  duel.attack(1);
  expect(own.hp).toBe(65);
});
