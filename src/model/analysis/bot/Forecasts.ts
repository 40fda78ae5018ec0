import { clausesIn } from '../../content/Condition';
import type { Script } from '../../content/Script';
import { allConditions, stepsOf } from '../../content/scripts';
import type { World } from '../../map/World';
import { roll, type Random } from '../../Random';
import { foresee, isLoss, type Course, type Deed, type Meeting } from './foresee';
import { imagine, namedList } from './imagine';
import { isMilestone } from './milestones';

export function meetingOn(map: string, world: World): Meeting {
  return (step, { facts: { flags, counters, bag, stepsSkipped }, warp }) => {
    const home = world.mapModel(step.map ?? warp?.map ?? map).map;
    const list = namedList(step.list, home, imagine(world, { flags, counters, bag, stepsSkipped }));
    return list ? (list.chance ?? 100) / 100 : 0;
  };
}

/** How each script would go at one moment, the course to try first coming first. */
export class Forecasts {
  private readonly known = new Map<Script, Map<string, readonly Course[]>>();

  constructor(
    private readonly world: World,
    private readonly random: Random,
  ) {}

  of(script: Script, map: string): readonly Course[] {
    const { world } = this;
    const byMap = this.known.get(script) ?? new Map<string, readonly Course[]>();
    // Only a named list can make a script go otherwise on another map.
    const known = byMap.get(map) ?? byMap.get('');
    if (known) return known;
    const key = stepsOf(script).some(({ type }) => type === 'wildRoll') ? map : '';
    const courses = this.inOrder(foresee(script, world.progress, world.canFight, meetingOn(map, world)));
    this.known.set(script, byMap.set(key, courses));
    return courses;
  }

  /** The order is drawn, so that different seeds give different answers: another starter, say. */
  private inOrder(courses: readonly Course[]): readonly Course[] {
    const first = roll(this.random, 0, Math.max(0, courses.length - 1));
    const drawn = [...courses.slice(first), ...courses.slice(0, first)];
    const losses = drawn.filter(({ deeds }) => deeds.some(isLoss));
    const wins = drawn.filter((course) => !losses.includes(course));
    return losses.length > 0 && this.isMeantToBeLost(wins, losses)
      ? [...losses, ...wins]
      : [...wins, ...losses];
  }

  /** There may be no second try, so a duel is thrown if only its loss moves the story on. */
  private isMeantToBeLost(wins: readonly Course[], losses: readonly Course[]): boolean {
    const deedsOf = (courses: readonly Course[]): readonly Deed[] => courses.flatMap(({ deeds }) => deeds);
    const gainsOver = (one: readonly Course[], other: readonly Course[]): boolean =>
      deedsOf(one).some(
        (deed) => isMilestone(deed) && deedsOf(other).every(({ step }) => step !== deed.step),
      );
    if (!gainsOver(losses, wins) || gainsOver(wins, losses)) return false;
    const { content } = this.world;
    const asked = allConditions(content).flatMap((condition) => clausesIn(condition));
    const mustBeBeaten = (id: string): boolean =>
      content.goal === 'everything' ||
      asked.some(({ fact }) => fact.type === 'beaten' && fact.trainer === id);
    return !deedsOf(wins).some(({ step }) => step.type === 'duel' && mustBeBeaten(step.trainer.id));
  }
}
