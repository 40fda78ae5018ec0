import type { Content } from '../../content/Content';
import type { Thing } from '../../content/GameMap';
import type { Spot } from '../../geometry';
import { ANY } from './sets/StateSets';
import type { Budget } from './Budget';
import { DOUBTFUL, HARDEST } from './happenings';
import { Flood } from './Flood';
import { BLANK, NONE, type StateSet } from './sets/Entries';
import { StateGraph, type Stop, type Way } from './StateGraph';
import { isUncounted, subjectOfSearch } from './Subject';

/**
 * Every state that a player can come to, and those of them from which the game can still be finished. The first flood
 * goes forwards from a new game; the second goes backwards from its end, by the easiest ways first, so that the way
 * by which a state joined it is the next step of a route.
 */
export class StateSpace {
  readonly graph: StateGraph;
  readonly reached: Flood;
  readonly hopeful: Flood;

  constructor(content: Content, budget: Budget, isRough: boolean) {
    const graph = (this.graph = new StateGraph(subjectOfSearch(content, budget, isRough), content));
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
          hopeful.add(way.from, graph.sets.leadingInto(reached.at(way.from), way.rewrite, hopeful.at(stop)), way);
        }
      });
    }
  }

  /**
   * Whether it matters after all who is beaten, of the trainers of whom no count is kept: one of them bars the way of
   * a hero with no creature, or guards a refuge and so may undo a move but not its script, or losing to one would give hope to a state that has none.
   */
  get isInDoubt(): boolean {
    const { graph, reached, hopeful } = this;
    const { subject, sets } = graph;
    const watchersOf = (spot: Spot): readonly Thing[] => subject.mapModel(spot.map).watchersOf(spot).filter((one) => isUncounted(one, subject));
    const guards = new Set(subject.variables.refuges.all.flatMap(watchersOf));
    const turnsBack = ({ from, to, end, site, written }: Way): boolean =>
      from !== to && written.size > 0 && !!site?.from && !!end && watchersOf(end).some((one) => guards.has(one));
    const unarmed = graph.unarmed;
    return (
      graph.stops.some(({ ways }) => ways.some(turnsBack)) ||
      graph.fallen.waysIn.some(
        ({ from, rewrite, hardship }) =>
          hardship === DOUBTFUL &&
          ((unarmed && sets.leadingInto(reached.at(from), unarmed, ANY) !== NONE) ||
            sets.leadingInto(this.hopelessAt(from), rewrite, hopeful.at(graph.fallen)) !== NONE),
      )
    );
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
        const states = graph.sets.leadingInto(hopeful.at(way.from), way.rewrite, lost);
        if (states !== NONE) fatal.set(way, states);
      }
    }
    return fatal;
  }
}
