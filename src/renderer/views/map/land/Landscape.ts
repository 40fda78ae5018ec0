import { terrainAt, type GameMap } from '../../../../model/content/GameMap';
import { isRoom } from '../../../../model/content/terrain';
import { DIRECTIONS, type Cell, type Direction } from '../../../../model/geometry';
import { clamp, noise } from '../../../paint/noise';
import { treeAt } from './dressing';
import { isTree, isWet, type Plot } from './Plot';
import type { Area, Region } from './Region';

/** A map, and where its top left cell lies in the landscape. */
export interface Placement {
  readonly region: Region;
  readonly origin: Cell;
}

/** Neighbours of neighbours may show in a corner of the screen. */
const EDGES_FOLLOWED = 2;
const LAKE_LEVEL = 0.58;

function originBeyond(from: GameMap, { x, y }: Cell, side: Direction, to: GameMap, shift: number): Cell {
  if (side === 'up') return { x: x - shift, y: y - to.height };
  if (side === 'down') return { x: x - shift, y: y + from.height };
  return { x: side === 'left' ? x - to.width : x + from.width, y: y - shift };
}

/** A lasting place for each map, so that its flowers and trees look the same however the hero came in. */
export function chartOrigins(maps: ReadonlyMap<string, GameMap>): ReadonlyMap<GameMap, Cell> {
  const origins = new Map<GameMap, Cell>();
  for (const first of maps.values()) {
    const reached = new Map(origins.has(first) ? [] : [[first, { x: 0, y: 0 }]]);
    for (const [map, origin] of reached) {
      origins.set(map, origin);
      for (const side of DIRECTIONS) {
        const edge = map.edges[side];
        const next = edge && maps.get(edge.map);
        if (next && !origins.has(next) && !reached.has(next))
          reached.set(next, originBeyond(map, origin, side, next, edge.shift));
      }
    }
  }
  return origins;
}

/** What lies past a border cell where no map does. It always looks closed. */
function wilderness(border: Plot, x: number, y: number, far: number, above: boolean): Plot {
  const { setting } = border;
  if (isRoom(setting)) return { ground: 'void', prop: 'none', setting };
  if (setting === 'cave') return { ground: 'cave', prop: 'wall', setting };
  if (border.prop === 'wall') return { ground: 'grass', prop: 'wall', setting };
  if (isWet(border) || (setting === 'shore' && border.ground === 'sand'))
    return { ground: 'water', prop: 'none', setting };
  if (setting === 'mountain' && !isTree(border)) return { ground: 'grass', prop: 'wall', setting };
  const lake = far > 1 && noise(x / 9, y / 7, 37) > LAKE_LEVEL + 0.25 / far;
  if (lake && setting !== 'forest') return { ground: 'water', prop: 'none', setting };
  // A tall tree right beside or below the map would hide whoever walks along its edge.
  if (far === 1 && !above && !isTree(border)) return { ground: 'grass', prop: 'bush', setting };
  return { ground: 'grass', prop: setting === 'mountain' ? 'pine' : treeAt(x, y, 0), setting };
}

/** A map with all that surrounds it, without end. */
export class Landscape {
  readonly placements: readonly Placement[];

  constructor(
    readonly home: Placement,
    regionOf: (map: string) => Region | undefined,
  ) {
    const placements = [home];
    for (let round = 0; round < EDGES_FOLLOWED; round++) {
      for (const {
        region: { map },
        origin,
      } of [...placements]) {
        for (const side of DIRECTIONS) {
          const edge = map.edges[side];
          const region = edge && regionOf(edge.map);
          if (!region || (round > 0 && placements.some((placed) => placed.region === region))) continue;
          placements.push({ region, origin: originBeyond(map, origin, side, region.map, edge.shift) });
        }
      }
    }
    this.placements = placements;
  }

  /** A cell of the home map, in the landscape. */
  locate({ x, y }: Cell): Cell {
    return { x: x + this.home.origin.x, y: y + this.home.origin.y };
  }

  /** What looks otherwise when an area of the home map does. The wilderness goes by the border cell that it faces. */
  areaTouchedBy({ left, top, right, bottom }: Area): Area {
    const { origin, region } = this.home;
    return {
      left: left === 0 ? -Infinity : left + origin.x,
      top: top === 0 ? -Infinity : top + origin.y,
      right: right === region.map.width - 1 ? Infinity : right + origin.x,
      bottom: bottom === region.map.height - 1 ? Infinity : bottom + origin.y,
    };
  }

  /** Whether a cell of the landscape has firm ground, and nothing of the home map on it. */
  isClear({ x, y }: Cell): boolean {
    const within = ({ origin }: Placement): Cell => ({ x: x - origin.x, y: y - origin.y });
    const isFirm = this.placements.some((one) => !terrainAt(one.region.map, within(one)).blocks);
    return isFirm && !this.home.region.isTaken(within(this.home));
  }

  plotAt(x: number, y: number): Plot {
    let nearest = { far: Infinity, region: this.home.region, column: 0, row: 0, below: 0 };
    for (const { region, origin } of this.placements) {
      const column = clamp(x - origin.x, 0, region.map.width - 1);
      const row = clamp(y - origin.y, 0, region.map.height - 1);
      const below = y - origin.y - row;
      const far = Math.abs(x - origin.x - column) + Math.abs(below);
      if (far < nearest.far) nearest = { far, region, column, row, below };
      if (far === 0) break;
    }
    const plot = nearest.region.plotAt(nearest.column, nearest.row);
    if (nearest.far === 0 && plot.ground !== 'void') return plot;
    return nearest.region.coats.beyond(plot, wilderness(plot, x, y, nearest.far, nearest.below < 0));
  }
}
