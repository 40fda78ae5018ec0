import type { Thing } from '../../content/GameMap';
import type { Spot } from '../../geometry';
import type { Rewrite } from './sets/Rewrite';
import type { StateGraph } from './StateGraph';
import { isUncounted } from './Subject';
import type { Stop, Way } from './ways';

/**
 * Whether a trainer of whom no count is kept can do more than win or lose: bar the way of a hero who has no creature,
 * or guard a refuge, in which case a defeat undoes the hero's last move but not what came of it.
 */
export function areTrainersInTheWay(
  { subject, stops, unarmed }: StateGraph,
  mayPass: (stop: Stop, test: Rewrite) => boolean,
): boolean {
  const uncountedOf = (things: readonly Thing[] = []): readonly Thing[] =>
    things.filter((one) => isUncounted(one, subject));
  const watchersOf = (spot: Spot): readonly Thing[] =>
    uncountedOf(subject.mapModel(spot.map).watchersOf(spot));
  const guards = new Set(subject.variables.refuges.all.flatMap(watchersOf));
  const mayBeUndone = ({ from, to, end, site, written }: Way): boolean =>
    from !== to &&
    written.size > 0 &&
    !!site?.from &&
    !!end &&
    watchersOf(end).some((one) => guards.has(one));
  const isBarred = (stop: Stop): boolean =>
    unarmed !== undefined &&
    uncountedOf(stop.region?.layout.plan.map.things).length > 0 &&
    mayPass(stop, unarmed);
  return stops.some((stop) => isBarred(stop) || stop.ways.some(mayBeUndone));
}
