import { expect, it } from 'vitest';
import { creature, duelOf, inflicts, pecker, range, shifts } from '../../../support/duelOf';

it('stops attacks until the sleeper is hit', () => {
  const own = creature([inflicts('sommeil', 5), shifts('self', 'attack', 1), range(1)]);
  const duel = duelOf(own, pecker());
  expect([0, 1, 2].map((rank) => (duel.attack(rank), own.hp))).toEqual([100, 100, 99]);
});
