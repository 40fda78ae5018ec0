import { describe, expect, it } from 'vitest';
import { creature, duelOf, inflicts, pecker, PLAIN, power, range } from '../../support/duelOf';

const points = (value: number) => ({ value, percent: false });
const bearing = { status: { id: 'test', turns: 9 } };

/** Rules in which the status `test` is this trait. */
function withTrait(trait: object) {
  const status = { ...PLAIN.statuses.get('poison'), id: 'test', reactions: [], modifiers: [], ...trait };
  return { content: { ...PLAIN, statuses: new Map([...PLAIN.statuses, ['test', status]]) } };
}

const reacting = (on: string, effect: object, chance = 100) =>
  withTrait({ reactions: [{ on, chance, effects: [effect] }] });

describe('a trait', () => {
  it('has the effects of a move, at the start of its bearer’s turn', () => {
    const own = pecker({ ...bearing, hp: 50 });
    duelOf(own, pecker(), reacting('turnStart', { type: 'heal', amount: points(10) })).attack();
    expect(own.hp).toBe(59);
  });

  it('is named as the cause of its healing, and is silent at full HP', () => {
    const duel = duelOf(
      pecker(bearing),
      pecker(),
      reacting('turnStart', { type: 'heal', amount: points(10) }),
    );
    const healings = [1, 2].map(() => (duel.attack(), duel.events('healed')));
    expect(healings).toMatchObject([[], [{ cause: 'status', amount: 1 }]]);
  });

  it('answers a blow, by its own chance', () => {
    const [own, other] = [pecker(), pecker(bearing)];
    const duel = duelOf(own, other, reacting('hit', { type: 'rangeDamage', min: 7, max: 7 }, 30));
    duel.attack(0, 30);
    duel.attack(0, 31);
    expect(own.hp).toBe(100 - 7 - 2);
  });

  it('bends a stat, in the formula and on the screen', () => {
    const duel = duelOf(
      creature([power(50)], bearing),
      pecker(),
      withTrait({ modifiers: [{ of: 'attack', factor: 2 }] }),
    );
    duel.attack();
    // 50 × 100 / (50 × 2.4 + 1)
    expect([duel.events('damaged')[0].amount, duel.duel.scene().player.stats.attack]).toEqual([41, 100]);
  });

  it('is judged by a clever opponent through its effects', () => {
    const choice = (effect: object) => {
      const other = creature([range(10), inflicts('test', 5)]);
      const duel = duelOf(creature([range(10)]), other, {
        level: 'clever',
        ...reacting('turnStart', effect),
      });
      duel.attack();
      return duel.events('statusGiven').length;
    };
    expect(choice({ type: 'hurt', target: 'self', amount: points(8), drains: false })).toBe(1);
    expect(choice({ type: 'heal', amount: points(8) })).toBe(0);
  });
});

it('lists in a hit each factor that counts, in order', () => {
  const own = creature([power(50, { type: 'fire' })], {
    types: ['fire'],
    status: { id: 'brulure', turns: 9 },
  });
  const rules = { sameTypeFactor: 1.5, criticalChance: 100, criticalFactor: 3 };
  const coat = withTrait({ modifiers: [{ of: 'taken', factor: 0.5 }] });
  const duel = duelOf(own, pecker({ ...bearing, types: ['grass'] }), { rules, ...coat });
  duel.attack();
  const { hit } = duel.events('damaged').find(({ cause }) => cause === 'move');
  expect(hit.factors.map(({ cause, factor }) => `${cause} ${factor}`)).toEqual([
    'type 2',
    'sameType 1.5',
    'critical 3',
    'status 0.75',
    'status 0.5',
  ]);
  // 2500 / 121 × 3.375
  expect(hit.total).toBe(70);
});
