// Every cell on which a scene's walk may end, whoever stands where and whichever gates are shut. `planWalks` answers
// for one state of the world, and this for all at once. Most walks have a way that is always open, and end at their
// goal or beside whoever is on it. The others take two floods: one over what is always open, which says how near the
// walker is sure to get, and one over all that may be open, which holds every cell that is at least as near. Of
// those it keeps the ones from which no open way leads nearer.
import { groundAt, propAt, type Person } from '../../content/GameMap';
import type { HERO } from '../../content/staging';
import type { Terrain } from '../../content/terrain';
import {
  ahead,
  DIRECTIONS,
  distance,
  OPPOSITE,
  sameCell,
  type Cell,
  type Direction,
  type Spot,
} from '../../geometry';
import { cellKey, findPath, type Stepper } from '../../map/findPath';
import type { Presence } from '../../map/MapModel';
import type { Land } from '../../map/stride';
import type { Possibilities } from './Possibilities';

/** The fewest cells that the game's own search looks at. In a larger place it may give up anywhere. */
const SURE_SEARCH = 2000;
/** What a walk costs the exploration, in its cells, besides its floods. */
const COST_OF_A_WALK = 2;
const STARTS_PER_CELL = 4;
const FEW_STARTS = 2;

export interface Mover {
  readonly map: string;
  readonly isHero: boolean;
  /** Who else may be on a cell. */
  othersOn(cell: Cell): readonly (Person | typeof HERO)[];
}

/** A step that may be possible, and one that always is. People are left out, since a walker squeezes past them. */
interface Steppers {
  readonly map: string;
  readonly loose: Stepper;
  readonly tight: Stepper;
  /** Each cell with all that those steps lead to from it. */
  readonly ranges: Record<'loose' | 'tight', Map<number, Range>>;
  /** What has been worked out with them, by start and goal. */
  readonly known: Map<string, readonly Cell[]>;
}

/** The cells that a walker can come to. Those that lead to one another have the same, named after one of them. */
interface Range {
  readonly name: number;
  readonly cells: readonly Cell[];
}

export class WalkEnds {
  /** For the exploration's budget. */
  cost = 0;
  private readonly steppers = new Map<string, Map<string, Steppers>>();

  constructor(
    private readonly possibilities: Possibilities,
    private readonly isOpenGround: (spot: Spot) => boolean,
  ) {}

  /** More has opened there since it last looked. */
  forget(map: string): void {
    this.steppers.delete(map);
  }

  /** The furthest come first. */
  along(from: Cell, direction: Direction, cells: number, walker: Mover): readonly Cell[] {
    const { loose, tight } = this.steppersFor(walker, from, from);
    this.cost += COST_OF_A_WALK;
    const ends: Cell[] = [];
    let here: Cell | undefined = from;
    for (let left = cells; here; left--) {
      const next: Cell | undefined = left > 0 ? loose(here, direction) : undefined;
      if (!next || !tight(here, direction) || walker.othersOn(next).length > 0) ends.unshift(here);
      here = next;
    }
    return ends;
  }

  /** The nearest to the goal come first. */
  towards(starts: readonly Cell[], goal: Cell, walker: Mover): readonly Cell[] {
    this.cost += COST_OF_A_WALK + starts.length / STARTS_PER_CELL;
    const ends = new Map<number, Cell>();
    const [ways, lists] = [new Set<Steppers>(), new Set<readonly Cell[]>()];
    for (const from of starts) {
      const steppers = this.steppersFor(walker, from, goal);
      // For a few starts, to find a way that is always open costs less than the floods.
      const isSure = starts.length <= FEW_STARTS && this.isAlwaysOpen(from, goal, steppers);
      const nearest = isSure ? [goal] : this.nearest(from, goal, steppers);
      if (!lists.has(nearest)) for (const end of nearest) ends.set(cellKey(end), end);
      lists.add(nearest);
      ways.add(steppers);
    }
    // A walk that would end on someone is cut short, by a step or a jump. Each cell that it loses takes one more person.
    const comesFrom = (before: Cell, side: Direction, end: Cell): boolean =>
      [...ways].some(
        (steppers) =>
          isAt(steppers.loose(before, side), end) &&
          (isOpen(before, steppers) || starts.some((from) => sameCell(from, before))),
      );
    const crowd = new Set<Person | typeof HERO>();
    for (let [ring, lost] = [[...ends.values()], 0]; ring.length > 0; lost++) {
      const taken = ring.filter((end) => walker.othersOn(end).length > 0);
      for (const other of taken.flatMap((end) => walker.othersOn(end))) crowd.add(other);
      ring = [];
      for (const end of crowd.size > lost ? taken : [])
        for (const side of DIRECTIONS)
          for (const before of [1, 2].map((cells) => ahead(end, OPPOSITE[side], cells))) {
            if (ends.has(cellKey(before)) || !comesFrom(before, side, end)) continue;
            ends.set(cellKey(before), before);
            ring.push(before);
          }
    }
    return [...ends.values()];
  }

  private isAlwaysOpen(from: Cell, goal: Cell, { tight, ranges }: Steppers): boolean {
    const isFlooded = ranges.tight.has(cellKey(from));
    return !isFlooded && isAt(findPath(from, goal, tight, SURE_SEARCH / 2).at(-1), goal);
  }

  private nearest(from: Cell, goal: Cell, steppers: Steppers): readonly Cell[] {
    const { map } = this.possibilities.mapModel(steppers.map);
    const isLarge = map.width * map.height > SURE_SEARCH;
    const rangeOf = (kind: 'loose' | 'tight', cell = from): Range =>
      this.rangeOf(cell, steppers[kind], steppers.ranges[kind]);
    const start = isLarge ? cellKey(from) : `${rangeOf('loose').name} ${rangeOf('tight').name}`;
    const key = `${start} ${cellKey(goal)}`;
    const known = steppers.known.get(key);
    if (known) return known;
    const gapOf = (cell: Cell): number => distance(cell, goal);
    const gaps = new Map<Range, number>();
    const sureGapFrom = (cell: Cell): number => {
      const range = rangeOf('tight', cell);
      if (!gaps.has(range))
        gaps.set(
          range,
          range.cells.reduce((least, one) => Math.min(least, gapOf(one)), Infinity),
        );
      return gaps.get(range) ?? Infinity;
    };
    const find = (): readonly Cell[] => {
      const gap = isLarge
        ? gapOf(findPath(from, goal, steppers.tight, SURE_SEARCH / 2).at(-1) ?? from)
        : sureGapFrom(from);
      if (gap === 0) return [goal];
      const wide = rangeOf('loose').cells;
      if (isLarge) this.cost += wide.length;
      if (wide.length > SURE_SEARCH) return gap > 1 ? wide : wide.filter((cell) => gapOf(cell) <= 1);
      const sure = sureGapFrom(from);
      return wide.filter((cell) => gapOf(cell) <= sure && gapOf(cell) === sureGapFrom(cell));
    };
    const nearest = find().toSorted((one, other) => gapOf(one) - gapOf(other));
    steppers.known.set(key, nearest);
    return nearest;
  }

  private rangeOf(from: Cell, step: Stepper, ranges: Map<number, Range>): Range {
    const known = ranges.get(cellKey(from));
    if (known) return known;
    const cells = new Map([[cellKey(from), from]]);
    const range = { name: cellKey(from), cells: [from] };
    ranges.set(range.name, range);
    for (const cell of range.cells)
      for (const direction of DIRECTIONS) {
        const next = step(cell, direction);
        if (!next || cells.has(cellKey(next))) continue;
        cells.set(cellKey(next), next);
        range.cells.push(next);
        const leadsBack = ranges.get(cellKey(cell)) === range && isAt(step(next, OPPOSITE[direction]), cell);
        if (leadsBack) ranges.set(cellKey(next), range);
      }
    this.cost += cells.size;
    return range;
  }

  private steppersFor(walker: Mover, from: Cell, goal: Cell): Steppers {
    const { map } = this.possibilities.mapModel(walker.map);
    const key = `${gateOf(groundAt(map, from))}\n${walker.isHero || gateOf(groundAt(map, goal))}`;
    const known = this.steppers.get(walker.map) ?? new Map<string, Steppers>();
    const steppers = known.get(key) ?? this.makeSteppers(walker, from, goal);
    this.steppers.set(walker.map, known.set(key, steppers));
    return steppers;
  }

  private makeSteppers({ map, isHero }: Mover, from: Cell, goal: Cell): Steppers {
    const { possibilities } = this;
    const model = possibilities.mapModel(map);
    const people = model.map.things.flatMap(({ kind }, rank) => (kind === 'person' ? [rank] : []));
    const stepperIn = (land: Land, cutsProps: boolean): Stepper => {
      const { absent, opened = new Set() } = land.presence(map);
      const own = isHero
        ? model.map.terrains.grounds.filter((one) => opened.has(one))
        : [groundAt(model.map, goal)];
      const presence: Presence = {
        absent: new Set([...absent, ...people]),
        moved: new Map(),
        opened: new Set([...own, groundAt(model.map, from)]),
      };
      // A prop that the hero may have cut is in nobody's way.
      const at = (cell: Cell): Presence => {
        const prop = propAt(model.map, cell);
        return cutsProps && prop && opened.has(prop) && !prop.jump
          ? { ...presence, cleared: [cell] }
          : presence;
      };
      return (cell, direction) => {
        const near = ahead(cell, direction);
        const next = model.canJump(near, direction, at(ahead(near, direction)))
          ? ahead(near, direction)
          : near;
        const door = isHero ? model.doorAt(next, presence) : undefined;
        return model.obstacleAt(next, at(next)) || (door && !land.holds(door.needs)) ? undefined : next;
      };
    };
    const [withDoors, without] = [
      stepperIn(possibilities.open, true),
      stepperIn(possibilities.doorless, true),
    ];
    const cramped = stepperIn(possibilities.crowded, false);
    const openAhead: Stepper = (cell, direction) => {
      const near = ahead(cell, direction);
      return this.isOpenGround({ map, x: near.x, y: near.y }) ? near : undefined;
    };
    return {
      map,
      ranges: { loose: new Map(), tight: new Map() },
      known: new Map(),
      loose: (cell, direction) =>
        openAhead(cell, direction) ?? withDoors(cell, direction) ?? without(cell, direction),
      tight: (cell, direction) => {
        const open = openAhead(cell, direction);
        if (open) return open;
        const next = cramped(cell, direction);
        // A door that may be missing may leave the wall that it is cut into.
        const things = next ? model.thingsOn(next) : [];
        return things.some(({ kind, when }) => kind === 'door' && possibilities.mayFail(when))
          ? undefined
          : next;
      },
    };
  }
}

/** Only a ground that needs something makes a difference to one who starts on it, or is sent to it. */
function gateOf({ needs, signs }: Terrain): string {
  return needs ? String(signs) : '';
}

function isAt(cell: Cell | undefined, other: Cell): boolean {
  return cell !== undefined && sameCell(cell, other);
}

/** Whether a walker may come onto a cell. */
function isOpen(cell: Cell, { loose }: Steppers): boolean {
  return DIRECTIONS.some((side) => isAt(loose(ahead(cell, OPPOSITE[side]), side), cell));
}
