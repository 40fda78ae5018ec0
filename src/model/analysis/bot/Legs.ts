import { isInside, propAt, terrainAt, type Door, type Person, type Pickup } from '../../content/GameMap';
import type { Script } from '../../content/Script';
import { changesIn, isMovement, stepsOf } from '../../content/scripts';
import { terrainsIn, type Terrain } from '../../content/terrain';
import { ahead, sameSpot, type Direction, type Spot } from '../../geometry';
import { letsGo } from '../../map/Approach';
import { stride, type Advance } from '../../map/stride';
import type { World } from '../../map/World';
import { meetingOn, type Forecasts } from './Forecasts';
import { follow, type Course } from './foresee';
import type { People } from './imagine';
import type { Rehearsals } from './Rehearsals';

/** One press of a direction, followed by a word to what lies there if `speaks`. */
export interface Leg {
  readonly direction: Direction;
  readonly speaks: boolean;
  readonly to: Spot;
  /** The script that it sets off, and how that will go. */
  readonly script?: Script;
  readonly course?: Course;
  readonly item?: Pickup;
  /** The one that it goes through, or finds locked. */
  readonly door?: Door;
  /** The one whose script it plays. */
  readonly terrain?: Terrain;
  /** Where its scene leaves the people of the map, if it moves anyone. */
  readonly people?: People;
  /** The time for which it is planned, in a pack that has nights. */
  readonly isNight?: boolean;
}

const NO_LEGS: readonly Leg[] = [];

/** All that one press may lead to, in one state of the world. */
export class Legs {
  private readonly isNight: boolean | undefined;
  private readonly hasTerrainScripts: boolean;
  /** The map on which a terrain's script last led nowhere. It goes alike from the rest of a bank, which is further. */
  private readonly examined = new Map<Terrain, string>();

  constructor(
    private readonly world: World,
    private readonly forecasts: Forecasts,
    private readonly rehearsals: Rehearsals,
  ) {
    this.isNight = world.hour?.isNight;
    this.hasTerrainScripts = terrainsIn(world.content.terrains).some(({ script }) => script?.length);
  }

  from(spot: Spot, direction: Direction): readonly Leg[] {
    const { isNight } = this;
    const plain = this.plainPress(spot, direction);
    if (plain) return plain;
    const presses = this.presses(spot, direction);
    const legs = presses.every(({ course, to }) => !course && this.isUnwatched(to))
      ? presses
      : presses
          .flatMap((leg) => this.underEyes(spot, leg))
          .map((leg) => (leg.course?.isTurnedBack ? { ...leg, to: spot } : leg));
    const all = this.hasTerrainScripts ? [...legs, ...legs.flatMap((leg) => this.lookOn(leg))] : legs;
    return isNight === undefined ? all : all.map((leg) => ({ ...leg, isNight }));
  }

  /** Nearly every press is a step onto open ground or into a wall, with nobody near. This spares it the rest. */
  private plainPress({ map: id, x, y }: Spot, direction: Direction): readonly Leg[] | undefined {
    const { world, isNight } = this;
    const model = world.mapModel(id);
    const { map } = model;
    const to = ahead({ x, y }, direction);
    if (!isInside(map, to) || !model.isBare(to)) return undefined;
    if (world.progress.people.size > 0)
      for (const pose of world.presence(id).moved.values())
        if (pose.x === to.x || pose.y === to.y) return undefined;
    const isDull = (one: Terrain): boolean =>
      !one.needs && (!one.script?.length || this.examined.get(one) === id);
    const terrain = terrainAt(map, to);
    if (!isDull(terrain) || terrain.jump || terrain.slides || terrain.talkOver) return undefined;
    // A hero in a doorway may go back through it.
    if (terrain.blocks) return model.isBare({ x, y }) ? NO_LEGS : undefined;
    const beyond = ahead(to, direction);
    if (propAt(map, to) || !isInside(map, beyond) || !isDull(terrainAt(map, beyond))) return undefined;
    return [{ direction, speaks: false, to: { map: id, x: to.x, y: to.y }, isNight }];
  }

  /** A scene may have taken a trainer from their post. */
  private isUnwatched(spot: Spot): boolean {
    const { world } = this;
    return world.mapModel(spot.map).isBare(spot) && world.progress.people.size === 0;
  }

  /** Adds the challenge of a trainer who sees where a leg ends, however it got there. */
  private underEyes(from: Spot, leg: Leg): readonly Leg[] {
    const { course } = leg;
    if (sameSpot(from, leg.to)) return [leg];
    const trainer = this.challengers(from, leg.to).find(
      ({ challenge }) => challenge && !course?.facts.beaten.has(challenge.trainer.id),
    );
    const script = trainer?.challenge?.script ?? [];
    return course && script.length > 0
      ? this.onward(script, from, leg, course)
      : this.through(script, from, leg);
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
      return this.through(first.door.locked, from, { direction, speaks: false, to: from, door: first.door });
    if (first.kind !== 'blocked') return this.landing(from, first, direction);
    if (first.shut?.script?.length)
      return this.through(first.shut.script, from, {
        direction,
        speaks: false,
        to: from,
        terrain: first.shut,
      });
    const listener = world.mapModel(from.map).listenerAhead(from, direction, world.presence(from.map))?.thing;
    if (!listener) return this.hasTerrainScripts ? this.lookOn({ direction, speaks: false, to: from }) : [];
    const script = (listener.kind === 'person' && world.challengeOf(listener)) || listener.script;
    const talk = { direction, speaks: true, to: from };
    return isSmallTalk(script) ? [talk] : this.through(script, from, talk);
  }

  /** Examines the terrain that a leg leaves the hero facing. One that can be walked on is only faced in this way. */
  private lookOn(leg: Leg): readonly Leg[] {
    const { to, direction } = leg;
    if (leg.course || leg.door || leg.speaks) return [];
    const [model, presence] = [this.world.mapModel(to.map), this.world.presence(to.map)];
    const terrain = model.terrainOn(ahead(to, direction), presence);
    if (!terrain.script?.length || model.listenerAhead(to, direction, presence)) return [];
    const legs = this.through(terrain.script, to, { ...leg, speaks: true, terrain });
    if (legs.every((one) => sameSpot(one.to, to) && !one.people)) this.examined.set(terrain, to.map);
    return legs;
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
    const item = model.thingAt(to, 'item', presence)?.thing;
    const leg = { direction, speaks: false, to, item: passed ?? item };
    if (item?.script && to.map === from.map) return this.through(item.script, from, leg);
    const door = model.doorAt(to, presence);
    if (door)
      return this.through(world.mapModel(door.to.map).map.arrival, from, { ...leg, to: door.to, door });
    if (to.map !== from.map) return this.through(model.map.arrival, from, leg);
    const script = model.thingAt(to, 'trigger', presence)?.thing.script;
    if (script?.length) return this.through(script, from, leg);
    if (this.challengers(from, to).length > 0) return [leg];
    const next = slides ? stride(to, direction, world) : undefined;
    return next && 'to' in next ? this.landing(to, next, direction, leg.item) : [leg];
  }

  private through(script: Script, from: Spot, leg: Leg): readonly Leg[] {
    if (script.length === 0) return [leg];
    return this.forecasts.of(script, leg.to.map).flatMap((course) => {
      const played = this.playedOut(from, { ...leg, script }, course);
      const isAway = course.warp && course.warp.map !== leg.to.map;
      const arrival = isAway ? this.world.mapModel(played.to.map).map.arrival : [];
      return setsTheStage(arrival) ? this.onward(arrival, from, played, course) : [played];
    });
  }

  /** A second script, which follows a leg's own at once. */
  private onward(script: Script, from: Spot, leg: Leg, course: Course): readonly Leg[] {
    const meets = meetingOn(leg.to.map, this.world);
    return follow(script, { ...course, won: false, warp: undefined }, meets).map((longer) =>
      this.playedOut(from, leg, longer),
    );
  }

  /** Where a leg ends, once those deeds of a course are done that it does not have yet. */
  private playedOut(from: Spot, leg: Leg, course: Course): Leg {
    const { world } = this;
    const deeds = course.deeds.slice(leg.course?.deeds.length);
    if (!deeds.some(({ changes }) => changes.some(isMovement))) {
      const to = course.warp ?? leg.to;
      return { ...leg, course, to, people: to.map === leg.to.map ? leg.people : undefined };
    }
    const people = leg.people ?? (from.map === leg.to.map ? world.progress.people : new Map());
    const isTurned = leg.course !== undefined || leg.to === leg.door?.to;
    const hero = { ...leg.to, facing: (isTurned && leg.to.facing) || leg.direction };
    return { ...leg, course, ...this.rehearsals.of(deeds, hero, people, world) };
  }
}

const SMALL_TALK = new WeakMap<Script, boolean>();

/** Most people and things only say something, whatever the facts. */
function isSmallTalk(script: Script): boolean {
  const isIdle = SMALL_TALK.get(script) ?? changesIn(stepsOf(script)).length === 0;
  SMALL_TALK.set(script, isIdle);
  return isIdle;
}

/** An arrival that only tells or gives is met by the way. One that moves people or counts is planned for. */
function setsTheStage(arrival: Script): boolean {
  return changesIn(stepsOf(arrival)).some((change) => isMovement(change) || change.type === 'count');
}
