// What a step does by itself, before any script of its cell is played.
import { isNightAt } from '../content/daylight';
import type { Pickup } from '../content/GameMap';
import { points } from '../creature/care';
import type { Cell } from '../geometry';
import { clockOf } from '../story/facts';
import type { World } from './World';

/** A prop that has given way to the hero is gone, as a bush is cut. */
export function clearWay(cell: Cell, world: World): void {
  const prop = world.here.propOn(cell, world.present);
  if (!prop?.needs) return;
  world.clear(cell);
  world.emit({ type: 'cleared', cell: { x: cell.x, y: cell.y }, prop });
}

export function feelStep(world: World): void {
  const { day } = world.content.rules;
  const clock = clockOf(world.progress);
  sufferGround(world);
  if (day && isNightAt(day, clock) !== isNightAt(day, clock - 1)) world.tell({ type: 'timeChanged' });
}

export function pickUp(world: World): Pickup | undefined {
  const { here, present, progress } = world;
  const found = here.thingAt(progress.hero, 'item', present);
  if (!found) return undefined;
  progress.itemsTaken.add(here.keyOf(found.rank));
  const goods = { type: 'items', stack: found.thing.stack } as const;
  world.apply({ type: 'give', goods });
  world.tell({ type: 'received', goods });
  return found.thing;
}

/** Nobody faints of it, so the way back is always open. */
function sufferGround(world: World): void {
  const { hero, team } = world.progress;
  const { hurts, unless } = world.here.terrainOn(hero, world.present);
  if (!hurts || (unless && world.holds(unless))) return;
  let amount = 0;
  for (const creature of team) {
    const lost = Math.max(0, Math.min(points(hurts, creature.maxHp), creature.hp - 1));
    creature.hp -= lost;
    amount += lost;
  }
  if (amount > 0) world.emit({ type: 'hurt', amount });
}
