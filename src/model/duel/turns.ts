// One side's half of a turn: its traits answer, it plays its choice, and its status counts down.
import type { IAction } from '../actions';
import type { Item } from '../content/tables';
import { applyItem } from '../creature/care';
import { isStanding, type Creature } from '../creature/Creature';
import { catchRateOf } from '../creature/levels';
import { at, type PlayContext } from '../GameState';
import { chance } from '../Random';
import { takeFromBag } from '../shop/bag';
import type { Camp } from './Camp';
import { ceilingOf, type Fighter } from './Fighter';
import { loseStatus } from './losingTraits';
import { performMove, react } from './moves';
import { chooseAction } from './opponent';
import type { Choice } from './order';
import { isBlocked } from './traits';

const WOBBLES_TO_CATCH = 3;

export function sendOut(camp: Camp, member: number, context: PlayContext): void {
  const replaces = member === camp.member ? undefined : camp.active.creature.name;
  camp.active = at(camp.fighters, member);
  camp.active.fought = true;
  camp.active.stage = 'sentOut';
  context.emit({ type: 'sentOut', side: camp.side, name: camp.active.creature.name, replaces });
}

/** Says whether the foe was caught, which ends the duel. */
export function playHalf(choice: Choice, context: PlayContext): boolean {
  const { own, other } = choice.by;
  const { active, side } = own;
  const { status } = active.creature;
  context.emit({ type: 'acting', side });
  active.stunned = isBlocked(active, other.active);
  react('turnStart', active, other.active, context);
  if (!isStanding(active.creature) || !isStanding(other.active.creature)) return false;
  const action = 'action' in choice ? choice.action : chooseAction(choice.level, choice.by, context.random);
  own.justSwitched = action.type === 'switch';
  if (action.type === 'throwBall') {
    if (throwBall(spend(own, action.item), other.active, context)) return true;
  } else if (action.type === 'useItem') {
    useItem(spend(own, action.item), own, action.creature, context);
  } else if (action.type === 'switch') {
    react('leaving', active, other.active, context);
  } else if (!react('attacking', active, other.active, context) && action.type !== 'wait') {
    attack(action, active, other.active, context);
  }
  active.stage = 'settled';
  // One that came during this half has had no turn yet.
  if (active.creature.status === status) wearOff(active, context);
  if (action.type === 'switch' && isStanding(active.creature)) {
    context.emit({ type: 'withdrew', side, name: active.creature.name });
    sendOut(own, action.creature, context);
  }
  return false;
}

/** A status counts down as its bearer's half ends, so it colours the whole of its last turn. */
function wearOff(bearer: Fighter, context: PlayContext): void {
  const { creature } = bearer;
  if (!creature.status || creature.hp === 0) return;
  if (creature.status.turns <= 1) loseStatus(bearer, context);
  else creature.status = { id: creature.status.id, turns: creature.status.turns - 1 };
}

function attack(action: IAction, user: Fighter, target: Fighter, context: PlayContext): void {
  if (action.type !== 'attack') return performMove(context.content.rules.lastResort, user, target, context);
  const known = at(user.creature.moves, action.move);
  if (known.chargesLeft !== undefined) known.chargesLeft--;
  performMove(known.move, user, target, context);
}

function spend(camp: Camp, rank: number): Item {
  const { item } = at(camp.bag, rank);
  takeFromBag(camp.bag, rank);
  return item;
}

function useItem(item: Item, camp: Camp, member: number, context: PlayContext): void {
  const patient = at(camp.fighters, member);
  const { side, creature } = patient;
  const { name, status } = creature;
  const whom = { side, name, isBenched: patient !== camp.active };
  context.emit({ type: 'usedItem', ...whom, item });
  const amount = applyItem(item, creature, ceilingOf(patient));
  patient.rules = undefined;
  if (amount > 0) context.emit({ type: 'healed', ...whom, amount, cause: 'item' });
  if (status && !creature.status) context.emit({ type: 'statusEnded', ...whom, status: status.id });
}

/** In per cent: the ball's value at full HP, rising evenly to twice that at 1 HP, by the catch rate, and 100 at most. */
export function catchChance(
  value: number,
  { hp, maxHp }: Pick<Creature, 'hp' | 'maxHp'>,
  rate = 100,
): number {
  return Math.min(100, value * (1 + (maxHp - hp) / Math.max(1, maxHp - 1)) * (rate / 100));
}

function throwBall(item: Item, { side, creature }: Fighter, context: PlayContext): boolean {
  const rate = catchRateOf(creature, context.content);
  const odds = item.use.type === 'ball' ? catchChance(item.use.chance, creature, rate) : 0;
  const caught = chance(context.random, odds);
  const wobbles = caught ? WOBBLES_TO_CATCH : Math.ceil((odds / 100) * WOBBLES_TO_CATCH);
  context.emit({ type: 'ballThrown', side, name: creature.name, item, wobbles, caught });
  return caught;
}
