import type { Amount } from '../../content/tables';
import { giveHp, points } from '../../creature/care';
import { isStanding } from '../../creature/Creature';
import type { PlayContext } from '../../GameState';
import { ceilingOf, loseHp, type Fighter } from '../Fighter';
import type { TraitMark } from '../Hit';
import type { RulesFor } from './EffectRules';

/** Says how many HP the victim really lost. */
export function suffer(victim: Fighter, trait: TraitMark, loss: Amount, context: PlayContext): number {
  const { side, creature } = victim;
  const { name } = creature;
  const amount = points(loss, creature.maxHp);
  if (amount <= 0) return 0;
  const lost = loseHp(victim, amount);
  if (trait.kind === 'status' && trait.side === side)
    context.emit({ type: 'damaged', side, name, amount, cause: 'status', status: trait.id, trait });
  else context.emit({ type: 'damaged', side, name, amount, cause: 'trait', trait });
  return lost;
}

export const hurt: RulesFor<'hurt'> = {
  aim: ({ target }) => target,
  apply(effect, { user, target, trait }, context) {
    const [victim, other] = effect.target === 'foe' ? [target, user] : [user, target];
    const lost = trait ? suffer(victim, trait, effect.amount, context) : 0;
    if (lost === 0) return 'nothing';
    const { side, creature } = other;
    const amount = effect.drains && isStanding(creature) ? giveHp(creature, lost, ceilingOf(other)) : 0;
    if (amount > 0) context.emit({ type: 'healed', side, name: creature.name, amount, cause: 'drain' });
    return 'done';
  },
  forecast: undefined,
  canHurt: ({ amount }) => amount.value > 0,
  worth({ target, amount, drains }, aim, { dealt, taken }) {
    const loss = points(amount, (target === 'foe' ? aim.target : aim.user).creature.maxHp);
    return (target === 'foe' ? loss : -loss) * (drains ? 1 + dealt / taken : 1);
  },
};
