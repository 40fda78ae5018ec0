import { groundAt, type WildEntry } from '../content/GameMap';
import type { Script } from '../content/Script';
import { chance, roll } from '../Random';
import type { World } from './World';

export interface Ambush {
  readonly script: Script;
  /** The entry that a win uses up, in a finite list. */
  readonly usesUp?: string;
}

/** Rolls for the cell that the player has just stepped on: whether, then which, then its level. */
export function rollAmbush(world: World): Ambush | undefined {
  const { progress, random, content } = world;
  const { map } = world.here;
  if (!map.wild || progress.repelSteps > 0 || !world.canFight || !groundAt(map, progress.hero).hides)
    return undefined;
  const { finite, entries, place } = map.wild;
  const isLeft = ({ id, weight }: WildEntry): boolean => weight > 0 && !(finite && progress.wildGone.has(id));
  if (!entries.some(isLeft) || !chance(random, map.wild.chance ?? content.rules.encounterChance))
    return undefined;
  const left = entries.filter(isLeft);
  const totalWeight = left.reduce((total, { weight }) => total + weight, 0);
  let ticket = roll(random, 1, totalWeight);
  const entry = left.find(({ weight }) => (ticket -= weight) <= 0);
  if (!entry) return undefined;
  const least = entry.creature.level;
  const level = least === undefined ? undefined : roll(random, least, entry.maxLevel ?? least);
  return {
    script: [{ type: 'wildDuel', creature: { ...entry.creature, level }, place }],
    usesUp: finite ? entry.id : undefined,
  };
}
