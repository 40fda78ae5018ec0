// Every cell on which a scene's walk may end, whoever stands where and whichever gates are shut. `planWalks` answers
// for one state of the world, and this for all at once. Most walks have a way that is always open, and end at their
// goal or beside whoever is on it. The others take two floods: one over what is always open, which says how near the
// walker is sure to get, and one over all that may be open, which holds every cell that is at least as near.
import { groundAt, propAt } from '../../content/GameMap';
import { ahead, DIRECTIONS, distance, OPPOSITE, sameCell, type Cell, type Direction } from '../../geometry';
import { cellKey, findPath, type Stepper } from '../../map/findPath';
import type { Presence } from '../../map/MapModel';
import type { Land } from '../../map/stride';
import type { Possibilities } from './Possibilities';

/** The fewest cells that the game's own search looks at. In a larger place it may give up anywhere. */
const SURE_SEARCH = 2000;
/** What a walk costs the exploration, in its cells, besides its floods. */
const COST_OF_A_WALK = 2;

export interface Mover {
  readonly map: string;
  readonly isHero: boolean;
  /** Whether someone else may be on a cell. */
  mayBeTaken(cell: Cell): boolean;
}

/** A step that may be possible, and one that always is. People are left out, since a walker squeezes past them. */
interface Steppers {
  readonly loose: Stepper;
  readonly tight: Stepper;
  /** What has been worked out with them, by start and goal. */
  readonly known: Map<string, readonly Cell[]>;
}

export class WalkEnds {
  /** For the exploration's budget. */
  cost = 0;
  private readonly steppers = new Map<string, Map<string, Steppers>>();

  constructor(private readonly possibilities: Possibilities) {}

  /** More has opened there since it last looked. */
  forget(map: string): void {
    this.steppers.delete(map);
  }

  /** The furthest come first. */
  along(from: Cell, direction: Direction, cells: number, walker: Mover): readonly Cell[] {
    const { loose, tight } = this.steppersFor(walker, from, from);
    const ends: Cell[] = [];
    let here: Cell | undefined = from;
    for (let left = cells; here; left--) {
      const next: Cell | undefined = left > 0 ? loose(here, direction) : undefined;
      if (!next || !tight(here, direction) || walker.mayBeTaken(next)) ends.unshift(here);
      here = next;
    }
    return ends;
  }

  /** The nearest to the goal come first. */
  towards(starts: readonly Cell[], goal: Cell, walker: Mover): readonly Cell[] {
    const ends = new Map<number, Cell>();
    const ways = new Set<Steppers>();
    for (const from of starts) {
      const steppers = this.steppersFor(walker, from, goal);
      const key = `${cellKey(from)} ${cellKey(goal)}`;
      const nearest = steppers.known.get(key) ?? this.nearest(from, goal, steppers);
      steppers.known.set(key, nearest);
      for (const end of nearest) ends.set(cellKey(end), end);
      ways.add(steppers);
    }
    // A walk that would end on someone is cut short, by a step or a jump.
    const comesFrom = (before: Cell, side: Direction, end: Cell): boolean =>
      [...ways].some(
        (steppers) =>
          isAt(steppers.loose(before, side), end) &&
          (starts.some((from) => sameCell(from, before)) || isOpen(before, steppers)),
      );
    for (const end of ends.values())
      for (const side of walker.mayBeTaken(end) ? DIRECTIONS : [])
        for (const before of [1, 2].map((cells) => ahead(end, OPPOSITE[side], cells)))
          if (!ends.has(cellKey(before)) && comesFrom(before, side, end)) ends.set(cellKey(before), before);
    return [...ends.values()];
  }

  private nearest(from: Cell, goal: Cell, { loose, tight }: Steppers): readonly Cell[] {
    if (isAt(findPath(from, goal, tight, SURE_SEARCH / 2).at(-1), goal)) return [goal];
    const gapOf = (cell: Cell): number => distance(cell, goal);
    const [wide, narrow] = [this.flood(from, loose), this.flood(from, tight)];
    const isSoonThere = narrow.slice(0, SURE_SEARCH / 2).some((cell) => gapOf(cell) <= 1);
    const sure =
      wide.length > SURE_SEARCH && !isSoonThere
        ? Infinity
        : narrow.reduce((least, cell) => Math.min(least, gapOf(cell)), Infinity);
    return wide.filter((cell) => gapOf(cell) <= sure).sort((one, other) => gapOf(one) - gapOf(other));
  }

  private flood(from: Cell, step: Stepper): readonly Cell[] {
    const cells = new Map([[cellKey(from), from]]);
    for (const cell of cells.values())
      for (const direction of DIRECTIONS) {
        const next = step(cell, direction);
        if (next && !cells.has(cellKey(next))) cells.set(cellKey(next), next);
      }
    this.cost += cells.size;
    return [...cells.values()];
  }

  private steppersFor(walker: Mover, from: Cell, goal: Cell): Steppers {
    const { map } = this.possibilities.mapModel(walker.map);
    const key = [groundAt(map, from).signs, walker.isHero || groundAt(map, goal).signs].join('\n');
    const known = this.steppers.get(walker.map) ?? new Map<string, Steppers>();
    const steppers = known.get(key) ?? this.makeSteppers(walker, from, goal);
    this.steppers.set(walker.map, known.set(key, steppers));
    this.cost += COST_OF_A_WALK;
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
    return {
      known: new Map(),
      loose: (cell, direction) => withDoors(cell, direction) ?? without(cell, direction),
      tight: (cell, direction) => {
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

function isAt(cell: Cell | undefined, other: Cell): boolean {
  return cell !== undefined && sameCell(cell, other);
}

/** Whether a walker may come onto a cell. */
function isOpen(cell: Cell, { loose }: Steppers): boolean {
  return DIRECTIONS.some((side) => isAt(loose(ahead(cell, OPPOSITE[side]), side), cell));
}
