import { levelOf } from '../../creature/levels';
import { chance } from '../../Random';
import { statOf } from '../Camp';
import { HEAVIEST_BLOW, hitOf, land, typeFactor } from '../damage';
import type { Factor, Hit } from '../Hit';
import type { Aim, RulesFor } from './EffectRules';

function powerHit(power: number, aim: Aim, isCritical: boolean, isEasy?: boolean): Hit {
  const { user, target, content, type } = aim;
  const { rules } = content;
  const attack = statOf(user, 'attack', content);
  const defence = statOf(target, 'defence', content);
  const inputs = { power, attack, defence, level: levelOf(user.creature) };
  const base = Math.min(HEAVIEST_BLOW, Math.max(0, rules.damage.evaluate(inputs) || 0));
  const factor = typeFactor(type, target, content);
  const isSameType = type !== undefined && user.creature.types.includes(type);
  const factors: Factor[] = factor === 1 ? [] : [{ cause: 'type', factor }];
  if (isSameType && rules.sameTypeFactor !== 1)
    factors.push({ cause: 'sameType', factor: rules.sameTypeFactor });
  if (isCritical && factor > 0 && rules.criticalFactor !== 1)
    factors.push({ cause: 'critical', factor: rules.criticalFactor });
  return hitOf({ kind: 'power', inputs, type }, base, factors, aim, isEasy);
}

export const powerDamage: RulesFor<'powerDamage'> = {
  aim: () => 'foe',
  apply({ power }, aim, context) {
    const isCritical = chance(context.random, aim.content.rules.criticalChance);
    return land(powerHit(power, aim, isCritical, context.isEasy), aim.target, context);
  },
  forecast({ power }, aim) {
    const hit = powerHit(power, aim, false);
    return [hit, hit];
  },
  canHurt: () => true,
  worth: () => 0,
};
