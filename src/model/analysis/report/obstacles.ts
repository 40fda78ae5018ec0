import type { Content } from '../../content/Content';
import { allScripts, stepsOf } from '../../content/scripts';
import type { Translated } from '../../content/Text';
import { ahead, DIRECTIONS } from '../../geometry';
import { warning, type Problem } from '../../pack/Problem';
import { isAlways } from '../search/regions/kinds';
import { NONE } from '../search/sets/Entries';
import { ANY } from '../search/sets/StateSets';
import type { StateSpace } from '../search/StateSpace';
import { nameOf } from './names';

const MOST_PEOPLE = 3;

const noCreature = warning('no-creature', {
  en: 'The player never gets a creature, and so can neither fight this duel nor get past it.',
  fr: 'Le joueur n’obtient jamais de créature : il ne peut ni livrer ce duel ni passer outre.',
});

const inTheWay = warning('in-the-way', (name: Translated) => ({
  en: `The way beyond ${name.en} is shut for good: the player cannot get round, and nobody leaves their cell, even once beaten, without a "when" or a "walk".`,
  fr: `Le passage derrière ${name.fr} est fermé pour de bon : le joueur ne peut pas faire le tour, et personne ne quitte sa case, même battu, sans « quand » ni « marcher ».`,
}));

/** What bars the way in a game that cannot be finished, where no condition is to blame. */
export function obstaclesIn({ graph, reached }: StateSpace, content: Content): readonly Problem[] {
  const { sets, unarmed, layouts } = graph;
  const duel = allScripts(content)
    .flatMap(stepsOf)
    .find(({ type }) => type === 'duel' || type === 'wildDuel');
  const isArmed = graph.stops.some(
    (stop) => sets.minus(reached.at(stop), sets.leadingInto(reached.at(stop), unarmed, ANY)) !== NONE,
  );
  if (unarmed && duel && !isArmed) return [{ ...duel.place, ...noCreature() }];
  const people = [...content.maps.values()].flatMap(({ id: map, things }) =>
    things.filter((thing) => {
      if (thing.kind !== 'person' || !isAlways(thing.when)) return false;
      const sides = DIRECTIONS.map((side) => ({ map, ...ahead(thing, side) }));
      const far = DIRECTIONS.flatMap((side) =>
        (thing.movement === 'wander' ? [2, 3] : []).map((steps) => ({ map, ...ahead(thing, side, steps) })),
      );
      return (
        sides.some((spot) => layouts.isTrodden(spot)) &&
        [...sides, ...far].some((spot) => layouts.isUntrodden(spot))
      );
    }),
  );
  return people.slice(0, MOST_PEOPLE).map((person) => ({ ...person.place, ...inTheWay(nameOf(person)) }));
}
