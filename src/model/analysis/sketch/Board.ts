import { at } from '../../GameState';
import { HARDEST } from '../search/happenings';
import type { State } from '../search/sets/Rewrite';
import type { StateGraph } from '../search/StateGraph';
import type { Stop, Way } from '../search/ways';
import { Guards } from './Guards';
import type { Link, ValueLists } from './ValueLists';
import type { Values } from './Values';

/** Each doubles the squares of its map. */
const MOST_SWITCHES = 6;

/** A stop, with the switches of its map set one way. */
export interface Square {
  readonly id: number;
  readonly stop: Stop;
  readonly moves: BoardMove[];
  readonly movesIn: BoardMove[];
}

/** A way, from one square. */
export interface BoardMove {
  readonly way: Way;
  readonly from: Square;
  /** Several where it enters a map with switches, which may be set any way. */
  readonly to: readonly Square[];
  /** Its tests and changes, but for those of the switches. */
  readonly links: readonly Link[];
  /** The id of its guard. */
  readonly guard: number;
  readonly hardship: number;
}

/**
 * The graph of a game, with the switches of each map counted as a part of where the hero is. A switch is a flag that can
 * be turned on and off, on one map alone. It is forgotten on leaving, so that the puzzles of a game do not multiply.
 */
export class Board {
  readonly lists: ValueLists;
  readonly squares: Square[] = [];
  readonly start: Square;
  readonly won: Square;
  readonly guards = new Guards<BoardMove>();
  /** By area. */
  private readonly switches: ReadonlyMap<number, readonly number[]>;
  /** By stop, and then by a number with one bit for each switch. */
  private readonly byStop: readonly (readonly Square[])[];

  /** The variables that are `local` become switches too, if they can. */
  constructor(
    readonly graph: StateGraph,
    /** All that any stage may have. */
    private readonly values: Values,
    local: ReadonlySet<number> = new Set(),
  ) {
    this.lists = values.lists;
    this.switches = switchesOf(graph, this.lists, local);
    this.byStop = graph.stops.map((stop) =>
      Array.from({ length: 2 ** this.switchesAt(stop).length }, () => {
        const square = { id: this.squares.length, stop, moves: [], movesIn: [] };
        this.squares.push(square);
        return square;
      }),
    );
    for (const squares of this.byStop)
      squares.forEach((from, setting) => {
        for (const way of from.stop.ways) if (!way.repeats) this.addMove(way, from, setting);
      });
    this.start = at(this.squaresOf(graph.start), 0);
    this.won = at(this.squaresOf(graph.won), 0);
  }

  isSwitch(variable: number): boolean {
    return [...this.switches.values()].some((some) => some.includes(variable));
  }

  squaresOf({ id }: Stop): readonly Square[] {
    return this.byStop[id] ?? [];
  }

  squareOf(stop: Stop, state: State): Square | undefined {
    const setting = this.switchesAt(stop).reduce(
      (bits, one, bit) => bits | ((state.get(one) ?? 0) << bit),
      0,
    );
    return this.squaresOf(stop)[setting];
  }

  private switchesAt({ area }: Stop): readonly number[] {
    return this.switches.get(area) ?? [];
  }

  private addMove(way: Way, from: Square, setting: number): void {
    const switches = this.switchesAt(way.from);
    const links: Link[] = [];
    let after = setting;
    for (const link of this.lists.linksOf(way.rewrite)) {
      const { passesAll, results } = this.values.effectOf(link);
      if (passesAll && results.length === 0) continue;
      const bit = switches.indexOf(link.variable);
      const value = bit < 0 ? 0 : link.apply((setting >> bit) & 1);
      if (value === undefined) return;
      if (bit >= 0) after = (after & ~(1 << bit)) | (value << bit);
      // Other maps may ask about a switch, so they have to know that it can be on.
      if (bit < 0) links.push(link);
      else if (value === 1 && way.written.size > 0)
        links.push(this.lists.linkOf({ variable: link.variable, key: ':=1', apply: () => 1 }));
    }
    const all = this.squaresOf(way.to);
    const to = way.to.area === way.from.area ? all.slice(after, after + 1) : all;
    // Only a defeat leads there, and to see where one can wake is the longest test of all.
    const hardship = way.from === this.graph.fallen ? Math.max(HARDEST, way.hardship) : way.hardship;
    const guard = this.guards.of(links);
    const move = { way, from, to, links: guard.links, guard: guard.id, hardship };
    guard.moves.push(move);
    from.moves.push(move);
    for (const square of to) square.movesIn.push(move);
  }
}

function switchesOf(
  { stops }: StateGraph,
  lists: ValueLists,
  local: ReadonlySet<number>,
): ReadonlyMap<number, readonly number[]> {
  const uses = new Map<number, { readonly areas: Set<number>; readonly turnedTo: Set<number | undefined> }>();
  for (const { from, to, written, rewrite } of stops.flatMap(({ ways }) => ways))
    for (const { rank, least, most } of written.keys()) {
      if (least !== 0 || most !== 1) continue;
      const use = uses.get(rank) ?? { areas: new Set(), turnedTo: new Set() };
      uses.set(rank, use);
      use.areas.add(from.area).add(to.area);
      if (written.size > 1) continue;
      const link = lists.linksOf(rewrite).find(({ variable }) => variable === rank);
      for (const value of [0, 1]) if (link?.apply(1 - value) === value) use.turnedTo.add(value);
    }
  const switches = new Map<number, readonly number[]>();
  for (const [rank, { areas, turnedTo }] of uses) {
    const [area = 0] = areas;
    // The stops of area 0 are on no map.
    if (area > 0 && areas.size === 1 && (turnedTo.size === 2 || local.has(rank)))
      switches.set(area, [...(switches.get(area) ?? []), rank].slice(0, MOST_SWITCHES));
  }
  return switches;
}
