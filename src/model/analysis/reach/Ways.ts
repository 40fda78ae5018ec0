import type { Content } from '../../content/Content';
import { isInside, type GameMap } from '../../content/GameMap';
import { ahead, DIRECTIONS, sameCell, type Spot } from '../../geometry';
import { CALM, kindsOn, LIVELY, OPEN } from './calmCells';

const REACHED = 1 << DIRECTIONS.length;

interface Sheet {
  readonly map: GameMap;
  /** Where its cells start, in the numbering of all cells. */
  readonly offset: number;
  /** A bit for each neighbour that a cell leads to, and one for having been reached. */
  readonly cells: Uint8Array;
  readonly kinds: Uint8Array;
}

/** The rank of the next cell that way, or -1 off the map. */
function neighbourOf(rank: number, side: number, { width, height }: GameMap): number {
  const direction = DIRECTIONS[side];
  if (direction === 'up') return rank >= width ? rank - width : -1;
  if (direction === 'down') return rank < width * (height - 1) ? rank + width : -1;
  if (direction === 'left') return rank % width > 0 ? rank - 1 : -1;
  return rank % width < width - 1 ? rank + 1 : -1;
}

/** The cells that can be reached, and which leads to which. A plain step costs one bit. */
export class Ways {
  private readonly sheets = new Map<string, Sheet>();
  /** Doors, jumps, slides and warps: by where they lead, where they start. */
  private readonly leaps = new Map<number, Map<number, Spot>>();
  private readonly inOrder: Sheet[] = [];
  private cellCount = 0;

  constructor(private readonly content: Content) {}

  reachesMap(id: string): boolean {
    return this.sheets.get(id)?.cells.some((bits) => bits & REACHED) === true;
  }

  keyOf(spot: Spot): number {
    const { offset, map } = this.sheetOf(spot.map);
    return offset + spot.y * map.width + spot.x;
  }

  /** Those that have been reached. */
  spotsOn(id: string, skipsCalm = false): readonly Spot[] {
    const { map, cells, kinds } = this.sheetOf(id);
    const spots: Spot[] = [];
    cells.forEach((bits, rank) => {
      if (bits & REACHED && !(skipsCalm && kinds[rank] === CALM))
        spots.push({ map: id, x: rank % map.width, y: Math.floor(rank / map.width) });
    });
    return spots;
  }

  /** Someone may stand on the cell, or watch it. */
  enliven(spot: Spot): void {
    const { map, kinds } = this.sheetOf(spot.map);
    if (!isInside(map, spot)) return;
    const rank = spot.y * map.width + spot.x;
    kinds[rank] = LIVELY;
    for (const side of DIRECTIONS.keys())
      if (kinds[neighbourOf(rank, side, map)] === CALM) kinds[neighbourOf(rank, side, map)] = OPEN;
  }

  /** Says whether the cell is new. */
  add(spot: Spot): boolean {
    const isNew = (this.bitsAt(spot) & REACHED) === 0;
    this.mark(spot, REACHED);
    return isNew;
  }

  /** Off the map, a cell counts as lively. */
  kindAt(spot: Spot): number {
    const { map, kinds } = this.sheetOf(spot.map);
    return (isInside(map, spot) && kinds[spot.y * map.width + spot.x]) || LIVELY;
  }

  /**
   * Crosses all the calm cells that join this one, or says that it is not calm. It gives the new cells around them,
   * and one of each ground among them, on which creatures may be met.
   */
  cross(spot: Spot): { readonly beyond: readonly Spot[]; readonly samples: readonly Spot[] } | undefined {
    const { map, cells, kinds, offset } = this.sheetOf(spot.map);
    if (kinds[spot.y * map.width + spot.x] !== CALM) return undefined;
    const beyond: Spot[] = [];
    const samples = new Map<number | undefined, Spot>();
    for (
      let [ring, next] = [[spot.y * map.width + spot.x], [] as number[]];
      ring.length > 0;
      [ring, next] = [next, []]
    )
      for (const from of ring)
        for (let side = 0; side < DIRECTIONS.length; side++) {
          const to = neighbourOf(from, side, map);
          if ((kinds[to] ?? 0) < OPEN) continue;
          cells[from] = (cells[from] ?? 0) | (1 << side);
          if (!samples.has(map.grounds[to])) samples.set(map.grounds[to], this.spotOf(offset + to));
          if ((cells[to] ?? 0) & REACHED) continue;
          cells[to] = (cells[to] ?? 0) | REACHED;
          if (kinds[to] === CALM) next.push(to);
          else beyond.push(this.spotOf(offset + to));
        }
    return { beyond, samples: [...samples.values()] };
  }

  link(from: Spot, to: Spot): void {
    const side =
      from.map === to.map ? DIRECTIONS.findIndex((direction) => sameCell(ahead(from, direction), to)) : -1;
    if (side >= 0) return this.mark(from, 1 << side);
    const starts = this.leaps.get(this.keyOf(to)) ?? new Map<number, Spot>();
    this.leaps.set(this.keyOf(to), starts.set(this.keyOf(from), from));
  }

  /**
   * The leaps that go from a cell that leads to one of `goals` to a cell that leads to none. Every cell of the
   * `departures` leads to each of the `landings`.
   */
  trapsAround(
    goals: readonly Spot[],
    departures: Iterable<string>,
    landings: readonly Spot[],
  ): readonly { readonly from: Spot; readonly to: Spot }[] {
    const safe = new Uint8Array(this.cellCount);
    this.spreadBack(goals, safe);
    if (landings.some((spot) => safe[this.keyOf(spot)]))
      this.spreadBack(
        [...departures].flatMap((map) => this.spotsOn(map)),
        safe,
      );
    return [...this.leaps].flatMap(([key, froms]) =>
      safe[key]
        ? []
        : [...froms].flatMap(([start, from]) => (safe[start] ? [{ from, to: this.spotOf(key) }] : [])),
    );
  }

  /** Marks as safe every cell that leads to one of `goals`. */
  private spreadBack(goals: readonly Spot[], safe: Uint8Array): void {
    const starts = [...goals];
    for (const start of starts) {
      const { map, cells, offset } = this.sheetOf(start.map);
      const first = start.y * map.width + start.x;
      if (safe[offset + first]) continue;
      safe[offset + first] = 1;
      for (let [ring, next] = [[first], [] as number[]]; ring.length > 0; [ring, next] = [next, []])
        for (const to of ring) {
          this.leaps.get(offset + to)?.forEach((from) => starts.push(from));
          for (let side = 0; side < DIRECTIONS.length; side++) {
            // Directions come in opposite pairs.
            const from = neighbourOf(to, side ^ 1, map);
            if (!((cells[from] ?? 0) & (1 << side)) || safe[offset + from]) continue;
            safe[offset + from] = 1;
            next.push(from);
          }
        }
    }
  }

  private spotOf(key: number): Spot {
    const sheet = this.inOrder.findLast(({ offset }) => offset <= key);
    if (!sheet) throw new RangeError(`No cell has the number ${key}.`);
    const { map, offset } = sheet;
    return { map: map.id, x: (key - offset) % map.width, y: Math.floor((key - offset) / map.width) };
  }

  private bitsAt(spot: Spot): number {
    const { map, cells } = this.sheetOf(spot.map);
    return spot.x < 0 || spot.x >= map.width ? 0 : (cells[spot.y * map.width + spot.x] ?? 0);
  }

  private mark(spot: Spot, bits: number): void {
    const { map, cells } = this.sheetOf(spot.map);
    cells[spot.y * map.width + spot.x] = this.bitsAt(spot) | bits;
  }

  private sheetOf(id: string): Sheet {
    const known = this.sheets.get(id);
    if (known) return known;
    const map = this.content.maps.get(id);
    if (!map) throw new Error(`The pack has no map ${id}.`);
    const kinds = kindsOn(map);
    const sheet = { map, offset: this.cellCount, cells: new Uint8Array(map.width * map.height), kinds };
    this.inOrder.push(sheet);
    this.cellCount += sheet.cells.length;
    this.sheets.set(id, sheet);
    return sheet;
  }
}
