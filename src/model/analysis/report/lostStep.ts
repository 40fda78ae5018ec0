import type { Content } from '../../content/Content';
import type { Translated } from '../../content/Text';
import type { Clause } from '../gates';
import { routeFrom } from '../route/routes';
import type { Situation } from '../search/RouteGuide';
import { Flood } from '../search/Flood';
import { NONE } from '../search/sets/Entries';
import { ANY } from '../search/sets/StateSets';
import type { StateSpace } from '../search/StateSpace';
import type { Way } from '../search/ways';
import { clauseWords } from './clauseWords';
import { inBoth, listed } from './names';
import { isStep, phraseOf } from './stories';

export interface LostStep {
  readonly way: Way;
  readonly words: Translated;
}

/** The first step of the route that a player would have had and that can no longer be taken, with what it needs. */
export function lostStepOf(
  before: Situation,
  after: Situation,
  space: StateSpace,
  content: Content,
): LostStep | undefined {
  const { graph } = space;
  const { sets } = graph;
  const left = new Flood(graph);
  left.add(after.stop, sets.only(after.state));
  left.spreadOn();
  const isOpen = (way: Way): boolean => sets.leadingInto(left.at(way.from), way.rewrite, ANY) !== NONE;
  const still = new Set(
    graph.stops.flatMap(({ ways }) => ways.filter(isOpen).map((way) => phraseOf([way], content)?.en)),
  );
  for (const way of routeFrom(before, space)) {
    const states = left.at(way.from);
    const words = phraseOf([way], content, isStep(way) ? undefined : 'leap');
    const isDefeat = way.happenings.some((one) => one.type === 'contest' && one.result === 'lost');
    if (!words || isOpen(way) || isDefeat) continue;
    const failing = way.asked.filter(
      ({ tests }) => sets.leadingInto(states, graph.rewrites.of(tests), ANY) === NONE,
    );
    // With none that fails alone, they fail together.
    const missing = states === NONE ? [] : failing.length > 0 ? failing.slice(0, 1) : way.asked;
    const isBall = ({ fact }: Clause): boolean =>
      fact.type === 'has' && graph.subject.variables.isAnyBall(fact.item);
    const parts = missing.map((one) =>
      isBall(one) ? { en: 'a ball', fr: 'une balle' } : clauseWords(one, content),
    );
    const needs = parts.length > 0 && listed(parts);
    const which = { en: ', which needs ', fr: ', ce qui demande ' };
    if (needs)
      return { way, words: inBoth((language) => words[language] + which[language] + needs[language]) };
    const deed = phraseOf([way], content);
    if (states === NONE && deed && way.happenings.length > 0 && way.to !== graph.won && !still.has(deed.en))
      return { way, words: deed };
  }
  return undefined;
}
