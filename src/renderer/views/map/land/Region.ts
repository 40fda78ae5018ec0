import { propAt, type GameMap, type Thing } from '../../../../model/content/GameMap';
import { ahead, DIRECTIONS, type Cell } from '../../../../model/geometry';
import { builtInLook, WALL_LOOKS } from '../../../../model/pack/maps/legend';
import { Coats, type OwnPictures } from './Coats';
import { dress } from './dressing';
import type { PlotLookup } from './Plot';

/** In cells, ends included. */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export interface RankedThing {
  readonly rank: number;
  readonly thing: Thing;
}

const BLOCK = 16;

function areaOf(thing: Thing): Area {
  const [width, height] = thing.kind === 'object' ? [thing.width, thing.height] : [1, 1];
  return { left: thing.x, top: thing.y, right: thing.x + width - 1, bottom: thing.y + height - 1 };
}

/** One map made ready for drawing: dressed if plain, with its things indexed by block of cells. */
export class Region {
  readonly plotAt: PlotLookup;
  readonly coats: Coats;
  private readonly blocks = new Map<number, RankedThing[]>();

  constructor(
    readonly map: GameMap,
    start?: Cell,
    pictures: OwnPictures = () => undefined,
    isOwn: (picture: string) => boolean = () => false,
  ) {
    const coats = (this.coats = new Coats(map, pictures));
    const walled = new Set<number>();
    const doorways = new Set<number>();
    map.things.forEach((thing, rank) => {
      for (const key of this.keysOf(areaOf(thing))) {
        const block = this.blocks.get(key) ?? [];
        this.blocks.set(key, block);
        block.push({ rank, thing });
      }
      if (thing.kind === 'door') doorways.add(thing.y * map.width + thing.x);
      // These take the place of a wall's cell in a map, and the wall goes on behind them.
      if (thing.kind === 'item' || !WALL_LOOKS.has(builtInLook(thing.look, isOwn))) return;
      if (DIRECTIONS.some((way) => propAt(map, ahead(thing, way))?.look === 'wall'))
        walled.add(thing.y * map.width + thing.x);
    });
    const dressed = map.plain ? dress(map, start) : undefined;
    const land: PlotLookup = (x, y) => (dressed ? coats.over(dressed(x, y)) : coats.plotAt({ x, y }));
    this.plotAt = (x, y) => {
      const plot = land(x, y);
      if (walled.has(y * map.width + x)) return plot.prop === 'wall' ? plot : { ...plot, ...coats.wall };
      // A path that leads to a door runs on under it.
      const doorstep = doorways.has(y * map.width + x) ? land(x, y + 1) : undefined;
      if (doorstep?.ground !== 'path' && doorstep?.ground !== 'paving') return plot;
      return { ...plot, ground: doorstep.ground, groundDye: doorstep.groundDye };
    };
  }

  /** Every thing placed in the area, once, and some that are merely close. */
  thingsNear(area: Area): readonly RankedThing[] {
    const near = new Map<number, RankedThing>();
    for (const key of this.keysOf(area)) {
      for (const found of this.blocks.get(key) ?? []) near.set(found.rank, found);
    }
    return [...near.values()];
  }

  /** Whether the map has an object, a person or a door on that cell. */
  isTaken({ x, y }: Cell): boolean {
    return this.thingsNear({ left: x, top: y, right: x, bottom: y }).some(({ thing }) => {
      const { left, top, right, bottom } = areaOf(thing);
      return thing.kind !== 'trigger' && x >= left && x <= right && y >= top && y <= bottom;
    });
  }

  private keysOf({ left, top, right, bottom }: Area): readonly number[] {
    const { width, height } = this.map;
    const keys: number[] = [];
    for (let row = Math.floor(Math.max(0, top) / BLOCK); row * BLOCK <= Math.min(bottom, height); row++) {
      for (
        let column = Math.floor(Math.max(0, left) / BLOCK);
        column * BLOCK <= Math.min(right, width);
        column++
      ) {
        keys.push(row * (width + 1) + column);
      }
    }
    return keys;
  }
}
