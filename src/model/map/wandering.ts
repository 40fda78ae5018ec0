import { groundAt, type Person, type Thing } from '../content/GameMap';
import { at } from '../GameState';
import { ahead, DIRECTIONS, distance, sameCell, type Cell, type Direction } from '../geometry';
import { hashText } from '../Random';
import type { Pose } from '../scenes';
import { wadingIn, type Found } from './MapModel';
import type { World } from './World';

/** A little more than the screen shows. */
const LIVELY_DISTANCE = 26;
export const ROAMING_DISTANCE = 2;
const MOMENTS_PER_MOVE = 3;

/** A trainer keeps their post, so that their sight lines stay those of the map. */
export function isStroller(thing: Thing): boolean {
  return thing.kind === 'person' && thing.movement === 'wander' && !thing.challenge;
}

/** Lets people turn and stroll. It spends no roll, so standing still never changes the player's luck. */
export function passMoment(world: World): void {
  const { progress, here } = world;
  const before = world.present;
  progress.moments++;
  here.map.things.forEach((thing, rank) => {
    if (thing.kind !== 'person' || thing.movement === 'stand' || before.absent.has(rank)) return;
    if (distance(thing, progress.hero) > LIVELY_DISTANCE) return;
    const facing = whimOf(here.keyOf(rank), progress.moments);
    if (facing) world.movePerson(rank, nextPose({ rank, thing }, facing, world));
  });
  if (world.present !== before) world.emit({ type: 'stirred' });
}

/** The way that someone turns at a moment, if they move at all. */
export function whimOf(key: string, moment: number): Direction | undefined {
  const whim = hashText(`${key} ${moment}`);
  return whim % MOMENTS_PER_MOVE === 0 ? at(DIRECTIONS, (whim >>> 8) % DIRECTIONS.length) : undefined;
}

export function nextPose(person: Found<Person>, facing: Direction, world: World): Pose {
  const { x, y } = world.here.poseOf(person, world.present);
  const next = ahead({ x, y }, facing);
  const steps =
    isStroller(person.thing) &&
    distance(next, person.thing) <= ROAMING_DISTANCE &&
    isFree(next, person.thing, world);
  return steps ? { ...next, facing } : { x, y, facing };
}

function isFree(cell: Cell, home: Cell, { here, present, progress }: World): boolean {
  // What the hero carries opens no way to others, but a swimmer stays free in their own water.
  const own = wadingIn(groundAt(here.map, home), { absent: present.absent, moved: present.moved });
  if (here.obstacleAt(cell, own) || sameCell(cell, progress.hero)) return false;
  const besideDoor = DIRECTIONS.some((direction) => here.doorAt(ahead(cell, direction), present));
  return (
    !besideDoor && (['door', 'item', 'trigger'] as const).every((kind) => !here.thingAt(cell, kind, present))
  );
}
