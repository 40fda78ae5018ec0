import { groundAt, propAt, wildsAt, type Thing, type Wild } from '../../content/GameMap';
import type { Script } from '../../content/Script';
import type { Terrain } from '../../content/terrain';
import { ahead, DIRECTIONS, type Spot } from '../../geometry';
import { cellsOf } from '../../map/MapModel';
import type { World } from '../../map/World';
import type { Site } from '../gates';
import type { Leg } from './Legs';
import type { Navigator } from './Navigator';

/** A script that the hero can walk to and set off, at that time. */
export interface Lever {
  readonly script: Script;
  readonly map: string;
  readonly isNight?: boolean;
}

/** All that the hero can walk to as things stand, by day or by night. */
export class Range {
  readonly levers: Lever[] = [];
  private readonly cells = new Set<string>();
  /** A cell beside each thing and terrain, on each map, and in each list. */
  private readonly met = new Map<Thing | Terrain | Wild | string, Spot>();

  constructor(
    private readonly world: World,
    navigator: Navigator,
    avoids: (leg: Leg) => boolean,
  ) {
    this.standOn(world.progress.hero);
    const note = (leg: Leg): false => {
      const { script, to, isNight } = leg;
      const isKnown = (lever: Lever): boolean =>
        lever.script === script && lever.map === to.map && lever.isNight === isNight;
      if (script && !this.levers.some(isKnown)) this.levers.push({ script, map: to.map, isNight });
      if (leg.door && !this.met.has(leg.door)) this.met.set(leg.door, to);
      if (!avoids(leg)) this.standOn(to);
      // A search that wants nothing goes everywhere.
      return false;
    };
    navigator.route({ wants: note, avoids, atAnyTime: true });
  }

  /** Where the hero comes up against it, if they can. */
  spotBy(site: Site): Spot | undefined {
    if (site.type === 'thing') return this.met.get(site.thing);
    if (site.type === 'terrain') return this.met.get(site.terrain);
    return this.met.get(site.type === 'wild' && site.wild.name === undefined ? site.wild : site.map.id);
  }

  /** Whether there is open ground beside a thing that the hero cannot get to. */
  isCutOffBy(thing: Thing, map: string): boolean {
    const [model, presence] = [this.world.mapModel(map), this.world.presence(map)];
    const around = cellsOf(thing).flatMap((cell) => DIRECTIONS.map((side) => ahead(cell, side)));
    return around.some((cell) => {
      const obstacle = model.obstacleAt(cell, presence);
      const isOpen = !obstacle || (obstacle === 'person' && thing.kind === 'trigger');
      return isOpen && !this.cells.has(keyOf({ map, ...cell }));
    });
  }

  private standOn(spot: Spot): void {
    if (this.cells.has(keyOf(spot))) return;
    this.cells.add(keyOf(spot));
    const model = this.world.mapModel(spot.map);
    const { map } = model;
    const near = DIRECTIONS.flatMap((side) => {
      const cell = ahead(spot, side);
      const terrain = propAt(map, cell) ?? groundAt(map, cell);
      const beyond = terrain.talkOver ? model.thingsOn(ahead(cell, side)) : [];
      return [terrain, ...model.thingsOn(cell), ...beyond];
    });
    for (const one of [map.id, ...wildsAt(map, spot), ...near])
      if (!this.met.has(one)) this.met.set(one, spot);
  }
}

function keyOf({ map, x, y }: Spot): string {
  return `${x} ${y} ${map}`;
}
