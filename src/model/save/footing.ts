import { clausesIn } from '../content/Condition';
import { terrainsIn } from '../content/terrain';
import { at } from '../GameState';
import { DIRECTIONS, distance, sameCell, sameSpot, type Cell, type Spot } from '../geometry';
import type { MapModel, Presence } from '../map/MapModel';
import { makeRoom } from '../map/room';
import { LARGEST_PEN } from '../map/shutIn';
import { setsSomethingOff, spotsInReach } from '../map/spotsInReach';
import { ROAMING_DISTANCE } from '../map/wandering';
import { World } from '../map/World';
import type { Adjustment } from '../menu/notices';
import type { Position, Progress } from '../Progress';
import type { Pose } from '../scenes';
import type { PackEdit } from './carryOver';
import { clueIn } from './outline/kinds';
import { markOf } from './outline/mentions';
import { landmarksOf } from './outline/outlineFor';
import { portraitsOf } from './outline/portraits';
import type { Leftovers, PackOutline, Save } from './schema';

type Landmarks = PackOutline['landmarks'][number];

/** A player who has walked further than this since being moved would not want to be put back. */
const STEPS_TO_SETTLE = 100;

/** How far the land has moved, when rows or columns were added or cut before it: as most of its marks have. */
function shiftBetween(before: Landmarks, after: Landmarks): Cell {
  const isExplained = (by: number, growth: number): boolean =>
    by * growth >= 0 && Math.abs(by) <= Math.abs(growth);
  const shifts = before.marks.flatMap(({ mark, x, y }) => {
    const now = after.marks.find((one) => one.mark === mark);
    return now ? [{ x: now.x - x, y: now.y - y }] : [];
  });
  const common = shifts.find(
    (shift) => 2 * shifts.filter((one) => sameCell(one, shift)).length > shifts.length,
  );
  return {
    x: common && isExplained(common.x, after.width - before.width) ? common.x : 0,
    y: common && isExplained(common.y, after.height - before.height) ? common.y : 0,
  };
}

function follow({ map, x, y, facing }: Position, save: Save, { successors, content }: PackEdit): Position {
  const now = content.maps.get(successors.maps.get(map) ?? map);
  const before = save.outline?.landmarks.find((one) => one.map === map);
  const shift = now && before ? shiftBetween(before, landmarksOf(now)) : { x: 0, y: 0 };
  return { map: now?.id ?? map, x: x + shift.x, y: y + shift.y, facing };
}

/** The map without its people or the things that come and go, and with every terrain that can open, open. */
function withoutPassers({ map }: MapModel): Presence {
  const ranks = map.things.flatMap((thing, rank) =>
    thing.kind === 'person' || (thing.kind === 'object' && clausesIn(thing.when).length > 0) ? [rank] : [],
  );
  return { absent: new Set(ranks), moved: new Map(), opened: new Set(terrainsIn(map.terrains)) };
}

function canStand(position: Position, world: World): boolean {
  if (!world.content.maps.has(position.map)) return false;
  const model = world.mapModel(position.map);
  return !model.obstacleAt(position, withoutPassers(model));
}

/** Whether nothing could ever take the player away from here: no door, no edge, no script, no refuge. */
function isPenned(from: Position, world: World): boolean {
  const model = world.mapModel(from.map);
  const presence = withoutPassers(model);
  const land = {
    mapModel: world.mapModel,
    presence: (id: string): Presence => (id === from.map ? presence : world.presence(id)),
    holds: (): boolean => true,
  };
  const { refuge } = world.progress;
  const everybody = { absent: new Set<number>(), moved: new Map() };
  const leadsOut = (spot: Spot): boolean =>
    spot.map !== from.map ||
    sameSpot(spot, refuge) ||
    setsSomethingOff(spot, land) ||
    DIRECTIONS.some((direction) => model.listenerAhead(spot, direction, everybody)?.thing.script.length);
  const spots = [...spotsInReach(from, land, LARGEST_PEN)];
  return spots.length < LARGEST_PEN && !spots.some(leadsOut);
}

function hasChanged(map: string, feature: 'terrain' | 'things' | 'looks', change: PackEdit): boolean {
  const before = change.before.maps.find(({ id }) => change.successors.maps.get(id) === map);
  const now = portraitsOf(change.content).maps.find(({ id }) => id === map);
  return clueIn('maps', before?.clues ?? '', feature) !== clueIn('maps', now?.clues ?? '', feature);
}

/** People keep their poses only while the map has them as it had. With no outline, while the poses are likely. */
function posesKept(save: Save, { map }: Position, world: World, change: PackEdit): ReadonlyMap<string, Pose> {
  const features = ['terrain', 'things', 'looks'] as const;
  if (
    !world.content.maps.has(map) ||
    (save.outline && features.some((feature) => hasChanged(map, feature, change)))
  )
    return new Map();
  const model = world.mapModel(map);
  const ranks = new Map(model.map.things.map((_, rank) => [model.keyOf(rank), rank]));
  return new Map(
    save.people.flatMap(({ id, ...pose }) => {
      const key = `${map}/${markOf(id, save.hero.map)}`;
      const rank = ranks.get(key);
      const person = rank === undefined ? undefined : at(model.map.things, rank);
      if (person?.kind !== 'person') return [];
      const isLikely = distance(person, pose) <= (person.movement === 'wander' ? ROAMING_DISTANCE : 0);
      return save.outline || isLikely ? [[key, pose] as const] : [];
    }),
  );
}

/**
 * Stands the hero and the refuge in the present pack. A place that is gone or blocked gives way to a safe one,
 * and is remembered in case the edit is undone.
 */
export function findFooting(
  progress: Progress,
  save: Save,
  change: PackEdit,
): { readonly strayed: Leftovers; readonly adjustments: readonly Adjustment[] } {
  const world = new World(change.content, progress);
  const moved = (position: Position): Position => follow(position, save, change);
  const canLeave = (position: Position): boolean =>
    canStand(position, world) && !(hasChanged(position.map, 'terrain', change) && isPenned(position, world));
  const adjustments: Adjustment[] = [];
  const strayed: Leftovers = {};
  const { map, x, y, facing = 'down' } = change.content.start.spot;

  const earlierRefuge = save.leftovers?.refuge;
  const isStandIn = earlierRefuge && sameSpot(earlierRefuge.standIn, save.refuge);
  const refuge = moved(isStandIn ? earlierRefuge.wanted : save.refuge);
  progress.refuge = { map, x, y, facing };
  if (canLeave(refuge)) progress.refuge = refuge;
  else {
    strayed.refuge = { wanted: refuge, standIn: progress.refuge };
    if (!isStandIn) adjustments.push({ type: 'refugeMoved' });
  }

  const earlier = save.leftovers?.hero;
  const pending = earlier && save.steps - earlier.steps <= STEPS_TO_SETTLE ? earlier : undefined;
  if (pending) strayed.hero = { ...pending, wanted: moved(pending.wanted) };
  const hero = moved(save.hero);
  progress.hero = hero;
  progress.people = posesKept(save, hero, world, change);
  progress.cleared = progress.cleared
    .map((cell) => moved({ ...save.hero, ...cell }))
    .map((spot) => ({ x: spot.x, y: spot.y }));
  const wanted = strayed.hero?.wanted;
  if (wanted && canStand(wanted, world) && !isPenned(wanted, world)) {
    world.moveHero(wanted);
    delete strayed.hero;
  }
  if (!canLeave(progress.hero)) {
    strayed.hero ??= { wanted: hero, steps: save.steps };
    world.moveHero(progress.refuge);
    adjustments.unshift({ type: 'movedToSafety', lostMap: !change.content.maps.has(hero.map) });
  }
  makeRoom(world, undefined);
  return { strayed, adjustments };
}
