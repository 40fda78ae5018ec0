// People stay where a scene leaves them until the map is left. That must never be what keeps the hero on it.
import { clausesIn } from '../content/Condition';
import type { Script } from '../content/Script';
import { changesIn, scriptsOf, stepsOf } from '../content/scripts';
import { HERO, type Walk } from '../content/staging';
import { at } from '../GameState';
import { DIRECTIONS, distance, sameCell, type Spot } from '../geometry';
import { AskedSet } from './AskedSet';
import { spotsInReach } from './spotsInReach';
import type { Land } from './stride';
import type { World } from './World';

/** An enclosure larger than this is taken to have a way out. */
export const LARGEST_PEN = 2000;

function leadsAway(script: Script = []): boolean {
  return changesIn(stepsOf(script)).some(({ type }) => type === 'warp' || type === 'ending');
}

function hasScriptedWayOut(spot: Spot, { here, present }: World): boolean {
  return (
    leadsAway(here.thingAt(spot, 'trigger', present)?.thing.script) ||
    DIRECTIONS.some((direction) => leadsAway(here.listenerAhead(spot, direction, present)?.thing.script))
  );
}

/**
 * Where the hero can walk, over any trigger, if those people were not there. Nothing if that is no enclosure. `check`
 * pays for each fact that it is asked, so it looks no further than the first door.
 */
function penWithout(people: readonly number[], world: World): readonly Spot[] | undefined {
  const { here, present, progress, mapModel } = world;
  const isAbsent = (rank: number): boolean =>
    at(here.map.things, rank).kind === 'trigger' || people.includes(rank) || present.absent.has(rank);
  const presence = { ...present, absent: new AskedSet(isAbsent) };
  const land: Land = {
    mapModel,
    presence: (id) => (id === here.map.id ? presence : world.presence(id)),
    holds: (condition) => world.holds(condition),
  };
  const pen: Spot[] = [];
  for (const spot of spotsInReach(progress.hero, land, LARGEST_PEN)) {
    if (spot.map !== here.map.id || here.doorAt(spot, present)) return undefined;
    pen.push(spot);
  }
  return pen.length < LARGEST_PEN && !pen.some((spot) => hasScriptedWayOut(spot, world)) ? pen : undefined;
}

/** The author chose their cell, and has a way to free it: a `when`, or a walk that is still to come. */
function isPostedOnPurpose(rank: number, walk: Walk, played: ReadonlySet<Walk>, { here }: World): boolean {
  const { things, arrival } = here.map;
  if ('to' in walk && walk.to === HERO) return false;
  return (
    clausesIn(at(things, rank).when).length > 0 ||
    [arrival, ...new Set(things.flatMap(scriptsOf))]
      .flatMap(stepsOf)
      .some(
        (step) => step.type === 'walk' && step.walks.some((one) => one.who === walk.who && !played.has(one)),
      )
  );
}

/** Of those who have just walked, each with their last walk, the ones who leave the hero no way on. */
export function jailersAmong(
  walkers: ReadonlyMap<number, Walk>,
  played: ReadonlySet<Walk>,
  world: World,
): readonly number[] {
  const { moved, absent } = world.present;
  const isAway = (rank: number): boolean => {
    const post = at(world.here.map.things, rank);
    return !sameCell(moved.get(rank) ?? post, post);
  };
  const suspects = [...walkers].flatMap(([rank, walk]) =>
    isAway(rank) && !absent.has(rank) && !isPostedOnPurpose(rank, walk, played, world) ? [rank] : [],
  );
  if (suspects.length === 0) return [];
  const pen = penWithout([], world);
  if (!pen) return [];
  const bordering = suspects.filter((rank) =>
    pen.some((spot) => distance(spot, moved.get(rank) ?? spot) === 1),
  );
  const wider = penWithout(bordering, world);
  return !wider || wider.length > pen.length + bordering.length ? bordering : [];
}
