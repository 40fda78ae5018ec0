import { describe, expect, it } from 'vitest';
import { creature, duelOf, inflicts, pecker, power, range, shifts } from '../../support/duelOf';

describe('with no usable move', () => {
  it.each([
    ['no charge', range(5, 5, { charges: 0 })],
    ['only a harmless move', shifts('self', 'attack', 5)],
    ['only a blocking status', inflicts('sommeil', 2)],
    ['only a move that the foe is immune to', power(50, { type: 'normal' })],
  ])('offers the last resort: %s', (_, only) => {
    expect(duelOf(creature([only]), pecker({ types: ['ghost'] })).allowed()).toContainEqual({
      type: 'lastResort',
    });
  });

  it('does not offer it beside a status that hurts', () => {
    expect(duelOf(creature([inflicts('poison', 2)]), pecker()).allowed()).not.toContainEqual({
      type: 'lastResort',
    });
  });

  it('has both sides fall back on it', () => {
    const once = () => creature([range(1, 1, { charges: 1 })]);
    const duel = duelOf(once(), once());
    duel.attack();
    duel.play({ type: 'lastResort' }, 4, 2);
    expect(duel.events('damaged')).toMatchObject([{ amount: 4 }, { amount: 2 }]);
  });
});

/** Neither can gain on the other, so that only exhaustion ends it. */
function stalemate(ownReserves: number, otherReserves: number) {
  const mend = { type: 'heal', amount: { value: 100, percent: true } };
  const tireless = () =>
    creature([{ ...range(1), effects: [mend, { type: 'rangeDamage', min: 1, max: 1 }] }]);
  const team = (reserves: number) => Array.from({ length: 1 + reserves }, tireless);
  const duel = duelOf(team(ownReserves), team(otherReserves));
  while (duel.events('fainted').length === 0) duel.attack();
  return duel;
}

it('wears both creatures out from turn 100, beyond any healing', () => {
  const duel = stalemate(0, 0);
  // 1 + 2 + … + 14 is the first sum to pass 100.
  expect(duel.duel.turns).toBe(113);
});

it.each([
  [1, 1, undefined],
  [1, 0, 'won'],
  [0, 1, 'lost'],
  [0, 0, 'lost'],
])('settles a double knockout with %i and %i in reserve', (own, other, outcome) => {
  const duel = stalemate(own, other);
  expect(duel.events('fainted')).toMatchObject([{ side: 'foe' }, { side: 'player' }]);
  expect(duel.outcome()).toBe(outcome);
});

describe('a poisoned last creature', () => {
  const poisoned = (hp: number) => pecker({ hp, status: { id: 'poison', turns: 3 } });

  it('that falls does not act, and the duel is lost once', () => {
    const duel = duelOf(poisoned(1), pecker({ hp: 1 }));
    duel.attack();
    expect(duel.events('attacked')).toEqual([]);
    expect(duel.events('duelEnded')).toMatchObject([{ result: 'lost' }]);
  });

  it('that wins on 1 HP leaves the duel standing and cured', () => {
    const own = poisoned(6);
    const duel = duelOf(own, pecker({ hp: 1 }));
    duel.attack();
    expect([duel.outcome(), own.hp, own.status]).toEqual(['won', 1, undefined]);
  });
});
