import { expect, it } from 'vitest';
import { creature, duelOf, inflicts, pecker } from '../../../support/duelOf';

it.each([
  [50, 95, 100],
  [51, 100, 99],
])('half the time costs 5 HP instead of the attack: a roll of %i', (roll, bearerHp, ownHp) => {
  const [own, other] = [creature([inflicts('confusion', 3)]), pecker()];
  duelOf(own, other).attack(0, roll);
  expect([other.hp, own.hp]).toEqual([bearerHp, ownHp]);
});
