import type { BlockedReason } from '../actions';
import type { Amount, Item } from '../content/tables';
import { isStanding, refill, type Creature } from './Creature';

/** In whole points; a share of something is never rounded down to nothing. */
export function points({ value, percent }: Amount, whole: number): number {
  if (!percent) return Math.round(value);
  return Math.sign(value) * Math.max(1, Math.round((Math.abs(value) * whole) / 100));
}

/** Says how many HP it gave. `ceiling` is under the maximum only in a duel that has dragged on. */
export function giveHp(creature: Creature, amount: number, ceiling: number): number {
  const gained = Math.max(0, Math.min(amount, ceiling - creature.hp));
  creature.hp += gained;
  return gained;
}

/** Why the item, as a remedy, would do nothing for this creature. */
export function whyUseless({ use }: Item, creature: Creature, ceiling: number): BlockedReason | undefined {
  switch (use.type) {
    case 'revive':
      if (isStanding(creature)) return 'notFainted';
      return ceiling > 0 ? undefined : 'fainted';
    case 'heal':
      if (!isStanding(creature)) return 'fainted';
      return creature.hp < ceiling ? undefined : 'fullHealth';
    case 'cure':
      if (!isStanding(creature)) return 'fainted';
      return creature.status && (use.status ?? creature.status.id) === creature.status.id
        ? undefined
        : 'nothingToCure';
    case 'refill':
      return creature.moves.some(({ move, chargesLeft }) => chargesLeft !== move.charges)
        ? undefined
        : 'fullCharges';
    case 'ball':
    case 'hold':
    case 'evolve':
    case 'teach':
    case 'repel':
    case 'key':
    case 'badge':
    case 'treasure':
      return 'notUsable';
  }
}

/** Whether the item is of a kind that is used on one's own creatures. */
export function isRemedy({ use }: Item): boolean {
  return use.type === 'heal' || use.type === 'revive' || use.type === 'cure' || use.type === 'refill';
}

/** Says how many HP it gave. */
export function applyItem({ use }: Item, creature: Creature, ceiling: number): number {
  if (use.type === 'cure') creature.status = undefined;
  if (use.type === 'refill') refill(creature);
  if (use.type !== 'heal' && use.type !== 'revive') return 0;
  const least = use.type === 'revive' ? 1 : 0;
  return giveHp(creature, Math.max(least, points(use.amount, creature.maxHp)), ceiling);
}
