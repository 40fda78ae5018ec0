export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** x grows right and y down, from 0. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const OPPOSITE: Readonly<Record<Direction, Direction>> = {
  up: 'down',
  down: 'up',
  left: 'right',
  right: 'left',
};

export function ahead({ x, y }: Cell, direction: Direction, cells = 1): Cell {
  if (direction === 'up') return { x, y: y - cells };
  if (direction === 'down') return { x, y: y + cells };
  return { x: direction === 'left' ? x - cells : x + cells, y };
}

export function sameCell(one: Cell, other: Cell): boolean {
  return one.x === other.x && one.y === other.y;
}

export function distance(one: Cell, other: Cell): number {
  return Math.abs(one.x - other.x) + Math.abs(one.y - other.y);
}

export interface Spot extends Cell {
  readonly map: string;
  /** When absent, the player keeps facing the same way. */
  readonly facing?: Direction;
}

export function sameSpot(one: Spot, other: Spot): boolean {
  return one.map === other.map && sameCell(one, other);
}

export function nearestTo<T extends Cell>(from: Cell, cells: readonly T[]): T | undefined {
  return cells.reduce<T | undefined>(
    (best, cell) => (best && distance(best, from) <= distance(cell, from) ? best : cell),
    undefined,
  );
}

/** The way to look at a cell, along the longer side. One's own cell leaves the facing as it is. */
export function facingTo(from: Cell, to: Cell, otherwise: Direction): Direction {
  const [across, down] = [to.x - from.x, to.y - from.y];
  if (Math.abs(across) > Math.abs(down)) return across < 0 ? 'left' : 'right';
  return down === 0 ? otherwise : down < 0 ? 'up' : 'down';
}
