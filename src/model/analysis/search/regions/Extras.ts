import { canBe, type Fact } from '../../../content/Condition';
import type { Content } from '../../../content/Content';
import type { GameMap } from '../../../content/GameMap';
import type { Script } from '../../../content/Script';
import { changesIn, scriptsOf, stepsOf } from '../../../content/scripts';
import { terrainsIn } from '../../../content/terrain';
import type { World } from '../../../map/World';
import type { Progress } from '../../../Progress';

/** Each with the value that it is given: `true open`. */
export function flagsSetBy(scripts: readonly Script[]): readonly string[] {
  return changesIn(scripts.flatMap(stepsOf)).flatMap((one) =>
    one.type === 'set' ? `${one.value} ${one.flag}` : [],
  );
}

/** Those who vanish after a scene. Where it left them is of no account, if they cannot be back before the map is left. */
export class Extras {
  /** By terrain, and by locked doors, which may be pressed over the side of a map. */
  private readonly setAnywhere: readonly string[];
  private readonly setOn = new Map<GameMap, ReadonlySet<string>>();

  constructor({ maps, terrains }: Content) {
    const doors = [...maps.values()].flatMap(({ things }) => things.filter((thing) => thing.kind === 'door'));
    const scripts = [
      ...terrainsIn(terrains).map(({ script = [] }) => script),
      ...doors.map(({ locked }) => locked),
    ];
    this.setAnywhere = flagsSetBy(scripts);
  }

  /** Without leaving it. */
  flagsSetOn(map: GameMap): ReadonlySet<string> {
    const set =
      this.setOn.get(map) ?? new Set([...this.setAnywhere, ...flagsSetBy(map.things.flatMap(scriptsOf))]);
    this.setOn.set(map, set);
    return set;
  }

  /** Where everyone else stands. */
  leftIn(world: World): Progress['people'] {
    const { here, progress } = world;
    if (progress.people.size === 0) return progress.people;
    const { map } = here;
    const set = this.flagsSetOn(map);
    const mayBe = (wanted: boolean, fact: Fact): boolean =>
      fact.type !== 'flag' || set.has(`${wanted} ${fact.flag}`) || world.holds(fact) === wanted;
    const left = new Map(progress.people);
    map.things.forEach(({ when }, rank) => {
      if (left.has(here.keyOf(rank)) && !canBe(true, when, mayBe)) left.delete(here.keyOf(rank));
    });
    return left;
  }
}
