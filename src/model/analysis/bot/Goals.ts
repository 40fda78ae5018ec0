import { wildsAt } from '../../content/GameMap';
import type { Change } from '../../content/meaning';
import type { Step } from '../../content/Script';
import { listInUse } from '../../map/wild';
import type { World } from '../../map/World';
import { changesOf, isContest, type Deed } from './foresee';
import { purchase } from './habits';
import type { Leg } from './Navigator';

/** Whether a change is worth going to once, for its own sake. */
const IS_MILESTONE: Readonly<Record<Change['type'], boolean>> = {
  ...{ set: true, give: true, giveCreature: true, ending: true, count: true, alter: true },
  ...{ walk: false, face: false, time: false, takeCreature: false, recover: false },
  ...{ take: false, heal: false, shop: false, warp: false, beat: false, result: false },
};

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
    const isNew = (deed: Deed): boolean => {
      const contest = contestOf(deed);
      if (typeof contest === 'string') return !beaten.has(contest);
      return (
        (deed.needsCreature || deed.changes.some(({ type }) => IS_MILESTONE[type])) &&
        !this.done.has(deed.step)
      );
    };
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
    const list = speaks || !this.world.canFight ? undefined : listInUse(wildsAt(map, to), this.world);
    if (!list || (list.chance ?? this.world.content.rules.encounterChance) <= 0) return false;
    return list.finite || !onlyFinite;
  }

  isRest({ course }: Leg): boolean {
    return changesOf(course).some(({ type }) => type === 'heal') && !course?.deeds.some(isContest);
  }

  isShopping({ course }: Leg): boolean {
    const { progress } = this.world;
    return changesOf(course).some(
      (change) => change.type === 'shop' && purchase(change.stock, progress, this.patience > 1),
    );
  }

  isFeared({ course }: Leg): boolean {
    return course?.deeds.some((deed) => (this.setbacks.get(contestOf(deed)) ?? 0) > this.patience) === true;
  }

  /** Call it before the leg is walked. */
  attempt(leg: Leg): void {
    if (leg.course?.changesFlags) this.experiments.add(this.experimentOf(leg));
  }

  /** Says whether anything was done for the first time. */
  conclude({ course }: Leg, succeeded: boolean): boolean {
    const before = this.done.size;
    for (const deed of course?.deeds ?? []) {
      if (succeeded) this.done.add(deed.step);
      else if (isContest(deed))
        this.setbacks.set(contestOf(deed), (this.setbacks.get(contestOf(deed)) ?? 0) + 1);
    }
    return this.done.size > before;
  }

  tryHarder(): void {
    this.patience++;
    this.experiments.clear();
  }

  private experimentOf({ course }: Leg): string {
    const places = course?.deeds.map(({ step: { place } }) => `${place.file}:${place.line}`);
    return JSON.stringify([places, [...this.world.progress.flags].sort()]);
  }
}

/** A trainer is one contest, whichever line brings them in. */
function contestOf({ changes, step }: Deed): string | Step {
  return changes.find((change) => change.type === 'beat')?.trainer.id ?? step;
}
