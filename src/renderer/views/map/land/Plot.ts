import { groundAt, propAt, type GameMap } from '../../../../model/content/GameMap';
import { isRoom, type GroundLook, type PropLook, type Setting } from '../../../../model/content/terrain';
import type { Cell } from '../../../../model/geometry';

/** A cell as it is drawn. */
export interface Plot {
  readonly ground: GroundLook;
  readonly prop: PropLook | 'none';
  readonly setting: Setting;
  /** The middle of a dressed square. */
  readonly mosaic?: boolean;
}

/** The plot at any cell, inside a map or not. */
export type PlotLookup = (x: number, y: number) => Plot;

/** A cell as its map has it, before any dressing. */
export function plotOf(map: GameMap, cell: Cell): Plot {
  return { ground: groundAt(map, cell).look, prop: propAt(map, cell)?.look ?? 'none', setting: map.setting };
}

export function isOutdoors(setting: Setting): boolean {
  return !isRoom(setting) && setting !== 'cave';
}

export function isTree({ prop }: Plot): boolean {
  return prop === 'tree' || prop === 'pine' || prop === 'blossom' || prop === 'autumn';
}

export function isWet({ ground }: Plot): boolean {
  return ground === 'water' || ground === 'bridge';
}

/** The sides whose neighbour passes the test: up 1, down 2, left 4, right 8. */
export function sidesWhere(land: PlotLookup, x: number, y: number, test: (plot: Plot) => boolean): number {
  return (
    Number(test(land(x, y - 1))) |
    (Number(test(land(x, y + 1))) << 1) |
    (Number(test(land(x - 1, y))) << 2) |
    (Number(test(land(x + 1, y))) << 3)
  );
}

export const SIDES = { up: 1, down: 2, left: 4, right: 8, all: 15 } as const;
