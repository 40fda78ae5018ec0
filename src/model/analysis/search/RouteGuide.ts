import type { State } from './sets/Rewrite';
import type { StateGraph } from './StateGraph';
import type { Stop, Way } from './ways';

/** A game as the search knows it. */
export interface Situation {
  readonly stop: Stop;
  readonly state: State;
}

/** What the bot needs of a search: the way to the end, from wherever a game has come to. */
export interface RouteGuide {
  readonly graph: StateGraph;
  hasHope(situation: Situation): boolean;
  /** It falls with each step of a route, and is infinite where there is no hope. */
  distanceOf(situation: Situation): number;
  /** The next step of the route. */
  wayFrom(situation: Situation): Way | undefined;
  /** One with hope, to go by in a situation that the search has not come to. */
  standInFor?(situation: Situation): Situation | undefined;
}
