import { expect, it } from 'vitest';
import { creature, duelOf, inflicts, pecker, PLAIN, range } from '../../../support/duelOf';

it('takes 5 HP at the start of the bearer’s turn, as many times as it says', () => {
  const other = pecker();
  const duel = duelOf(creature([inflicts('poison', 2), range(1)]), other);
  const hp = [0, 1, 1].map((rank) => (duel.attack(rank), other.hp));
  expect(hp).toEqual([95, 89, 88]);
});

it('stays through a switch, without counting down on the bench', () => {
  const team = [pecker({ status: { id: 'poison', turns: 3 } }), pecker()];
  const duel = duelOf(team, pecker());
  duel.play({ type: 'switch', creature: 1 });
  duel.attack();
  expect(team[0]).toMatchObject({ hp: 95, status: { turns: 2 } });
});

it('gives way to a new status', () => {
  const other = pecker({ status: { id: 'poison', turns: 9 } });
  duelOf(creature([inflicts('brulure', 3)]), other).attack();
  expect(other).toMatchObject({ hp: 97, status: { id: 'brulure', turns: 2 } });
});

it('outlives the duel when the pack says that it lasts', () => {
  const statuses = new Map([['poison', { ...PLAIN.statuses.get('poison'), lasts: true }]]);
  const own = pecker({ status: { id: 'poison', turns: 3 } });
  duelOf(own, pecker(), { content: { ...PLAIN, statuses } }).play({ type: 'flee' });
  expect(own.status).toEqual({ id: 'poison', turns: 3 });
});
