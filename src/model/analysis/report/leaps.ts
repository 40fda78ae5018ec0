import { terrainAt, type Door } from '../../content/GameMap';
import type { Place } from '../../content/Place';
import type { Translated } from '../../content/Text';
import { ahead, distance, sameSpot } from '../../geometry';
import type { Way } from '../search/ways';
import { around, nameOf, quoted } from './names';

/** A move that takes the hero elsewhere, and where it is written. */
export interface Leap {
  readonly words: Translated;
  readonly place: Place;
  readonly isJump: boolean;
  /** It is a step like any other. */
  readonly isPlain?: boolean;
}

/** The door, ledge, ice or side of the map that a way takes, or else the plain step. */
export function leapOf({ site, end }: Way): Leap | undefined {
  if (site?.act !== 'press' || !site.from || !site.layout || (end && sameSpot(end, site.from)))
    return undefined;
  const { from } = site;
  const { map, model } = site.layout.plan;
  const cell = ahead(from, from.facing);
  const door = [cell, from]
    .flatMap((one) => model.thingsOn(one))
    .find(
      (thing): thing is Door =>
        thing.kind === 'door' && thing.to.map === end?.map && distance(thing.to, end) <= 1,
    );
  if (door)
    return { words: around(nameOf(door), 'go through §', 'passer §'), place: door.place, isJump: false };
  const isOff = end !== undefined && end.map !== map.id;
  const { x, y } = isOff ? from : cell;
  const row = map.rows?.[y];
  const place = row ? { ...row, column: row.column + x } : map.place;
  if (isOff) return { words: around(quoted(end.map), 'walk on to §', 'passer sur §'), place, isJump: false };
  const { jump, slides } = terrainAt(map, cell);
  const [en, fr] = jump
    ? ['jump the ledge at', 'sauter le rebord en']
    : slides
      ? ['slide from', 'glisser depuis']
      : ['step onto', 'avancer en'];
  return {
    words: around(quoted(map.id), `${en} ${x} ${y} on §`, `${fr} ${x} ${y} sur §`),
    place,
    isJump: jump !== undefined,
    isPlain: !jump && !slides,
  };
}
