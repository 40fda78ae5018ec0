import type { BlockedReason, IAction } from '../actions';
import type { Content } from '../content/Content';
import { isRemedy, whyUseless } from '../creature/care';
import { isStanding, type KnownMove } from '../creature/Creature';
import { catchRateOf } from '../creature/levels';
import type { Camp } from './Camp';
import type { Encounter } from './Encounter';
import { ceilingOf } from './Fighter';
import { canHurt } from './forecast';
import { isBlocked } from './traits';

/** A duel as one side sees it. */
export interface Standpoint {
  readonly own: Camp;
  readonly other: Camp;
  readonly against: Encounter['against'];
  readonly content: Content;
}

export function hasCharges({ chargesLeft }: KnownMove): boolean {
  return chargesLeft !== 0;
}

export function needsLastResort({ own, other, content }: Standpoint): boolean {
  const { active } = own;
  return !active.creature.moves.some(
    (known) => hasCharges(known) && canHurt(known.move, active, other.active, content),
  );
}

export function duelActions(standpoint: Standpoint): readonly IAction[] {
  const { own, other } = standpoint;
  const { creature } = own.active;
  const canAct = isStanding(creature);
  const actions = canAct ? creature.moves.map((_, move): IAction => ({ type: 'attack', move })) : [];
  if (canAct && needsLastResort(standpoint)) actions.push({ type: 'lastResort' });
  if (canAct && isBlocked(own.active, other.active)) actions.push({ type: 'wait' });
  own.team.forEach((_, creature) => actions.push({ type: 'switch', creature }));
  if (!canAct) return actions;
  own.bag.forEach((stack, item) => {
    if (stack.item.use.type === 'ball') actions.push({ type: 'throwBall', item });
    if (isRemedy(stack.item))
      own.team.forEach((_, creature) => actions.push({ type: 'useItem', item, creature }));
  });
  actions.push({ type: 'flee' });
  return actions;
}

export function duelRefusal(action: IAction, standpoint: Standpoint): BlockedReason | undefined {
  const { own, other, against, content } = standpoint;
  if (action.type === 'switch') {
    const fighter = own.fighters[action.creature];
    if (!fighter) return 'notNow';
    if (!isStanding(fighter.creature)) return 'fainted';
    return fighter === own.active ? 'alreadyOut' : undefined;
  }
  if (!isStanding(own.active.creature)) return 'mustReplace';
  switch (action.type) {
    case 'attack': {
      const known = own.active.creature.moves[action.move];
      if (!known) return 'notNow';
      if (!hasCharges(known)) return 'noCharges';
      return isBlocked(own.active, other.active) ? 'cannotAttack' : undefined;
    }
    case 'lastResort':
      if (!needsLastResort(standpoint)) return 'notNow';
      return isBlocked(own.active, other.active) ? 'cannotAttack' : undefined;
    case 'wait':
      return isBlocked(own.active, other.active) ? undefined : 'notNow';
    case 'useItem': {
      const stack = own.bag[action.item];
      const fighter = own.fighters[action.creature];
      return stack && fighter ? whyUseless(stack.item, fighter.creature, ceilingOf(fighter)) : 'notNow';
    }
    case 'throwBall':
      if (own.bag[action.item]?.item.use.type !== 'ball') return 'notUsable';
      if (against !== 'wild') return 'cannotCatch';
      return catchRateOf(other.active.creature, content) > 0 ? undefined : 'uncatchable';
    case 'flee':
      if (against === 'arena') return 'arenaRules';
      return against === 'wild' ? undefined : 'cannotFlee';
    default:
      return 'notNow';
  }
}
