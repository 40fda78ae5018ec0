import type { Content } from '../../content/Content';
import type { GameMap } from '../../content/GameMap';
import type { Step } from '../../content/Script';
import { stepsOf } from '../../content/scripts';
import { digestOf } from '../digest';
import type { Leftovers, PackOutline, Portraits, Standing } from '../schema';
import { byKind, KINDS } from './kinds';
import { usesInStep } from './mentions';
import { portraitsOf } from './portraits';
import { mapsUnderfoot, referencesOf } from './references';

/** Those that the save does not use only keep it from mistaking one of them for a renamed thing. */
const MOST_PORTRAITS = 500;

/** The figures and the words of a step, without the names of what it uses. */
function shapeOf(step: Step): unknown {
  if ('goods' in step)
    return [step.type, step.goods.type === 'money' ? step.goods.amount : step.goods.stack.count];
  if ('creature' in step) return [step.type, step.creature.level];
  return [step.type, 'text' in step && step.text];
}

/** Two versions of a pack that begin alike have the same, once renamed things are followed. */
export function startOf({ start: { spot, script, ...rest } }: Content): PackOutline['start'] {
  const steps = stepsOf(script);
  return {
    shape: digestOf([rest, spot.x, spot.y, spot.facing, steps.map(shapeOf)]),
    uses: [['maps', spot.map], ...steps.flatMap(usesInStep)],
  };
}

export function landmarksOf({ id, width, height, marks }: GameMap): PackOutline['landmarks'][number] {
  const firstCells = [...(marks ?? [])].flatMap(([mark, [cell]]) =>
    cell ? [{ mark, x: cell.x, y: cell.y }] : [],
  );
  return { map: id, width, height, marks: firstCells };
}

function trimmed(portraits: Portraits, standings: readonly Standing[], leftovers?: Leftovers): Portraits {
  if (KINDS.every((kind) => portraits[kind].length <= MOST_PORTRAITS)) return portraits;
  const uses = standings.map((standing) => referencesOf(standing, portraits, leftovers));
  return byKind((kind) =>
    portraits[kind].filter(
      ({ id }, _, all) => all.length <= MOST_PORTRAITS || uses.some((used) => used[kind].has(id)),
    ),
  );
}

/** What a save keeps of its pack, to find its way in a later version of it. */
export function outlineFor(
  standings: readonly Standing[],
  content: Content,
  leftovers?: Leftovers,
): PackOutline {
  const ids = new Set(standings.flatMap((standing) => [...mapsUnderfoot(standing, leftovers)]));
  return {
    start: startOf(content),
    portraits: trimmed(portraitsOf(content), standings, leftovers),
    landmarks: [...ids].flatMap((id) => content.maps.get(id) ?? []).map(landmarksOf),
  };
}
