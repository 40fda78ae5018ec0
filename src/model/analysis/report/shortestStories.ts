import { Flood } from '../search/Flood';
import { DOUBTFUL } from '../search/happenings';
import { BLANK, NONE, type StateSet } from '../search/sets/Entries';
import type { State } from '../search/sets/Rewrite';
import type { StateGraph } from '../search/StateGraph';
import type { Stop, Way } from '../search/ways';
import { isStep } from './stories';

/** The ways from a new game to a state, and that state. */
export interface Trace {
  readonly ways: readonly Way[];
  readonly state: State;
}

export function isSure({ hardship }: Way): boolean {
  return hardship < DOUBTFUL;
}

/**
 * Floods the game again, one step of the story at a time, until `isEnough`. Walking and winning cost nothing, so each
 * state joins the flood by one of the shortest stories that lead to it.
 */
export function floodByStories(graph: StateGraph, isEnough: (flood: Flood) => boolean): void {
  const flood = new Flood(graph);
  const passed = new Map<Stop, StateSet>();
  flood.add(graph.start, BLANK);
  for (;;) {
    flood.spreadOn((way) => isSure(way) && !isStep(way));
    const grown = graph.stops.filter((stop) => flood.at(stop) !== (passed.get(stop) ?? NONE));
    if (isEnough(flood) || grown.length === 0) return;
    for (const stop of grown) passed.set(stop, flood.at(stop));
    for (const stop of grown) flood.passOn(stop, (way) => isSure(way) && isStep(way), passed.get(stop));
  }
}

/** How a flood first came to one of these states. */
export function traceBack(
  flood: Flood,
  { sets }: StateGraph,
  stop: Stop,
  among: StateSet,
): Trace | undefined {
  const ways: Way[] = [];
  let [here, pick] = [stop, (states: StateSet): StateSet => sets.leadingInto(states, undefined, among)];
  let last: State | undefined;
  for (let later: State | undefined; ;) {
    const picks = pick;
    const tide = flood.firstTide(here, (states) => picks(states) !== NONE);
    if (!tide) return undefined;
    const state = sets.closest(picks(tide.states), later);
    const { way } = tide;
    last ??= state;
    if (!way) return { ways: ways.reverse(), state: last };
    for (let time = 0; time < (way.repeats?.times ?? 1); time++) ways.push(way.repeats?.way ?? way);
    [here, later, pick] = [
      way.from,
      state,
      (states) => sets.leadingInto(states, way.rewrite, sets.only(state)),
    ];
  }
}
