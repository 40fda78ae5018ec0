import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** The model's only source of luck. Tests script it. */
export interface Random {
  /** Both ends included. */
  between(min: number, max: number): number;
  /** Enough to resume the very same run. */
  state(): readonly number[];
}

export function seededRandom(seed: number | readonly number[]): Random {
  // The generator's first draws follow a small seed too closely, so the seed is scrambled.
  const generator =
    typeof seed === 'number' ? xoroshiro128plus(hashText(String(seed))) : xoroshiro128plusFromState(seed);
  return {
    between: (min, max) => uniformInt(generator, min, max),
    state: () => generator.getState(),
  };
}

/** A whole number in the range; one with no choice spends no roll. */
export function roll(random: Random, min: number, max: number): number {
  return min === max ? min : random.between(min, max);
}

/** True on a roll from 1 to 100 that is at most `percent` (to 10,000 for a fraction). A certainty spends no roll. */
export function chance(random: Random, percent: number): boolean {
  if (percent <= 0 || percent >= 100) return percent > 0;
  const fineness = Number.isInteger(percent) ? 1 : 100;
  return random.between(1, 100 * fineness) <= percent * fineness;
}

export function pick<T>(random: Random, options: readonly T[]): T {
  const picked = options[roll(random, 0, Math.max(0, options.length - 1))];
  if (picked === undefined) throw new Error('There is nothing to pick from.');
  return picked;
}

/** A stable, well-mixed 32-bit number for a text. */
export function hashText(text: string): number {
  let mixed = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) mixed = Math.imul(mixed ^ text.charCodeAt(at), 0x01000193);
  mixed = Math.imul(mixed ^ (mixed >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return (mixed ^ (mixed >>> 16)) >>> 0;
}
