import { ahead, DIRECTIONS, OPPOSITE, sameCell, sameSpot, type Cell, type Direction } from '../../geometry';
import type { World } from '../../map/World';
import type { Plan } from '../bot/PromptAnswerer';
import type { MapRegion } from '../search/regions/MapLayout';
import type { Performer } from './Performer';

/** Takes the bot across one region. */
export class RegionWalker {
  constructor(
    private readonly world: World,
    private readonly performer: Performer,
  ) {}

  /** Says whether it got there. It stops short for a defeat, or for a stroller who is in the way. */
  *walkTo(goal: Cell, region: MapRegion): Plan<boolean> {
    const path = this.pathTo(goal, region);
    if (!path) yield* this.performer.play({ type: 'wait' });
    for (const direction of path ?? []) if (!(yield* this.step(direction))) return false;
    return path !== undefined;
  }

  /** A step aside and a step back, to let time pass. */
  *pace(region: MapRegion): Plan<boolean> {
    const { hero } = this.world.progress;
    const isFree = this.freeCellsOf(region);
    const side = DIRECTIONS.find((direction) => isFree(ahead(hero, direction)));
    if (!side) yield* this.performer.play({ type: 'wait' });
    return side !== undefined && (yield* this.step(side)) && (yield* this.step(OPPOSITE[side]));
  }

  private *step(direction: Direction): Plan<boolean> {
    const { progress } = this.world;
    const to = { map: progress.hero.map, ...ahead(progress.hero, direction) };
    yield* this.performer.play({ type: 'walk', direction });
    return sameSpot(progress.hero, to);
  }

  private freeCellsOf(region: MapRegion): (cell: Cell) => boolean {
    const { world } = this;
    const { layout } = region;
    world.reconsider();
    const { present } = world;
    const strollers = [...layout.plan.freeStrollers.keys()]
      .filter((rank) => !present.absent.has(rank))
      .map((rank) => present.moved.get(rank) ?? layout.plan.map.things[rank]);
    return (cell) => layout.isIn(region, cell) && !strollers.some((one) => one && sameCell(one, cell));
  }

  /** The cell nearest the goal is looked at first, so that open ground costs no more than the path. */
  private pathTo(goal: Cell, region: MapRegion): readonly Direction[] | undefined {
    const { hero } = this.world.progress;
    if (sameCell(hero, goal)) return [];
    const { plan } = region.layout;
    const isFree = this.freeCellsOf(region);
    const gap = ({ x, y }: Cell): number => Math.abs(x - goal.x) + Math.abs(y - goal.y);
    const entered = new Map<number, Direction | undefined>();
    let nearing: [Cell, Direction | undefined][] = [[hero, undefined]];
    for (let straying: typeof nearing = []; nearing.length > 0; [nearing, straying] = [straying, []])
      for (let next = nearing.pop(); next; next = nearing.pop()) {
        const [cell, by] = next;
        if (entered.has(plan.indexOf(cell))) continue;
        entered.set(plan.indexOf(cell), by);
        if (sameCell(cell, goal)) return stepsTo(goal, (one) => entered.get(plan.indexOf(one)));
        for (const direction of DIRECTIONS) {
          const to = ahead(cell, direction);
          if (isFree(to)) (gap(to) < gap(cell) ? nearing : straying).push([to, direction]);
        }
      }
    return undefined;
  }
}

function stepsTo(goal: Cell, enteredBy: (cell: Cell) => Direction | undefined): readonly Direction[] {
  const steps: Direction[] = [];
  for (let cell = goal, by = enteredBy(cell); by; cell = ahead(cell, OPPOSITE[by]), by = enteredBy(cell))
    steps.push(by);
  return steps.reverse();
}
