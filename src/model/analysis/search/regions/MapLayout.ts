import { groundAt, isInside, wildsAt } from '../../../content/GameMap';
import {
  ahead,
  DIRECTIONS,
  OPPOSITE,
  sameCell,
  type Cell,
  type Direction,
  type Spot,
} from '../../../geometry';
import type { Progress } from '../../../Progress';
import type { Pose } from '../../../scenes';
import type { Budget } from '../Budget';
import type { Subject } from '../Subject';
import { Floorplan, isTurner } from './Floorplan';
import { SOLID } from './kinds';

/** Plain cells that join one another, or one cell at which something may happen. */
export interface MapRegion {
  readonly layout: MapLayout;
  readonly first: Cell;
  /** It has room to walk to and fro. */
  readonly isRoomy: boolean;
  /** The presses that may lead out of it or set something off. */
  readonly exits: readonly Pose[];
  /** One step onto each ground on which creatures are met, or that hurts. */
  readonly hunts: readonly Pose[];
}

/** One map, with its people standing one way and some props cleared, cut into regions. */
export class MapLayout {
  readonly moved = new Map<number, Pose>();
  private readonly kinds: Int16Array;
  /** For each cell, the rank of its region plus one. */
  private readonly labels: Int32Array;
  private readonly regions: MapRegion[] = [];

  constructor(
    readonly id: number,
    readonly plan: Floorplan,
    readonly people: Progress['people'],
    readonly cleared: readonly Cell[],
    budget: Budget,
  ) {
    budget.spend('cells', plan.map.grounds.length);
    for (const rank of plan.map.things.keys()) {
      const pose = people.get(plan.model.keyOf(rank));
      if (pose) this.moved.set(rank, pose);
    }
    this.kinds = plan.kindsWith(this.moved);
    this.labels = new Int32Array(this.kinds.length);
  }

  regionAt(cell: Cell): MapRegion {
    return this.regions[(this.labels[this.plan.indexOf(cell)] ?? 0) - 1] ?? this.flood(cell);
  }

  hasBeenOn(cell: Cell): boolean {
    return this.labels[this.plan.indexOf(cell)] !== 0;
  }

  isSolid(cell: Cell): boolean {
    return !isInside(this.plan.map, cell) || this.kinds[this.plan.indexOf(cell)] === SOLID;
  }

  /** Without making one. */
  isIn(region: MapRegion, cell: Cell): boolean {
    return (
      isInside(this.plan.map, cell) &&
      this.regions[(this.labels[this.plan.indexOf(cell)] ?? 0) - 1] === region
    );
  }

  /** Along a straight shore, every step between two plain regions does what the first does. */
  private repeatsCrossing(from: number, to: number): boolean {
    const { kinds } = this;
    const { width, grounds } = this.plan.map;
    const aside = Math.abs(to - from) === width ? 1 : width;
    const isAsBeside = (cell: number): boolean =>
      (kinds[cell] ?? SOLID) >= 0 &&
      kinds[cell - aside] === kinds[cell] &&
      grounds[cell - aside] === grounds[cell];
    return (aside === width || from % width > 0) && isAsBeside(from) && isAsBeside(to);
  }

  private flood({ x, y }: Cell): MapRegion {
    const { kinds, labels, plan } = this;
    const { map } = plan;
    const { width, height } = map;
    const label = this.regions.length + 1;
    const kind = kinds[plan.indexOf({ x, y })] ?? SOLID;
    const mindsBumps = kind < 0 && plan.mindsBumpsOn({ x, y });
    const exits: Pose[] = [];
    const grounds = new Map<number, Pose>();
    let ring = [plan.indexOf({ x, y })];
    let next: number[] = [];
    const look = (from: number, facing: Direction, to: number, isOnMap: boolean): void => {
      const other = isOnMap ? kinds[to] : undefined;
      const isSame = other === kind && kind >= 0;
      if (isSame && labels[to] === 0) {
        labels[to] = label;
        next.push(to);
      }
      const ground = map.grounds[to] ?? 0;
      const isWall = isOnMap ? other === SOLID : map.edges[facing] === undefined;
      const isExit = isWall ? mindsBumps : isSame || !isOnMap || !this.repeatsCrossing(from, to);
      if (isSame ? grounds.has(ground) : !isExit) return;
      const pose = { x: from % width, y: Math.floor(from / width), facing };
      if (isSame) grounds.set(ground, pose);
      else exits.push(pose);
    };
    labels[plan.indexOf({ x, y })] = label;
    for (; ring.length > 0; [ring, next] = [next, []])
      for (const cell of ring) {
        look(cell, 'up', cell - width, cell >= width);
        look(cell, 'down', cell + width, cell < width * (height - 1));
        look(cell, 'left', cell - 1, cell % width > 0);
        look(cell, 'right', cell + 1, cell % width < width - 1);
      }
    const hunts = [...grounds.values()].filter(
      (pose) =>
        wildsAt(map, ahead(pose, pose.facing)).length > 0 || groundAt(map, ahead(pose, pose.facing)).hurts,
    );
    const region = { layout: this, first: { x, y }, isRoomy: grounds.size > 0, exits, hunts };
    this.regions.push(region);
    return region;
  }
}

/** Every layout that a search has met. */
export class MapLayouts {
  private readonly plans = new Map<string, Floorplan>();
  private readonly layouts = new Map<string, MapLayout>();

  constructor(private readonly subject: Subject) {}

  planOf(map: string): Floorplan {
    const plan = this.plans.get(map) ?? new Floorplan(this.subject.mapModel(map), this.subject);
    this.plans.set(map, plan);
    return plan;
  }

  isTrodden(spot: Spot): boolean {
    return this.allOn(spot.map).some((layout) => !layout.isSolid(spot) && layout.hasBeenOn(spot));
  }

  /** Whether a spot could be stood on, and never is. */
  isUntrodden(spot: Spot): boolean {
    return this.allOn(spot.map).every((layout) => !layout.isSolid(spot) && !layout.hasBeenOn(spot));
  }

  private allOn(map: string): readonly MapLayout[] {
    return [...this.layouts.values()].filter(({ plan }) => plan.map.id === map);
  }

  /** It keeps only what can make a difference: who is off their post, and which way a trainer looks. */
  of({ hero, people, cleared }: Pick<Progress, 'hero' | 'people' | 'cleared'>): MapLayout {
    const plan = this.planOf(hero.map);
    const usual = people.size + cleared.length === 0 && this.layouts.get(hero.map);
    if (usual) return usual;
    const astray = (people.size > 0 ? plan.map.things : []).flatMap((thing, rank): [string, Pose][] => {
      const key = plan.model.keyOf(rank);
      const pose = people.get(key);
      if (!pose || thing.kind !== 'person' || plan.freeStrollers.has(rank)) return [];
      const facing = thing.challenge && !isTurner(thing) ? pose.facing : thing.facing;
      return sameCell(pose, thing) && facing === thing.facing
        ? []
        : [[key, { x: pose.x, y: pose.y, facing }]];
    });
    const gone = cleared.filter(plan.minds).sort((one, other) => plan.indexOf(one) - plan.indexOf(other));
    const key = astray.length + gone.length > 0 ? JSON.stringify([hero.map, astray, gone]) : hero.map;
    const layout =
      this.layouts.get(key) ??
      new MapLayout(this.layouts.size, plan, new Map(astray), gone, this.subject.budget);
    this.layouts.set(key, layout);
    return layout;
  }
}

/** Where the hero stands to speak to someone on a cell: beside them, or across whatever lies between. */
export function posesFacing(cell: Cell): readonly Pose[] {
  return DIRECTIONS.flatMap((facing) =>
    [1, 2].map((steps) => ({ ...ahead(cell, OPPOSITE[facing], steps), facing })),
  );
}
