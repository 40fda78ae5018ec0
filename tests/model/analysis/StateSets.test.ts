import { expect, it } from 'vitest';
import { Budget, LIMITS, LimitPassed } from '../../../src/model/analysis/search/Budget';
import { NONE } from '../../../src/model/analysis/search/sets/Entries';
import { Rewrites, stateAfter, type State } from '../../../src/model/analysis/search/sets/Rewrite';
import { ANY, StateSets } from '../../../src/model/analysis/search/sets/StateSets';
import { roll, seededRandom } from '../../../src/model/Random';

const keyOf = (state: State | undefined) => state && [...state].sort().join(' ');

it('does to whole sets what is done to their states one by one', () => {
  const [sets, rewrites, random] = [new StateSets(new Budget()), new Rewrites(), seededRandom(1)];
  const setOf = (states: State[]) => states.reduce((set, state) => sets.union(set, sets.only(state)), NONE);
  const someStates = () =>
    Array.from({ length: roll(random, 0, 20) }, (): State => {
      const values = [0, 1, 2].map((variable) => [variable, roll(random, -1, 2)] as const);
      return new Map(values.filter(([, value]) => value !== 0));
    });
  const someOperation = () => {
    const [variable, by, kind] = [roll(random, 0, 3), roll(random, -1, 1), roll(random, 0, 2)];
    const apply = [(value) => value + by, () => by, (value) => (value > by ? value : undefined)][kind];
    return { variable, key: `${kind} ${by}`, apply };
  };
  for (let round = 0; round < 300; round++) {
    const [ones, others] = [someStates(), someStates()];
    const [one, other] = [setOf(ones), setOf(others)];
    const rewrite = rewrites.of([someOperation(), someOperation()])!;
    const isOther = (state: State | undefined) => others.some((known) => keyOf(known) === keyOf(state));
    const after = (states: State[]) => states.flatMap((state) => stateAfter(rewrite, state) ?? []);
    expect(sets.union(one, other)).toBe(setOf([...others, ...ones]));
    expect(sets.minus(one, other)).toBe(setOf(ones.filter((state) => !isOther(state))));
    expect(sets.after(one, rewrite)).toBe(setOf(after(ones)));
    expect(sets.after(one, rewrites.twice(rewrite))).toBe(setOf(after(after(ones))));
    expect(sets.leadingInto(one, rewrite, other)).toBe(
      setOf(ones.filter((state) => isOther(stateAfter(rewrite, state)))),
    );
    expect(sets.leadingInto(one, rewrite, ANY)).toBe(
      setOf(ones.filter((state) => stateAfter(rewrite, state))),
    );
    expect(ones.map((state) => sets.has(other, state))).toEqual(ones.map(isOther));
  }
});

it.each(['steps', 'entries'] as const)('stops at its limit of %s', (limit) => {
  const sets = new StateSets(new Budget({ ...LIMITS, [limit]: 5000 }));
  const fill = (count: number) =>
    Array.from({ length: count }).reduce<number>(
      (set, _, rank) => sets.union(set, sets.only(new Map([[0, rank + 1]]))),
      NONE,
    );
  expect(sets.has(fill(20), new Map([[0, 20]]))).toBe(true);
  expect(() => fill(500)).toThrow(new LimitPassed(limit));
});
