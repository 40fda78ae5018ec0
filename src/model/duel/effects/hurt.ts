import type { Amount, StatusId } from '../../content/tables';
import { giveHp, points } from '../../creature/care';
import type { PlayContext } from '../../GameState';
import { ceilingOf, loseHp, type Fighter } from '../Camp';
import type { RulesFor } from './EffectRules';

/** Says how many HP the bearer really lost. */
export function suffer(bearer: Fighter, status: StatusId, loss: Amount, context: PlayContext): number {
  const { side, creature } = bearer;
  const amount = points(loss, creature.maxHp);
  if (amount <= 0) return 0;
  const lost = loseHp(bearer, amount);
  context.emit({ type: 'damaged', side, name: creature.name, amount, cause: 'status', status });
  return lost;
}

export const hurt: RulesFor<'hurt'> = {
  aim: () => 'self',
  apply(effect, { user, target }, context) {
    const { side, creature } = target;
    const lost = suffer(user, effect.status, effect.amount, context);
    const amount = effect.drains ? giveHp(creature, lost, ceilingOf(target)) : 0;
    if (amount > 0) context.emit({ type: 'healed', side, name: creature.name, amount, cause: 'drain' });
    return 'done';
  },
  forecast: undefined,
  canHurt: ({ amount }) => amount.value > 0,
  worth: ({ amount, drains }, { user }, { dealt, taken }) =>
    -points(amount, user.creature.maxHp) * (drains ? 1 + dealt / taken : 1),
};
