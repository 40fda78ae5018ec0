import type { Amount, Stat } from '../../content/tables';
import { points } from '../../creature/care';
import { statOf, type Fighter } from '../Camp';
import type { RulesFor } from './EffectRules';

const STAT_RANGE = 4;

/** How far a stat would really move: it stays between a quarter of its base and four times it. */
function boundedShift({ creature, shifts }: Fighter, stat: Stat, by: Amount): number {
  const base = creature[stat];
  const least = Math.min(base, Math.max(1, Math.ceil(base / STAT_RANGE)));
  const now = base + shifts[stat];
  return Math.max(least, Math.min(base * STAT_RANGE, now + points(by, base))) - now;
}

export const stat: RulesFor<'stat'> = {
  aim: ({ target }) => target,
  apply({ target, stat, by: wanted }, aim, context) {
    const changed = target === 'self' ? aim.user : aim.target;
    const { side, creature } = changed;
    const by = boundedShift(changed, stat, wanted);
    changed.shifts[stat] += by;
    context.emit({ type: 'statChanged', side, name: creature.name, stat, by, raising: wanted.value > 0 });
    return 'done';
  },
  forecast: undefined,
  canHurt: () => false,
  worth({ target, stat, by }, aim, { dealt, turnsLeft }) {
    if (stat === 'speed') return 0;
    const changed = target === 'self' ? aim.user : aim.target;
    const share = boundedShift(changed, stat, by) / Math.max(1, statOf(changed, stat, aim.content));
    return (target === 'self' ? share : -share) * dealt * (turnsLeft - 1);
  },
};
