// How far each counter may go. A line that adds is taken to be played without end, unless it is seen to be played once
// at most: it opens the game, follows a pickup or a trainer's defeat, or is guarded by a flag that it sets for good.
import { ALWAYS, type Condition } from '../../content/Condition';
import type { Content } from '../../content/Content';
import type { Thing } from '../../content/GameMap';
import { meaningOf, type Change } from '../../content/meaning';
import type { Script, Step } from '../../content/Script';
import { allScripts, changesIn, scriptsOf, stepsOf } from '../../content/scripts';
import { terrainsIn } from '../../content/terrain';

export type Count = Extract<Change, { type: 'count' }>;

export interface Span {
  readonly low: number;
  readonly high: number;
}

/** The flags that must be off for a condition to come out as `wanted`. */
function flagsOff(condition: Condition, wanted = true): readonly string[] {
  if (!('of' in condition)) return condition.type === 'flag' && !wanted ? [condition.flag] : [];
  if (condition.type === 'not') return flagsOff(condition.of, !wanted);
  const needsAll = (condition.type === 'all') === wanted || condition.of.length === 1;
  return needsAll ? condition.of.flatMap((part) => flagsOff(part, wanted)) : [];
}

/** A script may end there, or start again through an arrival. */
function mayBreakOff(step: Step): boolean {
  const branches = stepsOf([step]).flatMap(meaningOf);
  return branches.some(
    ({ endsScript, needsCreature, changes }) =>
      endsScript !== undefined || needsCreature === true || changes.some(({ type }) => type === 'warp'),
  );
}

/** For each line, the reasons why it is played only once, each of which allows it one time. `undefined` is no reason. */
function limitsOf(content: Content): ReadonlyMap<Change, ReadonlySet<string | undefined>> {
  const changes = changesIn(allScripts(content).flatMap(stepsOf));
  const undone = new Set(changes.flatMap((one) => (one.type === 'set' && !one.value ? [one.flag] : [])));
  const limits = new Map<Change, Set<string | undefined>>();
  const visit = (script: Script, guards: readonly string[], limit?: string, trainer?: string): void =>
    script.forEach((step, rank) => {
      if (stepsOf([step]).every(({ type }) => type !== 'count')) return;
      const upTo = script.findIndex((later, at) => at >= rank && mayBreakOff(later));
      const earlier = script.slice(0, rank);
      const isSet = (flag: string): boolean =>
        script.slice(0, upTo < 0 ? undefined : upTo).some((one) => one.type === 'set' && one.flag === flag);
      const isWon = earlier.some((one) => one.type === 'duel' && one.trainer.id === trainer && !one.mayLose);
      const own =
        limit ?? (isWon ? `beaten ${trainer}` : guards.find((flag) => !undone.has(flag) && isSet(flag)));
      if (step.type === 'count') limits.set(step, (limits.get(step) ?? new Set()).add(own));
      for (const { when = ALWAYS, inner = [] } of meaningOf(step))
        visit(inner, [...guards, ...flagsOff(when)], own);
    });
  const visitThing = (thing: Thing): void => {
    const challenge = thing.kind === 'person' ? thing.challenge : undefined;
    for (const script of scriptsOf(thing))
      visit(
        script,
        flagsOff(thing.when),
        thing.kind === 'item' ? `picked ${thing.id} ${thing.x} ${thing.y}` : undefined,
        script === challenge?.script ? challenge.trainer.id : undefined,
      );
  };
  visit(content.start.script, [], 'opening');
  for (const { script = [] } of terrainsIn(content.terrains)) visit(script, []);
  for (const { things, arrival } of content.maps.values()) {
    things.forEach(visitThing);
    // An arrival that warps may start again between its guard and its flag.
    const warps = stepsOf(arrival).some(({ type }) => type === 'warp');
    if (!warps) visit(arrival, []);
  }
  return limits;
}

export class Tallies {
  private readonly limits: ReadonlyMap<Change, ReadonlySet<string | undefined>>;
  private readonly counts = new Set<Count>();
  private readonly spans = new Map<string, Span>();

  constructor(content: Content) {
    this.limits = content.counters.size > 0 ? limitsOf(content) : new Map();
  }

  get size(): number {
    return this.counts.size;
  }

  add(count: Count): void {
    if (this.counts.has(count)) return;
    this.counts.add(count);
    this.spans.set(count.counter, this.measure(count.counter));
  }

  spanOf(counter: string): Span {
    return this.spans.get(counter) ?? { low: 0, high: 0 };
  }

  /** From the furthest that a line sets it to, by all that may be added that way. */
  private measure(counter: string): Span {
    const counts = [...this.counts].filter((count) => count.counter === counter);
    const furthest = (sign: 1 | -1): number => {
      const that = counts.filter(({ amount }) => amount * sign > 0);
      const from = Math.max(0, ...that.map(({ amount, isRelative }) => (isRelative ? 0 : amount * sign)));
      return that.reduce(
        (far, one) => far + (one.isRelative ? one.amount * sign * this.timesOf(one) : 0),
        from,
      );
    };
    return { low: 0 - furthest(-1), high: furthest(1) };
  }

  private timesOf(count: Count): number {
    const reasons = this.limits.get(count);
    return !reasons || reasons.has(undefined) ? Infinity : reasons.size;
  }
}
