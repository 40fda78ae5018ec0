import { expect, it } from 'vitest';
import { creature, duelOf, pecker, power } from '../../../support/duelOf';

function blow(attack, own = {}, other = {}) {
  const duel = duelOf(creature([attack], own), pecker(other));
  const { min, max } = duel.duel.prompt().forecast(attack);
  duel.attack();
  const { amount } = duel.events('damaged')[0];
  expect([min, max]).toEqual([amount, amount]);
  return amount;
}

it('deals power × attack / (defence × 2.4 + 1), to the nearest whole', () => {
  expect(blow(power(50), { attack: 49 }, { defence: 65 })).toBe(16);
  expect(blow(power(50), { attack: 49 }, { defence: 49 })).toBe(21);
});

it.each([
  [['grass'], 41],
  [['grass', 'steel'], 83],
  [['grass', 'water'], 21],
  [['rock', 'water'], 5],
])('multiplies Fire over the defender’s types: %s', (types, amount) => {
  expect(blow(power(50, { type: 'fire' }), {}, { types })).toBe(amount);
});

it('deals at least 1, unless the factor is 0', () => {
  expect(blow(power(1), { attack: 1 }, { defence: 999 })).toBe(1);
  expect(blow(power(50, { type: 'electric' }), {}, { types: ['ground'] })).toBe(0);
});

it('strikes with the attacker’s best type when the move has none', () => {
  expect(blow(power(50), { types: ['poison', 'grass'] }, { types: ['water'] })).toBe(41);
});
