import type { GameMap } from '../../content/GameMap';
import { changesIn, scriptsOf, stepsOf } from '../../content/scripts';

function doorsAndSides({ things, edges }: GameMap): readonly string[] {
  return [
    ...things.flatMap((thing) => (thing.kind === 'door' ? [thing.to.map] : [])),
    ...Object.values(edges).map(({ map }) => map),
  ];
}

function warps({ things, arrival }: GameMap): readonly string[] {
  return changesIn([arrival, ...things.flatMap(scriptsOf)].flatMap(stepsOf)).flatMap((change) =>
    change.type === 'warp' ? [change.to.map] : [],
  );
}

/**
 * Gives each map that no place lists to the place that is fewest doors or sides away, so that an author need not
 * list rooms. One that only a script leads to goes with the map of that script.
 */
export function annexMaps(
  listed: ReadonlyMap<string, string>,
  maps: ReadonlyMap<string, GameMap>,
): ReadonlyMap<string, string> {
  const owners = new Map(listed);
  for (const ways of [[doorsAndSides], [doorsAndSides, warps]])
    for (const [id, mark] of owners) {
      const map = maps.get(id);
      for (const next of map ? ways.flatMap((leadsTo) => leadsTo(map)) : [])
        if (!owners.has(next)) owners.set(next, mark);
    }
  return owners;
}
