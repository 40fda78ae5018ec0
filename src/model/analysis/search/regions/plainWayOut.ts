import { ALWAYS } from '../../../content/Condition';
import { DIRECTIONS, type Spot } from '../../../geometry';
import { cellKey } from '../../../map/findPath';
import { NOBODY_MOVED, type Presence } from '../../../map/MapModel';
import { LARGEST_PEN } from '../../../map/shutIn';
import { stride, type Land } from '../../../map/stride';
import { isAlways } from './kinds';

/**
 * Whether the hero can walk off a map, or to one of the `free` cells, with everything there that may be, and every lock
 * shut. If so, the cells on the way are free too.
 */
export function findPlainWayOut(
  hero: Spot,
  moved: Presence['moved'],
  mapModel: Land['mapModel'],
  free: Set<number>,
): boolean {
  const crowded = { ...NOBODY_MOVED, moved };
  const presence = (id: string): Presence => (id === hero.map ? crowded : NOBODY_MOVED);
  const land: Land = { mapModel, presence, holds: (needs) => needs === ALWAYS };
  const cameFrom = new Map<number, number | undefined>([[cellKey(hero), undefined]]);
  const queue = [hero];
  for (const spot of queue)
    for (const direction of DIRECTIONS) {
      const next = stride(spot, direction, land);
      if (!('to' in next)) continue;
      const { to } = next;
      const doors = mapModel(to.map)
        .thingsOn(to)
        .filter(({ kind }) => kind === 'door');
      if (doors.some(({ when }) => !isAlways(when))) continue;
      if (doors.length > 0 || to.map !== hero.map || free.has(cellKey(to))) {
        for (let key: number | undefined = cellKey(spot); key !== undefined; key = cameFrom.get(key))
          free.add(key);
        return true;
      }
      if (queue.length >= LARGEST_PEN) return true;
      if (cameFrom.has(cellKey(to))) continue;
      cameFrom.set(cellKey(to), cellKey(spot));
      queue.push(to);
    }
  return false;
}
