import { groundAt, propAt, type GameMap } from '../../../../model/content/GameMap';
import {
  isRoom,
  type GroundLook,
  type PropLook,
  type Setting,
  type WallStyle,
} from '../../../../model/content/terrain';
import type { Cell } from '../../../../model/geometry';
import type { Colour } from '../../../paint/palette';

/** One of the pack's pictures, as a ground or a wall. */
export interface OwnTile {
  readonly picture: string;
  readonly dye?: Colour;
  readonly layout: 'repeats' | 'frames' | 'borders';
}

/** A prop that joins no neighbour: the pack's own picture, or one that can be cut. */
export interface LoneProp {
  readonly look: PropLook;
  readonly picture?: string;
}

/** A cell as it is drawn. All that is optional but `mosaic` comes from a pack's own terrains and settings. */
export interface Plot {
  readonly ground: GroundLook;
  readonly prop: PropLook | 'none' | 'lone';
  readonly setting: Setting;
  /** The middle of a dressed square. */
  readonly mosaic?: boolean;
  /** Whether its pack has any dye, tile or setting of its own. */
  readonly isRestyled?: boolean;
  readonly groundDye?: Colour;
  readonly propDye?: Colour;
  /** For the grass that shows under it, or along its border. */
  readonly turfDye?: Colour;
  /** The map's plain ground, where that is not the setting's own as the game draws it. */
  readonly underlay?: { readonly look: GroundLook; readonly dye?: Colour; readonly tone: Colour };
  /** Painted first, in place of grass, so that the borders of other grounds lie over it. */
  readonly base?: OwnTile;
  /** Painted over `ground`, which is then only what lies beneath. */
  readonly tile?: OwnTile;
  /** For a ground with its own picture that hides creatures: the game's cover whose shape that picture takes. */
  readonly cover?: { readonly shape: string; readonly tile: OwnTile };
  /** The setting whose walls it has, if not its own. */
  readonly wallsLike?: Setting;
  readonly wallStyle?: WallStyle;
  readonly wallTile?: OwnTile;
  /** Absent once it has been cut. */
  readonly lone?: LoneProp;
  /** Its prop can be cut, or has been. */
  readonly isGap?: boolean;
  /** How a walker goes over its water. */
  readonly crossing?: 'raft' | 'wading';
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
