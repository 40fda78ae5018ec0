import { expect, it } from 'vitest';
import { berry, creature, duelOf, inflicts, pecker, range } from '../../../support/duelOf';

it('stops attacks for its turns', () => {
  const own = creature([inflicts('paralysie', 2), range(1)]);
  const duel = duelOf(own, pecker());
  expect([0, 1, 1].map((rank) => (duel.attack(rank), own.hp))).toEqual([100, 100, 99]);
});

it('fails on a creature that has not acted since it was last blocked', () => {
  const own = creature([inflicts('paralysie', 1), range(1)]);
  const duel = duelOf(own, pecker());
  duel.attack();
  duel.attack();
  expect(duel.events('statusFailed')).toHaveLength(1);
  duel.attack();
  expect([duel.events('statusGiven').length, own.hp]).toEqual([1, 99]);
});

it('leaves its side a switch, an item and waiting', () => {
  const team = [pecker({ hp: 9, status: { id: 'paralysie', turns: 2 } }), pecker()];
  const duel = duelOf(team, pecker(), { bag: [berry(5)], against: 'trainer' });
  expect(duel.allowed().map(({ type }) => type)).toEqual(['wait', 'switch', 'useItem']);
});
