import { STATS, type Amount, type Stat } from '../../content/tables';
import { points } from '../../creature/care';
import { baseStat } from '../../creature/Creature';
import type { Fighter } from '../Fighter';
import { useGuard } from '../losingTraits';
import { guardOf, shiftedStat, statOf } from '../traits';
import type { RulesFor } from './EffectRules';

const STAT_RANGE = 4;

/** How far a stat would really move: it stays between a quarter of its base and four times it. */
function boundedShift(fighter: Fighter, stat: Stat, by: Amount): number {
  const base = baseStat(fighter.creature, stat);
  const least = Math.min(base, Math.max(1, Math.ceil(base / STAT_RANGE)));
  const now = shiftedStat(fighter, stat);
  return Math.max(least, Math.min(base * STAT_RANGE, now + points(by, base))) - now;
}

export const stat: RulesFor<'stat'> = {
  aim: ({ target }) => target,
  apply({ target, stat, by: wanted }, aim, context) {
    const { user, trait } = aim;
    const changed = target === 'self' ? user : aim.target;
    const guard = changed !== user && wanted.value < 0 && guardOf(changed, user, 'statDrop', undefined, aim);
    if (guard) {
      useGuard(guard, changed, context);
      return 'done';
    }
    const { side, creature, shifts } = changed;
    const by = boundedShift(changed, stat, wanted);
    if (trait && by === 0) return 'nothing';
    changed.shifts = STATS.map((one, rank) => (shifts?.[rank] ?? 0) + (one === stat ? by : 0));
    context.emit({
      type: 'statChanged',
      side,
      name: creature.name,
      stat,
      by,
      raising: wanted.value > 0,
      trait,
    });
    return 'done';
  },
  forecast: undefined,
  canHurt: () => false,
  worth({ target, stat, by }, aim, { dealt, turnsLeft }) {
    if (stat === 'speed') return 0;
    const [changed, other] = target === 'self' ? [aim.user, aim.target] : [aim.target, aim.user];
    if (target === 'foe' && guardOf(changed, other, 'statDrop')) return 0;
    const share = boundedShift(changed, stat, by) / Math.max(1, statOf(changed, stat, other));
    return (target === 'self' ? share : -share) * dealt * (turnsLeft - 1);
  },
};
