import { isBlow } from '../../content/moveStrength';
import type { Effect } from '../../content/Trait';
import { block } from './block';
import type { EffectRules, RulesFor } from './EffectRules';
import { endStatus } from './endStatus';
import { heal } from './heal';
import { hurt } from './hurt';
import { powerDamage } from './powerDamage';
import { rangeDamage } from './rangeDamage';
import { stat } from './stat';
import { status } from './status';
import { weather } from './weather';

type EffectTable = { readonly [T in Effect['type']]: RulesFor<T> };

const EFFECTS: EffectTable = {
  rangeDamage,
  powerDamage,
  status,
  stat,
  heal,
  weather,
  hurt,
  block,
  endStatus,
};

export function rulesOf(effect: Effect): EffectRules<Effect> {
  // Most are this one, and a look-up by name takes ten times as long.
  return (effect.type === 'powerDamage' ? powerDamage : EFFECTS[effect.type]) as EffectRules<Effect>;
}

export function isAimedAtFoe(effect: Effect): boolean {
  return isBlow(effect) || rulesOf(effect).aim(effect) === 'foe';
}
