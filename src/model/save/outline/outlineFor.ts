import type { Content } from '../../content/Content';
import type { GameMap } from '../../content/GameMap';
import { digestOf } from '../digest';
import type { Leftovers, Outline, Portraits, Standing } from '../schema';
import { byKind, KINDS } from './kinds';
import { portraitsOf } from './portraits';
import { mapsUnderfoot, referencesOf } from './references';

/** Those that the save does not use only keep it from mistaking one of them for a renamed thing. */
const MOST_PORTRAITS = 500;

/** Two versions of a pack that begin alike have the same. A renamed map is no other beginning. */
export function startOf({ start }: Content): string {
  return digestOf({ ...start, spot: { ...start.spot, map: undefined } });
}

export function landmarksOf({ id, width, height, marks }: GameMap): Outline['landmarks'][number] {
  const firstCells = [...(marks ?? [])].flatMap(([mark, [cell]]) =>
    cell ? [{ mark, x: cell.x, y: cell.y }] : [],
  );
  return { map: id, width, height, marks: firstCells };
}

function trimmed(portraits: Portraits, standing: Standing, leftovers?: Leftovers): Portraits {
  if (KINDS.every((kind) => portraits[kind].length <= MOST_PORTRAITS)) return portraits;
  const used = referencesOf(standing, portraits, leftovers);
  return byKind((kind) =>
    portraits[kind].filter(({ id }, _, all) => all.length <= MOST_PORTRAITS || used[kind].has(id)),
  );
}

/** What a save keeps of its pack, to find its way in a later version of it. */
export function outlineFor(standing: Standing, content: Content, leftovers?: Leftovers): Outline {
  const maps = [...mapsUnderfoot(standing, leftovers)].flatMap((id) => content.maps.get(id) ?? []);
  return {
    start: startOf(content),
    portraits: trimmed(portraitsOf(content), standing, leftovers),
    landmarks: maps.map(landmarksOf),
  };
}
