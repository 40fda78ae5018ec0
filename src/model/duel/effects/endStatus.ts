import { loseStatus } from '../losingTraits';
import type { RulesFor } from './EffectRules';

export const endStatus: RulesFor<'endStatus'> = {
  aim: () => 'self',
  apply(_, { user, trait }, context) {
    if (!user.creature.status) return 'nothing';
    loseStatus(user, context, trait?.kind === 'status' ? undefined : trait);
    return 'done';
  },
  forecast: undefined,
  canHurt: () => false,
  worth: () => 0,
};
