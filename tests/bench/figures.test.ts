import { expect, it } from 'vitest';
import { describeFigure, isMet, percentile } from './figures';

const figure = (value: number, target: object) => ({
  what: 'Speed',
  value,
  unit: '×',
  detail: '',
  ...target,
});

it('meets a target at its bound, and misses it beyond or with no measure', () => {
  expect([100, 99.9, NaN].map((value) => isMet(figure(value, { atLeast: 100 })))).toEqual([
    true,
    false,
    false,
  ]);
  expect([0, 1, NaN].map((value) => isMet(figure(value, { atMost: 0 })))).toEqual([true, false, false]);
  expect(describeFigure(figure(2.5, { atMost: 2 }))).toContain('MISSED Speed: 2.5× (at most 2×)');
});

it('takes a percentile by rank, and has none for no frames', () => {
  const descending = Array.from({ length: 200 }, (_, rank) => 200 - rank);
  expect([50, 99, 100].map((percent) => percentile(descending, percent))).toEqual([100, 198, 200]);
  expect(percentile([], 99)).toBeNaN();
});
