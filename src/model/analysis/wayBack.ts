import type { Content } from '../content/Content';
import { changesIn } from '../content/scripts';
import { sameSpot, type Spot } from '../geometry';
import { World } from '../map/World';
import type { Position, Progress } from '../Progress';
import { seededRandom } from '../Random';
import { Navigator } from './bot/Navigator';

/** Short of a pause on a huge map. */
const MOST_CELLS = 20_000;

/**
 * Where to send a hero who came from `origin` to a duel with no creature. That is `origin`, unless a ledge
 * or a guarded door would shut them in there: then it is where the game opened, if that is any better.
 */
export function wayBack(origin: Position, world: World): Spot {
  if (world.canFight) return origin;
  const { spot, script } = world.content.start;
  const opening = changesIn(script).findLast((change) => change.type === 'warp')?.to ?? spot;
  if (sameSpot(origin, opening)) return origin;
  const leadsOn = (from: Spot, to: Spot): boolean => canWalk(from, to, world.content, world.wholeProgress());
  return !leadsOn(origin, opening) && leadsOn(opening, origin) ? opening : origin;
}

/** Whether a hero with no creature can walk to a spot, or to someone who gives one. */
function canWalk(from: Spot, to: Spot, content: Content, progress: Progress): boolean {
  // A copy, with luck of its own: looking must change nothing in the game.
  const hero = { ...progress.hero, map: from.map, x: from.x, y: from.y };
  const world = new World(content, { ...progress, hero, people: new Map(), random: seededRandom(0) });
  const route = new Navigator(world, world.random, MOST_CELLS).route({
    wants: (leg) => sameSpot(leg.to, to) || leg.course?.canFight === true,
    avoids: () => false,
  });
  return route !== undefined;
}
