// Where the walks of a scene lead. It changes nothing, so the game, the bot and `check` all ask here.
// A walker goes round people if there is a way, and else squeezes past them. One who cannot get there stops as
// near as they can, and nobody ends on another's cell.
import { groundAt } from '../content/GameMap';
import { directionOf, HERO, type Actor, type SceneTarget, type Walk } from '../content/staging';
import type { Terrain } from '../content/terrain';
import type { Walked } from '../events';
import { at } from '../GameState';
import { ahead, facingTo, nearestTo, sameCell, type Cell, type Direction, type Spot } from '../geometry';
import { merged } from '../merged';
import type { Pose } from '../scenes';
import { AskedSet } from './AskedSet';
import { cellKey, findPath, type Stepper } from './findPath';
import type { Presence } from './MapModel';
import type { Land } from './stride';

/** The cells that the walkers of one line may look at between them, and each at least: short of a pause on a huge map. */
const SEARCH = { shared: 20_000, each: 2000 };

interface Performer {
  readonly who: Walked['who'];
  readonly pose: Pose;
}

export interface PlannedWalk {
  readonly who: Walked['who'];
  readonly walk: Walk;
  readonly path: readonly Cell[];
  readonly end: Pose;
}

interface Route extends Performer {
  readonly walk: Walk;
  readonly goal: Cell;
  readonly path: Cell[];
}

/** Those that an actor stands for and who are there. */
export function castOf(actor: Actor, hero: Spot, land: Land): readonly Performer[] {
  const own: Performer = { who: HERO, pose: { x: hero.x, y: hero.y, facing: hero.facing ?? 'down' } };
  if (actor === HERO) return [own];
  const [model, presence] = [land.mapModel(hero.map), land.presence(hero.map)];
  const id = `${hero.map}/${actor}`;
  return model.people
    .filter(({ rank, thing }) => thing.id === id && !presence.absent.has(rank))
    .map((person) => ({ who: person.rank, pose: model.poseOf(person, presence) }));
}

/** The cells of those who do not walk. `check` pays for each fact that it is asked, so only a cell that is met is. */
function bystandersOf(walking: ReadonlySet<Walked['who']>, hero: Spot, land: Land): ReadonlySet<number> {
  const [model, presence] = [land.mapModel(hero.map), land.presence(hero.map)];
  const posts = new Map<number, Walked['who'][]>([[cellKey(hero), [HERO]]]);
  for (const person of model.people) {
    const key = cellKey(model.poseOf(person, presence));
    posts.set(key, [...(posts.get(key) ?? []), person.rank]);
  }
  const isStanding = (who: Walked['who']): boolean =>
    !walking.has(who) && (who === HERO || !presence.absent.has(who));
  return new AskedSet((key) => posts.get(key)?.some(isStanding) === true);
}

/** `placed` gives where someone will be, who is about to move. */
export function cellsAt(
  target: SceneTarget,
  hero: Spot,
  land: Land,
  placed: (performer: Performer) => Cell = ({ pose }) => pose,
): readonly Cell[] {
  const actor = target === HERO ? HERO : target.mark;
  const cast = actor === undefined ? [] : castOf(actor, hero, land);
  const cells = cast.length > 0 || target === HERO ? cast.map(placed) : target.cells;
  return cells.map(({ x, y }) => ({ x, y }));
}

/** The land of one map as walkers meet it, people aside. */
class Footing {
  private readonly deserted: Presence;

  constructor(
    private readonly hero: Spot,
    private readonly land: Land,
    private readonly mostCells: number,
  ) {
    const { things } = land.mapModel(hero.map).map;
    const presence = land.presence(hero.map);
    const absent = new AskedSet<number>(
      (rank) => things[rank]?.kind === 'person' || presence.absent.has(rank),
    );
    this.deserted = { absent, moved: new Map(), cleared: presence.cleared };
  }

  /** The hero takes the grounds that are open to them. Others take that which they start on, or are sent to. */
  stepperFor({ who, pose }: Performer, goal: Cell): Stepper {
    const { land, hero } = this;
    const model = land.mapModel(hero.map);
    const { map } = model;
    const { opened } = land.presence(hero.map);
    const isOwn = (one: Terrain): boolean =>
      one === groundAt(map, pose) ||
      (who === HERO
        ? map.terrains.grounds.some((ground) => ground === one) && opened?.has(one) === true
        : one === groundAt(map, goal));
    const presence = merged(this.deserted, { opened: new AskedSet(isOwn) });
    return (from, direction) => {
      const near = ahead(from, direction);
      if (model.isOpenGround(near)) return near;
      const cell = ahead(from, direction, model.canJump(near, direction, presence) ? 2 : 1);
      const door = who === HERO ? model.doorAt(cell, presence) : undefined;
      return model.obstacleAt(cell, presence) || (door && !land.holds(door.needs)) ? undefined : cell;
    };
  }

  /** A goal that nobody can stand on is still worth coming up to. */
  pathTo(goal: Cell, performer: Performer, standing: ReadonlySet<number>): Cell[] {
    const step = this.stepperFor(performer, goal);
    let hasMetSomeone = false;
    const search = (avoided: ReadonlySet<number>): readonly Cell[] => {
      const stepRound: Stepper = (from, direction) => {
        if (sameCell(ahead(from, direction), goal)) return goal;
        const cell = step(from, direction);
        if (!cell || !avoided.has(cellKey(cell))) return cell;
        hasMetSomeone = true;
        return undefined;
      };
      return findPath(performer.pose, goal, stepRound, this.mostCells);
    };
    const clear = search(standing);
    const path = [
      ...(hasMetSomeone && !sameCell(at(clear, clear.length - 1), goal) ? search(new Set()) : clear),
    ];
    const [before, last] = path.slice(-2);
    const isEntered = (from: Cell, to: Cell): boolean => {
      const landing = step(from, facingTo(from, to, 'down'));
      return landing !== undefined && sameCell(landing, to);
    };
    return before && last && !isEntered(before, last) ? path.slice(0, -1) : path;
  }

  pathAlong(
    direction: Direction,
    cells: number,
    performer: Performer,
    standing: ReadonlySet<number>,
  ): Cell[] {
    const { x, y } = performer.pose;
    const step = this.stepperFor(performer, { x, y });
    const path = [{ x, y }];
    for (let cell = step({ x, y }, direction); cell && path.length <= cells; cell = step(cell, direction)) {
      if (standing.has(cellKey(cell))) break;
      path.push(cell);
    }
    return path;
  }
}

/** Shortens walks until each ends on a cell of its own. Whoever has not moved keeps theirs, then the first named. */
function settleEnds(routes: readonly Route[], standing: ReadonlySet<number>): void {
  for (let isSettled = false; !isSettled;) {
    isSettled = true;
    const still = routes.filter(({ path }) => path.length === 1);
    const taken = new Set(still.map(({ pose }) => cellKey(pose)));
    const isTaken = (key: number): boolean => taken.has(key) || standing.has(key);
    for (const { path } of routes.filter((route) => !still.includes(route))) {
      while (path.length > 1 && isTaken(cellKey(at(path, path.length - 1)))) path.pop();
      isSettled &&= path.length > 1;
      taken.add(cellKey(at(path, path.length - 1)));
    }
  }
}

function endOf({ walk, path, goal, pose }: Route): Pose {
  const [last, before = last] = [at(path, path.length - 1), path.at(-2)];
  const heading = facingTo(before, last, pose.facing);
  const facing = 'to' in walk ? facingTo(last, goal, heading) : directionOf(walk.direction, pose.facing);
  return { x: last.x, y: last.y, facing };
}

/** With `only`, that person alone walks, of all those of their mark. */
export function planWalks(
  walks: readonly Walk[],
  hero: Spot,
  land: Land,
  only?: number,
): readonly PlannedWalk[] {
  const casts = walks.map((walk) => ({
    walk,
    cast: castOf(walk.who, hero, land).filter(({ who }) => only === undefined || who === only),
  }));
  const walking = new Set(casts.flatMap(({ cast }) => cast.map(({ who }) => who)));
  const standing = bystandersOf(walking, hero, land);
  const footing = new Footing(hero, land, Math.max(SEARCH.each, SEARCH.shared / walking.size));
  const routes: Route[] = [];
  const placed = ({ who, pose }: Performer): Cell =>
    routes.find((one) => one.who === who)?.path.at(-1) ?? pose;
  for (const { walk, cast } of casts) {
    if (!('to' in walk)) {
      for (const one of cast) {
        const path = footing.pathAlong(
          directionOf(walk.direction, one.pose.facing),
          walk.cells,
          one,
          standing,
        );
        routes.push({ who: one.who, pose: one.pose, walk, goal: one.pose, path });
      }
      continue;
    }
    // Someone who is sent to their own mark goes back to their post.
    const isHomeward = walk.to !== HERO && walk.to.mark === walk.who;
    const goals = isHomeward ? walk.to.cells : cellsAt(walk.to, hero, land, placed);
    let free = goals;
    for (const one of cast) {
      const goal = nearestTo(one.pose, free.length > 0 ? free : goals) ?? one.pose;
      free = free.filter((cell) => cell !== goal);
      routes.push({ who: one.who, pose: one.pose, walk, goal, path: footing.pathTo(goal, one, standing) });
    }
  }
  settleEnds(routes, standing);
  return routes.map((route) => ({ who: route.who, walk: route.walk, path: route.path, end: endOf(route) }));
}

/** Where the hero is after those walks. */
export function heroAfter(walks: readonly Walk[], hero: Spot, land: Land): Spot {
  if (walks.every(({ who }) => who !== HERO)) return hero;
  const end = planWalks(walks, hero, land).find(({ who }) => who === HERO)?.end;
  return { ...hero, ...end };
}
