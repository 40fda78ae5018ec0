import { groundAt, wildsAt, type Door, type Person, type Scenery, type Thing } from '../content/GameMap';
import type { Terrain } from '../content/terrain';
import type { Text } from '../content/Text';
import type { Obstacle } from '../events';
import { ahead, type Cell } from '../geometry';
import type { MapScene } from '../scenes';
import type { MapModel } from './MapModel';
import { stride, type Land } from './stride';

/** What a pack has made a terrain do. `yields` is a prop that the next step clears away. */
export type TerrainNote = 'shut' | 'yields' | 'hurts' | 'slides' | 'wild';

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
  /** Only for a terrain that a pack has added, or has given a rule. */
  readonly notes?: readonly TerrainNote[];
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

function sightOfTerrain(what: Sight['what'], terrain: Terrain, ...more: readonly TerrainNote[]): Sight {
  const { name, look, hurts, slides } = terrain;
  const notes: readonly TerrainNote[] = [
    ...more,
    ...(hurts ? ['hurts' as const] : []),
    ...(slides ? ['slides' as const] : []),
  ];
  return { what, name, look, notes };
}

/** A ground that is best walked round: creatures are met on it, or it hurts. */
export function sightOfGround({ map }: MapModel, cell: Cell): Sight | undefined {
  const ground = groundAt(map, cell);
  const { name, hides, hurts, look } = ground;
  if (hides && !name && !hurts) return { what: 'hiding', look };
  if (wildsAt(map, cell).length > 0) return sightOfTerrain('hiding', ground, 'wild');
  return hurts ? sightOfTerrain('plate', ground) : undefined;
}

/** Nothing for more of what the hero stands on, nor for the game's own open ground. */
function sightUnderfoot(here: MapModel, cell: Cell, scene: MapScene): Sight | undefined {
  const prop = here.propOn(cell, scene);
  if (prop?.needs) return sightOfTerrain('scenery', prop, 'yields');
  if (prop?.name ?? prop?.hurts) return sightOfTerrain('plate', prop);
  const ground = groundAt(here.map, cell);
  if (ground === groundAt(here.map, scene.hero)) return undefined;
  const [sight, present] = [sightOfGround(here, cell), sightOfGround(here, scene.hero)];
  if (sight) return present && !present.notes && !sight.notes ? undefined : sight;
  return (ground.name ?? ground.needs) ? sightOfTerrain('plate', ground) : undefined;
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
  const unknown = { absent: new Set<number>(), moved: new Map(), opened: scene.opened };
  const land: Land = {
    mapModel: atlas,
    presence: (id) => (id === scene.map ? scene : unknown),
    holds: () => true,
  };
  const next = stride({ ...hero, map: scene.map }, hero.facing, land);
  if (next.kind === 'blocked') {
    if (next.shut) return sightOfTerrain('scenery', next.shut, 'shut');
    const { name, look, blocks } = here.terrainOn(cell, scene);
    if (name && blocks === next.obstacle) return { what: 'scenery', name, look };
    const prop = here.propOn(cell, scene);
    const isNamed = prop && (prop.isNamed || next.obstacle === 'object');
    return isNamed ? { what: 'scenery', look: prop.look } : next.obstacle;
  }
  if (next.kind !== 'step') return { what: 'jump', name: here.terrainOn(cell, scene).name };
  if (next.to.map !== scene.map) return { what: 'exit', name: atlas(next.to.map).map.name };
  // The step may take the door that the hero stands in.
  const taken = here.doorAt(next.to, scene);
  if (taken) return sightOfDoor(taken, atlas);
  const lying = here.thingAt(cell, 'item', scene) ?? here.thingAt(cell, 'trigger', scene);
  return (lying && sightOf(lying.thing)) ?? sightUnderfoot(here, cell, scene);
}
