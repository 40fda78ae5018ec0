import type { Content } from '../../content/Content';
import type { Budget } from './Budget';
import { Flood } from './Flood';
import type { RouteGuide, Situation } from './RouteGuide';
import { DOUBTFUL, HARDEST } from './happenings';
import type { Relevance } from './Relevance';
import { BLANK, NONE, type StateSet } from './sets/Entries';
import type { Rewrite } from './sets/Rewrite';
import { ANY } from './sets/StateSets';
import { StateGraph } from './StateGraph';
import { subjectOfSearch, type SearchOptions } from './Subject';
import { areTrainersInTheWay } from './trainersInTheWay';
import type { Stop, Way } from './ways';

/**
 * Every state that a player can come to, and those of them from which the game can still be finished. The first flood
 * goes forwards from a new game; the second goes backwards from its end, by the easiest ways first, so that the way
 * by which a state joined it is the next step of a route.
 */
export class StateSpace implements RouteGuide {
  readonly graph: StateGraph;
  readonly reached: Flood;
  readonly hopeful: Flood;

  constructor(content: Content, relevance: Relevance, options: SearchOptions, budget: Budget) {
    const graph = (this.graph = new StateGraph(
      subjectOfSearch(content, relevance, options, budget),
      content,
    ));
    const reached = (this.reached = new Flood(graph));
    const hopeful = (this.hopeful = new Flood(graph));
    reached.add(graph.start, BLANK);
    reached.spread((stop) => {
      const states = reached.at(stop);
      graph.learn(stop, (test) => {
        const fitting = graph.sets.leadingInto(states, test, ANY);
        return fitting === NONE ? undefined : graph.sets.closest(fitting);
      });
      reached.passOn(stop, () => true);
    });
    hopeful.add(graph.won, reached.at(graph.won));
    for (let hardship = 0; hardship <= HARDEST; hardship++) {
      for (const stop of graph.stops) if (hopeful.at(stop) !== NONE) hopeful.revisit(stop);
      hopeful.spread((stop) => {
        for (const way of stop.waysIn) {
          if (way.hardship > hardship || hopeful.at(way.from) === reached.at(way.from)) continue;
          hopeful.add(
            way.from,
            graph.sets.leadingInto(reached.at(way.from), way.rewrite, hopeful.at(stop)),
            way,
          );
        }
      });
    }
  }

  /** Whether an answer may depend on what this search does not count. */
  get isInDoubt(): boolean {
    const { graph, hopeful } = this;
    const givesHope = ({ from, to, rewrite, hardship }: Way): boolean =>
      hardship === DOUBTFUL &&
      graph.sets.leadingInto(this.hopelessAt(from), rewrite, hopeful.at(to)) !== NONE;
    const mayPass = (stop: Stop, test: Rewrite): boolean =>
      graph.sets.leadingInto(this.reached.at(stop), test, ANY) !== NONE;
    return graph.stops.some(({ ways }) => ways.some(givesHope)) || areTrainersInTheWay(graph, mayPass);
  }

  hasHope({ stop, state }: Situation): boolean {
    return this.graph.sets.has(this.hopeful.at(stop), state);
  }

  distanceOf({ stop, state }: Situation): number {
    return this.hopeful.tideOf(stop, state)?.time ?? Infinity;
  }

  wayFrom({ stop, state }: Situation): Way | undefined {
    return this.hopeful.tideOf(stop, state)?.way;
  }

  /** A game may hold a little more or less than the search counts, so the nearest state stands for it. */
  standInFor({ stop, state }: Situation): Situation | undefined {
    const { graph, reached, hopeful } = this;
    if (hopeful.at(stop) === NONE || graph.sets.has(reached.at(stop), state)) return undefined;
    const near = graph.sets.closest(hopeful.at(stop), state);
    const { rank } = graph.subject.variables.money;
    return (near.get(rank) ?? 0) > (state.get(rank) ?? 0) ? undefined : { stop, state: near };
  }

  hopelessAt(stop: Stop): StateSet {
    return this.graph.sets.minus(this.reached.at(stop), this.hopeful.at(stop));
  }

  get canBeFinished(): boolean {
    return this.hopeful.at(this.graph.start) !== NONE;
  }

  /** The ways that lead from a state with hope to one without, each with the states in which it does. */
  fatalWays(): ReadonlyMap<Way, StateSet> {
    const { graph, hopeful } = this;
    const fatal = new Map<Way, StateSet>();
    for (const stop of graph.stops) {
      const lost = this.hopelessAt(stop);
      for (const way of lost === NONE ? [] : stop.waysIn) {
        const states = way.repeats ? NONE : graph.sets.leadingInto(hopeful.at(way.from), way.rewrite, lost);
        if (states !== NONE) fatal.set(way, states);
      }
    }
    return fatal;
  }
}
