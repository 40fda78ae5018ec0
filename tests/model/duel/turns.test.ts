import { describe, expect, it } from 'vitest';
import { ball, berry, creature, duelOf, pecker, range } from '../../support/duelOf';

it('plays the player, then the opponent, and spends a charge each', () => {
  const [own, other] = [creature([range(3, 9, { charges: 2 })]), creature([range(1, 4, { charges: 5 })])];
  const duel = duelOf(own, other);
  duel.attack(0, 9, 1);
  expect(duel.events('damaged')).toMatchObject([
    { side: 'foe', amount: 9 },
    { side: 'player', amount: 1 },
  ]);
  expect([own.moves[0].chargesLeft, other.moves[0].chargesLeft]).toEqual([1, 4]);
});

it('makes a switch cost the turn', () => {
  const team = [pecker(), pecker()];
  duelOf(team, creature([range(7)])).play({ type: 'switch', creature: 1 });
  expect(team.map(({ hp }) => hp)).toEqual([100, 93]);
});

it('replaces a fainted creature at no cost, and by nothing else', () => {
  const team = [pecker({ hp: 1 }), pecker()];
  const duel = duelOf(team, pecker());
  duel.attack();
  expect(duel.allowed()).toEqual([{ type: 'switch', creature: 1 }]);
  expect(duel.duel.refusal({ type: 'flee' })).toBe('mustReplace');
  duel.play({ type: 'switch', creature: 1 });
  expect(team[1].hp).toBe(100);
});

it('sends out the foe’s next creature, which does not strike that turn', () => {
  const own = pecker();
  const duel = duelOf(own, [pecker({ hp: 1 }), pecker()]);
  duel.attack();
  expect(duel.duel.scene().foe).toMatchObject({ member: 1, standing: [false, true] });
  expect(own.hp).toBe(100);
});

it('never opens with a fainted creature', () => {
  expect(duelOf([pecker({ hp: 0 }), pecker()], pecker()).duel.scene().player.member).toBe(1);
});

it('lets flight always succeed', () => {
  const duel = duelOf(pecker(), pecker());
  duel.play({ type: 'flee' });
  expect(duel.outcome()).toBe('fled');
});

describe('a berry', () => {
  it('restores its value, never past the maximum', () => {
    const [own, bag] = [pecker({ hp: 85 }), [berry(10, 2)]];
    const duel = duelOf(own, pecker(), { bag });
    duel.play({ type: 'useItem', item: 0, creature: 0 });
    expect(own.hp).toBe(94);
    duel.play({ type: 'useItem', item: 0, creature: 0 });
    expect([own.hp, bag]).toEqual([99, []]);
  });

  it('is refused at full HP and at none', () => {
    const { duel } = duelOf([pecker(), pecker({ hp: 0 })], pecker(), { bag: [berry(10)] });
    expect([0, 1].map((rank) => duel.refusal({ type: 'useItem', item: 0, creature: rank }))).toEqual([
      'fullHealth',
      'fainted',
    ]);
  });
});

it.each([
  [101, 40, 'caught'],
  [101, 41, undefined],
  [51, 60, 'caught'],
  [51, 61, undefined],
  [1, 80, 'caught'],
  [1, 81, undefined],
])('throws a ball of 40 at %i HP of 101, rolling %i', (hp, roll, outcome) => {
  const duel = duelOf(pecker(), pecker({ maxHp: 101, hp }), { bag: [ball(40)] });
  duel.play({ type: 'throwBall', item: 0 }, roll);
  expect(duel.outcome()).toBe(outcome);
});
