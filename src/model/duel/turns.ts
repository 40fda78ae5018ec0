import type { IAction } from '../actions';
import type { Item } from '../content/tables';
import { applyItem } from '../creature/care';
import { isStanding, type Creature } from '../creature/Creature';
import { at, type PlayContext } from '../GameState';
import { chance } from '../Random';
import { takeFromBag } from '../shop/bag';
import { ceilingOf, type Camp, type Fighter } from './Camp';
import type { Standpoint } from './choices';
import { performMove } from './moves';
import { beginTurn, loseHp, stopsAttack, wearOff } from './statuses';

const EXHAUSTION_TURN = 100;
const WOBBLES_TO_CATCH = 3;

export function sendOut(camp: Camp, member: number, context: PlayContext): void {
  const replaces = member === camp.member ? undefined : camp.active.creature.name;
  camp.active = at(camp.fighters, member);
  camp.active.fought = true;
  context.emit({ type: 'sentOut', side: camp.side, name: camp.active.creature.name, replaces });
}

/** One side's half of a turn. It decides after its status has acted. Says whether it caught the foe. */
export function playHalf({ own, other }: Standpoint, decide: () => IAction, context: PlayContext): boolean {
  const { active, side } = own;
  context.emit({ type: 'acting', side });
  beginTurn(active, other.active, context);
  if (!isStanding(active.creature)) return false;
  const action = decide();
  own.justSwitched = action.type === 'switch';
  if (action.type === 'switch') {
    wearOff(active, context);
    context.emit({ type: 'withdrew', side, name: active.creature.name });
    sendOut(own, action.creature, context);
    return false;
  }
  if (action.type === 'throwBall') {
    if (throwBall(spend(own, action.item), other.active, context)) return true;
  } else if (action.type === 'useItem') {
    useItem(spend(own, action.item), own, action.creature, context);
  } else if (!stopsAttack(active, context)) {
    attack(action, active, other.active, context);
  }
  wearOff(active, context);
  return false;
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
  if (amount > 0) context.emit({ type: 'healed', ...whom, amount, cause: 'item' });
  if (status && !creature.status) context.emit({ type: 'statusEnded', ...whom, status: status.id });
}

/** In per cent: the ball's value at full HP, rising evenly to twice that at 1 HP, and 100 at most. */
export function catchChance(value: number, { hp, maxHp }: Pick<Creature, 'hp' | 'maxHp'>): number {
  return Math.min(100, value * (1 + (maxHp - hp) / Math.max(1, maxHp - 1)));
}

function throwBall(item: Item, { side, creature }: Fighter, context: PlayContext): boolean {
  const odds = item.use.type === 'ball' ? catchChance(item.use.chance, creature) : 0;
  const caught = chance(context.random, odds);
  const wobbles = caught ? WOBBLES_TO_CATCH : Math.ceil((odds / 100) * WOBBLES_TO_CATCH);
  context.emit({ type: 'ballThrown', side, name: creature.name, item, wobbles, caught });
  return caught;
}

/** From turn 100, a growing share of HP that nothing restores: every duel ends, whatever a pack defines. */
export function exhaust(fighter: Fighter, turn: number, context: PlayContext): void {
  const { side, creature } = fighter;
  if (turn < EXHAUSTION_TURN || !isStanding(creature)) return;
  const amount = Math.ceil((creature.maxHp * (turn - EXHAUSTION_TURN + 1)) / 100);
  fighter.exhausted += amount;
  loseHp(fighter, amount);
  context.emit({ type: 'damaged', side, name: creature.name, amount, cause: 'exhaustion' });
}
