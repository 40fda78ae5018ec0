import type { Content } from '../../content/Content';
import type { Translated } from '../../content/Text';
import { warning, type Problem } from '../../pack/Problem';
import { actionsIn, routeFrom, situationAfter, type Situation } from '../route/routes';
import { LimitPassed, within } from '../search/Budget';
import { Flood } from '../search/Flood';
import { BLANK, NONE, type StateSet } from '../search/sets/Entries';
import { ANY } from '../search/sets/StateSets';
import type { StateSpace } from '../search/StateSpace';
import type { Way } from '../search/ways';
import { blameFor, placeOf } from './blame';
import { inBoth } from './names';
import { floodByStories, isSure, traceBack, type Trace } from './shortestStories';
import { isStep, phraseOf, shortStoryOf } from './stories';

const MOST_DEAD_ENDS = 20;
const MOST_STEPS_TOLD = 30;
/** Of the search's own limits, for finding the stories. */
const STORY_SHARE = 1 / 4;

const deadEnd = warning('dead-end', (steps: readonly Translated[], lost: Translated | undefined) => {
  const told =
    steps.length > MOST_STEPS_TOLD ? [{ en: '…', fr: '…' }, ...steps.slice(-MOST_STEPS_TOLD)] : steps;
  const story = inBoth((language) =>
    told.map((step) => step[language]).join(language === 'fr' ? ' ; ' : '; '),
  );
  return {
    en: `Dead end: ${story.en}. The game can then no longer be finished${lost ? `, as there is no way left to ${lost.en}` : ''}.`,
    fr: `Impasse : ${story.fr}. Le jeu ne peut alors plus être terminé${lost ? `, car on ne peut plus ${lost.fr}` : ''}.`,
  };
});

export interface DeadEnds {
  readonly problems: readonly Problem[];
  /** False if some can be come to only by losing to a trainer of whom no count is kept. */
  readonly areAll: boolean;
}

/** The fatal ways that one line is to blame for, each with the states in which it is fatal. */
type Trap = Map<Way, StateSet>;

function trapsOf(space: StateSpace): readonly Trap[] {
  const traps = new Map<string, Trap>();
  for (const [way, states] of [...space.fatalWays()].sort(
    ([one], [other]) => one.hardship - other.hardship,
  )) {
    const { place } = blameFor(way, { stop: way.from, state: space.graph.sets.closest(states) }, space);
    const key = `${place?.pack} ${place?.file} ${place?.line}`;
    traps.set(key, (traps.get(key) ?? new Map<Way, StateSet>()).set(way, states));
  }
  return [...traps.values()].slice(0, MOST_DEAD_ENDS);
}

/** The first step of the route that a player would have had, and that can no longer be taken. */
function lostStep(before: Situation, after: Situation, space: StateSpace, content: Content): Way | undefined {
  const { graph } = space;
  const left = new Flood(graph);
  left.add(after.stop, graph.sets.only(after.state));
  left.spreadOn();
  const isOpen = (way: Way): boolean => graph.sets.leadingInto(left.at(way.from), way.rewrite, ANY) !== NONE;
  const still = new Set(
    graph.stops.flatMap(({ ways }) =>
      ways
        .filter(isStep)
        .filter(isOpen)
        .map((way) => phraseOf([way], content)?.en),
    ),
  );
  for (const way of routeFrom(before, space))
    if (isStep(way) && way.to !== graph.won && !still.has(phraseOf([way], content)?.en)) return way;
  return undefined;
}

function problemOf(way: Way, { ways, state }: Trace, space: StateSpace, content: Content): Problem {
  const before = { stop: way.from, state };
  const { cause, place } = blameFor(way, before, space);
  const actions = [...actionsIn([...ways, way])];
  const last = phraseOf(actions.pop() ?? [], content, cause);
  const found = within(() => lostStep(before, situationAfter([way], before) ?? before, space, content));
  const lost = found instanceof LimitPassed ? undefined : found;
  const asked = lost?.happenings.map((happening) => placeOf(happening, lost.happenings)).find((one) => one);
  const [firstMap] = content.maps.values();
  const where = place ?? asked ?? way.site?.layout?.plan.map.place ?? firstMap?.place;
  if (!where) throw new Error('A pack with a dead end has no map.');
  return {
    ...where,
    ...deadEnd(
      [...shortStoryOf(actions, content), ...(last ? [last] : [])],
      lost && phraseOf([lost], content),
    ),
  };
}

/** A warning for each line that can spoil a game, with one of the shortest stories that lead there. */
export function deadEndsOf(space: StateSpace, content: Content): DeadEnds {
  const { graph } = space;
  const untold = new Set(trapsOf(space));
  const stories: (readonly [Way, Trace])[] = [];
  const tell = (flood: Flood): boolean => {
    for (const trap of untold) {
      const met = [...trap].find(
        ([way, states]) =>
          isSure(way) && graph.sets.leadingInto(flood.at(way.from), undefined, states) !== NONE,
      );
      const story = met && traceBack(flood, graph, met[0].from, met[1]);
      if (story && untold.delete(trap)) stories.push([met[0], story]);
    }
    return untold.size === 0;
  };
  const { budget } = graph.subject;
  budget.renew(STORY_SHARE);
  // In a pack too large for that, the first story that is found has to do.
  if (untold.size > 0 && within(() => floodByStories(graph, tell)) instanceof LimitPassed) {
    const flood = new Flood(graph);
    budget.renew(2 * STORY_SHARE);
    flood.add(graph.start, BLANK);
    flood.spreadOn(isSure);
    tell(flood);
  }
  budget.renew(STORY_SHARE);
  const told = stories.map(([way, story]) => problemOf(way, story, space, content));
  const firsts = new Map(told.toReversed().map((one) => [`${one.pack} ${one.file} ${one.line}`, one]));
  budget.renew(STORY_SHARE);
  return { problems: [...firsts.values()].reverse(), areAll: untold.size === 0 };
}
