import { points } from '../../creature/care';
import type { RulesFor } from './EffectRules';
import { suffer } from './hurt';

export const block: RulesFor<'block'> = {
  aim: () => 'self',
  apply({ status, amount }, { user }, context) {
    context.emit({ type: 'blocked', side: user.side, name: user.creature.name, status });
    suffer(user, status, amount, context);
    return 'stop';
  },
  forecast: undefined,
  canHurt: ({ amount }) => amount.value > 0,
  worth: ({ amount }, { user }, { dealt }) => -(dealt + points(amount, user.creature.maxHp)),
};
