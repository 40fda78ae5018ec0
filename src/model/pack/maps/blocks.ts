import { ahead, DIRECTIONS, type Cell, type Size } from '../../geometry';
import { signAt, type Grid } from './readGrid';

export type Block = Cell & Size;

export function* cellsIn({ x, y, width, height }: Block): Generator<Cell> {
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) yield { x: column, y: row };
  }
}

/** The smallest rectangle round the cells of one mark that touch `first`. */
function boundsFrom(first: Cell, grid: Grid): Block {
  const mark = signAt(grid, first);
  const seen = new Set([first.y * grid.width + first.x]);
  const reached = [first];
  let [left, right, bottom] = [first.x, first.x, first.y];
  for (const cell of reached) {
    [left, right, bottom] = [Math.min(left, cell.x), Math.max(right, cell.x), Math.max(bottom, cell.y)];
    for (const next of DIRECTIONS.map((direction) => ahead(cell, direction))) {
      const index = next.y * grid.width + next.x;
      if (signAt(grid, next) !== mark || seen.has(index)) continue;
      seen.add(index);
      reached.push(next);
    }
  }
  return { x: left, y: first.y, width: right - left + 1, height: bottom - first.y + 1 };
}

/** Cuts a mark's cells into objects: of a given size, or else one for each rectangle. */
export function cutBlocks(
  grid: Grid,
  mark: string,
  size: Size | undefined,
  doors: ReadonlySet<string>,
): { blocks: Block[]; misfit?: Cell } {
  const blocks: Block[] = [];
  const taken = new Set<number>();
  for (const first of grid.marks.get(mark) ?? []) {
    if (taken.has(first.y * grid.width + first.x)) continue;
    const block = size ? { ...first, ...size } : boundsFrom(first, grid);
    for (const cell of cellsIn(block)) {
      const sign = signAt(grid, cell);
      const index = cell.y * grid.width + cell.x;
      if ((sign !== mark && !doors.has(sign)) || taken.has(index)) return { blocks, misfit: first };
      taken.add(index);
    }
    blocks.push(block);
  }
  return { blocks };
}
