import { giveHp, points } from '../../creature/care';
import { ceilingOf } from '../Camp';
import type { RulesFor } from './EffectRules';

export const heal: RulesFor<'heal'> = {
  aim: () => 'self',
  apply(effect, { user, trait }, context) {
    const { side, creature } = user;
    const amount = giveHp(creature, points(effect.amount, creature.maxHp), ceilingOf(user));
    const cause = trait?.kind ?? 'move';
    // A trait acts every turn, so it says nothing when it does nothing.
    if (amount > 0 || !trait) context.emit({ type: 'healed', side, name: creature.name, amount, cause });
    return 'done';
  },
  forecast: undefined,
  canHurt: () => false,
  // HP kept are worth the blows that they give time for.
  worth({ amount }, { user }, { dealt, taken }) {
    const { hp, maxHp } = user.creature;
    return Math.min(points(amount, maxHp), ceilingOf(user) - hp) * (dealt / taken) * 0.8;
  },
};
