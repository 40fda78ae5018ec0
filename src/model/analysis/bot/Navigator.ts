import type { Door, Person, Pickup } from '../../content/GameMap';
import type { Script } from '../../content/Script';
import { DIRECTIONS, sameSpot, type Direction, type Spot } from '../../geometry';
import { letsGo } from '../../map/Approach';
import { stride, type Advance } from '../../map/stride';
import type { World } from '../../map/World';
import { roll, type Random } from '../../Random';
import { follow, foresee, type Course } from './foresee';

/** One press of a direction, followed by a word to what lies there if `speaks`. */
export interface Leg {
  readonly direction: Direction;
  readonly speaks: boolean;
  readonly to: Spot;
  /** How the script that it sets off will go. */
  readonly course?: Course;
  readonly item?: Pickup;
  /** The one that it goes through, or finds locked. */
  readonly door?: Door;
}

export interface Search {
  wants(leg: Leg, after?: Reached): boolean;
  avoids(leg: Leg): boolean;
  /** In legs. */
  readonly within?: number;
  /** How many cells it is worth looking at. */
  readonly cells?: number;
}

export interface Reached {
  readonly leg: Leg;
  readonly from?: Reached;
}

/** Finds the shortest way to something, across doors, edges, ledges, ice and warps, as the world now stands. */
export class Navigator {
  private cellsSearched = 0;
  private readonly courses = new Map<Script, readonly Course[]>();

  constructor(
    private readonly world: World,
    private readonly random: Random,
    private readonly budget: number,
  ) {}

  get isExhausted(): boolean {
    return this.cellsSearched > this.budget;
  }

  route({ wants, avoids, within = Infinity, cells = Infinity }: Search): readonly Leg[] | undefined {
    this.courses.clear();
    this.world.reconsider();
    const seen = new Map<string, Uint8Array>();
    const isNew = ({ map, x, y }: Spot): boolean => {
      const { width, height } = this.world.mapModel(map).map;
      let marks = seen.get(map);
      if (!marks) seen.set(map, (marks = new Uint8Array(width * height)));
      const isFirstVisit = marks[y * width + x] === 0;
      marks[y * width + x] = 1;
      return isFirstVisit;
    };
    const { hero } = this.world.progress;
    const limit = Math.min(this.budget, this.cellsSearched + cells);
    isNew(hero);
    let ring: readonly (Reached | undefined)[] = [undefined];
    for (let length = 1; length <= within && ring.length > 0; length++) {
      const next: Reached[] = [];
      for (const from of ring) {
        if (++this.cellsSearched > limit) return undefined;
        for (const direction of DIRECTIONS) {
          for (const leg of this.legs(from?.leg.to ?? hero, direction)) {
            if (wants(leg, from)) return legsTo({ leg, from });
            if (!avoids(leg) && isNew(leg.to)) next.push({ leg, from });
          }
        }
      }
      ring = next;
    }
    return undefined;
  }

  private legs(from: Spot, direction: Direction): readonly Leg[] {
    const legs = this.presses(from, direction);
    if (legs.every(({ course, to }) => !course && this.world.mapModel(to.map).isBare(to))) return legs;
    return legs
      .flatMap((leg) => this.underEyes(from, leg))
      .map((leg) => (leg.course?.isTurnedBack ? { ...leg, to: from } : leg));
  }

  /** Adds the challenge of a trainer who sees where a leg ends, however it got there. */
  private underEyes(from: Spot, leg: Leg): readonly Leg[] {
    const { course } = leg;
    if (sameSpot(from, leg.to)) return [leg];
    const trainer = this.challengers(from, leg.to).find(
      ({ challenge }) => challenge && !course?.facts.beaten.has(challenge.trainer.id),
    );
    const script = trainer?.challenge?.script ?? [];
    if (!course || script.length === 0) return this.through(script, leg);
    return follow(script, { ...course, won: false, warp: undefined }).map((longer) => ({
      ...leg,
      course: longer,
      to: longer.warp ?? leg.to,
    }));
  }

  private challengers(from: Spot, to: Spot): readonly Person[] {
    const { world } = this;
    const isSpared = (trainer: Person): boolean =>
      letsGo(trainer, from, to, world.canFight) &&
      world.challengersAt(from).some(({ thing }) => thing === trainer);
    return world.challengersAt(to).flatMap(({ thing }) => (isSpared(thing) ? [] : [thing]));
  }

  private presses(from: Spot, direction: Direction): readonly Leg[] {
    const { world } = this;
    const first = stride(from, direction, world);
    if (first.kind === 'locked')
      return this.through(first.door.locked, { direction, speaks: false, to: from, door: first.door });
    if (first.kind !== 'blocked') return this.landing(from, first, direction);
    const listener = world.mapModel(from.map).listenerAhead(from, direction, world.presence(from.map))?.thing;
    if (!listener) return [];
    const script = (listener.kind === 'person' && world.challengeOf(listener)) || listener.script;
    return this.through(script, { direction, speaks: true, to: from });
  }

  private landing(
    from: Spot,
    { to, slides }: Advance,
    direction: Direction,
    passed?: Pickup,
  ): readonly Leg[] {
    const { world } = this;
    const model = world.mapModel(to.map);
    const isBare = to.map === from.map && model.isBare(to) && !slides;
    if (isBare) return [{ direction, speaks: false, to, item: passed }];
    const presence = world.presence(to.map);
    const item = passed ?? model.thingAt(to, 'item', presence)?.thing;
    const leg = { direction, speaks: false, to, item };
    const door = model.doorAt(to, presence);
    if (door) return this.through(world.mapModel(door.to.map).map.arrival, { ...leg, to: door.to, door });
    if (to.map !== from.map) return this.through(model.map.arrival, leg);
    const script = model.thingAt(to, 'trigger', presence)?.thing.script;
    if (script?.length) return this.through(script, leg);
    if (this.challengers(from, to).length > 0) return [leg];
    const next = slides ? stride(to, direction, world) : undefined;
    return next && 'to' in next ? this.landing(to, next, direction, item) : [leg];
  }

  private through(script: Script, leg: Leg): readonly Leg[] {
    if (script.length === 0) return [leg];
    // In a drawn order, so that different seeds give different answers: another starter, say.
    const { progress, canFight } = this.world;
    const courses = this.courses.get(script) ?? rotated(foresee(script, progress, canFight), this.random);
    this.courses.set(script, courses);
    return courses.map((course) => ({ ...leg, course, to: course.warp ?? leg.to }));
  }
}

export function legsTo(end: Reached): readonly Leg[] {
  const legs: Leg[] = [];
  for (let reached: Reached | undefined = end; reached; reached = reached.from) legs.push(reached.leg);
  return legs.reverse();
}

function rotated<T>(list: readonly T[], random: Random): readonly T[] {
  const first = roll(random, 0, Math.max(0, list.length - 1));
  return [...list.slice(first), ...list.slice(0, first)];
}
