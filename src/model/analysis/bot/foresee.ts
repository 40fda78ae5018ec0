import { ALWAYS } from '../../content/Condition';
import { meaningOf, type Branch, type Change } from '../../content/meaning';
import type { Script, Step } from '../../content/Script';
import type { Spot } from '../../geometry';
import { afterChanges, holds, type Facts } from '../../story/facts';

const MOST_COURSES = 64;

export type Deed = Branch & { readonly step: Step };

/** One way that a script can go, supposing that every contest is won. */
export interface Course {
  readonly answers: readonly number[];
  /** The steps that do something, in order. */
  readonly deeds: readonly Deed[];
  readonly facts: Facts;
  readonly won: boolean;
  readonly changesFlags: boolean;
  readonly warp?: Spot;
  readonly canFight: boolean;
  /** It came to a duel with no creature, which ends it and sends the hero back. */
  readonly isTurnedBack: boolean;
}

export function isContest({ result }: Deed): boolean {
  return result !== undefined;
}

export function changesOf(course: Course | undefined): readonly Change[] {
  return course?.deeds.flatMap(({ changes }) => changes) ?? [];
}

export function foresee(script: Script, facts: Facts, canFight: boolean): readonly Course[] {
  const start = { answers: [], deeds: [], won: false, changesFlags: false, isTurnedBack: false };
  return follow(script, { ...start, facts, canFight });
}

/** The ways that a course goes on through more lines. */
export function follow(script: Script, start: Course): readonly Course[] {
  return script.reduce<readonly Course[]>(
    (courses, step) => courses.flatMap((course) => fork(step, course)).slice(0, MOST_COURSES),
    [start],
  );
}

function fork(step: Step, course: Course): readonly Course[] {
  if (course.isTurnedBack) return [course];
  return meaningOf(step)
    .filter(({ when = ALWAYS, result = 'won' }) => result === 'won' && holds(when, course.facts, course.won))
    .flatMap((branch) => follow(branch.inner ?? [], take({ ...branch, step }, course)));
}

function take(deed: Deed, course: Course): Course {
  const { answer, changes, needsCreature } = deed;
  if (needsCreature && !course.canFight) return { ...course, isTurnedBack: true };
  const answers = answer === undefined ? course.answers : [...course.answers, answer];
  if (changes.length === 0) return { ...course, answers };
  const facts = afterChanges(changes, course.facts);
  return {
    ...course,
    answers,
    deeds: [...course.deeds, deed],
    facts,
    canFight: course.canFight || changes.some(({ type }) => type === 'giveCreature'),
    won: course.won || isContest(deed),
    changesFlags: course.changesFlags || facts.flags.size !== course.facts.flags.size,
    warp: changes.find((change) => change.type === 'warp')?.to ?? course.warp,
  };
}
