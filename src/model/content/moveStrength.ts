import type { MoveEffect } from './tables';

export interface Strength {
  readonly min: number;
  readonly max: number;
  /** A power for the formula, and not HP. */
  readonly isPower: boolean;
}

/** A blow as it is written, whoever it is for. Menus print it, and bots compare moves by it. */
export function strengthOf(effect: MoveEffect): Strength | undefined {
  if (effect.type === 'rangeDamage') return { min: effect.min, max: effect.max, isPower: false };
  if (effect.type === 'powerDamage') return { min: effect.power, max: effect.power, isPower: true };
  return void (effect.type satisfies 'status' | 'stat' | 'heal');
}
