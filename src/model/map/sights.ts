import { groundAt, propAt, type Door, type Person, type Scenery, type Thing } from '../content/GameMap';
import type { Text } from '../content/Text';
import type { Obstacle } from '../events';
import { ahead, type Cell } from '../geometry';
import type { MapScene } from '../scenes';
import type { MapModel } from './MapModel';
import { stride, type Land } from './stride';

/** Something on the map that is worth a word. A door or an exit has the name of where it leads. */
export interface Sight {
  readonly what:
    | 'door'
    | 'exit'
    | 'person'
    | 'trainer'
    | 'item'
    | 'sign'
    | 'thing'
    | 'scenery'
    | 'plate'
    | 'hiding'
    | 'jump';
  readonly name?: Text;
  /** An object's, a door's or a trigger's look, or a terrain's. */
  readonly look?: string;
}

type Atlas = Land['mapModel'];

export function sightOfDoor({ to, look }: Door, atlas: Atlas): Sight {
  return { what: 'door', name: atlas(to.map).map.name, look };
}

/** Nothing for what the eye would miss too, or for mere scenery. An item's parcel does not tell what it holds. */
export function sightOf(thing: Exclude<Thing, Door>): Sight | undefined {
  switch (thing.kind) {
    case 'person':
      return { what: 'person', name: thing.name ?? thing.challenge?.trainer.name };
    case 'object': {
      const { name, look, script } = thing;
      return script.length > 0 ? { what: look === 'sign' ? 'sign' : 'thing', name, look } : undefined;
    }
    case 'item':
      return thing.hidden ? undefined : { what: 'item' };
    case 'trigger':
      return thing.look ? { what: 'plate', look: thing.look } : undefined;
  }
}

export function sightOfGround({ map }: MapModel, cell: Cell): Sight | undefined {
  const { hides, look } = groundAt(map, cell);
  return hides ? { what: 'hiding', look } : undefined;
}

function sightOfListener(thing: Person | Scenery): Sight {
  return sightOf(thing) ?? { what: 'scenery', name: thing.name, look: thing.look };
}

/** What the hero faces. Open ground is nothing, and so is more of the grass that the hero stands in. */
export function sightAhead(scene: MapScene, atlas: Atlas): Sight | Obstacle | undefined {
  const { hero } = scene;
  const here = atlas(scene.map);
  const cell = ahead(hero, hero.facing);
  const listener = here.thingAt(cell, 'person', scene) ?? here.listenerAhead(hero, hero.facing, scene);
  const door = here.doorAt(cell, scene);
  // A door may be cut into an object's block.
  if (listener && !(door && listener.thing.kind === 'object')) return sightOfListener(listener.thing);
  const unknown = { absent: new Set<number>(), moved: new Map() };
  const land: Land = {
    mapModel: atlas,
    presence: (id) => (id === scene.map ? scene : unknown),
    holds: () => true,
  };
  const next = stride({ ...hero, map: scene.map }, hero.facing, land);
  if (next.kind === 'blocked') {
    const prop = propAt(here.map, cell);
    const isNamed = prop && (prop.isNamed || next.obstacle === 'object');
    return isNamed ? { what: 'scenery', look: prop.look } : next.obstacle;
  }
  if (next.kind !== 'step') return { what: 'jump' };
  if (next.to.map !== scene.map) return { what: 'exit', name: atlas(next.to.map).map.name };
  // The step may take the door that the hero stands in.
  const taken = here.doorAt(next.to, scene);
  if (taken) return sightOfDoor(taken, atlas);
  const lying = here.thingAt(cell, 'item', scene) ?? here.thingAt(cell, 'trigger', scene);
  return (
    (lying && sightOf(lying.thing)) ?? (sightOfGround(here, hero) ? undefined : sightOfGround(here, cell))
  );
}
