import { giveHp, points } from '../../creature/care';
import { ceilingOf } from '../Fighter';
import type { TraitMark } from '../Hit';
import type { RulesFor } from './EffectRules';

function causeOf({ kind }: TraitMark): 'status' | 'trait' {
  return kind === 'status' ? kind : 'trait';
}

export const heal: RulesFor<'heal'> = {
  aim: () => 'self',
  apply(effect, { user, trait }, context) {
    const { side, creature } = user;
    const amount = giveHp(creature, points(effect.amount, creature.maxHp), ceilingOf(user));
    if (trait && amount === 0) return 'nothing';
    const cause = trait ? causeOf(trait) : 'move';
    context.emit({ type: 'healed', side, name: creature.name, amount, cause, trait });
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
