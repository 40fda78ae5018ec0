// Fast travel. What comes of it depends on the facts and on where it lands, never on where it left from, so that
// `check` can try each landing once for the whole game.
import type { BlockedReason, IAction } from '../actions';
import {
  departureFrom,
  destinationsIn,
  placeHolding,
  type ServedPlace,
  type RegionPlace,
} from '../content/RegionMap';
import { isOutdoors } from '../content/terrain';
import { landOn } from './room';
import type { World } from './World';

export function travelActions({ content }: World): readonly IAction[] {
  return destinationsIn(content.region).map(({ mark }) => ({ type: 'travel', to: mark }));
}

export function destinationAt(mark: string, { content }: World): ServedPlace | undefined {
  return destinationsIn(content.region).find((place) => place.mark === mark);
}

export function isOpenToTravel({ when, landing }: ServedPlace, world: World): boolean {
  return world.holds(when) && world.holds(landing.needs);
}

export function travelRefusal(mark: string, world: World): BlockedReason | undefined {
  const destination = destinationAt(mark, world);
  if (!destination || !isOpenToTravel(destination, world)) return 'wayUnknown';
  const { id, setting } = world.here.map;
  if (!isOutdoors(setting)) return 'notOutdoors';
  const departure = departureFrom(id, world.content.region);
  return departure && world.holds(departure) ? undefined : 'cannotTravel';
}

/** The hero comes in afresh, even from the same map. */
export function comeDown({ landing }: ServedPlace, world: World): void {
  world.leaveMap();
  landOn(landing.to, world);
  world.emit({ type: 'entered', by: 'warp' });
}

/** The region as the player knows it. */
export interface RegionScene {
  /** Those that are not under clouds. */
  readonly shown: readonly RegionPlace[];
  readonly here?: RegionPlace;
}

export function regionScene(world: World): RegionScene {
  const { region } = world.content;
  const here = placeHolding(world.progress.hero.map, region);
  return { here, shown: region?.places.filter((place) => place === here || world.holds(place.when)) ?? [] };
}
