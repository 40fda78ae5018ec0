import { clausesIn } from '../../content/Condition';
import type { Content } from '../../content/Content';
import type { Thing } from '../../content/GameMap';
import type { Script } from '../../content/Script';
import { scriptsOf, stepsOf } from '../../content/scripts';
import { isStroller } from '../../map/wandering';

const DEPENDS_ON_THE_STORY = ['if', 'takeCreature', 'warp', 'walk', 'face', 'wildRoll'];

/** The things that may do something new as the story goes on. The survey need look at any other only once. */
export function fickleThingsOf({ maps }: Content): ReadonlySet<Thing> {
  const varies = (script: Script = []): boolean =>
    stepsOf(script).some(({ type }) => DEPENDS_ON_THE_STORY.includes(type));
  const isFickle = (thing: Thing): boolean =>
    clausesIn(thing.when).length > 0 ||
    isStroller(thing) ||
    scriptsOf(thing).some(varies) ||
    (thing.kind === 'door' && (clausesIn(thing.needs).length > 0 || varies(maps.get(thing.to.map)?.arrival)));
  return new Set([...maps.values()].flatMap(({ things }) => things.filter(isFickle)));
}
