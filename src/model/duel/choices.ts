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
  /** Its fainted cannot be woken. */
  readonly isFinal?: boolean;
}

/** Its creature has fainted, and is yet to be replaced. */
export function isDown({ own }: Standpoint): boolean {
  return !isStanding(own.active.creature);
}

export function hasCharges({ chargesLeft }: KnownMove): boolean {
  return chargesLeft !== 0;
}

export function needsLastResort({ own: { active }, other, content }: Standpoint): boolean {
  for (const known of active.creature.moves)
    if (hasCharges(known) && canHurt(known.move, active, other.active, content)) return false;
  return true;
}

/** The attacks that it could make if nothing blocked it. */
export function attacksOf(standpoint: Standpoint): IAction[] {
  const attacks: IAction[] = [];
  let move = 0;
  for (const known of standpoint.own.active.creature.moves) {
    if (hasCharges(known)) attacks.push({ type: 'attack', move });
    move++;
  }
  if (needsLastResort(standpoint)) attacks.push({ type: 'lastResort' });
  return attacks;
}

function bagActions({ own }: Standpoint): readonly IAction[] {
  return own.bag.flatMap((stack, item): IAction[] => {
    if (stack.item.use.type === 'ball') return [{ type: 'throwBall', item }];
    return isRemedy(stack.item) ? own.team.map((_, creature) => ({ type: 'useItem', item, creature })) : [];
  });
}

/** All that a menu shows, allowed or not. */
export function duelActions(standpoint: Standpoint): readonly IAction[] {
  const { own, other } = standpoint;
  const { creature } = own.active;
  const switches = own.team.map((_, creature): IAction => ({ type: 'switch', creature }));
  if (!isStanding(creature)) return switches;
  const attacks = creature.moves.map((_, move): IAction => ({ type: 'attack', move }));
  if (needsLastResort(standpoint)) attacks.push({ type: 'lastResort' });
  if (isBlocked(own.active, other.active)) attacks.push({ type: 'wait' });
  return [...attacks, ...switches, ...bagActions(standpoint), { type: 'flee' }];
}

/** Those of `duelActions` that are not refused, for whoever needs no reasons. It takes a third of the time. */
export function allowedActions(standpoint: Standpoint): readonly IAction[] {
  const { own, other, against } = standpoint;
  const canAct = isStanding(own.active.creature);
  const isFree = canAct && !isBlocked(own.active, other.active);
  const actions: IAction[] = isFree ? attacksOf(standpoint) : canAct ? [{ type: 'wait' }] : [];
  let creature = 0;
  for (const fighter of own.fighters) {
    if (fighter !== own.active && isStanding(fighter.creature)) actions.push({ type: 'switch', creature });
    creature++;
  }
  if (canAct && own.bag.length > 0)
    actions.push(...bagActions(standpoint).filter((action) => !duelRefusal(action, standpoint)));
  if (canAct && against === 'wild') actions.push({ type: 'flee' });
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
      if (standpoint.isFinal && stack?.item.use.type === 'revive') return 'goneForGood';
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
