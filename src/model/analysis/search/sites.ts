import type { Condition } from '../../content/Condition';
import { terrainAt, type GameMap } from '../../content/GameMap';
import { at } from '../../GameState';
import { ahead, distance, type Cell, type Direction } from '../../geometry';
import { isStroller } from '../../map/wandering';
import type { Position } from '../../Progress';
import type { Pose } from '../../scenes';
import { isTurner } from './regions/Floorplan';
import { posesFacing, type MapLayout, type MapRegion } from './regions/MapLayout';
import { isUncounted, type Subject } from './Subject';

/** Something that the player can do at one place. */
export interface ActionSite {
  /**
   * `open` begins the game, and `wake` goes on from the refuge after a defeat. A `fall` is a defeat that leaves
   * the hero on the same map, with what was cleared there. `press` takes a step or, if something bars it,
   * speaks to that; a `hunt` is a step in the grass. `wait` lets people move, and `keep` opens the pause menu.
   * `travel` is fast travel: it leaves `from` a cell, or with a `departure`, goes on to wherever it may land.
   */
  readonly act: 'open' | 'wake' | 'fall' | 'press' | 'hunt' | 'examine' | 'wait' | 'keep' | 'travel';
  /** What must hold for that travel to leave. */
  readonly departure?: Condition;
  readonly from?: Position;
  readonly layout?: MapLayout;
  /** Where a stroller has to be, for the hero to speak to them. */
  readonly stroller?: { readonly rank: number; readonly cell: Cell };
  /** The ranks of those whose next move is waited for. */
  readonly movers?: readonly number[];
}

/** Anywhere on their map, a trainer of whom no count is kept may still be unbeaten, and win. So may a skipped wild creature. */
export function mayFallOn({ things, wilds }: GameMap, subject: Subject): boolean {
  return (
    things.some((thing) => isUncounted(thing, subject)) || (subject.relevance.skipsWild && wilds.length > 0)
  );
}

/** `facing` is given where the hero could not simply turn that way. */
export function sitesIn(
  region: MapRegion,
  facing: Direction | undefined,
  subject: Subject,
): readonly ActionSite[] {
  const { layout, first } = region;
  const { map, freeStrollers } = layout.plan;
  const site = (act: ActionSite['act'], { x, y, facing }: Pose, more?: Partial<ActionSite>): ActionSite => ({
    ...{ act, from: { map: map.id, x, y, facing }, layout },
    ...more,
  });
  const here = { ...first, facing: facing ?? 'down' };
  const talks = [...freeStrollers].flatMap(([rank, range]) => {
    const stroller = at(map.things, rank);
    if (stroller.kind !== 'person' || !subject.relevance.hasScript(stroller.script)) return [];
    const isHeard = (pose: Pose, cell: Cell): boolean =>
      layout.isIn(region, pose) &&
      (distance(pose, cell) === 2) === !!terrainAt(map, ahead(pose, pose.facing)).talkOver;
    return range.flatMap((cell) =>
      posesFacing(cell)
        .filter((pose) => isHeard(pose, cell))
        .map((pose) => site('examine', pose, { stroller: { rank, cell } })),
    );
  });
  const movers = map.things.flatMap((thing, rank) => {
    const { x, y } = layout.moved.get(rank) ?? thing;
    const maySee =
      isTurner(thing) && !isUncounted(thing, subject) && !region.isRoomy && (x === first.x || y === first.y);
    return maySee || (isStroller(thing) && !freeStrollers.has(rank)) ? [rank] : [];
  });
  return [
    ...region.exits.map((pose) => site('press', pose)),
    ...(facing ? [site('examine', here)] : []),
    ...talks,
    ...region.hunts.map((pose) => site('hunt', pose)),
    ...(layout.cleared.length > 0 && mayFallOn(map, subject) ? [site('fall', here)] : []),
    ...(movers.length > 0 ? [site('wait', here, { movers })] : []),
    ...(subject.chores.length > 0 ? [site('keep', here)] : []),
  ];
}
