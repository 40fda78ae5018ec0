import { ALWAYS, clausesIn, type Condition, type Fact } from '../../content/Condition';
import { meaningOf, type Branch, type Change } from '../../content/meaning';
import type { Script, Step } from '../../content/Script';
import type { Spot } from '../../geometry';
import { countInBag } from '../../shop/bag';
import { afterChanges, holds, type Facts } from '../../story/facts';

const MOST_COURSES = 64;
/** A condition with more dice than this is foreseen as if the rest failed. */
const MOST_DICE = 6;
/** Time passes on the way to a script, and a creature that it gives may go to storage. */
const SHIFTING: ReadonlySet<Fact['type']> = new Set(['night', 'inTeam', 'canSpare']);

export type Deed = Branch & { readonly step: Step };

/** How likely a named list is to give a creature, from 0 to 1, at that point of a course. */
export type Meeting = (roll: Extract<Step, { type: 'wildRoll' }>, course: Course) => number;

/** One way that a script can go. Each contest is won, unless it is a duel that may be lost. */
export interface Course {
  readonly answers: readonly number[];
  /** The steps that do something, in order. */
  readonly deeds: readonly Deed[];
  readonly facts: Facts;
  readonly won: boolean;
  readonly changesFlags: boolean;
  readonly warp?: Spot;
  readonly canFight: boolean;
  /** It came to a duel with no creature, or to a `take` of the last one, which ends it and sends the hero back. */
  readonly isTurnedBack: boolean;
  /** That the dice fall its way, from 0 to 1. */
  readonly odds: number;
  /** It may go otherwise with no contest lost, so the bot must look at what came of it. */
  readonly isUnsure: boolean;
}

export function isContest({ result }: Deed): boolean {
  return result !== undefined;
}

export function isLoss({ result }: Deed): boolean {
  return result === 'lost';
}

/** A roll that brings no creature is the only flight that is foreseen. */
export function duelsOf(course: Course | undefined): readonly Deed[] {
  return course?.deeds.filter(({ needsCreature, result }) => needsCreature && result !== 'fled') ?? [];
}

export function changesOf(course: Course | undefined): readonly Change[] {
  return course?.deeds.flatMap(({ changes }) => changes) ?? [];
}

export function foresee(script: Script, facts: Facts, canFight: boolean, meets?: Meeting): readonly Course[] {
  const start = { answers: [], deeds: [], won: false, changesFlags: false, isTurnedBack: false };
  return follow(script, { ...start, facts, canFight, odds: 1, isUnsure: false }, meets);
}

/** The ways that a course goes on through more lines. */
export function follow(script: Script, start: Course, meets: Meeting = () => 1): readonly Course[] {
  return script.reduce<readonly Course[]>(
    (courses, step) => courses.flatMap((course) => fork(step, course, meets)).slice(0, MOST_COURSES),
    [start],
  );
}

/** Whether the facts bear the marks that a course was to leave. */
export function cameTrue(course: Course, facts: Facts): boolean {
  const foreseen = course.facts;
  const owned = ({ team, storage }: Facts): number => team.length + storage.length;
  return changesOf(course).every((change) => {
    if (change.type === 'set') return facts.flags.has(change.flag) === foreseen.flags.has(change.flag);
    if (change.type === 'count')
      return facts.counters.get(change.counter) === foreseen.counters.get(change.counter);
    if (change.type === 'giveCreature') return owned(facts) >= owned(foreseen);
    if (change.type !== 'give') return change.type !== 'ending';
    if (change.goods.type === 'money') return facts.money >= foreseen.money;
    const { id } = change.goods.stack.item;
    return countInBag(facts.bag, id) >= countInBag(foreseen.bag, id);
  });
}

function fork(step: Step, course: Course, meets: Meeting): readonly Course[] {
  if (course.isTurnedBack) return [course];
  const met = step.type === 'wildRoll' ? meets(step, course) : 1;
  return meaningOf(step).flatMap((branch) => {
    const { when = ALWAYS, inner = [] } = branch;
    const odds = oddsOfResult(branch, met) * oddsOf(when, course);
    if (odds === 0) return [];
    const isUnsure =
      odds < 1 ||
      step.type === 'wildRoll' ||
      branch.result === 'lost' ||
      clausesIn(when).some(({ fact }) => SHIFTING.has(fact.type));
    const before = isUnsure ? { ...course, odds: course.odds * odds, isUnsure } : course;
    return follow(inner, take({ ...branch, step }, before), meets);
  });
}

function oddsOfResult({ result, needsCreature, endsScript }: Branch, met: number): number {
  if (result === 'fled') return 1 - met;
  return result === 'lost' && (endsScript || !needsCreature) ? 0 : met;
}

/** Adds up every way that the dice of a condition can fall and let it hold. */
function oddsOf(condition: Condition, { facts, won }: Course): number {
  const dice = clausesIn(condition).flatMap(({ fact }) => (fact.type === 'chance' ? [fact] : []));
  const weigh = (rank: number, lucky: readonly Fact[]): number => {
    const die = rank < MOST_DICE ? dice[rank] : undefined;
    if (!die) return Number(holds(condition, facts, won, (one) => lucky.includes(one)));
    const share = die.percent / 100;
    return share * weigh(rank + 1, [...lucky, die]) + (1 - share) * weigh(rank + 1, lucky);
  };
  return weigh(0, []);
}

function take(deed: Deed, course: Course): Course {
  const { answer, changes, needsCreature, endsScript } = deed;
  if ((needsCreature && !course.canFight) || endsScript) return { ...course, isTurnedBack: true };
  const answers = answer === undefined ? course.answers : [...course.answers, answer];
  if (changes.length === 0) return { ...course, answers };
  const facts = afterChanges(changes, course.facts);
  return {
    ...course,
    answers,
    deeds: [...course.deeds, deed],
    facts,
    canFight: course.canFight || changes.some(({ type }) => type === 'giveCreature'),
    won: isContest(deed) ? deed.result === 'won' : course.won,
    changesFlags: course.changesFlags || facts.flags.size !== course.facts.flags.size,
    warp: changes.find((change) => change.type === 'warp')?.to ?? course.warp,
  };
}
