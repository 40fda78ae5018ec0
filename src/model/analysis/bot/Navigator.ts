import { allScripts, changesIn, isMovement, stepsOf } from '../../content/scripts';
import { DIRECTIONS, sameCell, type Direction, type Spot } from '../../geometry';
import type { MapModel } from '../../map/MapModel';
import type { World } from '../../map/World';
import type { Random } from '../../Random';
import { Forecasts } from './Forecasts';
import { imagine, worldAt, type People } from './imagine';
import { Legs, type Leg } from './Legs';
import { Rehearsals } from './Rehearsals';

export type { Leg };

/** Past so many ways for people to stand, a search follows no scene that comes on top of another. */
const MOST_LAYOUTS = 24;
const AT_THEIR_POSTS: People = new Map();

export interface Search {
  wants(leg: Leg, after?: Reached): boolean;
  avoids(leg: Leg): boolean;
  /** In legs. */
  readonly within?: number;
  /** How many cells it is worth looking at. */
  readonly cells?: number;
  /** The hero may wait for the night or the day before any leg. */
  readonly atAnyTime?: boolean;
  /** It goes no further than a scene that leaves someone elsewhere, which spares it a search of each layout. */
  readonly isHasty?: boolean;
  /** People are taken to stay where they now stand, whatever a scene on the way does with them. */
  readonly leavesPeople?: boolean;
}

export interface Reached {
  readonly leg: Leg;
  readonly from?: Reached;
}

/** The world with its people standing one way, at each time that a search looks at, and the cells seen in it. */
interface Layout {
  readonly times: readonly Legs[];
  readonly seen: Map<string, Uint8Array>;
  /** Everyone is at their post. */
  readonly isUsual: boolean;
}

/**
 * Finds the shortest way to something, across doors, edges, ledges, ice and warps, as the world now stands. It is a
 * breadth-first search. A scene that moves people leads into another layout of the map, and leaving the map leads back
 * to the one in which all are at their posts, so a route may ask a guard to step aside, or go out and come in again.
 */
export class Navigator {
  private cellsSearched = 0;
  private readonly rehearsals = new Rehearsals();
  private knowsOfScenes: boolean | undefined;

  constructor(
    private readonly world: World,
    private readonly random: Random,
    private readonly budget: number,
  ) {}

  get isExhausted(): boolean {
    return this.cellsSearched > this.budget;
  }

  /** What a press would lead to, from here and at that time. */
  legsAhead(direction: Direction, isNight: boolean): readonly Leg[] {
    this.world.reconsider();
    const world = worldAt(isNight, this.world);
    return new Legs(world, new Forecasts(world, this.random), this.rehearsals).from(
      world.progress.hero,
      direction,
    );
  }

  route({
    wants,
    avoids,
    within = Infinity,
    cells = Infinity,
    atAnyTime,
    isHasty,
    leavesPeople,
  }: Search): readonly Leg[] | undefined {
    this.world.reconsider();
    const { hero, people } = this.world.progress;
    const layoutOf = this.layouts(atAnyTime);
    const start = layoutOf(people, hero.map, true);
    if (!start) return undefined;
    const limit = Math.min(this.budget, this.cellsSearched + cells);
    this.isNew(hero, start);
    let ring: readonly { readonly end?: Reached; readonly layout: Layout }[] = [{ layout: start }];
    for (let length = 1; length <= within && ring.length > 0; length++) {
      const next: (typeof ring)[number][] = [];
      for (const { end: from, layout } of ring) {
        if (++this.cellsSearched > limit) return undefined;
        const spot = from?.leg.to ?? hero;
        for (const legs of layout.times)
          for (const direction of DIRECTIONS)
            for (const leg of legs.from(spot, direction)) {
              if (wants(leg, from)) return legsTo({ leg, from });
              if (avoids(leg)) continue;
              const moved = leg.people ?? (leg.to.map !== spot.map && this.hasScenes && AT_THEIR_POSTS);
              const isFirst = layout === start || layout.isUsual;

              const after = (moved && !leavesPeople && layoutOf(moved, leg.to.map, isFirst)) || layout;
              if (isHasty && after !== layout && !after.isUsual) continue;
              if (this.isNew(leg.to, after)) next.push({ end: { leg, from }, layout: after });
            }
      }
      ring = next;
    }
    return undefined;
  }

  /** Without scenes people only stroll, and that is never worth leaving a map for. */
  get hasScenes(): boolean {
    return (this.knowsOfScenes ??= changesIn(allScripts(this.world.content).flatMap(stepsOf)).some(
      isMovement,
    ));
  }

  private layouts(atAnyTime = false): (people: People, map: string, isFirst: boolean) => Layout | undefined {
    const { world, random } = this;
    const worlds = atAnyTime && world.hour ? [world, worldAt(!world.hour.isNight, world)] : [world];
    const times = worlds.map((then) => ({ then, forecasts: new Forecasts(then, random) }));
    const known = new Map<string, Layout>();
    return (people, map, isFirst) => {
      const key = people.size === 0 ? '' : keyOf(people, world.mapModel(map));
      if (!known.has(key) && (isFirst || key === '' || known.size < MOST_LAYOUTS)) {
        const peopled = (then: World): World =>
          people === then.progress.people ? then : imagine(then, { people });
        known.set(key, {
          times: times.map(({ then, forecasts }) => new Legs(peopled(then), forecasts, this.rehearsals)),
          seen: new Map(),
          isUsual: key === '',
        });
      }
      return known.get(key);
    };
  }

  private isNew({ map, x, y }: Spot, { seen }: Layout): boolean {
    const { width, height } = this.world.mapModel(map).map;
    let marks = seen.get(map);
    if (!marks) seen.set(map, (marks = new Uint8Array(width * height)));
    const isFirstVisit = marks[y * width + x] === 0;
    marks[y * width + x] = 1;
    return isFirstVisit;
  }
}

/** Only what makes a difference to a route: who is off their post, and which way a trainer looks. */
function keyOf(people: People, model: MapModel): string {
  const astray = model.map.things.flatMap((thing, rank) => {
    const pose = thing.kind === 'person' && people.get(model.keyOf(rank));
    if (!pose) return [];
    const facing = thing.challenge ? pose.facing : thing.facing;
    return sameCell(pose, thing) && facing === thing.facing
      ? []
      : [`${model.keyOf(rank)} ${pose.x} ${pose.y} ${facing}`];
  });
  return astray.join();
}

export function legsTo(end: Reached): readonly Leg[] {
  const legs: Leg[] = [];
  for (let reached: Reached | undefined = end; reached; reached = reached.from) legs.push(reached.leg);
  return legs.reverse();
}
