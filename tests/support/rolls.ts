import { expect, onTestFinished } from 'vitest';

/** Luck written in advance. The test fails on a roll too many, out of range, or left over. */
export function scriptedRolls() {
  const queue: number[] = [];
  onTestFinished(() => expect(queue, 'rolls left over').toEqual([]));
  return {
    add: (...rolls: number[]) => void queue.push(...rolls),
    state: () => [1, 2, 3, 4],
    between(min: number, max: number) {
      const roll = queue.shift();
      if (roll === undefined || roll < min || roll > max)
        throw new Error(`Wanted ${min}–${max}, had ${roll}.`);
      return roll;
    },
  };
}
