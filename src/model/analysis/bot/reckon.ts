// Which scripts to play, and in what order, to bring counters, flags and goods to what a gate asks. It is a best-first
// search over the facts, in which a step is one foreseen course of a script within reach, and the state that is
// nearest to the wish goes first. Numbers beyond all that the pack compares them with count as one, so it ends.
import type { Fact } from '../../content/Condition';
import type { Change } from '../../content/meaning';
import { changesIn, stepsOf } from '../../content/scripts';
import { levelOf } from '../../creature/levels';
import type { World } from '../../map/World';
import { countInBag } from '../../shop/bag';
import { holds, type Facts } from '../../story/facts';
import type { Clause, Term } from '../gates';
import type { Asked } from './Asked';
import { meetingOn } from './Forecasts';
import { foresee, type Course } from './foresee';
import type { Goals } from './Goals';
import { factsAt } from './imagine';
import type { Lever } from './Range';

const MOST_FORECASTS = 20_000;
/** A search that was cut short is trusted for so many steps: the number that it climbs towards may be out of reach. */
const LONGEST_GUESS = 50;

export interface Reckoning {
  /** Of each state on the way, from the present one. */
  readonly keys: readonly string[];
  /** Otherwise it only gets nearer. */
  readonly arrives: boolean;
  keyOf(facts: Facts): string;
}

interface State {
  readonly facts: Facts;
  readonly key: string;
  readonly gap: number;
  readonly before?: State;
}

function gapOf({ fact, negated }: Clause, facts: Facts): number {
  if (fact.type === 'night' || holds(fact, facts) !== negated) return 0;
  const short = (value: number, least: number): number => (negated ? value - least + 1 : least - value);
  if (fact.type === 'counter') return short(facts.counters.get(fact.counter) ?? 0, fact.least);
  if (fact.type === 'has') return short(countInBag(facts.bag, fact.item), fact.count);
  if (fact.type === 'money') return short(facts.money, fact.amount);
  if (fact.type === 'caught') return short(facts.caught.size, fact.count);
  if (fact.type !== 'inTeam' || negated) return 1;
  const { species, level, count } = fact.kin;
  const levels = facts.team
    .filter((one) => one.species === species)
    .map((one) => Math.min(level, levelOf(one)));
  return Math.max(1, count * level - levels.reduce((total, one) => total + one, 0));
}

/** How far the facts are from a wish. The time of day is no distance, since it comes by itself. */
export function gapTo(wish: Term, facts: Facts): number {
  return wish.reduce((total, clause) => total + gapOf(clause, facts), 0);
}

function bearsOn(change: Change, fact: Fact): boolean {
  if (change.type === 'count') return fact.type === 'counter' && fact.counter === change.counter;
  if (change.type === 'set') return fact.type === 'flag' && fact.flag === change.flag;
  if (change.type === 'beat') return fact.type === 'money' && change.trainer.prize > 0;
  if (change.type === 'give' || change.type === 'take')
    return change.goods.type === 'money'
      ? fact.type === 'money'
      : fact.type === 'has' && fact.item === change.goods.stack.item.id;
  if (change.type === 'giveCreature')
    return fact.type === 'inTeam' && fact.kin.species === change.creature.species;
  return change.type === 'alter' && change.alteration.type === 'level' && fact.type === 'inTeam';
}

/**
 * The counters that are asked about, each held within the numbers that it is compared with, and its value in `start`.
 * There is some room past those, since +5 and -3 only make 1 by way of 5.
 */
export function countsWithin(
  asked: readonly Fact[],
  changes: readonly Change[],
  start?: Facts,
): (facts: Facts) => readonly number[] {
  const steps = changes.map((change) =>
    change.type === 'count' && change.isRelative ? Math.abs(change.amount) : 0,
  );
  const room = 2 * steps.reduce((largest, step) => Math.max(largest, step), 1);
  const counted = asked.filter((fact) => fact.type === 'counter');
  const bounds = [...new Set(counted.map(({ counter }) => counter))].map((id) => {
    const marks = [
      start?.counters.get(id) ?? 0,
      ...counted.flatMap((one) => (one.counter === id ? [one.least] : [])),
    ];
    return { id, low: Math.min(...marks) - room, high: Math.max(...marks) + room };
  });
  return ({ counters }) =>
    bounds.map(({ id, low, high }) => Math.max(low, Math.min(high, counters.get(id) ?? 0)));
}

function keyMaker(asked: readonly Fact[], changes: readonly Change[], start: Facts): Reckoning['keyOf'] {
  const countsOf = countsWithin(asked, changes, start);
  const goods = asked.filter(({ type }) => type === 'has' || type === 'money' || type === 'inTeam');
  return (facts) =>
    JSON.stringify([
      [...facts.flags].sort(),
      countsOf(facts),
      goods.map((fact) => gapOf({ fact, negated: false }, facts)),
    ]);
}

export function reckon(
  wish: Term,
  levers: readonly Lever[],
  { world, goals, asked }: { readonly world: World; readonly goals: Goals; readonly asked: Asked },
): Reckoning | undefined {
  const { progress, content, canFight } = world;
  const changesBy = ({ script }: Lever): readonly Change[] => changesIn(stepsOf(script));
  // Duels and shops change the purse on the way, so it only counts when it is wished for.
  const counted = asked.facts.filter(
    ({ type }) => type !== 'money' || wish.some(({ fact }) => fact.type === 'money'),
  );
  const useful = levers.filter((lever) =>
    changesBy(lever).some((change) => counted.some((fact) => bearsOn(change, fact))),
  );
  const changes = useful.flatMap(changesBy);
  const movable = wish.filter(({ fact }) => changes.some((change) => bearsOn(change, fact)));
  const keyOf = keyMaker(counted, changes, progress);
  const coursesFrom = (facts: Facts): readonly Course[] =>
    useful
      .flatMap(({ script, map, isNight }) =>
        foresee(script, factsAt(isNight, facts, content.rules.day), canFight, meetingOn(map, world)),
      )
      .filter((course) => !goals.isFeared(course));
  const start: State = { facts: progress, key: keyOf(progress), gap: gapTo(movable, progress) };
  if (start.gap === 0) return undefined;
  const seen = new Set([start.key]);
  // The nearest is last, and of equals the first found.
  const open = [start];
  let best = start;
  for (let forecasts = 0; forecasts < MOST_FORECASTS; forecasts += useful.length) {
    const state = open.pop();
    if (!state) break;
    const courses = coursesFrom(state.facts);
    const opensSomething = state !== start && courses.some((course) => goals.isNew(course));
    if (state.gap === 0 || opensSomething) return { keys: keysUpTo(state), arrives: true, keyOf };
    if (state.gap < best.gap) best = state;
    for (const { facts } of courses) {
      const next = { facts, key: keyOf(facts), gap: gapTo(movable, facts), before: state };
      if (!seen.has(next.key)) open.splice(open.findLastIndex(({ gap }) => gap > next.gap) + 1, 0, next);
      seen.add(next.key);
    }
  }
  const keys = keysUpTo(best);
  const isTrusted = best !== start && (open.length === 0 || keys.length <= LONGEST_GUESS);
  return isTrusted ? { keys, arrives: false, keyOf } : undefined;
}

function keysUpTo(last: State): readonly string[] {
  const keys: string[] = [];
  for (let state: State | undefined = last; state; state = state.before) keys.push(state.key);
  return keys.reverse();
}
