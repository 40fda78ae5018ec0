import { expect, it } from 'vitest';
import { balanceSchedule, planBalance, roundsOf } from '../../../src/model/analysis/balance';
import { classicPack } from '../../support/packs';

it.each([1, 200, 201, 5000, 1_000_000])(
  'cuts %i duels into rounds, the first as large as can be',
  (duelsEach) => {
    const rounds = roundsOf({ duelsEach, level: 'clever' });
    expect(rounds.reduce((total, round) => total + round)).toBe(duelsEach);
    expect(rounds[0]).toBe(Math.min(200, duelsEach));
    expect(rounds).toEqual(rounds.toSorted((one, other) => other - one));
  },
);

it('gives each round its own luck, whatever was played before it', () => {
  const pack = classicPack('.7\n@.', { 'trainers.txt': 'Ada\nMiaous, 5, 40; Leche, 1, 17, 40' });
  const content = { ...pack.content, roster: [] };
  const plan = planBalance(content, { seed: 1, duelsEach: 10_000, level: 'clever' });
  const talliesOf = (...rounds: number[]) => {
    const schedule = balanceSchedule(plan, content);
    for (const round of rounds) schedule.play(round, () => undefined);
    return schedule.tallies;
  };
  expect(talliesOf(1)[0].duels).toBe(talliesOf(2)[0].duels);
  expect(talliesOf(1)).not.toEqual(talliesOf(2));
  expect(talliesOf(0, 1, 2)).toEqual(talliesOf(2, 0, 1));
});
