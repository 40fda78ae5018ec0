import type { Content } from '../content/Content';
import type { Amount, Effect, Status } from '../content/tables';
import { giveHp, points } from '../creature/care';
import type { PlayContext } from '../GameState';
import { chance } from '../Random';
import { ceilingOf, type Fighter } from './Camp';
import { statusOf } from './damage';

export function alwaysBlocks(status: Status | undefined): boolean {
  return status !== undefined && status.blockChance >= 100;
}

export function isBlocked(fighter: Fighter, content: Content): boolean {
  return alwaysBlocks(statusOf(fighter, content));
}

/** Says how many HP it really lost. */
export function loseHp({ creature }: Fighter, amount: number): number {
  const lost = Math.min(amount, creature.hp);
  creature.hp -= lost;
  return lost;
}

export function inflict(
  effect: Extract<Effect, { type: 'status' }>,
  target: Fighter,
  context: PlayContext,
): void {
  const status = context.content.statuses.get(effect.status);
  if (!status || !chance(context.random, effect.chance)) return;
  const { side, creature } = target;
  // Nobody is locked for ever.
  if (alwaysBlocks(status) && target.stunned) {
    return context.emit({ type: 'statusFailed', side, name: creature.name, status: status.id });
  }
  creature.status = { id: status.id, turns: effect.turns };
  context.emit({ type: 'statusGiven', side, name: creature.name, status: status.id, turns: effect.turns });
}

export function endStatus({ side, creature }: Fighter, context: PlayContext): void {
  const status = creature.status?.id;
  if (status === undefined) return;
  creature.status = undefined;
  context.emit({ type: 'statusEnded', side, name: creature.name, status });
}

function suffer(bearer: Fighter, status: Status, damage: Amount, context: PlayContext): number {
  const { side, creature } = bearer;
  const amount = points(damage, creature.maxHp);
  if (amount <= 0) return 0;
  const lost = loseHp(bearer, amount);
  context.emit({ type: 'damaged', side, name: creature.name, amount, cause: 'status', status: status.id });
  return lost;
}

/** What a status does as its bearer's turn begins. It stays on until `wearOff`, so it colours that turn too. */
export function beginTurn(bearer: Fighter, other: Fighter, context: PlayContext): void {
  const status = statusOf(bearer, context.content);
  bearer.stunned = alwaysBlocks(status);
  if (!status) return;
  const lost = suffer(bearer, status, status.damage, context);
  const amount = status.drains ? giveHp(other.creature, lost, ceilingOf(other)) : 0;
  if (amount > 0)
    context.emit({ type: 'healed', side: other.side, name: other.creature.name, amount, cause: 'drain' });
}

/** Whether a status stops the attack that its bearer is about to make. */
export function stopsAttack(bearer: Fighter, context: PlayContext): boolean {
  const status = statusOf(bearer, context.content);
  if (!status || !chance(context.random, status.blockChance)) return false;
  context.emit({ type: 'blocked', side: bearer.side, name: bearer.creature.name, status: status.id });
  suffer(bearer, status, status.blockDamage, context);
  return true;
}

export function wearOff(bearer: Fighter, context: PlayContext): void {
  const { creature } = bearer;
  if (!creature.status || creature.hp === 0) return;
  if (creature.status.turns <= 1) endStatus(bearer, context);
  else creature.status = { id: creature.status.id, turns: creature.status.turns - 1 };
}
