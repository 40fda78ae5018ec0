import type { RouteGuide, Situation } from '../search/RouteGuide';
import { stateAfter, type State } from '../search/sets/Rewrite';
import type { Stop, Way } from '../search/ways';

export function situationAfter(ways: readonly Way[], from: Situation): Situation | undefined {
  let { stop, state }: { stop: Stop; state?: State } = from;
  for (const way of ways) [stop, state] = [way.to, state && stateAfter(way.rewrite, state)];
  return state && { stop, state };
}

export function distanceOf(situation: Situation | undefined, guide: RouteGuide): number {
  return situation ? guide.distanceOf(situation) : Infinity;
}

/** The ways that lead from here to the end of the game. */
export function* routeFrom(from: Situation, guide: RouteGuide): Generator<Way> {
  for (let situation: Situation | undefined = from; situation;) {
    const way: Way | undefined = guide.wayFrom(situation);
    if (!way) return;
    yield* Array.from({ length: way.repeats?.times ?? 1 }, () => way.repeats?.way ?? way);
    situation = situationAfter([way], situation);
  }
}

/** Ways, gathered into the actions that they are parts of: each leaves the game at rest, or won. */
export function* actionsIn(ways: Iterable<Way>): Generator<readonly Way[]> {
  let action: Way[] = [];
  for (const way of ways) {
    action.push(way);
    if (!way.to.region) continue;
    yield action;
    action = [];
  }
  if (action.length > 0) yield action;
}

/** The fewest easy ways to one that is wanted and then to a rest, with no hope lost. */
export function errandFrom(
  from: Situation,
  isWanted: (way: Way) => boolean,
  guide: RouteGuide,
): readonly Way[] | undefined {
  const queue = [{ situation: from, ways: [] as readonly Way[], isDone: false }];
  const seen = new Set([from.stop]);
  for (const { situation, ways, isDone } of queue)
    for (const way of situation.stop.ways) {
      const arrives = isDone || isWanted(way);
      const next =
        way.hardship === 0 &&
        !way.repeats &&
        (arrives || !seen.has(way.to)) &&
        situationAfter([way], situation);
      if (!next || !guide.hasHope(next) || (isDone && way.to === way.from)) continue;
      if (arrives && way.to.region) return [...ways, way];
      seen.add(way.to);
      queue.push({ situation: next, ways: [...ways, way], isDone: arrives });
    }
  return undefined;
}
