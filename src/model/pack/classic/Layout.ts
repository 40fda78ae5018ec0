import type { Cell } from '../../geometry';
import { LIMITS } from '../../storage/limits';
import type { Report } from '../Problem';
import { mapComplaints, type ClassicMarkKind } from './mapComplaints';
import type { Mark, Marks, PlacedCell } from './readMarks';

export const HOUSE = { width: 5, height: 4, door: { x: 2, y: 3 } } as const;
/** Free cells to the right of and below the contents of a map with no `size`. */
const MARGIN = 4;
/** Where two marks meet, the earlier kind keeps the cell. */
const PRECEDENCE: readonly ClassicMarkKind[] = ['house', 'trainer', 'tree', 'plant', 'grass'];

/** Which mark holds each cell of a classic map. */
export class Layout {
  readonly width: number;
  readonly height: number;
  /** The marks that found room. */
  readonly kept: Mark[] = [];
  /** A position in `kept`, counting from 1. */
  private readonly holders: Uint32Array;

  constructor(
    { marks, size, start }: Marks,
    private readonly report: Report,
  ) {
    const corners = [...marks.map(farCorner), start ?? { x: 0, y: 0 }];
    const fit = (axis: keyof Cell): number =>
      Math.min(
        LIMITS.mapSide,
        corners.reduce((most, corner) => Math.max(most, corner[axis]), 0) + 1 + MARGIN,
      );
    this.width = size?.x ?? fit('x');
    this.height = size?.y ?? fit('y');
    this.holders = new Uint32Array(this.width * this.height);
    for (const kind of PRECEDENCE) for (const mark of marks) if (mark.kind === kind) this.lay(mark);
  }

  isFree(cell: Cell): boolean {
    return this.holds(cell) && (this.markAt(cell)?.kind ?? 'grass') === 'grass';
  }

  /** The start given, else the free cell nearest 0 0. */
  start(given: PlacedCell | undefined): Cell | undefined {
    if (!given) return this.nearestFreeCell();
    const holder = this.markAt(given);
    if (!this.holds(given)) this.reportOutside(given, given);
    else if (holder && !this.isFree(given)) {
      this.report(given.place, mapComplaints.blockedStart(holder.kind, holder.place.line));
    }
    return { x: given.x, y: given.y };
  }

  private nearestFreeCell(): Cell | undefined {
    let best: Cell | undefined;
    let least = Infinity;
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width && x * x + y * y < least; x++) {
        if (this.isFree({ x, y })) [best, least] = [{ x, y }, x * x + y * y];
      }
    }
    return best;
  }

  private lay(mark: Mark): void {
    const corner = farCorner(mark);
    if (!this.holds(corner)) return this.reportOutside(mark, corner);
    const cells: Cell[] = [];
    for (let y = mark.y; y <= corner.y; y++) for (let x = mark.x; x <= corner.x; x++) cells.push({ x, y });
    const holder = cells.map((cell) => this.markAt(cell)).find((other) => other !== undefined);
    if (!holder) {
      this.kept.push(mark);
      for (const { x, y } of cells) this.holders[y * this.width + x] = this.kept.length;
    } else if (holder.kind === 'trainer' && mark.kind === 'grass') this.kept.push(mark);
    else {
      // Leaving out a house or a trainer would change the game; leaving out a tree only changes the view.
      const complain =
        mark.kind === 'house' || mark.kind === 'trainer' ? mapComplaints.clash : mapComplaints.covered;
      this.report(mark.place, complain(holder.kind, holder.place.line));
    }
  }

  private reportOutside(origin: PlacedCell, corner: Cell): void {
    const { width, height } = this;
    if (Math.max(corner.x, corner.y) >= LIMITS.mapSide)
      this.report(origin.place, mapComplaints.tooLarge(LIMITS.mapSide));
    else if (this.holds(origin)) this.report(origin.place, mapComplaints.houseOutside(corner, width, height));
    else this.report(origin.place, mapComplaints.outside(origin, width, height));
  }

  private holds({ x, y }: Cell): boolean {
    return x < this.width && y < this.height;
  }

  private markAt({ x, y }: Cell): Mark | undefined {
    const holder = this.holders[y * this.width + x];
    return holder ? this.kept[holder - 1] : undefined;
  }
}

function farCorner(mark: Mark): Cell {
  return mark.kind === 'house' ? { x: mark.x + HOUSE.width - 1, y: mark.y + HOUSE.height - 1 } : mark;
}
