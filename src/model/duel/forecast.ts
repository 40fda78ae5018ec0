// What a move would do, without doing it: for the menus, the last resort and the quick opponents.
import type { Content } from '../content/Content';
import { isBlow } from '../content/moveStrength';
import type { Move } from '../content/tables';
import type { Effect, Guard } from '../content/Trait';
import { aimOf, hasPower } from './damage';
import { isAimedAtFoe, rulesOf } from './effects/all';
import type { Aim } from './effects/EffectRules';
import type { BorneRule, Fighter } from './Fighter';
import type { Forecast } from './Hit';
import { guardOf } from './traits';
import { typeFactor } from './typeFactor';

/** A guard against a type turns away all of a move of that type, if any of it is aimed at the guard's bearer. */
export function immunityTo(effects: readonly Effect[], aim: Aim): BorneRule<Guard> | undefined {
  const guard = aim.type === undefined ? undefined : guardOf(aim.target, aim.user, 'type', aim.type, aim);
  return guard && effects.some(isAimedAtFoe) ? guard : undefined;
}

export function forecast(move: Move, user: Fighter, target: Fighter, content: Content): Forecast {
  const aim = aimOf(move, user, target, content);
  const sum = { min: 0, max: 0, type: aim.type, typeFactor: 1 };
  if (immunityTo(move.effects, aim)) return { ...sum, typeFactor: 0 };
  for (const effect of move.effects) {
    const hit = isBlow(effect) && rulesOf(effect).forecast?.(effect, aim);
    if (!hit) continue;
    sum.min += hit.min * (effect.hits?.min ?? 1);
    sum.max += hit.max * (effect.hits?.max ?? 1);
    sum.typeFactor *= hit.typeFactor;
  }
  return sum;
}

/** Whether the move can lower the target's HP, directly or by a status. */
export function canHurt(move: Move, user: Fighter, target: Fighter, content: Content): boolean {
  if (content.rules.accuracy && move.accuracy <= 0) return false;
  const aim = aimOf(move, user, target, content);
  if (immunityTo(move.effects, aim)) return false;
  if (hasPower(move.effects)) return typeFactor(aim.type, target) > 0;
  for (const effect of move.effects)
    if (isAimedAtFoe(effect) && rulesOf(effect).canHurt(effect, aim, rulesOf)) return true;
  return false;
}
