import { expect, it } from 'vitest';
import { creature, duelOf, pecker, power, range } from '../../support/duelOf';

const order = (duel) => duel.events('attacked').map(({ side }) => side);

it.each([
  [false, 99, ['player', 'foe']],
  [true, 51, ['foe', 'player']],
  [true, 50, ['player', 'foe']],
])('orders by speed (%s) against a speed of %i', (speedOrder, speed, expected) => {
  const duel = duelOf(pecker(), pecker({ speed }), { rules: { speedOrder } });
  duel.attack();
  expect(order(duel)).toEqual(expected);
});

it('misses only where accuracy is on', () => {
  const wild = () => creature([range(9, 9, { accuracy: 70 })]);
  const other = pecker();
  duelOf(wild(), other).attack();
  const duel = duelOf(wild(), other, { rules: { accuracy: true } });
  duel.attack(0, 71);
  expect(other.hp).toBe(91);
  duel.attack(0, 70);
  expect(other.hp).toBe(82);
});

it('lands critical hits', () => {
  const duel = duelOf(creature([power(50)]), pecker(), { rules: { criticalChance: 10, criticalFactor: 2 } });
  duel.attack(0, 11);
  expect(duel.events('damaged')[0].amount).toBe(21);
  duel.attack(0, 10);
  expect(duel.events('damaged')[0].amount).toBe(41);
});

it.each([
  ['fire', 31],
  ['water', 21],
])('gives a Fire creature the same-type bonus, or not, on a %s move', (type, amount) => {
  const duel = duelOf(creature([power(50, { type })], { types: ['fire'] }), pecker(), {
    rules: { sameTypeFactor: 1.5 },
  });
  duel.attack();
  expect(duel.events('damaged')[0].amount).toBe(amount);
});
