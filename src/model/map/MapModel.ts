import type { Content } from '../content/Content';
import {
  groundAt,
  isInside,
  propAt,
  terrainAt,
  type Door,
  type GameMap,
  type Person,
  type Scenery,
  type Thing,
} from '../content/GameMap';
import type { Prop, Terrain } from '../content/terrain';
import type { Obstacle } from '../events';
import { at } from '../GameState';
import { ahead, DIRECTIONS, sameCell, type Cell, type Direction, type Size } from '../geometry';
import type { MapScene, Pose } from '../scenes';

/** Which things are there at the moment, and where. */
export type Presence = Pick<MapScene, 'absent' | 'moved' | 'locked' | 'opened' | 'cleared'>;

export interface Found<T extends Thing = Thing> {
  readonly rank: number;
  readonly thing: T;
}

/** A map as it is written, with every thing there. */
export const NOBODY_MOVED: Presence = { absent: new Set(), moved: new Map() };

const NOTHING: readonly never[] = [];

/** What is on each cell of one map. Cells are integers, so a look-up costs the same on any size of map. */
export class MapModel {
  readonly people: readonly Found<Person>[];
  private readonly byCell = new Map<number, number[]>();
  private readonly watchers = new Map<number, number[]>();
  /** 1 for each cell that is in either, so that the many others cost no look-up. */
  private readonly busy: Uint8Array;
  private readonly size: Size;
  /** By rank, whether a ground is simply walked on. */
  private readonly openGrounds: readonly boolean[];
  private readonly keys: readonly string[];

  constructor(readonly map: GameMap) {
    this.size = { width: map.width, height: map.height };
    this.openGrounds = map.terrains.grounds.map(({ blocks, jump }) => !blocks && !jump);
    this.busy = new Uint8Array(map.width * map.height + 1);
    this.people = map.things.flatMap((thing, rank) => (thing.kind === 'person' ? [{ rank, thing }] : []));
    const namesakes = new Map<string, number>();
    this.keys = map.things.map((thing, rank) => {
      for (const cell of cellsOf(thing)) this.index(this.byCell, cell, rank);
      if (thing.kind === 'person')
        for (const cell of cellsInSight(thing)) this.index(this.watchers, cell, rank);
      const before = namesakes.get(thing.id) ?? 0;
      namesakes.set(thing.id, before + 1);
      return before === 0 ? thing.id : `${thing.id}#${before + 1}`;
    });
  }

  /** The name under which a save remembers one thing. */
  keyOf(rank: number): string {
    return at(this.keys, rank);
  }

  thingAt<K extends Thing['kind']>(
    cell: Cell,
    kind: K,
    presence: Presence,
  ): Found<Thing & { kind: K }> | undefined {
    const { moved, absent } = presence;
    for (const rank of this.lookUp(this.byCell, cell)) {
      const thing = at(this.map.things, rank);
      if (thing.kind === kind && !moved.has(rank) && !absent.has(rank))
        return { rank, thing: thing as Thing & { kind: K } };
    }
    if (kind !== 'person' || moved.size === 0) return undefined;
    for (const [rank, pose] of moved)
      if (sameCell(pose, cell) && !absent.has(rank))
        return { rank, thing: at(this.map.things, rank) as Thing & { kind: K } };
    return undefined;
  }

  /** Everything that the map puts on a cell, there at the moment or not. */
  thingsOn(cell: Cell): readonly Thing[] {
    return this.thingsOf(this.lookUp(this.byCell, cell));
  }

  /** The trainers who might see a cell, with nothing in between and if they faced it. */
  watchersOf(cell: Cell): readonly Thing[] {
    return this.thingsOf(this.lookUp(this.watchers, cell));
  }

  /** Whether nothing is on the cell and nobody watches it, which is so of nearly all. */
  isBare(cell: Cell): boolean {
    return !this.busy[this.indexOf(cell)];
  }

  /** Nearly every step is onto such a cell, where only someone who has moved can be in the way. */
  isOpenGround(cell: Cell): boolean {
    const index = this.indexOf(cell);
    return (
      !this.busy[index] && !this.map.props[index] && this.openGrounds[this.map.grounds[index] ?? -1] === true
    );
  }

  doorAt(cell: Cell, presence: Presence): Door | undefined {
    return this.thingAt(cell, 'door', presence)?.thing;
  }

  obstacleAt(cell: Cell, presence: Presence): Obstacle | undefined {
    if (!isInside(this.map, cell)) return 'edge';
    if (this.thingAt(cell, 'person', presence)) return 'person';
    if (this.doorAt(cell, presence)) return undefined;
    if (this.thingAt(cell, 'object', presence)) return 'object';
    const prop = this.propOn(cell, presence);
    if (prop && !givesWay(prop, presence)) return prop.blocks;
    const ground = groundAt(this.map, cell);
    return givesWay(ground, presence) ? undefined : ground.blocks;
  }

  /** Nothing where the hero has cleared it away. */
  propOn(cell: Cell, { cleared }: Presence): Prop | undefined {
    const prop = propAt(this.map, cell);
    return prop?.needs && cleared?.some((gone) => sameCell(gone, cell)) ? undefined : prop;
  }

  terrainOn(cell: Cell, presence: Presence): Terrain {
    return this.propOn(cell, presence) ?? groundAt(this.map, cell);
  }

  /** Whether the cell holds a ledge that can be jumped this way, with room to land. */
  canJump(cell: Cell, direction: Direction, presence: Presence): boolean {
    const terrain = terrainAt(this.map, cell);
    if (terrain.jump !== direction || (terrain.needs && !presence.opened?.has(terrain))) return false;
    return !this.obstacleAt(ahead(cell, direction), presence);
  }

  /** The person ahead, even across a counter, or else the object. */
  listenerAhead(from: Cell, facing: Direction, presence: Presence): Found<Person | Scenery> | undefined {
    const near = ahead(from, facing);
    const overCounter = terrainAt(this.map, near).talkOver ? ahead(near, facing) : near;
    const person = this.thingAt(overCounter, 'person', presence);
    return person && heeds(person.thing, from) ? person : this.thingAt(near, 'object', presence);
  }

  poseOf({ rank, thing }: Found<Person>, presence: Presence): Pose {
    return presence.moved.get(rank) ?? { x: thing.x, y: thing.y, facing: thing.facing };
  }

  /** The trainers who see a cell, with nothing in between. */
  trainersSeeing(cell: Cell, presence: Presence): readonly Found<Person>[] {
    const posted = this.lookUp(this.watchers, cell);
    if (posted.length + presence.moved.size === 0) return [];
    // A scene may have taken a trainer from their post, or turned them.
    const strayed = [...presence.moved].flatMap(([rank, { x, y }]) =>
      (x === cell.x || y === cell.y) && !posted.includes(rank) ? [rank] : [],
    );
    return [...posted, ...strayed].flatMap((rank) => {
      const thing = at(this.map.things, rank);
      if (thing.kind !== 'person' || presence.absent.has(rank)) return [];
      const pose = this.poseOf({ rank, thing }, presence);
      for (let steps = 1; steps <= (thing.challenge?.sight ?? 0); steps++) {
        const seen = ahead(pose, pose.facing, steps);
        if (sameCell(seen, cell)) return [{ rank, thing }];
        if (this.blocksSight(seen, presence)) break;
      }
      return [];
    });
  }

  blocksSight(cell: Cell, presence: Presence): boolean {
    const door = this.thingAt(cell, 'door', presence);
    if (this.propOn(cell, presence)?.needs) return true;
    return this.obstacleAt(cell, presence) !== undefined || (!!door && !!presence.locked?.has(door.rank));
  }

  private thingsOf(ranks: readonly number[]): readonly Thing[] {
    return ranks.length > 0 ? ranks.map((rank) => at(this.map.things, rank)) : NOTHING;
  }

  private lookUp(cells: ReadonlyMap<number, readonly number[]>, cell: Cell): readonly number[] {
    const index = this.indexOf(cell);
    return (this.busy[index] && cells.get(index)) || NOTHING;
  }

  /** Past the last for a cell that is off the map. */
  private indexOf({ x, y }: Cell): number {
    const { width, height } = this.size;
    return x >= 0 && y >= 0 && x < width && y < height ? y * width + x : width * height;
  }

  private index(cells: Map<number, number[]>, cell: Cell, rank: number): void {
    if (!isInside(this.map, cell)) return;
    cells.set(this.indexOf(cell), [...this.lookUp(cells, cell), rank]);
    this.busy[this.indexOf(cell)] = 1;
  }
}

/** A ledge that needs something is still only jumped. */
function givesWay(terrain: Terrain, { opened }: Presence): boolean {
  return terrain.needs !== undefined && !terrain.jump && opened?.has(terrain) === true;
}

/** Whoever is on a ground can always go on over it, so that losing a raft strands nobody at sea. */
export function wadingIn(ground: Terrain, presence: Presence): Presence {
  if (!ground.needs || presence.opened?.has(ground)) return presence;
  return { ...presence, opened: new Set([...(presence.opened ?? []), ground]) };
}

/** A pack's maps, each indexed when it is first needed. */
export function atlasOf({ maps }: Content): (id: string) => MapModel {
  const models = new Map<string, MapModel>();
  return (id) => {
    const known = models.get(id);
    if (known) return known;
    const map = maps.get(id);
    if (!map) throw new Error(`The pack has no map ${id}.`);
    const model = new MapModel(map);
    models.set(id, model);
    return model;
  };
}

export function heeds(person: Person, speaker: Cell): boolean {
  return !person.challenge?.frontOnly || sameCell(speaker, ahead(person, person.facing));
}

export function cellsOf(thing: Thing): readonly Cell[] {
  if (thing.kind !== 'object') return [thing];
  const { x, y, width, height } = thing;
  return Array.from({ length: width * height }, (_, rank) => ({
    x: x + (rank % width),
    y: y + Math.floor(rank / width),
  }));
}

/** Every cell that a trainer may come to see, whichever way they turn. */
export function cellsInSight(person: Person, pose: Pose = person): readonly Cell[] {
  const length = person.challenge?.sight ?? 0;
  const directions = person.movement === 'stand' ? [pose.facing] : DIRECTIONS;
  return directions.flatMap((direction) =>
    Array.from({ length }, (_, steps) => ahead(pose, direction, steps + 1)),
  );
}
