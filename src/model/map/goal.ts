import type { Content } from '../content/Content';
import { hasHidingPlaces } from '../content/GameMap';

/** What the goal `everything` asks for, by id. */
export interface Quarry {
  readonly trainers: ReadonlySet<string>;
  readonly wild: ReadonlySet<string>;
}

/** Only trainers who stand on a map count, and a finite wild list only if its map has somewhere to meet it. */
export function quarryOf(content: Content): Quarry {
  const trainers = new Set<string>();
  const wild = new Set<string>();
  for (const map of content.maps.values()) {
    for (const thing of map.things) {
      if (thing.kind === 'person' && thing.challenge) trainers.add(thing.challenge.trainer.id);
    }
    const lists = map.wilds.filter((list) => list.finite && hasHidingPlaces(map, list));
    for (const { id } of lists.flatMap(({ entries }) => entries)) wild.add(id);
  }
  return { trainers, wild };
}
