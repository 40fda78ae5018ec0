import { groundAt } from '../../content/GameMap';
import type { Step } from '../../content/Script';
import { hidesCreatures } from '../../content/terrain';
import type { World } from '../../map/World';
import { isContest } from './foresee';
import { purchase } from './habits';
import type { Leg } from './Navigator';

const MILESTONES: ReadonlySet<Step['type']> = new Set(['set', 'give', 'giveCreature', 'wildDuel', 'ending']);

/** What the bot has done and failed at, and so which legs it wants and fears. */
export class Goals {
  /** How many times a contest may have been lost and still be tried. It grows when nothing else is left. */
  patience = 1;
  private readonly done = new Set<Step>();
  private readonly setbacks = new Map<string | Step, number>();
  private readonly experiments = new Set<string>();

  constructor(private readonly world: World) {}

  get hasSetbacks(): boolean {
    return this.setbacks.size > 0;
  }

  /** Something never done before: a trainer, a gift, a flag, an item, a creature that the goal asks for. */
  isProgress(leg: Leg): boolean {
    if (this.isFeared(leg)) return false;
    if (leg.item && (!leg.item.hidden || this.patience > 1)) return true;
    const { beaten } = this.world.progress;
    const isNew = (step: Step): boolean =>
      step.type === 'duel' ? !beaten.has(step.trainer.id) : MILESTONES.has(step.type) && !this.done.has(step);
    return (
      leg.course?.deeds.some(isNew) === true ||
      (this.world.content.goal === 'everything' && this.isHunt(leg, true))
    );
  }

  /** A lever not yet pulled with the flags as they are. */
  isExperiment(leg: Leg): boolean {
    return (
      leg.course?.changesFlags === true &&
      !this.isFeared(leg) &&
      !this.experiments.has(this.experimentOf(leg))
    );
  }

  isHunt({ to, speaks }: Leg, onlyFinite: boolean): boolean {
    const { map } = this.world.mapModel(to.map);
    if (speaks || !map.wild || !this.world.canFight || !hidesCreatures(groundAt(map, to))) return false;
    if ((map.wild.chance ?? this.world.content.rules.encounterChance) <= 0) return false;
    return map.wild.finite
      ? map.wild.entries.some(({ id }) => !this.world.progress.wildGone.has(id))
      : !onlyFinite;
  }

  isRest({ course }: Leg): boolean {
    return course?.deeds.some(({ type }) => type === 'heal') === true && !course.deeds.some(isContest);
  }

  isShopping({ course }: Leg): boolean {
    const { progress } = this.world;
    return (
      course?.deeds.some(
        (step) => step.type === 'shop' && purchase(step.stock, progress, this.patience > 1),
      ) === true
    );
  }

  isFeared({ course }: Leg): boolean {
    return course?.deeds.some((step) => (this.setbacks.get(contestOf(step)) ?? 0) > this.patience) === true;
  }

  /** Call it before the leg is walked. */
  attempt(leg: Leg): void {
    if (leg.course?.changesFlags) this.experiments.add(this.experimentOf(leg));
  }

  /** Says whether anything was done for the first time. */
  conclude({ course }: Leg, succeeded: boolean): boolean {
    const before = this.done.size;
    for (const step of course?.deeds ?? []) {
      if (succeeded) this.done.add(step);
      else if (isContest(step))
        this.setbacks.set(contestOf(step), (this.setbacks.get(contestOf(step)) ?? 0) + 1);
    }
    return this.done.size > before;
  }

  tryHarder(): void {
    this.patience++;
    this.experiments.clear();
  }

  private experimentOf({ course }: Leg): string {
    const places = course?.deeds.map(({ place }) => `${place.file}:${place.line}`);
    return JSON.stringify([places, [...this.world.progress.flags].sort()]);
  }
}

function contestOf(step: Step): string | Step {
  return step.type === 'duel' ? step.trainer.id : step;
}
