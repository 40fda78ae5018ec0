// Copies of the world, in which the bot can move people and the sun without touching the game.
import { isNightAt, stepsToChange, type DayCycle } from '../../content/daylight';
import type { GameMap, Wild } from '../../content/GameMap';
import type { Change } from '../../content/meaning';
import type { Spot } from '../../geometry';
import { listInUse } from '../../map/wild';
import { World } from '../../map/World';
import type { Progress } from '../../Progress';
import { Director } from '../../story/Director';
import { afterChanges, applyChange, clockOf, type Facts } from '../../story/facts';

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

export function isMovement({ type }: Change): boolean {
  return type === 'walk' || type === 'face';
}

/** Has the game's own director play a scene, to see where it leaves the hero and the people. */
export function rehearse(
  changes: readonly Change[],
  hero: Spot,
  people: People,
  world: World,
): { readonly to: Spot; readonly people: People } {
  const { team, storage } = world.progress;
  const facts = { ...afterChanges([], world.progress), team: [...team], storage: [...storage] };
  const stage = imagine(world, { ...facts, hero: { facing: 'down', ...hero }, people });
  const director = new Director(stage);
  for (const change of changes) {
    applyChange(change, stage.progress);
    stage.reconsider();
    if (change.type === 'warp') stage.moveHero(change.to);
    if (change.type === 'walk' || change.type === 'face') director.move(change);
  }
  director.finish();
  return { to: stage.progress.hero, people: stage.progress.people };
}
