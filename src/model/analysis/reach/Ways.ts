import type { Content } from '../../content/Content';
import type { GameMap } from '../../content/GameMap';
import { ahead, DIRECTIONS, OPPOSITE, sameCell, type Spot } from '../../geometry';

const REACHED = 1 << DIRECTIONS.length;

interface Sheet {
  readonly map: GameMap;
  /** Where its cells start, in the numbering of all cells. */
  readonly offset: number;
  /** A bit for each neighbour that a cell leads to, and one for having been reached. */
  readonly cells: Uint8Array;
}

/** The cells that can be reached, and which leads to which. A plain step costs one bit. */
export class Ways {
  private readonly sheets = new Map<string, Sheet>();
  /** Doors, jumps, slides and warps: by where they lead, where they start. */
  private readonly leaps = new Map<number, Map<number, Spot>>();
  private cellCount = 0;

  constructor(private readonly content: Content) {}

  reachesMap(id: string): boolean {
    return this.sheets.has(id);
  }

  keyOf(spot: Spot): number {
    const { offset, map } = this.sheetOf(spot.map);
    return offset + spot.y * map.width + spot.x;
  }

  spotsOn(id: string): readonly Spot[] {
    const { offset, cells } = this.sheetOf(id);
    return [...cells].flatMap((bits, rank) => (bits & REACHED ? [this.spotOf(offset + rank)] : []));
  }

  /** Says whether the cell is new. */
  add(spot: Spot): boolean {
    const isNew = (this.bitsAt(spot) & REACHED) === 0;
    this.mark(spot, REACHED);
    return isNew;
  }

  link(from: Spot, to: Spot): void {
    const side =
      from.map === to.map ? DIRECTIONS.findIndex((direction) => sameCell(ahead(from, direction), to)) : -1;
    if (side >= 0) return this.mark(from, 1 << side);
    const starts = this.leaps.get(this.keyOf(to)) ?? new Map<number, Spot>();
    this.leaps.set(this.keyOf(to), starts.set(this.keyOf(from), from));
  }

  /** The leaps that go from a cell that leads to one of `goals` to a cell that leads to none. */
  trapsAround(goals: readonly Spot[]): readonly { readonly from: Spot; readonly to: Spot }[] {
    const safe = new Uint8Array(this.cellCount);
    const queue: Spot[] = [];
    const save = (spot: Spot): void => {
      if (safe[this.keyOf(spot)] === 0) queue.push(spot);
      safe[this.keyOf(spot)] = 1;
    };
    goals.forEach(save);
    for (const spot of queue) {
      this.leaps.get(this.keyOf(spot))?.forEach(save);
      DIRECTIONS.forEach((direction, side) => {
        const { x, y } = ahead(spot, OPPOSITE[direction]);
        const neighbour = { map: spot.map, x, y };
        if (this.bitsAt(neighbour) & (1 << side)) save(neighbour);
      });
    }
    return [...this.leaps].flatMap(([key, starts]) =>
      safe[key]
        ? []
        : [...starts].flatMap(([start, from]) => (safe[start] ? [{ from, to: this.spotOf(key) }] : [])),
    );
  }

  private spotOf(key: number): Spot {
    const sheet = [...this.sheets.values()].findLast(({ offset }) => offset <= key);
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
    const sheet = { map, offset: this.cellCount, cells: new Uint8Array(map.width * map.height) };
    this.cellCount += sheet.cells.length;
    this.sheets.set(id, sheet);
    return sheet;
  }
}
