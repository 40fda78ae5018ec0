import { points } from '../../creature/care';
import type { RulesFor } from './EffectRules';
import { suffer } from './hurt';

export const block: RulesFor<'block'> = {
  aim: () => 'self',
  apply({ amount }, { user, trait }, context) {
    if (!trait) return 'nothing';
    context.emit({ type: 'blocked', side: user.side, name: user.creature.name, status: trait.id, trait });
    suffer(user, trait, amount, context);
    return 'stop';
  },
  forecast: undefined,
  canHurt: ({ amount }) => amount.value > 0,
  worth: ({ amount }, { user }, { dealt }) => -(dealt + points(amount, user.creature.maxHp)),
};
