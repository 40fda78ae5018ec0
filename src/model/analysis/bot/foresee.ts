import type { Script, Step } from '../../content/Script';
import type { Spot } from '../../geometry';
import { addToBag, handOver } from '../../shop/bag';
import { holds, type Facts } from '../../story/conditions';

const MOST_COURSES = 64;

/** One way that a script can go, supposing that every contest is won. */
export interface Course {
  readonly answers: readonly number[];
  /** The steps that do something, in order. */
  readonly deeds: readonly Step[];
  readonly facts: Facts;
  readonly won: boolean;
  readonly changesFlags: boolean;
  readonly warp?: Spot;
  readonly canFight: boolean;
  /** It came to a duel with no creature, which ends it and sends the hero back. */
  readonly isTurnedBack: boolean;
}

export function isContest({ type }: Step): boolean {
  return type === 'duel' || type === 'wildDuel' || type === 'nim' || type === 'arena';
}

export function foresee(script: Script, facts: Facts, canFight: boolean): readonly Course[] {
  const start = { answers: [], deeds: [], won: false, changesFlags: false, isTurnedBack: false };
  return follow(script, { ...start, facts, canFight });
}

/** The ways that a course goes on through more lines. */
export function follow(script: Script, start: Course): readonly Course[] {
  return script.reduce<readonly Course[]>(
    (courses, step) => courses.flatMap((course) => branch(step, course)).slice(0, MOST_COURSES),
    [start],
  );
}

function branch(step: Step, course: Course): readonly Course[] {
  if (course.isTurnedBack) return [course];
  if ((step.type === 'duel' || step.type === 'wildDuel') && !course.canFight)
    return [{ ...course, isTurnedBack: true }];
  switch (step.type) {
    case 'say':
    case 'journal':
      return [course];
    case 'if':
      return follow(holds(step.condition, course.facts, course.won) ? step.then : step.otherwise, course);
    case 'ask':
      return step.choices.flatMap(({ script }, choice) =>
        follow(script, { ...course, answers: [...course.answers, choice] }),
      );
    default:
      return [
        {
          ...course,
          deeds: [...course.deeds, step],
          facts: after(step, course.facts),
          canFight: course.canFight || step.type === 'giveCreature',
          won: course.won || isContest(step),
          changesFlags:
            course.changesFlags || (step.type === 'set' && course.facts.flags.has(step.flag) !== step.value),
          warp: step.type === 'warp' ? step.to : course.warp,
        },
      ];
  }
}

function after(step: Step, facts: Facts): Facts {
  if (step.type === 'duel') return { ...facts, beaten: new Set(facts.beaten).add(step.trainer.id) };
  if (step.type === 'set') {
    const flags = new Set(facts.flags).add(step.flag);
    if (!step.value) flags.delete(step.flag);
    return { ...facts, flags };
  }
  if (step.type !== 'give' && step.type !== 'take') return facts;
  const { goods } = step;
  if (goods.type === 'money') {
    return {
      ...facts,
      money: Math.max(0, facts.money + (step.type === 'give' ? goods.amount : -goods.amount)),
    };
  }
  const bag = [...facts.bag];
  if (step.type === 'give') addToBag(bag, goods.stack);
  else handOver(bag, goods.stack);
  return { ...facts, bag };
}
