import type { Blow, Move, MoveEffect } from './tables';
import type { Effect } from './Trait';

export function isBlow(effect: Effect): effect is Blow {
  return effect.type === 'powerDamage' || effect.type === 'rangeDamage';
}

export interface Strength {
  readonly min: number;
  readonly max: number;
  /** A power for the formula, and not HP. */
  readonly isPower: boolean;
}

/** One hit of a blow as it is written, whoever it is for. Menus print it, and bots compare moves by it. */
export function strengthOf(effect: MoveEffect): Strength | undefined {
  if (effect.type === 'rangeDamage') return { min: effect.min, max: effect.max, isPower: false };
  if (effect.type === 'powerDamage') return { min: effect.power, max: effect.power, isPower: true };
  return void (effect.type satisfies 'status' | 'stat' | 'heal' | 'weather');
}

export function meanHits(effect: MoveEffect): number {
  return isBlow(effect) && effect.hits ? (effect.hits.min + effect.hits.max) / 2 : 1;
}

/** What a move deals as it is written, over all its hits and misses. It is 0 for one that does no damage. */
export function meanStrength({ effects, accuracy }: Move): number {
  const blow = effects.find(isBlow);
  const { min = 0, max = 0 } = (blow && strengthOf(blow)) ?? {};
  return blow ? ((min + max) / 2) * meanHits(blow) * accuracy : 0;
}
