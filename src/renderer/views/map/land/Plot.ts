import { isRoom, type Ground, type Prop, type Setting } from '../../../../model/content/terrain';

/** A cell as it is drawn. */
export interface Plot {
  readonly ground: Ground;
  readonly prop: Prop;
  readonly setting: Setting;
  /** The middle of a dressed square. */
  readonly batch?: boolean;
}

/** The plot at any cell, inside a map or not. */
export type PlotLookup = (x: number, y: number) => Plot;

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
