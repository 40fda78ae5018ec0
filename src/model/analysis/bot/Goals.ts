import { wildsAt, type Wild } from '../../content/GameMap';
import type { Script, Step } from '../../content/Script';
import type { CreatureSpec } from '../../content/tables';
import { levelOf } from '../../creature/levels';
import type { Spot } from '../../geometry';
import { entriesLeft, listInUse } from '../../map/wild';
import type { World } from '../../map/World';
import type { Asked } from './Asked';
import { changesOf, duelsOf, isContest, isLoss, type Course, type Deed } from './foresee';
import { ballsIn } from './habits';
import { namedList, worldAt } from './imagine';
import type { Leg } from './Legs';
import { isMilestone } from './milestones';

/** A course is tried so many times as often as its odds suggest, which leaves bad luck one chance in 160,000. */
const TRIES_PER_ODDS = 12;
const MOST_TRIES = 3000;
const MOST_LEADS = 6;
const WORTH_TRAINING_ON = 0.9;

/** How a leg went: as foreseen, with a contest lost that was to be won, or another way. */
export type Upshot = 'foreseen' | 'lost' | 'otherwise';

/** The pull of a lever, and the record that says whether it has been tried. */
interface Experiment {
  readonly key: string;
  readonly among: Set<string>;
}

/** What the bot has done and failed at, and so which legs it wants and fears. */
export class Goals {
  /** How many times a contest may have been lost and still be tried. It grows when nothing else is left. */
  patience = 1;
  readonly done = new Set<Step>();
  /** Where it last set off each script, and last stood on each map. */
  readonly visits = new Map<Script | string, Spot>();
  private readonly setbacks = new Map<string | Step, number>();
  private readonly experiments = new Set<string>();
  private readonly longShots = new Set<string>();
  /** How many times in a row each unsure course has gone another way. */
  private readonly misses = new Map<string, number>();

  constructor(
    private readonly world: World,
    private readonly asked: Asked,
  ) {}

  get hasSetbacks(): boolean {
    return this.setbacks.size > 0;
  }

  /** A trainer still unbeaten has won too often to be tried again just now. */
  get isDaunted(): boolean {
    const { beaten } = this.world.progress;
    return [...this.setbacks.keys()].some(
      (who) => typeof who === 'string' && !beaten.has(who) && this.isTooMuch(who),
    );
  }

  /** A little under that of the strongest wild creature, on the maps it has seen, that is not above its own best. */
  get levelToTrainOn(): number {
    const { content, progress } = this.world;
    const best = Math.max(...progress.team.map(levelOf));
    const levels = [...content.maps.values()]
      .filter(({ id }) => this.visits.has(id))
      .flatMap(({ wilds }) =>
        wilds.flatMap(({ entries }) => entries.map(({ creature }) => levelOf(creature))),
      );
    return WORTH_TRAINING_ON * Math.max(0, ...levels.filter((level) => level <= best));
  }

  /** Something never done before: a trainer, a gift, a flag, an item, a creature that the goal asks for. */
  isProgress(leg: Leg): boolean {
    if (this.isFeared(leg.course)) return false;
    if (leg.item && (!leg.item.hidden || this.patience > 1)) return true;
    if (leg.course && this.isNew(leg.course)) return !this.wouldWasteQuarry(leg);
    return this.world.content.goal === 'everything' && this.grassOf(leg)?.finite === true;
  }

  isNew({ deeds }: Course): boolean {
    const { beaten } = this.world.progress;
    return deeds.some((deed) => {
      const contest = contestOf(deed);
      if (typeof contest === 'string') return !beaten.has(contest);
      return (
        ((deed.needsCreature && deed.result === 'won') || isMilestone(deed)) && !this.done.has(deed.step)
      );
    });
  }

  /** A lever not yet pulled with the flags as they are. */
  isExperiment(leg: Leg): boolean {
    const { course } = leg;
    if (!course?.changesFlags || this.isFeared(course) || this.wouldWasteQuarry(leg)) return false;
    const { key, among } = this.experimentOf(course);
    return !among.has(key);
  }

  /** A step in the grass, or a script that rolls a list, that may bring a creature of that level or more. */
  isHunt(leg: Leg, least = 0): boolean {
    const rolls = duelsOf(leg.course).some((deed) => deed.step.type === 'wildRoll' && !isLoss(deed));
    if (!rolls && !this.grassOf(leg)) return false;
    return least === 0 || this.wildOn(leg).some((wild) => levelOf(wild) >= least);
  }

  /** The wild creatures that a leg may bring, each at its highest level. */
  wildOn(leg: Leg): readonly CreatureSpec[] {
    const creaturesOf = (list: Wild | undefined): readonly CreatureSpec[] =>
      (list ? entriesLeft(list, this.world) : []).map(({ creature, maxLevel = creature.level }) => ({
        ...creature,
        level: maxLevel,
      }));
    const scripted = duelsOf(leg.course).flatMap(({ step, result }) => {
      if (step.type !== 'wildRoll')
        return step.type === 'wildDuel' && result === 'won' ? [step.creature] : [];
      const { map } = this.world.mapModel(step.map ?? leg.to.map);
      return result === 'won' ? creaturesOf(namedList(step.list, map, worldAt(leg.isNight, this.world))) : [];
    });
    return [...scripted, ...creaturesOf(this.grassOf(leg))];
  }

  /** The list that a leg's last step meets. */
  grassOf({ to, speaks, terrain, people, isNight }: Leg): Wild | undefined {
    const { world } = this;
    const lists = speaks || terrain || people ? [] : wildsAt(world.mapModel(to.map).map, to);
    const list = lists.length > 0 && world.canFight ? listInUse(lists, worldAt(isNight, world)) : undefined;
    return list && (list.chance ?? world.content.rules.encounterChance) > 0 ? list : undefined;
  }

  isRest({ course }: Leg): boolean {
    return changesOf(course).some(({ type }) => type === 'heal') && !course?.deeds.some(isContest);
  }

  isFeared(course: Course | undefined): boolean {
    if (!course) return false;
    const tries = Math.min(MOST_TRIES, TRIES_PER_ODDS / course.odds);
    return (
      (this.misses.size > 0 && (this.misses.get(nameOf(course)) ?? 0) >= tries) ||
      course.deeds.some((deed) => !isLoss(deed) && this.isTooMuch(contestOf(deed)))
    );
  }

  /** Call it before the leg is walked. What it gives is to be told how the leg went, and says whether that was news. */
  attempt({ course, script, to }: Leg): (upshot: Upshot) => boolean {
    this.visits.set(to.map, to);
    if (script) this.visits.set(script, to);
    const experiment = course?.changesFlags ? this.experimentOf(course) : undefined;
    return (upshot) => {
      if (upshot !== 'otherwise') experiment?.among.add(experiment.key);
      return course !== undefined && this.conclude(course, upshot);
    };
  }

  tryHarder(): void {
    this.patience++;
    this.experiments.clear();
  }

  /** Against a trainer, each member of the team gets a try in the lead. */
  private isTooMuch(contest: string | Step): boolean {
    const others =
      typeof contest === 'string' ? Math.min(MOST_LEADS, this.world.progress.team.length) - 1 : 0;
    return (this.setbacks.get(contest) ?? 0) > this.patience + Math.max(0, others);
  }

  private conclude(course: Course, upshot: Upshot): boolean {
    const before = this.done.size;
    if (upshot === 'otherwise') countIn(this.misses, nameOf(course));
    else if (this.misses.size > 0) this.misses.delete(nameOf(course));
    for (const deed of course.deeds) {
      if (upshot === 'lost' && isContest(deed)) countIn(this.setbacks, contestOf(deed));
      if (upshot === 'foreseen' && (deed.result ?? 'won') === 'won') this.done.add(deed.step);
    }
    return this.done.size > before;
  }

  /** A creature that the story asks for may come only once, so the bot first looks for a ball. */
  private wouldWasteQuarry(leg: Leg): boolean {
    const { progress } = this.world;
    if (this.patience > 2 || ballsIn(progress.bag) > 0 || duelsOf(leg.course).length === 0) return false;
    return this.wildOn(leg).some((wild) => this.asked.isQuarry(wild, progress));
  }

  /**
   * With a trainer in the way, levers are a long shot, and each gets one pull each way until somebody is beaten. Trying
   * them anew after each defeat and each change of flags would send the bot to and fro between unrelated puzzles.
   */
  private experimentOf(course: Course): Experiment {
    const { beaten, flags } = this.world.progress;
    return this.isDaunted
      ? { key: JSON.stringify([nameOf(course), beaten.size]), among: this.longShots }
      : { key: JSON.stringify([nameOf(course), [...flags].sort()]), among: this.experiments };
  }
}

function nameOf({ deeds }: Course): string {
  return deeds.map(({ step: { place }, result = '' }) => `${place.file}:${place.line}${result}`).join();
}

function countIn<Key>(counts: Map<Key, number>, key: Key): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

/** A trainer is one contest, whichever line brings them in. */
function contestOf({ changes, step }: Deed): string | Step {
  return changes.find((change) => change.type === 'beat')?.trainer.id ?? step;
}
