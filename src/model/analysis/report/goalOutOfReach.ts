import type { Content } from '../../content/Content';
import { hasHidingPlaces } from '../../content/GameMap';
import { allScripts, stepsOf } from '../../content/scripts';
import { error, type Problem } from '../../pack/Problem';
import { problem, reachComplaints } from '../reach/complaints';
import type { StateSpace } from '../search/StateSpace';

const neverAllAtOnce = error('goal-out-of-reach', {
  en: 'Each trainer and wild creature can be beaten, but never all of them in one game: the way to some shuts the way to others.',
  fr: 'Chaque dresseur et chaque créature sauvage peut être battu, mais jamais tous dans la même partie : le chemin des uns ferme celui des autres.',
});

/** The errors of a game that no player can finish: its endings, or whoever of its goal is never beaten. */
export function goalOutOfReach({ graph }: StateSpace, content: Content): readonly Problem[] {
  const endings = allScripts(content)
    .flatMap(stepsOf)
    .filter(({ type }) => type === 'ending');
  if (content.goal === 'ending')
    return endings.map(({ place }) => problem(place, reachComplaints.ending(true)));
  const { variables } = graph.subject;
  const written = new Set(graph.stops.flatMap(({ ways }) => ways.flatMap((way) => [...way.written.keys()])));
  const isBeaten = (roll: 'beaten' | 'wildGone', id: string): boolean =>
    variables.knows(roll, id) && written.has(variables.entryOf(roll, id));
  const maps = [...content.maps.values()];
  const missed = maps.flatMap((map) => [
    ...map.things.flatMap((thing) => {
      const trainer = thing.kind === 'person' ? thing.challenge?.trainer : undefined;
      return trainer && !isBeaten('beaten', trainer.id)
        ? [problem(thing.place, reachComplaints.trainer(trainer.name, true))]
        : [];
    }),
    ...map.wilds
      .filter(
        (list) =>
          list.finite &&
          hasHidingPlaces(map, list) &&
          list.entries.some(({ id }) => !isBeaten('wildGone', id)),
      )
      .map(({ place }) => problem(place, reachComplaints.wild(true))),
  ]);
  return missed.length > 0
    ? missed
    : [problem(graph.subject.mapModel(content.start.spot.map).map.place, neverAllAtOnce())];
}
