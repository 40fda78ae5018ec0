// A duel reads effects and conditions of ten kinds at the same places. JavaScript engines do that much faster when all
// have the same fields, so those that a kind lacks are there too, undefined. JSON leaves them out again.
import type { Circumstance } from '../../content/Circumstance';
import type { Effect } from '../../content/Trait';

/** The order is that of saves, on which the endings of released replays depend. */
export function inOneShape<T extends Effect>(effect: T): T {
  const _ = undefined;
  // prettier-ignore
  const blank = {
    type: _, min: _, max: _, power: _, isSpecial: _, hits: _, recoil: _, drain: _, status: _, weather: _, turns: _,
    chance: _, target: _, stat: _, by: _, amount: _, drains: _,
  };
  return Object.assign<object, T>(blank, effect);
}

export function circumstanceInOneShape(circumstance: Circumstance): Circumstance {
  const _ = undefined;
  const blank = { type: _, of: _, id: _, kind: _, isAbove: _, value: _, amount: _, ofFoe: _ };
  return Object.assign<object, Circumstance>(blank, circumstance);
}
