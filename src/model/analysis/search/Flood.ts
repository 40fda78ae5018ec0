import { NONE, type StateSet } from './sets/Entries';
import type { State } from './sets/Rewrite';
import { ANY } from './sets/StateSets';
import type { StateGraph } from './StateGraph';
import type { Stop, Way } from './ways';

/** All the states of a stop at one moment of a flood, and the way that brought the newest. */
export interface Tide {
  readonly time: number;
  readonly states: StateSet;
  readonly way?: Way;
}

/**
 * A set of states for each stop, which grows along the ways until nothing is new. It settles the earliest map first
 * and defeats last, since a set that is passed on half grown has to be passed on again.
 */
export class Flood {
  private readonly tides: Tide[][] = [];
  private readonly waiting: (Set<Stop> | undefined)[] = [];
  private time = 0;
  private current: { readonly stop: Stop; readonly pass: (stop: Stop) => void } | undefined;

  constructor(private readonly graph: StateGraph) {}

  at({ id }: Stop): StateSet {
    return this.tides[id]?.at(-1)?.states ?? NONE;
  }

  add(stop: Stop, states: StateSet, way?: Way): void {
    const before = this.at(stop);
    const all = this.graph.sets.union(before, states);
    if (all === before) return;
    (this.tides[stop.id] ??= []).push({ time: this.time++, states: all, way });
    this.revisit(stop);
    this.hurry(stop);
  }

  revisit(stop: Stop): void {
    (this.waiting[stop.area] ??= new Set()).add(stop);
  }

  /** `pass` hands on the states of a stop that has new ones. */
  spread(pass: (stop: Stop) => void): void {
    const { waiting } = this;
    for (;;) {
      const stops = waiting.find((some, area) => area > 0 && some?.size) ?? waiting[0];
      if (!stops?.size) return;
      for (const stop of stops) {
        stops.delete(stop);
        this.current = stop.region?.isRoomy ? { stop, pass } : undefined;
        pass(stop);
        this.current = undefined;
      }
    }
  }

  /** Forwards, along the ways that are known and allowed. */
  spreadOn(allows: (way: Way) => boolean = () => true): void {
    this.spread((stop) => this.passOn(stop, allows));
  }

  /** A state that can take a gain, and only once, does nothing else, save waste what it has. */
  passOn(stop: Stop, allows: (way: Way) => boolean, only?: StateSet): void {
    const { sets, subject } = this.graph;
    const states = only ?? this.at(stop);
    const isFixed = only !== undefined || subject.options.isGreedy;
    let free = states;
    for (const [gain, twice] of stop.gains) {
      const bound = sets.minus(sets.leadingInto(free, gain.rewrite, ANY), sets.leadingInto(free, twice, ANY));
      if (allows(gain)) this.add(gain.to, sets.after(bound, gain.rewrite), gain);
      free = sets.minus(free, bound);
    }
    for (const way of stop.ways) {
      const from = free !== states && way.happenings.some(({ type }) => type === 'useUp') ? states : free;
      if (allows(way)) this.add(way.to, sets.after(isFixed ? from : this.at(stop), way.rewrite), way);
    }
  }

  /** A cell beside the region in hand gives its states back at once, so that forty pickups take one round. */
  private hurry(stop: Stop): void {
    const { current } = this;
    if (current?.stop.area !== stop.area || stop.region?.isRoomy) return;
    this.current = undefined;
    this.waiting[stop.area]?.delete(stop);
    current.pass(stop);
    this.current = current;
  }

  /** The first moment at which a stop's states pass a test that, once passed, stays so. */
  firstTide({ id }: Stop, passes: (states: StateSet) => boolean): Tide | undefined {
    const tides = this.tides[id] ?? [];
    let [low, high] = [0, tides.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (passes(tides[middle]?.states ?? NONE)) high = middle;
      else low = middle + 1;
    }
    return tides[low];
  }

  tideOf(stop: Stop, state: State): Tide | undefined {
    return this.firstTide(stop, (states) => this.graph.sets.has(states, state));
  }
}
