import { canBe } from '../../../content/Condition';
import type { World } from '../../../map/World';
import type { Progress } from '../../../Progress';
import type { Relevance } from '../Relevance';

/** Where people stand, but for those who have gone for good: a scene that ends with an exit leaves its map as it was. */
export function peopleLeftIn(world: World, relevance: Relevance): Progress['people'] {
  const { here, progress } = world;
  if (progress.people.size === 0) return progress.people;
  const left = new Map(progress.people);
  here.map.things.forEach(({ when }, rank) => {
    const mayBeThere = (): boolean =>
      canBe(true, when, (wanted, fact) => wanted || !relevance.isForGood(fact) || !world.holds(fact));
    if (left.has(here.keyOf(rank)) && !mayBeThere()) left.delete(here.keyOf(rank));
  });
  return left;
}
