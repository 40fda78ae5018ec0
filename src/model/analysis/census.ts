// How large a game is. A base may hold far more than a game built on it uses, so the count starts from the pack's own
// maps and from where the game begins, and takes only what those lead to or name.
import type { Content } from '../content/Content';
import type { GameMap } from '../content/GameMap';
import type { Step } from '../content/Script';
import { allScripts, stepsOf } from '../content/scripts';

export interface Census {
  readonly maps: number;
  /** Different species: wild, given, in a trainer's team or the hero's, and those that they evolve into. */
  readonly creatures: number;
  /** Those whom a map or a script lets the hero fight. */
  readonly trainers: number;
}

export function censusOf(content: Content): Census {
  const maps = mapsOfGame(content);
  const steps = stepsOn(maps, content);
  const trainers = steps.flatMap((step) => (step.type === 'duel' ? [step.trainer] : []));
  const met = [
    ...content.start.team,
    ...trainers.flatMap(({ team }) => team),
    ...maps.flatMap(({ wilds }) => wilds.flatMap(({ entries }) => entries.map(({ creature }) => creature))),
    ...steps.flatMap((step) => ('creature' in step ? [step.creature] : [])),
  ];
  const species = new Set(met.map((creature) => creature.species));
  for (const id of species) {
    const { evolution, itemEvolutions = [] } = content.species.get(id) ?? {};
    for (const { into } of [evolution ?? [], itemEvolutions].flat()) species.add(into);
  }
  return { maps: maps.length, creatures: species.size, trainers: new Set(trainers.map(({ id }) => id)).size };
}

/** The scripts of the start and of the terrain come with any maps. */
function stepsOn(maps: readonly GameMap[], { start, terrains }: Content): readonly Step[] {
  return allScripts({ maps: new Map(maps.map((map) => [map.id, map])), start, terrains }).flatMap(stepsOf);
}

function mapsOfGame(content: Content): readonly GameMap[] {
  const own = [...content.maps.values()].filter(({ place }) => place.pack === content.id);
  const ids = new Set([content.start.spot.map, ...own.map(({ id }) => id)]);
  const maps: GameMap[] = [];
  for (const id of ids) {
    const map = content.maps.get(id);
    if (!map) continue;
    maps.push(map);
    for (const edge of Object.values(map.edges)) ids.add(edge.map);
    for (const thing of map.things) if (thing.kind === 'door') ids.add(thing.to.map);
    for (const step of stepsOn([map], content)) if (step.type === 'warp') ids.add(step.to.map);
  }
  return maps;
}
