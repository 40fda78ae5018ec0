// Every cell on which a scene's walk may end, whoever stands where and whichever gates are shut. `planWalks` answers
// for one state of the world. This answers for all at once, from two floods: one over all that may be open, which holds
// every cell that the walker could come to, and one over what is always open, which says how near they are sure to get.
import { groundAt, propAt } from '../../content/GameMap';
import { ahead, DIRECTIONS, distance, facingTo, type Cell, type Direction } from '../../geometry';
import { cellKey, type Stepper } from '../../map/findPath';
import type { Presence } from '../../map/MapModel';
import type { Land } from '../../map/stride';
import type { Possibilities } from './Possibilities';

/** The fewest cells that the game's own search looks at. In a larger place it may give up anywhere. */
const SURE_SEARCH = 2000;

export interface Walker {
  readonly map: string;
  readonly isHero: boolean;
  /** Whether someone else may be on a cell. */
  mayBeTaken(cell: Cell): boolean;
}

interface Floods {
  readonly loose: Stepper;
  readonly wide: readonly Cell[];
  readonly narrow: readonly Cell[];
}

export class WalkEnds {
  /** For the exploration's budget. */
  cellsSeen = 0;
  private readonly floods = new Map<string, Floods>();

  constructor(private readonly possibilities: Possibilities) {}

  along(from: Cell, direction: Direction, cells: number, walker: Walker): readonly Cell[] {
    const [loose, tight] = this.steppers(walker, from, from);
    const ends: Cell[] = [];
    let here: Cell | undefined = from;
    for (let left = cells; here; left--) {
      const next: Cell | undefined = left > 0 ? loose(here, direction) : undefined;
      if (!next || !tight(here, direction) || walker.mayBeTaken(next)) ends.push(here);
      here = next;
    }
    return ends;
  }

  /** The nearest to the goal come first. */
  towards(from: Cell, goal: Cell, walker: Walker): readonly Cell[] {
    const { loose, wide, narrow } = this.floodsFrom(from, goal, walker);
    const gapOf = (cell: Cell): number => distance(cell, goal);
    // The game's search finds a goal that is among the first cells of a flood.
    const isSoonThere = narrow.slice(0, SURE_SEARCH / 2).some((cell) => gapOf(cell) <= 1);
    const sure =
      wide.length > SURE_SEARCH && !isSoonThere
        ? Infinity
        : narrow.reduce((least, cell) => Math.min(least, gapOf(cell)), Infinity);
    const nearest = wide
      .filter((cell) => gapOf(cell) <= sure)
      .sort((one, other) => gapOf(one) - gapOf(other));
    const ends = new Map(nearest.map((cell) => [cellKey(cell), cell]));
    // A walk that would end on someone is cut short, by a step or a jump.
    for (const end of ends.values())
      if (walker.mayBeTaken(end))
        for (const cell of wide)
          if (
            distance(cell, end) <= 2 &&
            !ends.has(cellKey(cell)) &&
            isAt(loose(cell, facingTo(cell, end, 'down')), end)
          )
            ends.set(cellKey(cell), cell);
    return [...ends.values()];
  }

  /** More may have opened since the floods were made. */
  forget(): void {
    this.floods.clear();
  }

  private floodsFrom(from: Cell, goal: Cell, walker: Walker): Floods {
    const { map } = this.possibilities.mapModel(walker.map);
    const key = [cellKey(from), walker.isHero || groundAt(map, goal).signs, walker.map].join();
    const known = this.floods.get(key);
    if (known) return known;
    const [loose, tight] = this.steppers(walker, from, goal);
    const floods = { loose, wide: this.flood(from, loose), narrow: this.flood(from, tight) };
    this.floods.set(key, floods);
    return floods;
  }

  private flood(from: Cell, step: Stepper): readonly Cell[] {
    const cells = new Map([[cellKey(from), from]]);
    for (const cell of cells.values())
      for (const direction of DIRECTIONS) {
        const next = step(cell, direction);
        if (next && !cells.has(cellKey(next))) cells.set(cellKey(next), next);
      }
    this.cellsSeen += cells.size;
    return [...cells.values()];
  }

  /** A step that may be possible, and one that always is. People are left out, since a walker squeezes past them. */
  private steppers({ map, isHero }: Walker, from: Cell, goal: Cell): readonly [Stepper, Stepper] {
    const { open, doorless, crowded } = this.possibilities;
    const model = open.mapModel(map);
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
        const jumps = model.canJump(near, direction, at(ahead(near, direction)));
        const next = jumps ? ahead(near, direction) : near;
        const door = isHero ? model.doorAt(next, presence) : undefined;
        return model.obstacleAt(next, at(next)) || (door && !land.holds(door.needs)) ? undefined : next;
      };
    };
    const [withDoors, without] = [stepperIn(open, true), stepperIn(doorless, true)];
    const cramped = stepperIn(crowded, false);
    return [
      (cell, direction) => withDoors(cell, direction) ?? without(cell, direction),
      (cell, direction) => {
        const next = without(cell, direction) && cramped(cell, direction);
        // A door that may be missing may leave the block that it is cut into.
        const things = next ? model.thingsOn(next) : [];
        const isDoubtful = things.some(
          ({ kind, when }) => kind === 'door' && this.possibilities.mayFail(when),
        );
        return isDoubtful && things.some(({ kind }) => kind === 'object') ? undefined : next;
      },
    ];
  }
}

function isAt(cell: Cell | undefined, other: Cell): boolean {
  return cell !== undefined && distance(cell, other) === 0;
}
