import { expect, it } from 'vitest';
import { creature, duelOf, inflicts, pecker } from '../../../support/duelOf';

it.each([
  [50, 54],
  [98, 99],
])('moves 5 HP to the opposing creature, never past its maximum: from %i', (before, after) => {
  const [own, other] = [creature([inflicts('drainage', 3)], { hp: before }), pecker()];
  duelOf(own, other).attack();
  expect([own.hp, other.hp]).toEqual([after, 95]);
});
