import type { IAction } from '../actions';
import type { Item } from '../content/tables';
import { applyItem } from '../creature/care';
import { isStanding, type Creature } from '../creature/Creature';
import { at, type Table } from '../GameState';
import { chance } from '../Random';
import { takeFromBag } from '../shop/bag';
import { ceilingOf, type Camp, type Fighter } from './Camp';
import type { Standpoint } from './choices';
import { performMove } from './moves';
import { beginTurn, loseHp, stopsAttack, wearOff } from './statuses';

const EXHAUSTION_TURN = 100;
const WOBBLES_TO_CATCH = 3;

export function sendOut(camp: Camp, member: number, table: Table): void {
  const replaces = member === camp.member ? undefined : camp.active.creature.name;
  camp.active = at(camp.fighters, member);
  camp.active.fought = true;
  table.emit({ type: 'sentOut', side: camp.side, name: camp.active.creature.name, replaces });
}

/** One side's half of a turn. It decides after its status has acted. Says whether it caught the foe. */
export function playHalf({ own, other }: Standpoint, decide: () => IAction, table: Table): boolean {
  const { active, side } = own;
  table.emit({ type: 'acting', side });
  beginTurn(active, other.active, table);
  if (!isStanding(active.creature)) return false;
  const action = decide();
  own.justSwitched = action.type === 'switch';
  if (action.type === 'switch') {
    wearOff(active, table);
    table.emit({ type: 'withdrew', side, name: active.creature.name });
    sendOut(own, action.creature, table);
    return false;
  }
  if (action.type === 'throwBall') {
    if (throwBall(spend(own, action.item), other.active, table)) return true;
  } else if (action.type === 'useItem') {
    useItem(spend(own, action.item), own, action.creature, table);
  } else if (!stopsAttack(active, table)) {
    attack(action, active, other.active, table);
  }
  wearOff(active, table);
  return false;
}

function attack(action: IAction, user: Fighter, target: Fighter, table: Table): void {
  if (action.type !== 'attack') return performMove(table.content.rules.lastResort, user, target, table);
  const known = at(user.creature.moves, action.move);
  if (known.chargesLeft !== undefined) known.chargesLeft--;
  performMove(known.move, user, target, table);
}

function spend(camp: Camp, rank: number): Item {
  const { item } = at(camp.bag, rank);
  takeFromBag(camp.bag, rank);
  return item;
}

function useItem(item: Item, camp: Camp, member: number, table: Table): void {
  const patient = at(camp.fighters, member);
  const { side, creature } = patient;
  const { name, status } = creature;
  const whom = { side, name, isBenched: patient !== camp.active };
  table.emit({ type: 'usedItem', ...whom, item });
  const amount = applyItem(item, creature, ceilingOf(patient));
  if (amount > 0) table.emit({ type: 'healed', ...whom, amount, cause: 'item' });
  if (status && !creature.status) table.emit({ type: 'statusEnded', ...whom, status: status.id });
}

/** In per cent: the ball's value at full HP, rising evenly to twice that at 1 HP, and 100 at most. */
export function catchChance(value: number, { hp, maxHp }: Pick<Creature, 'hp' | 'maxHp'>): number {
  return Math.min(100, value * (1 + (maxHp - hp) / Math.max(1, maxHp - 1)));
}

function throwBall(item: Item, { side, creature }: Fighter, table: Table): boolean {
  const odds = item.use.type === 'ball' ? catchChance(item.use.chance, creature) : 0;
  const caught = chance(table.random, odds);
  const wobbles = caught ? WOBBLES_TO_CATCH : Math.ceil((odds / 100) * WOBBLES_TO_CATCH);
  table.emit({ type: 'ballThrown', side, name: creature.name, item, wobbles, caught });
  return caught;
}

/** From turn 100, a growing share of HP that nothing restores: every duel ends, whatever a pack defines. */
export function exhaust(fighter: Fighter, turn: number, table: Table): void {
  const { side, creature } = fighter;
  if (turn < EXHAUSTION_TURN || !isStanding(creature)) return;
  const amount = Math.ceil((creature.maxHp * (turn - EXHAUSTION_TURN + 1)) / 100);
  fighter.exhausted += amount;
  loseHp(fighter, amount);
  table.emit({ type: 'damaged', side, name: creature.name, amount, cause: 'exhaustion' });
}
