import type { Content } from '../content/Content';
import type { Effect, Move, Status, TypeId } from '../content/tables';
import { levelOf } from '../creature/levels';
import { chance, roll, type Random } from '../Random';
import { statOf, type Fighter } from './Camp';
import type { Forecast, Hit } from './Hit';

/** Whatever a pack's formula gives, a blow stays a whole number that the screen can show. */
const HEAVIEST_BLOW = 999_999_999;
const EASY_FACTOR = 0.5;

export type Blow = Extract<Effect, { type: 'rangeDamage' | 'powerDamage' }>;

export function isBlow(effect: Effect): effect is Blow {
  return effect.type === 'rangeDamage' || effect.type === 'powerDamage';
}

export function statusOf({ creature }: Fighter, content: Content): Status | undefined {
  return creature.status && content.statuses.get(creature.status.id);
}

function typeFactor(type: TypeId | undefined, target: Fighter, content: Content): number {
  const against = type === undefined ? undefined : content.types.get(type)?.against;
  let factor = 1;
  if (against) for (const defending of target.creature.types) factor *= against.get(defending) ?? 1;
  return factor;
}

/** An untyped power move strikes with whichever of its user's types is best. */
export function strikingType(
  move: Move,
  user: Fighter,
  target: Fighter,
  content: Content,
): TypeId | undefined {
  if (move.type !== undefined || !move.effects.some(({ type }) => type === 'powerDamage')) return move.type;
  let best = user.creature.types[0];
  for (const type of user.creature.types) {
    if (typeFactor(type, target, content) > typeFactor(best, target, content)) best = type;
  }
  return best;
}

function whole(damage: number, least: number): number {
  return Math.min(HEAVIEST_BLOW, Math.max(least, Math.round(damage) || 0));
}

/** Whether a bound, and not rounding alone, gave the blow its total. */
export function isBounded({ exact, total }: Hit): boolean {
  return Math.round(exact) !== total;
}

function rangeHit(min: number, max: number, rolled: number, user: Fighter, content: Content): Hit {
  const statusFactor = statusOf(user, content)?.damageFactor ?? 1;
  const exact = rolled * statusFactor;
  const total = whole(exact, Math.min(1, rolled));
  return { kind: 'range', min, max, roll: rolled, statusFactor, exact, total };
}

interface Aim {
  readonly move: Move;
  readonly user: Fighter;
  readonly target: Fighter;
}

function powerHit(power: number, { move, user, target }: Aim, content: Content, critical: boolean): Hit {
  const { rules } = content;
  const inputs = {
    power,
    attack: statOf(user, 'attack'),
    defence: statOf(target, 'defence'),
    level: levelOf(user.creature),
  };
  const base = Math.min(HEAVIEST_BLOW, Math.max(0, rules.damage.evaluate(inputs) || 0));
  const type = strikingType(move, user, target, content);
  const factor = typeFactor(type, target, content);
  const sameTypeFactor = type !== undefined && user.creature.types.includes(type) ? rules.sameTypeFactor : 1;
  const criticalFactor = critical && factor > 0 ? rules.criticalFactor : 1;
  const statusFactor = statusOf(user, content)?.damageFactor ?? 1;
  const exact = base * factor * sameTypeFactor * criticalFactor * statusFactor;
  const total = whole(exact, factor > 0 ? 1 : 0);
  return {
    kind: 'power',
    inputs,
    base,
    type,
    typeFactor: factor,
    sameTypeFactor,
    criticalFactor,
    statusFactor,
    exact,
    total,
  };
}

export function strike(blow: Blow, aim: Aim, content: Content, random: Random): Hit {
  return blow.type === 'rangeDamage'
    ? rangeHit(blow.min, blow.max, roll(random, blow.min, blow.max), aim.user, content)
    : powerHit(blow.power, aim, content, chance(random, content.rules.criticalChance));
}

/** A blow as the player's creature takes it in easy mode. One that hurt still hurts. */
export function softened(hit: Hit): Hit {
  const exact = hit.exact * EASY_FACTOR;
  return { ...hit, easyFactor: EASY_FACTOR, exact, total: whole(exact, Math.min(1, hit.total)) };
}

export function forecast(aim: Aim, content: Content): Forecast {
  let min = 0;
  let max = 0;
  let factor = 1;
  for (const effect of aim.move.effects) {
    if (effect.type === 'rangeDamage') {
      min += rangeHit(effect.min, effect.max, effect.min, aim.user, content).total;
      max += rangeHit(effect.min, effect.max, effect.max, aim.user, content).total;
    } else if (effect.type === 'powerDamage') {
      const hit = powerHit(effect.power, aim, content, false);
      min += hit.total;
      max += hit.total;
      if (hit.kind === 'power') factor = hit.typeFactor;
    }
  }
  return { min, max, type: strikingType(aim.move, aim.user, aim.target, content), typeFactor: factor };
}

/** Whether the move can lower the target's HP, directly or by a status. */
export function canHurt(move: Move, user: Fighter, target: Fighter, content: Content): boolean {
  if (content.rules.accuracy && move.accuracy <= 0) return false;
  for (const effect of move.effects) {
    if (effect.type === 'rangeDamage' && effect.max > 0) return true;
    // A blow that the target is immune to stops the whole move.
    if (effect.type === 'powerDamage')
      return typeFactor(strikingType(move, user, target, content), target, content) > 0;
    if (effect.type !== 'status' || effect.chance <= 0) continue;
    const status = content.statuses.get(effect.status);
    if (status && (status.damage.value > 0 || (status.blockChance > 0 && status.blockDamage.value > 0)))
      return true;
  }
  return false;
}
