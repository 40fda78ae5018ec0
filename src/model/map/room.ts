import type { Person, Scenery } from '../content/GameMap';
import { ahead, DIRECTIONS, distance, sameCell, type Cell, type Spot } from '../geometry';
import { cellsOf, type MapModel, type Presence } from './MapModel';
import type { World } from './World';

/** Puts the hero on a spot, or beside whatever stands there. */
export function landOn(spot: Spot, world: World): void {
  world.moveHero(spot);
  sendStrollerHome(world);
  stepAside(world, undefined);
}

/** Gets the hero out of a person or an object that has come onto their cell. `origin` is the last resort. */
export function makeRoom(world: World, origin: Spot | undefined): void {
  if (sendStrollerHome(world)) world.emit({ type: 'stirred' });
  if (stepAside(world, origin)) world.emit({ type: 'entered', by: 'warp' });
}

/** Someone who has only walked onto the hero's cell gives it up. Says whether anyone did. */
export function sendStrollerHome(world: World): boolean {
  const { here, present, progress } = world;
  const person = here.thingAt(progress.hero, 'person', present);
  if (!person || here.thingAt(person.thing, 'person', present)) return false;
  world.movePerson(person.rank, undefined);
  return true;
}

/** The free cells along a block's sides. None holds a door or a trigger, which the hero would slip past. */
export function cellsAround(block: readonly Cell[], model: MapModel, presence: Presence): readonly Cell[] {
  return block
    .flatMap((cell) => DIRECTIONS.map((direction) => ahead(cell, direction)))
    .filter(
      (cell) =>
        !model.obstacleAt(cell, presence) &&
        !model.doorAt(cell, presence) &&
        !model.thingAt(cell, 'trigger', presence),
    );
}

/** The person or the object that stands on a spot. */
export function coverOf(spot: Spot, world: World): Person | Scenery | undefined {
  const model = world.mapModel(spot.map);
  const presence = world.presence(spot.map);
  const person = model.thingAt(spot, 'person', presence)?.thing;
  return (
    person ?? (model.doorAt(spot, presence) ? undefined : model.thingAt(spot, 'object', presence)?.thing)
  );
}

/** The nearest cell wins, and then the one ahead: a gate that shuts on the hero shuts behind them. */
function stepAside(world: World, origin: Spot | undefined): boolean {
  const { hero, refuge } = world.progress;
  const cover = coverOf(hero, world);
  if (!cover) return false;
  const block = cover.kind === 'object' ? cellsOf(cover) : [hero];
  const cost = (cell: Cell): number =>
    2 * distance(cell, hero) - Number(sameCell(cell, ahead(hero, hero.facing, distance(cell, hero))));
  const [nearest] = cellsAround(block, world.here, world.present).toSorted((a, b) => cost(a) - cost(b));
  const spot = nearest
    ? { map: hero.map, ...nearest }
    : [origin, refuge, world.content.start.spot].find((other) => other && !coverOf(other, world));
  if (spot) world.moveHero(spot);
  return spot !== undefined;
}
