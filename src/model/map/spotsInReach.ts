import { DIRECTIONS, type Spot } from '../geometry';
import { cellKey } from './findPath';
import { stride, type Land } from './stride';

/**
 * The spots that steps alone lead to, nearest first and `most` at most. It goes no further than a door, a trigger or
 * the first cell of another map.
 */
export function* spotsInReach(from: Spot, land: Land, most: number): Generator<Spot> {
  const keyOf = (spot: Spot): string | number =>
    spot.map === from.map ? cellKey(spot) : `${spot.map} ${cellKey(spot)}`;
  const reached = new Map([[keyOf(from), from]]);
  for (const spot of reached.values()) {
    yield spot;
    if (spot !== from && (spot.map !== from.map || setsSomethingOff(spot, land))) continue;
    for (const direction of DIRECTIONS) {
      const next = stride(spot, direction, land);
      if ('to' in next && reached.size < most && !reached.has(keyOf(next.to)))
        reached.set(keyOf(next.to), next.to);
    }
  }
}

export function setsSomethingOff(spot: Spot, land: Land): boolean {
  const [model, presence] = [land.mapModel(spot.map), land.presence(spot.map)];
  return (['door', 'trigger'] as const).some((kind) => model.thingAt(spot, kind, presence));
}
