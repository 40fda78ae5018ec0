// A turn is choose, order, resolve. `Duel` gathers the two choices; they are ordered and played here.
import type { IAction } from '../actions';
import type { Item, OpponentLevel } from '../content/tables';
import { applyItem } from '../creature/care';
import { isStanding, type Creature } from '../creature/Creature';
import { at, type PlayContext } from '../GameState';
import { chance } from '../Random';
import { takeFromBag } from '../shop/bag';
import { ceilingOf, loseHp, statOf, type Camp, type Fighter } from './Camp';
import type { Standpoint } from './choices';
import { loseStatus } from './effects/endStatus';
import { performMove, react } from './moves';
import { chooseAction } from './opponent';
import { isBlocked } from './traits';

const EXHAUSTION_TURN = 100;
const WOBBLES_TO_CATCH = 3;

/**
 * A person commits to an action before the turn. A bot chooses only when its half comes, as it did in 0.1.0:
 * choosing earlier would change what it sees and the order of the rolls, and so every seeded duel.
 */
export type Choice = { readonly by: Standpoint } & (
  { readonly action: IAction } | { readonly level: OpponentLevel }
);

export function sendOut(camp: Camp, member: number, context: PlayContext): void {
  const replaces = member === camp.member ? undefined : camp.active.creature.name;
  camp.active = at(camp.fighters, member);
  camp.active.fought = true;
  context.emit({ type: 'sentOut', side: camp.side, name: camp.active.creature.name, replaces });
}

/** Plays a turn's two choices, `one` first unless it is outrun. Says whether the foe was caught, which ends the duel. */
export function resolve(one: Choice, other: Choice, turn: number, context: PlayContext): boolean {
  const isSwapped = context.content.rules.speedOrder && hasteOf(other) > hasteOf(one);
  if (playHalf(isSwapped ? other : one, context)) return true;
  if (areBothStanding(one.by) && playHalf(isSwapped ? one : other, context)) return true;
  if (turn >= EXHAUSTION_TURN && areBothStanding(one.by))
    for (const { by } of [one, other]) exhaust(by.own.active, turn, context);
  return false;
}

function areBothStanding({ own, other }: Standpoint): boolean {
  return isStanding(own.active.creature) && isStanding(other.active.creature);
}

/** Only an attack can be outrun. A bot that has yet to choose counts as attacking. */
function hasteOf(choice: Choice): number {
  const type = 'action' in choice ? choice.action.type : 'attack';
  const { own, content } = choice.by;
  return type === 'attack' || type === 'lastResort' ? statOf(own.active, 'speed', content) : Infinity;
}

function playHalf(choice: Choice, context: PlayContext): boolean {
  const { own, other, content } = choice.by;
  const { active, side } = own;
  context.emit({ type: 'acting', side });
  active.stunned = isBlocked(active.creature, content);
  react('turnStart', active, other.active, context);
  if (!isStanding(active.creature)) return false;
  const action = 'action' in choice ? choice.action : chooseAction(choice.level, choice.by, context.random);
  own.justSwitched = action.type === 'switch';
  if (action.type === 'throwBall') {
    if (throwBall(spend(own, action.item), other.active, context)) return true;
  } else if (action.type === 'useItem') {
    useItem(spend(own, action.item), own, action.creature, context);
  } else if (action.type !== 'switch' && react('attacking', active, other.active, context) !== 'stop') {
    attack(action, active, other.active, context);
  }
  wearOff(active, context);
  if (action.type === 'switch') {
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
function exhaust(fighter: Fighter, turn: number, context: PlayContext): void {
  const { side, creature } = fighter;
  const amount = Math.ceil((creature.maxHp * (turn - EXHAUSTION_TURN + 1)) / 100);
  fighter.exhausted += amount;
  loseHp(fighter, amount);
  context.emit({ type: 'damaged', side, name: creature.name, amount, cause: 'exhaustion' });
}
