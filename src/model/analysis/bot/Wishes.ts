import type { Fact } from '../../content/Condition';
import { distance, sameSpot, type Spot } from '../../geometry';
import { isBygone, type Clause, type Gate, type Term } from '../gates';
import type { Breeder } from './Breeder';
import { changesOf } from './foresee';
import type { Mind } from './Mind';
import type { Plan } from './PromptAnswerer';
import { Range, type Lever } from './Range';
import { gapTo, reckon, type Reckoning } from './reckon';
import type { Route } from './Traveller';

const TRIES_PER_WISH = 2;
/** For one wish: the scripts that it plays, and the times that it thinks again when they go another way. */
const MOST_PULLS = 20_000;
const MOST_RECKONINGS = 100;
const MOST_MISSES = 3000;
const OF_CREATURES: ReadonlySet<Fact['type']> = new Set(['inTeam', 'hasCaught', 'canSpare', 'caught']);
/** Playing on usually brings these. */
const LAST_RESORTS: ReadonlySet<Fact['type']> = new Set(['has', 'money', 'caught']);

/** One way to open a gate. */
interface Wish {
  readonly gate: Gate;
  readonly term: Term;
}

function isOfCreatures({ fact }: Clause): boolean {
  return OF_CREATURES.has(fact.type);
}

/** Doing each thing once gets flags and goods. It does not get a number, a creature, or a flag at the right time. */
export function takesWork({ site }: Gate, term: Term): boolean {
  const isWork = (clause: Clause): boolean =>
    clause.fact.type === 'counter' ||
    (isOfCreatures(clause) && !LAST_RESORTS.has(clause.fact.type)) ||
    (clause.fact.type === 'night' && term.length > 1);
  return site.type === 'terrain' || term.some(isWork);
}

/** No ledge, slide or script is on the way, so the hero can surely come back. */
function isReversible(route: Route, start: Spot): boolean {
  return route.every(({ to, door, course }, rank) => {
    const from = route[rank - 1]?.to ?? start;
    return (
      changesOf(course).length === 0 &&
      (door !== undefined || from.map !== to.map || distance(from, to) === 1)
    );
  });
}

/**
 * What the bot does when nothing new is within reach: it takes a gate that it has come up against, and works towards
 * what that asks. Each wish is tried twice, and again whenever the game has moved on, so an endless counter is not
 * followed for ever.
 */
export class Wishes {
  private readonly all: readonly Wish[];
  private readonly tries = new Map<string, number>();
  /** The nearest that the facts have come to each. */
  private readonly records = new Map<string, number>();
  /** The facts from which a search has already found no way. */
  private readonly hopeless = new Set<string>();
  private era = '';

  constructor(
    private readonly mind: Mind,
    private readonly breeder: Breeder,
    gates: readonly Gate[],
  ) {
    this.all = gates.flatMap((gate) => gate.terms.map((term) => ({ gate, term })));
  }

  /** Says whether it got any nearer to one. As a last resort, it also works for goods, coins and the catalogue. */
  *pursue(isLastResort: boolean): Plan<boolean> {
    const { world, navigator, goals } = this.mind;
    const wishes = this.open(isLastResort);
    if (wishes.length === 0) return false;
    const range = new Range(world, navigator, ({ course }) => goals.isFeared(course));
    for (const { gate, term } of wishes) {
      const [spot, key] = [range.spotBy(gate.site), nameOf(term)];
      const tries = this.tries.get(key) ?? 0;
      if (!spot || tries >= TRIES_PER_WISH) continue;
      this.tries.set(key, tries + 1);
      if (yield* this.workAt(term, range.levers, tries === 0 ? spot : undefined)) return true;
      this.tries.set(key, TRIES_PER_WISH);
    }
    return false;
  }

  /** Those that are left to try, the least trouble first. One that holds already has led to nothing. */
  private open(isLastResort: boolean): readonly Wish[] {
    const { world, traveller, goals, asked } = this.mind;
    const { progress } = world;
    const era = `${traveller.advances} ${goals.patience}`;
    if (era !== this.era) this.tries.clear();
    this.era = era;
    const wishes = this.all.filter(
      ({ gate, term }) =>
        (takesWork(gate, term) || (isLastResort && term.some(({ fact }) => LAST_RESORTS.has(fact.type)))) &&
        !isBygone(term, (fact) => asked.isLasting(fact, progress)),
    );
    for (const { term } of wishes)
      if (gapTo(term, progress) === 0) this.tries.set(nameOf(term), TRIES_PER_WISH);
    const trouble = ({ term }: Wish): number =>
      gapTo(term.filter(isOfCreatures), progress) + (this.tries.get(nameOf(term)) ?? 0) * MOST_PULLS;
    return wishes
      .filter(({ term }) => this.tries.get(nameOf(term)) !== TRIES_PER_WISH)
      .sort((one, other) => trouble(one) - trouble(other));
  }

  /** The first try starts from the gate, since what opens it may shut the way to it. */
  private *workAt(term: Term, levers: readonly Lever[], from: Spot | undefined): Plan<boolean> {
    const { world, traveller } = this.mind;
    const { progress } = world;
    const key = nameOf(term);
    const before = gapTo(term, progress);
    const hasMeans =
      gapTo(term.filter(isOfCreatures), progress) > 0 || this.reckonFor(term, levers) !== undefined;
    const approach =
      hasMeans && from && !sameSpot(from, progress.hero) && traveller.seek(({ to }) => sameSpot(to, from));
    if (approach && isReversible(approach, progress.hero)) yield* traveller.follow(approach);
    const hasPulled = yield* this.pullLevers(term, levers);
    const others = term.filter((clause) => !isOfCreatures(clause));
    if (gapTo(others, progress) === 0)
      for (const clause of term.filter(isOfCreatures))
        if (!traveller.hasWon) yield* this.breeder.satisfy(clause);
    const gap = gapTo(term, progress);
    if (gap > 0 && gap < Math.min(before, this.records.get(key) ?? Infinity)) traveller.noteAdvance();
    this.records.set(key, Math.min(gap, this.records.get(key) ?? Infinity));
    return hasPulled || gap < before || traveller.hasWon;
  }

  /** Says whether the facts have changed. */
  private *pullLevers(term: Term, levers: readonly Lever[]): Plan<boolean> {
    let hasChanged = false;
    for (let reckonings = 0; reckonings < MOST_RECKONINGS; reckonings++) {
      const reckoning = this.reckonFor(term, levers);
      if (!reckoning) break;
      const isOver = yield* this.carryOut(reckoning);
      hasChanged ||= reckoning.keyOf(this.mind.world.progress) !== reckoning.keys[0];
      if (isOver) break;
    }
    return hasChanged;
  }

  /** Getting only nearer may overshoot for good, so that waits until all else has been tried. */
  private reckonFor(term: Term, levers: readonly Lever[]): Reckoning | undefined {
    const { goals, world, traveller } = this.mind;
    const { counters, flags, team } = world.progress;
    const gap = gapTo(term, world.progress);
    const isPatient = goals.patience > 1;
    const outlook = [traveller.advances, isPatient, goals.hasSetbacks && goals.patience, levers.length];
    const key = JSON.stringify([
      nameOf(term),
      gap,
      [...counters],
      [...flags],
      team.map((one) => one.species),
      outlook,
    ]);
    const reckoning = this.hopeless.has(key) ? undefined : reckon(term, levers, this.mind);
    if (reckoning && (reckoning.arrives || isPatient)) return reckoning;
    this.hopeless.add(key);
    return undefined;
  }

  /** Says whether it is over, as opposed to having gone another way. */
  private *carryOut({ keys, keyOf }: Reckoning): Plan<boolean> {
    const { world, traveller, goals } = this.mind;
    const ranks = new Map(keys.map((key, rank) => [key, rank]));
    let [furthest, misses] = [0, 0];
    for (let pulls = 0; pulls < MOST_PULLS && misses++ < MOST_MISSES && !traveller.hasWon; pulls++) {
      const rank = ranks.get(keyOf(world.progress));
      if (rank === undefined) return false;
      if (rank > furthest) {
        [furthest, misses] = [rank, 0];
        traveller.restsSinceProgress = 0;
        traveller.timekeeper.startAfresh();
      }
      const next = keys[rank + 1];
      const route =
        next !== undefined &&
        traveller.seek(({ course }) => !!course && !goals.isFeared(course) && keyOf(course.facts) === next);
      if (!route) break;
      yield* traveller.prepareAndFollow(route);
    }
    return true;
  }
}

function nameOf(term: Term): string {
  return JSON.stringify(term);
}
