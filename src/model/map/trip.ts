// The way to what the player has pointed at. It is Dijkstra's search over `stride`, a little further than the screen
// shows. It knows only what the player can see, so it foresees no script, and it springs no surprise: no door but the
// one asked for, no other map but the goal's, and no ledge unless the goal lies beyond it.
import { groundAt, wildsAt } from '../content/GameMap';
import { ahead, DIRECTIONS, distance, sameSpot, type Cell, type Direction, type Spot } from '../geometry';
import type { Target } from './aim';
import { stride, type Advance } from './stride';
import type { World } from './World';

/** One press of a direction, followed by a word to what lies there if `speaks`. */
export interface Pace {
  readonly direction: Direction;
  readonly speaks: boolean;
  readonly to: Spot;
}

export interface Trip {
  readonly paces: readonly Pace[];
  /** Otherwise the paces lead as near as is worth the walk. */
  readonly arrives: boolean;
}

interface Trail {
  readonly spot: Spot;
  /** The spot, in cells of the hero's map. */
  readonly cell: Cell;
  readonly cost: number;
  readonly steps: number;
  readonly pace?: Pace;
  readonly before?: Trail;
  readonly hasJumped?: boolean;
  readonly arrives?: boolean;
}

const REACH = { sideways: 28, upright: 20 };
/** So a cell of grass is worth a step and a half more, and a trainer's eye four. */
const COSTS = { step: 4, turn: 1, grass: 6, watched: 16, jump: 24, hurts: 40, plate: 40 };
/** Short of the goal, coming one cell nearer is worth so many steps. */
const STEPS_A_CELL = 3;

/** With `isRoaming`, the target is only a heading: the hero takes no long way round to it. */
export function planTrip(target: Target, world: World, isRoaming = false): Trip {
  const { hero } = world.progress;
  const goal = beyondLedge(target, world);
  if (goal.kind === 'ground' && sameSpot(goal.spot, hero)) return { paces: [], arrives: true };
  const start: Trail = { spot: hero, cell: hero, cost: 0, steps: 0 };
  const remoteness = ({ cell, steps, arrives }: Trail): number =>
    (arrives ? 0 : STEPS_A_CELL * distance(cell, goal.cell)) + steps;
  const byCost: Trail[][] = [[start]];
  const seen = new Set<string>();
  let nearest = start;
  for (const trails of byCost)
    for (const trail of trails ?? []) {
      const { spot, cell, arrives, hasJumped } = trail;
      if (arrives && (!isRoaming || remoteness(trail) <= remoteness(nearest)))
        return { paces: pacesTo(trail), arrives };
      const key = `${spot.map} ${spot.x} ${spot.y}`;
      if (arrives || seen.has(key)) continue;
      seen.add(key);
      if (!hasJumped && remoteness(trail) < remoteness(nearest)) nearest = trail;
      if (Math.abs(cell.x - hero.x) > REACH.sideways || Math.abs(cell.y - hero.y) > REACH.upright) continue;
      for (const direction of DIRECTIONS) {
        const next = press(trail, direction, goal, world);
        if (next) (byCost[next.cost] ??= []).push(next);
      }
    }
  return { paces: pacesTo(nearest), arrives: false };
}

function pacesTo(end: Trail): readonly Pace[] {
  const paces: Pace[] = [];
  for (let trail: Trail | undefined = end; trail?.pace; trail = trail.before) paces.push(trail.pace);
  return paces.reverse();
}

function liesBeyond(goal: Cell, from: Cell, direction: Direction): boolean {
  return distance(ahead(from, direction), goal) < distance(from, goal);
}

/** Pointing at a ledge from above asks to jump it. */
function beyondLedge(target: Target, world: World): Target {
  const { kind, cell, spot } = target;
  const { jump } = world.mapModel(spot.map).terrainOn(spot, world.presence(spot.map));
  if (kind !== 'ground' || !jump || !liesBeyond(cell, world.progress.hero, jump)) return target;
  return { kind, cell: ahead(cell, jump), spot: { map: spot.map, ...ahead(spot, jump) } };
}

/** Where one press leads, if it is of any use. */
function press(before: Trail, direction: Direction, goal: Target, world: World): Trail | undefined {
  const { spot } = before;
  const isTurn = direction !== (before.pace?.direction ?? world.progress.hero.facing);
  const trail: Trail = { ...before, before, cost: before.cost + (isTurn ? COSTS.turn : 0) };
  const next = stride(spot, direction, world);
  if ('to' in next) return advance(trail, next, direction, goal, world);
  const isGoalAhead = sameSpot({ map: spot.map, ...ahead(spot, direction) }, goal.spot);
  const ending = (speaks: boolean): Trail => ({
    ...trail,
    pace: { direction, speaks, to: spot },
    arrives: true,
  });
  if (next.kind === 'locked')
    return goal.kind === 'door' && (isGoalAhead || sameSpot(spot, goal.spot)) ? ending(false) : undefined;
  // Walking into a terrain that is shut plays its script already.
  if (goal.kind === 'terrain') return isGoalAhead ? ending(!next.shut) : undefined;
  if (goal.kind !== 'listener' || spot.map !== goal.spot.map) return undefined;
  const listener = world.mapModel(spot.map).listenerAhead(spot, direction, world.presence(spot.map));
  return listener?.rank === goal.rank ? ending(true) : undefined;
}

/** A step or a jump, and the slide that may follow. To slide over the goal is to reach it. */
function advance(
  from: Trail,
  { kind, to, slides }: Advance,
  direction: Direction,
  goal: Target,
  world: World,
): Trail | undefined {
  const [model, presence] = [world.mapModel(to.map), world.presence(to.map)];
  const isJump = kind === 'jump';
  const isGoal = goal.kind !== 'listener' && sameSpot(to, goal.spot);
  const isDoor = model.doorAt(to, presence) !== undefined;
  if (isDoor && !isGoal) return undefined;
  if (to.map !== from.spot.map && to.map !== goal.spot.map) return undefined;
  if (isJump && !liesBeyond(goal.cell, ahead(from.cell, direction), direction)) return undefined;
  const trail: Trail = {
    ...from,
    spot: to,
    cell: ahead(from.cell, direction, isJump ? 2 : 1),
    cost: from.cost + COSTS.step + (isJump ? COSTS.jump : 0) + tollOf(to, goal, world),
    steps: from.steps + 1,
    pace: { direction, speaks: false, to },
    hasJumped: from.hasJumped === true || isJump,
    arrives: from.arrives === true || isGoal,
  };
  const next = slides && !isDoor ? stride(to, direction, world) : undefined;
  return next && 'to' in next ? advance(trail, next, direction, goal, world) : trail;
}

/** What makes a cell worth going round. Whoever points into the grass wants to walk in it. */
function tollOf(spot: Spot, goal: Target, world: World): number {
  const [model, presence] = [world.mapModel(spot.map), world.presence(spot.map)];
  const { hurts, unless } = model.terrainOn(spot, presence);
  const isGoalInGrass = groundAt(world.mapModel(goal.spot.map).map, goal.spot).hides === true;
  const isGrass = groundAt(model.map, spot).hides === true || wildsAt(model.map, spot).length > 0;
  return (
    (isGrass && !isGoalInGrass ? COSTS.grass : 0) +
    (hurts && !(unless && world.holds(unless)) ? COSTS.hurts : 0) +
    (model.thingAt(spot, 'trigger', presence)?.thing.look ? COSTS.plate : 0) +
    (!model.isBare(spot) && world.challengersAt(spot).length > 0 ? COSTS.watched : 0)
  );
}
