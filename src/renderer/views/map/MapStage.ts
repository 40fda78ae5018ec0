import { Container } from 'pixi.js';
import type { Content } from '../../../model/content/Content';
import type { GameMap } from '../../../model/content/GameMap';
import { sameCell, type Cell } from '../../../model/geometry';
import type { MapScene } from '../../../model/scenes';
import type { Sprites } from '../../Sprites';
import { SCREEN } from '../View';
import { Ambience } from './Ambience';
import { cameraOn } from './camera';
import { Chunks, type ChunkSource } from './Chunks';
import { Crowd } from './Crowd';
import { chartOrigins, Landscape, type Placement } from './land/Landscape';
import { isOutdoors, type PlotLookup } from './land/Plot';
import { Region, type Area } from './land/Region';
import { blankSketch, CELL, type Sketch } from './picture/Stamp';
import { sketchThing, thingsShown } from './picture/things';
import { StampPool } from './StampPool';
import { pixelsIn } from './textures';

/** Cells from the middle of the screen to the furthest foot whose picture may show. */
const SIGHT = { sideways: 17, up: 10, down: 12 };
/** Buildings are taller and wider than trees. */
const OBJECT_OVERHANG = 4;

function areaAround({ x, y }: Cell, margin = 0): Area {
  const { sideways, up, down } = SIGHT;
  return {
    left: x - sideways - margin,
    right: x + sideways + margin,
    top: y - up,
    bottom: y + down + margin,
  };
}

/** The part of the landscape that is in sight, and the camera that looks at it. */
export class MapStage {
  /** In pixels of the landscape. As a render group, it moves without its children being worked out again. */
  readonly world = new Container({ isRenderGroup: true });
  /** Everything that is not ground, sorted by foot. */
  readonly layer = new Container({ sortableChildren: true });
  readonly land: PlotLookup = (x, y) => {
    const plot = this.landscape.plotAt(x, y);
    return plot.isGap && this.cut.some((cell) => cell.x === x && cell.y === y)
      ? { ...plot, lone: undefined }
      : plot;
  };
  readonly stamps: StampPool;
  readonly crowd: Crowd;
  readonly ambience: Ambience;
  landscape: Landscape;
  /** Where the camera is, in cells of the present map. */
  centre: Cell = { x: 0, y: 0 };
  /** From 0 to 1: how far the camera has made room for the speech box. */
  speech = 0;
  private readonly chunks: Chunks;
  private readonly regions = new Map<string, Region>();
  private origins: ReadonlyMap<GameMap, Cell>;
  private readonly terrain: ChunkSource = {
    land: this.land,
    castOver: (area) => ({ ...this.sketchThings(area), isNight: this.isNightIndoors() }),
  };
  /** The cells of the landscape whose prop the hero has cleared away. */
  private cut: readonly Cell[] = [];
  private middle?: Cell;
  /** A frame that brought a new row into view has done its share of work. */
  private hasJustMoved = false;

  constructor(
    private readonly sprites: Sprites,
    private content: Content,
    private scene: MapScene,
  ) {
    this.origins = chartOrigins(content.maps);
    this.chunks = new Chunks(sprites, this.terrain);
    this.stamps = new StampPool(sprites, this.layer);
    this.crowd = new Crowd(sprites, this.layer, this.land, this.stamps);
    this.ambience = new Ambience(sprites, this.layer, this.land);
    this.world.addChild(this.chunks.root, this.layer);
    this.landscape = this.enter(scene.map);
    this.followCuts();
    this.followHour(false);
  }

  /** `arrival` is a neighbour's place in the present landscape, when the hero walks over to it. */
  setScene(scene: MapScene, arrival?: Placement): void {
    const before = this.scene;
    const wasNight = this.isNightIndoors();
    this.scene = scene;
    const isElsewhere = arrival !== undefined || scene.map !== before.map;
    if (isElsewhere) {
      this.landscape = this.enter(scene.map, arrival);
      this.crowd.clear();
      this.chunks.outdate(arrival ? 'dated' : 'wrong');
    } else if (wasNight !== this.isNightIndoors()) {
      this.chunks.outdate('wrong');
      this.middle = undefined;
    } else if (scene.absent !== before.absent && this.objectsDiffer(before.absent, scene.absent)) {
      this.chunks.outdate('dated');
    }
    this.followHour(!isElsewhere || arrival !== undefined);
    const hasCut = this.followCuts();
    if (isElsewhere || hasCut || scene.absent !== before.absent) this.middle = undefined;
    if (this.middle && scene.moved !== before.moved)
      this.crowd.gather(this.landscape, scene, areaAround(this.middle));
  }

  /** Follows the hero, on a cell or between two. */
  lookAt({ x, y }: Cell): void {
    const { origin, region } = this.landscape.home;
    this.centreOn(cameraOn({ x: x - origin.x, y: y - origin.y }, region.map, this.speech));
  }

  /** Takes a pack that has been edited. An `Area` is the part of the present map whose terrain alone has changed. */
  redraw(content: Content, scene: MapScene, changed: Area | 'nothing' | 'all'): void {
    [this.content, this.scene, this.middle] = [content, scene, undefined];
    this.origins = chartOrigins(content.maps);
    this.regions.delete(scene.map);
    if (changed === 'all') {
      this.regions.clear();
      this.crowd.clear();
      this.chunks.outdate('wrong');
    }
    this.landscape = this.enter(scene.map);
    if (changed !== 'all' && changed !== 'nothing')
      this.chunks.retouch(this.landscape.areaTouchedBy(changed));
  }

  /** `centre` is a cell of the present map, or a point between two. */
  centreOn(centre: Cell): void {
    this.centre = centre;
    const at = this.landscape.locate(this.centre);
    this.world.position.set(
      SCREEN.width / 2 - Math.round((at.x + 0.5) * CELL),
      SCREEN.height / 2 - Math.round((at.y + 0.5) * CELL),
    );
    this.ambience.follow(this.world);
    const middle = { x: Math.round(at.x), y: Math.round(at.y) };
    if (this.middle && sameCell(middle, this.middle)) return;
    this.middle = middle;
    this.hasJustMoved = true;
    const area = areaAround(middle);
    const growing = this.chunks.cover(area).filter(({ x, y }) => {
      const [column, row] = [Math.floor(x / CELL), Math.floor((y - 2) / CELL)];
      return column >= area.left && column <= area.right && row >= area.top && row <= area.bottom;
    });
    const stamps = [...growing, ...this.sketchThings(areaAround(middle, OBJECT_OVERHANG)).live];
    this.stamps.show(stamps);
    this.ambience.visit({ area, stamps });
    this.crowd.gather(this.landscape, this.scene, area);
  }

  /** `clock` stands still when motion is reduced. */
  tick(milliseconds: number, clock: number): void {
    if (this.middle && !this.hasJustMoved) this.chunks.paintAhead(areaAround(this.middle), milliseconds);
    this.hasJustMoved = false;
    this.stamps.animate(clock);
    this.crowd.tick(milliseconds);
    this.ambience.follow(this.world);
    this.ambience.tick(milliseconds, clock);
  }

  destroy(): void {
    this.chunks.destroy();
    this.ambience.destroy();
    this.world.destroy({ children: true });
  }

  private enter(id: string, arrival?: Placement): Landscape {
    const region = this.regionOf(id);
    if (!region) throw new Error(`No map is named ${id}.`);
    this.ambience.setSetting(region.map, arrival !== undefined);
    return new Landscape(
      arrival ?? { region, origin: this.origins.get(region.map) ?? { x: 0, y: 0 } },
      (other) => this.regionOf(other),
    );
  }

  private isNightIndoors(): boolean {
    return this.scene.hour?.isNight === true && !isOutdoors(this.landscape.home.region.map.setting);
  }

  private followHour(gradually: boolean): void {
    const { hour } = this.scene;
    if (hour) this.ambience.setHour(hour, this.landscape.home.region.map.setting, gradually);
  }

  /** Whether anything has been cut, or has grown back. */
  private followCuts(): boolean {
    const before = this.cut;
    this.cut = (this.scene.cleared ?? []).map((cell) => this.landscape.locate(cell));
    const lackedBy = (cells: readonly Cell[]) => (cell: Cell) => !cells.some((one) => sameCell(one, cell));
    const changed = [...this.cut.filter(lackedBy(before)), ...before.filter(lackedBy(this.cut))];
    for (const { x, y } of changed) this.chunks.outdateAround({ left: x, right: x, top: y, bottom: y });
    return changed.length > 0;
  }

  private regionOf(id: string): Region | undefined {
    const map = this.content.maps.get(id);
    if (!map) return undefined;
    const { spot } = this.content.start;
    const { sprites } = this;
    const region =
      this.regions.get(id) ??
      new Region(
        map,
        spot.map === id ? spot : undefined,
        (picture) => (sprites.has(picture) ? pixelsIn(sprites.get(picture)) : undefined),
        (picture) => sprites.isOwn(picture),
      );
    this.regions.set(id, region);
    return region;
  }

  /** An object's shadow and light are painted into the ground, and must come and go with it. */
  private objectsDiffer(one: ReadonlySet<number>, other: ReadonlySet<number>): boolean {
    const { things } = this.landscape.home.region.map;
    return [...one, ...other].some(
      (rank) => one.has(rank) !== other.has(rank) && things[rank]?.kind === 'object',
    );
  }

  private sketchThings(area: Area): Sketch {
    const sketch = blankSketch();
    const isNight = this.isNightIndoors();
    for (const placement of this.landscape.placements) {
      const absent = placement === this.landscape.home ? this.scene.absent : undefined;
      for (const { thing } of thingsShown(placement, area, absent)) {
        sketchThing(thing, placement.origin, this.sprites, sketch, isNight);
      }
    }
    return sketch;
  }
}
