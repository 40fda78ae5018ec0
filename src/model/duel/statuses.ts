import type { Content } from '../content/Content';
import type { Amount, Effect, Status } from '../content/tables';
import { giveHp, points } from '../creature/care';
import type { Table } from '../GameState';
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

export function inflict(effect: Extract<Effect, { type: 'status' }>, target: Fighter, table: Table): void {
  const status = table.content.statuses.get(effect.status);
  if (!status || !chance(table.random, effect.chance)) return;
  const { side, creature } = target;
  // Nobody is locked for ever.
  if (alwaysBlocks(status) && target.stunned) {
    return table.emit({ type: 'statusFailed', side, name: creature.name, status: status.id });
  }
  creature.status = { id: status.id, turns: effect.turns };
  table.emit({ type: 'statusGiven', side, name: creature.name, status: status.id, turns: effect.turns });
}

export function endStatus({ side, creature }: Fighter, table: Table): void {
  const status = creature.status?.id;
  if (status === undefined) return;
  creature.status = undefined;
  table.emit({ type: 'statusEnded', side, name: creature.name, status });
}

function suffer(bearer: Fighter, status: Status, damage: Amount, table: Table): number {
  const { side, creature } = bearer;
  const amount = points(damage, creature.maxHp);
  if (amount <= 0) return 0;
  const lost = loseHp(bearer, amount);
  table.emit({ type: 'damaged', side, name: creature.name, amount, cause: 'status', status: status.id });
  return lost;
}

/** What a status does as its bearer's turn begins. It stays on until `wearOff`, so it colours that turn too. */
export function beginTurn(bearer: Fighter, other: Fighter, table: Table): void {
  const status = statusOf(bearer, table.content);
  bearer.stunned = alwaysBlocks(status);
  if (!status) return;
  const lost = suffer(bearer, status, status.damage, table);
  const amount = status.drains ? giveHp(other.creature, lost, ceilingOf(other)) : 0;
  if (amount > 0)
    table.emit({ type: 'healed', side: other.side, name: other.creature.name, amount, cause: 'drain' });
}

/** Whether a status stops the attack that its bearer is about to make. */
export function stopsAttack(bearer: Fighter, table: Table): boolean {
  const status = statusOf(bearer, table.content);
  if (!status || !chance(table.random, status.blockChance)) return false;
  table.emit({ type: 'blocked', side: bearer.side, name: bearer.creature.name, status: status.id });
  suffer(bearer, status, status.blockDamage, table);
  return true;
}

export function wearOff(bearer: Fighter, table: Table): void {
  const { creature } = bearer;
  if (!creature.status || creature.hp === 0) return;
  if (creature.status.turns <= 1) endStatus(bearer, table);
  else creature.status = { id: creature.status.id, turns: creature.status.turns - 1 };
}
