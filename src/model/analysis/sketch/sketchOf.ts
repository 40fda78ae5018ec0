import type { Content } from '../../content/Content';
import { Budget, LimitPassed, within, type Limits } from '../search/Budget';
import { Relevance } from '../search/Relevance';
import { StateGraph } from '../search/StateGraph';
import { subjectOfSearch } from '../search/Subject';
import type { Stop } from '../search/ways';
import { Agenda } from './Agenda';
import { Board } from './Board';
import { milestonesOf } from './milestones';
import { StorySketch } from './StorySketch';
import { ValueLists } from './ValueLists';
import { Values } from './Values';

/** Each follows more variables than the one before. */
const MOST_SKETCHES = 8;
/** A number that goes further is left to the full search, which takes it in strides. */
const LONGEST_COUNT = 100;

/**
 * A quick proof that a game can be finished from wherever a player can come to, whatever their coins, creatures and
 * hour. Most games have one. Where none is found, only `searchPack` can tell why.
 */
export function sketchOf(content: Content, limits: Limits): StorySketch | undefined {
  if (content.goal !== 'ending') return undefined;
  // It tries some actions that no player could, so it is allowed more of them.
  const budget = new Budget({ ...limits, trials: 2 * limits.trials });
  const sketch = within(() => {
    const values = new Values(new ValueLists());
    const graph = graphOf(content, values, budget);
    return graph && flawlessSketch(graph, values);
  });
  return sketch instanceof LimitPassed ? undefined : sketch;
}

/** What stands in the way is followed on its own map first, which costs less, and then everywhere. */
function flawlessSketch(graph: StateGraph, values: Values): StorySketch | undefined {
  let board = new Board(graph, values);
  const milestones = new Set(milestonesOf(board));
  const local = new Set<number>();
  for (let left = MOST_SKETCHES; left > 0; left--) {
    graph.subject.budget.renew(1);
    const sketch = new StorySketch(board, new Set(milestones));
    if (sketch.isFlawless) return sketch.isInDoubt ? undefined : sketch;
    const suspects = sketch.findSuspects().filter((one) => !board.isSwitch(one));
    if (suspects.length === 0 && local.size === 0) break;
    for (const one of suspects) local.add(one);
    board = new Board(graph, values, suspects.length > 0 ? local : new Set());
    for (const one of local) if (!board.isSwitch(one)) milestones.add(one);
    for (const one of milestones) local.delete(one);
  }
  return undefined;
}

/** Every way whose tests are each passed by some value that the variable is ever given. It adds those values. */
function graphOf(content: Content, values: Values, budget: Budget): StateGraph | undefined {
  const options = { isGreedy: false, countsAllTrainers: false };
  const graph = new StateGraph(
    subjectOfSearch(content, new Relevance(content, 'blind'), options, budget),
    content,
  );
  const { lists } = values;
  const { refuge } = graph.subject.variables;
  const agenda = new Agenda<Stop>();
  let known = 0;
  const addNewStops = (): void => {
    for (const stop of graph.stops.slice(known)) agenda.add(stop);
    known = graph.stops.length;
  };
  addNewStops();
  for (const stop of agenda) {
    budget.spend('steps', stop.ways.length);
    graph.learn(stop, (test) => {
      const links = lists.linksOf(test);
      const obstacle = values.obstacleIn(links);
      if (obstacle) agenda.waitFor(obstacle.variable, stop);
      return obstacle ? undefined : values.stateFor(links);
    });
    addNewStops();
    const writers = stop.ways.filter(({ written, to }) => written.size > 0 && to !== graph.won);
    for (const link of writers.flatMap(({ rewrite }) => lists.linksOf(rewrite))) {
      const { variable } = link;
      const before = values.of(variable);
      agenda.waitFor(variable, stop);
      values.add(variable, values.effectOf(link).results);
      // Every duel waits for the refuge, and new ones keep coming.
      if (values.of(variable) !== before) agenda[variable === refuge.rank ? 'wakeLast' : 'wake'](variable);
      if (before.length > LONGEST_COUNT && variable !== refuge.rank) return undefined;
    }
  }
  return graph;
}
