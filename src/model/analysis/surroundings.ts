import type { Content } from '../content/Content';
import { ahead, sameCell, type Cell } from '../geometry';
import { sightOf, sightOfDoor, sightOfGround, type Sight } from '../map/sights';
import { World } from '../map/World';
import type { Progress } from '../Progress';
import { seededRandom } from '../Random';
import { legsTo, Navigator, type Leg, type Reached } from './bot/Navigator';

/** Something that the hero can walk to. */
export interface Landmark extends Sight {
  /** From the hero. */
  readonly offset: Cell;
  readonly steps: number;
}

export interface Destination {
  readonly landmark: Landmark;
  readonly route: readonly Leg[];
}

interface Sighting {
  /** What comes under one key is listed once. */
  readonly key: string;
  readonly sight: Sight;
  readonly cell: Cell;
}

const MOST_LISTED = 40;
/** Enough for the whole of any ordinary map, and short of a pause on a huge one. */
const MOST_CELLS = 12_000;

/** What can be reached on this map, nearest first, each by a way that keeps out of the grass if one does. */
export function surroundings(content: Content, progress: Readonly<Progress>): readonly Destination[] {
  // A copy, with luck of its own: looking must change nothing in the game.
  const world = new World(content, { ...progress, random: seededRandom(0) });
  const { hero } = progress;
  // A guide only walks: it examines no terrain, and asks nobody to step aside.
  const leaves = (leg: Leg): boolean =>
    leg.door !== undefined ||
    leg.to.map !== hero.map ||
    leg.terrain !== undefined ||
    (leg.speaks && leg.people !== undefined);
  const isRisky = (leg: Leg): boolean => leaves(leg) || sightOfGround(world.here, leg.to) !== undefined;
  const found = new Map<string, Destination>();
  const note = (leg: Leg, after?: Reached): false => {
    for (const { key, sight, cell } of sightingsOf(leg, after?.leg.to ?? hero, world)) {
      if (found.has(key)) continue;
      const route = legsTo({ leg, from: after });
      const offset = { x: cell.x - hero.x, y: cell.y - hero.y };
      const steps = route.filter(({ speaks }) => !speaks).length;
      found.set(key, { landmark: { ...sight, offset, steps }, route });
    }
    // A search that wants nothing goes everywhere.
    return false;
  };
  for (const avoids of [isRisky, leaves])
    new Navigator(world, world.random, MOST_CELLS).route({ wants: note, avoids, leavesPeople: true });
  return [...found.values()]
    .sort((one, other) => one.landmark.steps - other.landmark.steps)
    .slice(0, MOST_LISTED);
}

function sightingsOf(leg: Leg, from: Cell, world: World): readonly Sighting[] {
  const { here, present } = world;
  const { to, door, item } = leg;
  if (leg.terrain) return [];
  const cell = ahead(from, leg.direction);
  if (door)
    return [{ key: `door ${door.id} ${door.to.map}`, sight: sightOfDoor(door, world.mapModel), cell: door }];
  const met = leg.speaks
    ? here.listenerAhead(from, leg.direction, present)
    : here.thingAt(cell, 'trigger', present);
  const sight = met && sightOf(met.thing);
  if (met && sight) {
    const isTrainer = met.thing.kind === 'person' && world.challengeOf(met.thing) !== undefined;
    const key = here.keyOf(met.rank);
    return [{ key, sight: isTrainer ? { ...sight, what: 'trainer' } : sight, cell }];
  }
  if (leg.speaks) return [];
  if (to.map !== here.map.id) {
    const isEdge = here.map.edges[leg.direction]?.map === to.map;
    return isEdge
      ? [{ key: `exit ${to.map}`, sight: { what: 'exit', name: world.mapModel(to.map).map.name }, cell }]
      : [];
  }
  const parcel = item && sightOf(item);
  const cover = sameCell(to, world.progress.hero) ? undefined : sightOfGround(here, to);
  return [
    ...(item && parcel ? [{ key: `item ${item.x} ${item.y}`, sight: parcel, cell: item }] : []),
    ...(cover ? [{ key: JSON.stringify(['ground', cover.look, cover.name]), sight: cover, cell: to }] : []),
  ];
}
