import type { Cell } from '../../model/geometry';
import type { MapPoint } from '../../model/map/aim';
import type { Pointing } from '../views/map/MapPointing';
import { SCREEN } from '../views/View';
import type { Click } from '../widgets';

/** The rank of an entry, or what else a click would do. */
export interface Touched {
  readonly entry?: number;
  readonly click?: Click;
}

/** What a finger or the mouse can reach on the screen. Points are in the game's own pixels. */
export interface Pointable {
  readonly isInMenu: boolean;
  targetAt(x: number, y: number): Touched;
  /** Nothing away from the map, or under an author's overlay. */
  aimAt(point: Cell, slack?: number): MapPoint | undefined;
  /** The entry that brings one more row of the open list into view, and the height of a row. */
  rowBeyond(side: 'up' | 'down'): { readonly entry: number; readonly height: number } | undefined;
  /** Call it each frame. */
  showPointing(pointing: Pointing): void;
}

export function pointOn(canvas: HTMLCanvasElement, { clientX, clientY }: MouseEvent): Cell {
  const { left, top, width } = canvas.getBoundingClientRect();
  const scale = SCREEN.width / width;
  return { x: (clientX - left) * scale, y: (clientY - top) * scale };
}
