import type { Content } from '../../content/Content';
import { isNightAt } from '../../content/daylight';
import type { Translated } from '../../content/Text';
import { warning, type Problem } from '../../pack/Problem';
import { actionsIn, situationAfter } from '../route/routes';
import type { Situation } from '../search/RouteGuide';
import { LimitPassed, within } from '../search/Budget';
import { Flood } from '../search/Flood';
import { BLANK, NONE, type StateSet } from '../search/sets/Entries';
import { withValues } from '../search/sets/Rewrite';
import type { StateSpace } from '../search/StateSpace';
import type { Way } from '../search/ways';
import { blameFor, placeOf } from './blame';
import { lostStepOf } from './lostStep';
import { inBoth } from './names';
import { floodByStories, isSure, traceBack, type Trace } from './shortestStories';
import { phraseOf, shortStoryOf } from './stories';

const MOST_DEAD_ENDS = 20;
/** In letters: what the game's page of problems has room for. */
const LONGEST_STORY = 600;
/** Of the search's own limits, for finding the stories. */
const STORY_SHARE = 1 / 4;

const deadEnd = warning('dead-end', (steps: readonly Translated[], lost: Translated | undefined) => {
  const fits = (from: number): boolean =>
    steps.slice(from).reduce((length, { fr }) => length + fr.length + 3, 0) <= LONGEST_STORY;
  const first = steps.findIndex((_, rank) => fits(rank) || rank === steps.length - 1);
  const told = first > 0 ? [{ en: '…', fr: '…' }, ...steps.slice(first)] : steps;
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
  /** False if some can be come to only by a way that may not be there. */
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

/** The time is told if the same step would be harmless at another. */
function hourOf({ stop, state }: Situation, way: Way, space: StateSpace): Translated | undefined {
  const { variables, content } = space.graph.subject;
  const { day } = content.rules;
  const { rank, most } = variables.phase;
  if (!day || most === 0 || !way.end) return undefined;
  const isHarmlessAt = (phase: number): boolean =>
    space.hasHope({ stop, state: withValues(state, [[rank, phase]]) });
  if (!Array.from({ length: day.length }, (_, phase) => phase).some(isHarmlessAt)) return undefined;
  const clock = (state.get(rank) ?? 0) + way.end.x + way.end.y;
  return isNightAt(day, clock) ? { en: ', at night', fr: ', de nuit' } : { en: ', by day', fr: ', de jour' };
}

function problemOf(way: Way, { ways, state }: Trace, space: StateSpace, content: Content): Problem {
  const before = { stop: way.from, state };
  const { cause, place } = blameFor(way, before, space);
  const actions = [...actionsIn([...ways, way])];
  const after = situationAfter([way], before) ?? before;
  const [deed, hour] = [phraseOf(actions.pop() ?? [], content, cause), hourOf(after, way, space)];
  const last = deed && inBoth((language) => deed[language] + (hour?.[language] ?? ''));
  const found = within(() => lostStepOf(before, after, space, content));
  const lost = found instanceof LimitPassed ? undefined : found;
  const asked = lost?.way.happenings.map((happening) => placeOf(happening, [])).find((one) => one);
  const [firstMap] = content.maps.values();
  const where = place ?? asked ?? way.site?.layout?.plan.map.place ?? firstMap?.place;
  if (!where) throw new Error('A pack with a dead end has no map.');
  return {
    ...where,
    ...deadEnd([...shortStoryOf(actions, content), ...(last ? [last] : [])], lost?.words),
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
