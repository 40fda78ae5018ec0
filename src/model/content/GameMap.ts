import type { Cell, Direction, Size, Spot } from '../geometry';
import type { Condition } from './Condition';
import type { Place } from './Place';
import type { Script } from './Script';
import type { CreatureSpec, Stack, Trainer } from './tables';
import {
  NOWHERE,
  type Ground,
  type OwnSetting,
  type Prop,
  type Setting,
  type Terrain,
  type Terrains,
} from './terrain';
import type { Text } from './Text';

interface Placed extends Cell {
  /** `map/mark`. The cells of one mark share it. */
  readonly id: string;
  /** It is there only while this holds. */
  readonly when: Condition;
  readonly place: Place;
  /** The line of its `needs`, or else of its `when`. */
  readonly conditionPlace?: Place;
}

export interface Person extends Placed {
  readonly kind: 'person';
  readonly name?: Text;
  readonly look: string;
  readonly facing: Direction;
  readonly movement: 'stand' | 'turn' | 'wander';
  /** Runs when spoken to; for a trainer, only once beaten. */
  readonly script: Script;
  readonly challenge?: {
    readonly trainer: Trainer;
    /** Cells seen straight ahead. A classic trainer faces down and sees 1. */
    readonly sight: number;
    /** A classic trainer cannot be spoken to from beside or behind. */
    readonly frontOnly?: boolean;
    /** Runs on sight or when spoken to, until beaten. It holds the `duel` step. */
    readonly script: Script;
  };
}

/** A solid block whose top left is `x y`, drawn as `objects/LOOK`: a house, a sign, a bed, a gate. */
export interface Scenery extends Placed {
  readonly kind: 'object';
  readonly name?: Text;
  readonly look: string;
  readonly width: number;
  readonly height: number;
  readonly script: Script;
}

/** Stepping on it leads elsewhere. It may be cut into an object's block or a wall. */
export interface Door extends Placed {
  readonly kind: 'door';
  /** The player lands on this very cell, which does not fire it if it is a door too. */
  readonly to: Spot;
  /** Drawn as `objects/LOOK`, flat on the ground: a mat, stairs, a cave mouth. */
  readonly look?: string;
  /** While this fails, the door blocks the way and runs `locked`. */
  readonly needs: Condition;
  readonly locked: Script;
}

/** Taken by stepping on it. */
export interface Pickup extends Placed {
  readonly kind: 'item';
  readonly stack: Stack;
  readonly hidden: boolean;
  /** Runs once it is in the bag. */
  readonly script?: Script;
}

/** Runs its script each time the player steps on it. */
export interface Trigger extends Placed {
  readonly kind: 'trigger';
  readonly look?: string;
  readonly script: Script;
}

export type Thing = Person | Scenery | Door | Pickup | Trigger;

export interface WildEntry {
  /** For a finite list, saves remember under it that the creature is gone. */
  readonly id: string;
  readonly creature: CreatureSpec;
  /** Its level is drawn between the creature's and this one. */
  readonly maxLevel?: number;
  readonly weight: number;
}

export interface Wild {
  /** A list with a name is never met by walking: a script rolls it. */
  readonly name?: string;
  readonly when: Condition;
  /** The ranks of the grounds that it is met on; any that hides creatures when absent. */
  readonly grounds?: readonly number[];
  readonly finite: boolean;
  /** Per cent a step; the pack's setting when absent. */
  readonly chance?: number;
  readonly entries: readonly WildEntry[];
  readonly place: Place;
}

export interface GameMap {
  readonly id: string;
  readonly name?: Text;
  readonly setting: Setting;
  readonly ownSetting?: OwnSetting;
  readonly music?: string;
  /** The id of the trait that its duels begin under. */
  readonly weather?: string;
  /** An `x y type` map, which has no ground of its own: the view dresses it. */
  readonly plain: boolean;
  readonly width: number;
  readonly height: number;
  readonly terrains: Terrains;
  /** Ranks in `terrains`, row after row. */
  readonly grounds: Uint8Array;
  readonly props: Uint8Array;
  /** Walking off a side leads onto that map, `shift` cells further along its facing side. */
  readonly edges: Readonly<Partial<Record<Direction, { readonly map: string; readonly shift: number }>>>;
  readonly things: readonly Thing[];
  /** Of those that apply, the first is used. */
  readonly wilds: readonly Wild[];
  /** Runs each time the player comes in. */
  readonly arrival: Script;
  /** The cells of each letter and digit of its grid. */
  readonly marks?: ReadonlyMap<string, readonly Cell[]>;
  /** Where each row of its grid is written. */
  readonly rows?: readonly Place[];
  readonly place: Place;
}

/** Enough of a map to say what lies on a cell. */
export type Landform = Pick<GameMap, 'width' | 'height' | 'terrains' | 'grounds' | 'props'>;

export function isInside(map: Size, { x, y }: Cell): boolean {
  return x >= 0 && y >= 0 && x < map.width && y < map.height;
}

export function groundAt(map: Landform, cell: Cell): Ground {
  return (
    (isInside(map, cell) && map.terrains.grounds[map.grounds[cell.y * map.width + cell.x] ?? 0]) || NOWHERE
  );
}

export function propAt(map: Landform, cell: Cell): Prop | undefined {
  return isInside(map, cell) ? map.terrains.props[map.props[cell.y * map.width + cell.x] ?? 0] : undefined;
}

/** What the hero comes up against: the prop, or else the ground. */
export function terrainAt(map: Landform, cell: Cell): Terrain {
  return propAt(map, cell) ?? groundAt(map, cell);
}

type Habitat = Pick<Wild, 'name' | 'grounds'>;

function livesOn({ name, grounds }: Habitat, { terrains }: Landform, rank: number): boolean {
  return name === undefined && (grounds?.includes(rank) ?? terrains.grounds[rank]?.hides === true);
}

/** Whether the map has a cell on which walking meets this list. */
export function hasHidingPlaces(map: Landform, wild: Habitat): boolean {
  return map.terrains.grounds.some((_, rank) => livesOn(wild, map, rank) && map.grounds.includes(rank));
}

/** The lists that a step on a cell may meet, whatever their conditions. */
export function wildsAt(map: GameMap, { x, y }: Cell): readonly Wild[] {
  return map.wilds.filter((wild) => livesOn(wild, map, map.grounds[y * map.width + x] ?? -1));
}
