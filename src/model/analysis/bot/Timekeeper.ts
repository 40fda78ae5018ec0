import { isNightAt, stepsToChange, type DayCycle } from '../../content/daylight';
import { wildsAt } from '../../content/GameMap';
import { sameSpot } from '../../geometry';
import type { World } from '../../map/World';
import { clockOf } from '../../story/facts';
import { changesOf } from './foresee';
import type { Goals } from './Goals';
import type { Leg } from './Legs';
import type { Navigator } from './Navigator';
import type { Plan } from './PromptAnswerer';

/** So many waits with nothing to show for them, and the bot stops counting on another time of day. */
const MOST_FRUITLESS_WAITS = 30;
/** In steps: past this, a script that moves the time on is worth a detour. */
const LONG_WAIT = 300;
/** In legs. */
const LONGEST_ROUND = 24;

/**
 * Sees that each leg is walked at the time for which it was planned. The bot goes as far as the present time lets it,
 * and paces there, so that a short night is not spent on the way to what it opens.
 */
export class Timekeeper {
  isWaiting = false;
  private waits = 0;
  private hasSlept = false;

  constructor(
    private readonly world: World,
    private readonly navigator: Navigator,
    private readonly goals: Goals,
    private readonly walk: (leg: Leg) => Plan,
  ) {}

  get mayWait(): boolean {
    return this.world.content.rules.day !== undefined && this.waits < MOST_FRUITLESS_WAITS;
  }

  startAfresh(): void {
    this.waits = 0;
    this.hasSlept = false;
  }

  /** Says whether the leg can now be walked. */
  *waitFor(leg: Leg, isLast: boolean): Plan<boolean> {
    const { world } = this;
    const { day } = world.content.rules;
    const { isNight } = leg;
    if (!day || isNight === undefined || this.lasts(isNight, day) || this.goesAlike(leg, isLast)) return true;
    const { hero } = world.progress;
    if (this.mayWait) {
      this.waits++;
      this.isWaiting = true;
      yield* this.passTime(isNight, day);
      this.isWaiting = false;
    }
    return sameSpot(hero, world.progress.hero) && world.hour?.isNight === isNight;
  }

  /** A door looks at the time before the step, and a trigger after it. */
  private lasts(isNight: boolean, day: DayCycle): boolean {
    const clock = clockOf(this.world.progress);
    return isNightAt(day, clock) === isNight && isNightAt(day, clock + 1) === isNight;
  }

  /** Whether a leg does the same by day and by night. */
  private goesAlike(leg: Leg, isLast: boolean): boolean {
    const { goals } = this;
    const isNight = !leg.isNight;
    if (isLast && goals.grassOf(leg) !== goals.grassOf({ ...leg, isNight })) return false;
    const stepsIn = ({ course }: Leg): string =>
      JSON.stringify(course?.deeds.map(({ step, result }) => [step.place, result]) ?? []);
    const isAlike = (other: Leg): boolean =>
      sameSpot(other.to, leg.to) &&
      other.speaks === leg.speaks &&
      other.item === leg.item &&
      stepsIn(other) === stepsIn(leg);
    const rolls = leg.course?.deeds.some(({ step }) => step.type === 'wildRoll');
    return !rolls && this.navigator.legsAhead(leg.direction, isNight).some(isAlike);
  }

  private *passTime(isNight: boolean, day: DayCycle): Plan {
    const { progress } = this.world;
    const round = this.findRound();
    const wait = round ? stepsToChange(day, clockOf(progress)) : Infinity;
    const toBed = wait > LONG_WAIT && !this.hasSlept && this.findBed(isNight, day, wait);
    if (toBed) {
      this.hasSlept = true;
      return void (yield* this.go(toBed));
    }
    const latest = clockOf(progress) + 2 * day.length;
    while (round && !this.lasts(isNight, day) && clockOf(progress) < latest) {
      const before = clockOf(progress);
      if (!(yield* this.go(round)) || clockOf(progress) === before) return;
    }
  }

  /** Says whether it came to the end. */
  private *go(route: readonly Leg[]): Plan<boolean> {
    const { progress } = this.world;
    for (const leg of route) {
      yield* this.walk(leg);
      if (progress.stage === 'won' || !sameSpot(progress.hero, leg.to)) return false;
    }
    return true;
  }

  /** The shortest walk back to this cell that sets nothing off, on harmless ground if there is some. */
  private findRound(): readonly Leg[] | undefined {
    const { world } = this;
    const isEventful = ({ speaks, course }: Leg): boolean =>
      speaks || changesOf(course).length > 0 || course?.isTurnedBack === true;
    const isRough = (leg: Leg): boolean => {
      const model = world.mapModel(leg.to.map);
      const { hurts } = model.terrainOn(leg.to, world.presence(leg.to.map));
      return isEventful(leg) || hurts !== undefined || wildsAt(model.map, leg.to).length > 0;
    };
    const roundOf = (avoids: (leg: Leg) => boolean): readonly Leg[] | undefined =>
      this.navigator.route({
        wants: (leg, after) =>
          after !== undefined && !isEventful(leg) && sameSpot(leg.to, world.progress.hero),
        avoids,
        within: LONGEST_ROUND,
      });
    return roundOf(isRough) ?? roundOf(isEventful);
  }

  private findBed(isNight: boolean, day: DayCycle, within: number): readonly Leg[] | undefined {
    return this.navigator.route({
      wants: ({ course }) =>
        course !== undefined &&
        changesOf(course).some(({ type }) => type === 'time') &&
        isNightAt(day, clockOf(course.facts)) === isNight,
      avoids: ({ course }) => this.goals.isFeared(course),
      within,
    });
  }
}
