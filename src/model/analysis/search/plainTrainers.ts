import type { Content } from '../../content/Content';
import { groundAt, type GameMap, type Person } from '../../content/GameMap';
import { allScripts, changesIn, stepsOf } from '../../content/scripts';
import { ahead, DIRECTIONS } from '../../geometry';
import type { Relevance } from './Relevance';

/**
 * The trainers whose defeat changes nothing but that they challenge no more. Beating them can never hurt, save that
 * one can then no longer lose to them and wake at the refuge, so a first search does not keep count of them.
 */
export function plainTrainersOf(content: Content, relevance: Relevance): ReadonlySet<string> {
  const { maps, goal } = content;
  // A defeat just after a rest may move the refuge.
  const visited = new Set(
    allScripts(content)
      .map((script) => changesIn(stepsOf(script)))
      .filter((changes) => changes.some(({ type }) => type === 'heal'))
      .flatMap((changes) => changes.flatMap((change) => (change.type === 'warp' ? [change.to.map] : []))),
  );
  const actors = new Set(
    relevance.scenes.flatMap((scene) =>
      (scene.type === 'walk' ? scene.walks : scene.turns).map(({ who }) => `${scene.map}/${who}`),
    ),
  );
  const isPlain = (person: Person, map: GameMap): boolean => {
    const { trainer, script = [], sight = 0 } = person.challenge ?? {};
    const [duel, ...more] = script.filter((step) => relevance.hasStep(step));
    if (duel?.type !== 'duel' || duel.trainer.id !== trainer?.id || duel.mayLose || more.length > 0)
      return false;
    const stopsSlides = DIRECTIONS.some((side) =>
      Array.from({ length: sight }, (_, steps) => groundAt(map, ahead(person, side, steps + 1))).some(
        ({ slides }) => slides,
      ),
    );
    const isAskedAbout = relevance.has(`trainer ${trainer.id}`) || relevance.lenientTrainers.has(trainer.id);
    return (
      !visited.has(map.id) &&
      !stopsSlides &&
      !isAskedAbout &&
      !relevance.hasScript(person.script) &&
      !actors.has(person.id)
    );
  };
  const verdicts = new Map<string, boolean>();
  for (const map of goal === 'ending' && !relevance.has('money') ? maps.values() : [])
    for (const thing of map.things) {
      const id = thing.kind === 'person' ? thing.challenge?.trainer.id : undefined;
      if (thing.kind === 'person' && id !== undefined)
        verdicts.set(id, verdicts.get(id) !== false && isPlain(thing, map));
    }
  return new Set([...verdicts].flatMap(([id, plain]) => (plain ? [id] : [])));
}
