// Which cells a tool covers. A grid is its rows, one sign a cell.
import type { Cell } from '../geometry';
import type { Block } from '../pack/maps/blocks';
import { isMark } from '../pack/maps/legend';
import type { Dab } from './Edit';

export function signIn(rows: readonly string[], { x, y }: Cell): string {
  return rows[y]?.charAt(x) ?? '';
}

export function withDabs(rows: readonly string[], dabs: readonly Dab[]): readonly string[] {
  const touched = new Map<number, string[]>();
  for (const { x, y, sign } of dabs) {
    const cells = touched.get(y) ?? rows[y]?.split('');
    if (cells?.[x] === undefined) continue;
    cells[x] = sign;
    touched.set(y, cells);
  }
  return rows.map((row, y) => touched.get(y)?.join('') ?? row);
}

/** A brush never rubs a thing out, and leaves alone what is already so. */
export function thatShow(dabs: readonly Dab[], rows: readonly string[]): readonly Dab[] {
  return dabs.filter((dab) => {
    const sign = signIn(rows, dab);
    return sign !== '' && sign !== dab.sign && !isMark(sign);
  });
}

/** With no corner cut, so that a quick stroke of the mouse still draws a path that can be walked. */
export function lineBetween(from: Cell, to: Cell): readonly Cell[] {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const cells = [from];
  for (let [columns, rows] = [0, 0]; columns < across || rows < down;) {
    if ((columns + 0.5) * down < (rows + 0.5) * across) columns++;
    else rows++;
    cells.push({
      x: from.x + columns * Math.sign(to.x - from.x),
      y: from.y + rows * Math.sign(to.y - from.y),
    });
  }
  return cells;
}

export function blockBetween(one: Cell, other: Cell): Block {
  const [x, y] = [Math.min(one.x, other.x), Math.min(one.y, other.y)];
  return { x, y, width: Math.abs(one.x - other.x) + 1, height: Math.abs(one.y - other.y) + 1 };
}

export function blockAround(cells: readonly Cell[]): Block {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of cells)
    [left, top, right, bottom] = [
      Math.min(left, x),
      Math.min(top, y),
      Math.max(right, x),
      Math.max(bottom, y),
    ];
  return blockBetween({ x: left, y: top }, { x: right, y: bottom });
}

export function covers({ x, y, width, height }: Block, cell: Cell): boolean {
  return cell.x >= x && cell.y >= y && cell.x < x + width && cell.y < y + height;
}

/** The cells that join `from` by a side, and whose sign is one of `signs`. */
export function floodFrom(from: Cell, rows: readonly string[], signs: string): readonly Cell[] {
  const width = rows[0]?.length ?? 0;
  const seen = new Uint8Array(width * rows.length);
  const cells: Cell[] = [];
  const visit = (x: number, y: number): void => {
    const sign = rows[y]?.[x];
    if (sign === undefined || seen[y * width + x] || !signs.includes(sign)) return;
    seen[y * width + x] = 1;
    cells.push({ x, y });
  };
  visit(from.x, from.y);
  for (const { x, y } of cells) {
    visit(x - 1, y);
    visit(x + 1, y);
    visit(x, y - 1);
    visit(x, y + 1);
  }
  return cells;
}
