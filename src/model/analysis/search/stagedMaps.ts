import type { Content } from '../../content/Content';
import type { Script } from '../../content/Script';
import { changesIn, isMovement, scriptsOf, stepsOf } from '../../content/scripts';
import { terrainsIn } from '../../content/terrain';

/** The maps on which a scene may move or turn someone. A line that names no mark is played wherever the hero is. */
export function stagedMapsOf({ maps, start, terrains }: Content): ReadonlySet<string> {
  const staged = new Set<string>();
  const note = (script: Script, homes: Iterable<string>): void => {
    const movements = changesIn(stepsOf(script)).filter(isMovement);
    for (const { map } of movements) if (map !== undefined) staged.add(map);
    if (movements.every(({ map }) => map !== undefined)) return;
    const visited = new Set([...homes, ...warpsIn(script)]);
    for (const id of visited) {
      staged.add(id);
      for (const next of warpsIn(maps.get(id)?.arrival ?? [])) visited.add(next);
    }
  };
  note(start.script, [start.spot.map]);
  for (const { script = [] } of terrainsIn(terrains)) note(script, maps.keys());
  for (const { id, arrival, things } of maps.values()) {
    note(arrival, [id]);
    // A locked door may be pressed from another map, over its side.
    for (const thing of things)
      for (const script of scriptsOf(thing)) note(script, thing.kind === 'door' ? maps.keys() : [id]);
  }
  return staged;
}

function warpsIn(script: Script): readonly string[] {
  return changesIn(stepsOf(script)).flatMap((change) => (change.type === 'warp' ? change.to.map : []));
}
