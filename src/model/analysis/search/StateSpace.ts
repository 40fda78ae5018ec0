import type { Content } from '../../content/Content';
import type { Budget } from './Budget';
import { HARDEST } from './deeds';
import { Flood } from './Flood';
import { BLANK, NONE } from './sets/Entries';
import { StateGraph, type Way } from './StateGraph';
import { subjectOfSearch } from './Subject';

/**
 * Every state that a player can come to, and those of them from which the game can still be finished. The first flood
 * goes forwards from a new game; the second goes backwards from its end, by the easiest ways first, so that the way
 * by which a state joined it is the next step of a route.
 */
export class StateSpace {
  readonly graph: StateGraph;
  readonly reached: Flood;
  readonly hopeful: Flood;

  constructor(content: Content, budget: Budget) {
    const graph = (this.graph = new StateGraph(subjectOfSearch(content, budget), content));
    const reached = (this.reached = new Flood(graph));
    const hopeful = (this.hopeful = new Flood(graph));
    reached.add(graph.start, BLANK);
    reached.spread((stop) => {
      graph.learn(stop, reached.at(stop));
      reached.passOn(stop, () => true);
    });
    hopeful.add(graph.won, reached.at(graph.won));
    for (let hardship = 0; hardship <= HARDEST; hardship++) {
      for (const stop of graph.stops) if (hopeful.at(stop) !== NONE) hopeful.revisit(stop);
      hopeful.spread((stop) => {
        for (const way of stop.waysIn) {
          if (way.hardship > hardship || hopeful.at(way.from) === reached.at(way.from)) continue;
          hopeful.add(way.from, graph.sets.leadingInto(reached.at(way.from), way.effect, hopeful.at(stop)), way);
        }
      });
    }
  }

  get canBeFinished(): boolean {
    return this.hopeful.at(this.graph.start) !== NONE;
  }

  /** The ways that lead from a state with hope to one without, each with the states in which it does. */
  fatalWays(): ReadonlyMap<Way, number> {
    const { graph, reached, hopeful } = this;
    const fatal = new Map<Way, number>();
    for (const stop of graph.stops) {
      const lost = graph.sets.minus(reached.at(stop), hopeful.at(stop));
      for (const way of lost === NONE ? [] : stop.waysIn) {
        const states = graph.sets.leadingInto(hopeful.at(way.from), way.effect, lost);
        if (states !== NONE) fatal.set(way, states);
      }
    }
    return fatal;
  }
}
