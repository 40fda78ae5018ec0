// Copies of the world, in which the bot can move people and the sun without touching the game.
import { isNightAt, stepsToChange, type DayCycle } from '../../content/daylight';
import type { GameMap, Wild } from '../../content/GameMap';
import { listInUse } from '../../map/wild';
import { World } from '../../map/World';
import type { Progress } from '../../Progress';
import { clockOf, type Facts } from '../../story/facts';

export type People = Progress['people'];

export function imagine(world: World, otherwise: Partial<Progress>): World {
  return new World(world.content, { ...world.progress, ...otherwise }, undefined, world.mapModel);
}

/** The facts by night or by day: as they are, or after waiting for that time. */
export function factsAt<T extends Facts>(isNight: boolean | undefined, facts: T, day?: DayCycle): T {
  if (!day || isNight === undefined || isNightAt(day, clockOf(facts)) === isNight) return facts;
  return { ...facts, stepsSkipped: facts.stepsSkipped + stepsToChange(day, clockOf(facts)) };
}

export function worldAt(isNight: boolean | undefined, world: World): World {
  const progress = factsAt(isNight, world.progress, world.content.rules.day);
  return progress === world.progress ? world : imagine(world, progress);
}

export function namedList(name: string, { wilds }: GameMap, world: World): Wild | undefined {
  const lists = wilds.filter((list) => list.name === name);
  return listInUse(lists, world);
}
