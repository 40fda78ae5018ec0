import { wildsAt, type Wild, type WildEntry } from '../content/GameMap';
import type { Place } from '../content/Place';
import type { CreatureSpec } from '../content/tables';
import { chance, roll } from '../Random';
import type { World } from './World';

export interface Ambush {
  readonly creature: CreatureSpec;
  readonly place: Place;
  /** The entry that a win uses up, in a finite list. */
  readonly usesUp?: string;
}

export function entriesLeft({ finite, entries }: Wild, { progress }: World): readonly WildEntry[] {
  return entries.filter(({ id, weight }) => weight > 0 && !(finite && progress.wildGone.has(id)));
}

/** The first of these whose condition holds, and that has a creature left. */
export function listInUse(lists: readonly Wild[], world: World): Wild | undefined {
  return lists.find((list) => world.holds(list.when) && entriesLeft(list, world).length > 0);
}

/** Rolls whether, then which, then its level. */
function draw(lists: readonly Wild[], usualChance: number, world: World): Ambush | undefined {
  const { random } = world;
  const list = listInUse(lists, world);
  if (!list || !chance(random, list.chance ?? usualChance)) return undefined;
  const left = entriesLeft(list, world);
  const totalWeight = left.reduce((total, { weight }) => total + weight, 0);
  let ticket = roll(random, 1, totalWeight);
  const entry = left.find(({ weight }) => (ticket -= weight) <= 0);
  if (!entry) return undefined;
  const least = entry.creature.level;
  const level = least === undefined ? undefined : roll(random, least, entry.maxLevel ?? least);
  return {
    creature: { ...entry.creature, level },
    place: list.place,
    usesUp: list.finite ? entry.id : undefined,
  };
}

/** Rolls for the cell that the player has just stepped on. */
export function rollAmbush(world: World): Ambush | undefined {
  const { progress, content } = world;
  if (progress.repelSteps > 0 || !world.canFight) return undefined;
  return draw(wildsAt(world.here.map, progress.hero), content.rules.encounterChance, world);
}

/** Rolls a named list of a map, or else of the hero's. It is sure to give a creature unless it has a chance. */
export function drawNamed(name: string, map: string | undefined, world: World): Ambush | undefined {
  const { wilds } = world.mapModel(map ?? world.progress.hero.map).map;
  return draw(
    wilds.filter((list) => list.name === name),
    100,
    world,
  );
}
