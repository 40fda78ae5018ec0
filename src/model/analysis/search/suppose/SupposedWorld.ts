import { canBe, type Condition } from '../../../content/Condition';
import type { Person } from '../../../content/GameMap';
import type { Change } from '../../../content/meaning';
import type { Script, Step } from '../../../content/Script';
import { terrainsIn, type Terrain } from '../../../content/terrain';
import { createCreature } from '../../../creature/createCreature';
import { at } from '../../../GameState';
import { ahead, DIRECTIONS, distance, sameCell, type Direction } from '../../../geometry';
import { AskedSet } from '../../../map/AskedSet';
import type { Presence } from '../../../map/MapModel';
import { World } from '../../../map/World';
import { newProgress, type Position, type Progress } from '../../../Progress';
import type { Pose } from '../../../scenes';
import type { ChanceFact } from '../../../story/facts';
import { isTurner } from '../regions/Floorplan';
import type { MapLayouts } from '../regions/MapLayout';
import type { ActionSite } from '../sites';
import { isUncounted, type Subject } from '../Subject';
import type { Roll } from '../Variables';
import { Ledger } from './Ledger';
import type { Trial } from './Trial';

/** Why a trial stops before the game is at rest. */
export type Halt =
  | { readonly type: 'won' }
  /** A defeat, with the refuge out of the winner's way. */
  | { readonly type: 'fallen' }
  /** A hero with no creature is turned back, in a blind search, which cannot tell where to. */
  | { readonly type: 'stranded' }
  /** Halfway through a script. Two trials that pause with the same `key` go on alike. */
  | { readonly type: 'paused'; readonly key: string; readonly shop?: Step & { type: 'shop' } }
  /** Its choices cannot be made in this state. */
  | { readonly type: 'abandoned' };

/** The game's world during a trial. It holds no facts: it asks for each as the rules come to need it. */
export class SupposedWorld extends World {
  readonly ledger: Ledger;
  /** The refuge that the trial began with, which is asked for only when it is looked at. */
  readonly oldRefuge: Position;
  /** All that has happened in it and that no variable holds. */
  readonly trail: string[] = [];
  /** The maps of the trainers who have been fought in it. */
  readonly rivalsHomes: string[] = [];
  /** Whether the creature that has just come out of the grass is one of an endless list. */
  isGrassEndless = false;
  halt: Halt | undefined;
  private kept:
    { readonly of: Pick<Progress, 'people' | 'cleared'>; readonly all: Map<string, Presence> } | undefined;

  constructor(
    readonly subject: Subject,
    readonly trial: Trial,
    readonly site: ActionSite,
    readonly layouts: MapLayouts,
  ) {
    super(subject.content, progressAt(site, subject, trial), undefined, subject.mapModel);
    const { progress } = this;
    const { from } = site;
    this.oldRefuge = progress.refuge;
    this.ledger = new Ledger(subject, trial, () => (from ? from.x + from.y : 0) + progress.steps);
    if (site.layout) this.letTrainersTurn();
  }

  override get canFight(): boolean {
    return this.ledger.menagerie.canFight;
  }

  override holds(condition: Condition, won = false, isLucky?: (fact: ChanceFact) => boolean): boolean {
    if (condition.type === 'not') return !this.holds(condition.of, won, isLucky);
    if (condition.type === 'all' && condition.of.length === 0) return true;
    const outcome = canBe(true, condition, (wanted, fact) => {
      if (fact.type === 'chance') return (isLucky?.(fact) ?? false) === wanted;
      return (fact.type === 'won' ? won : this.ledger.isTrue(fact)) === wanted;
    });
    const { outcomes } = this.subject;
    if (this.trial.isLive) outcomes.set(condition, (outcomes.get(condition) ?? new Set()).add(outcome));
    return outcome;
  }

  override challengeOf(person: Person): Script | undefined {
    return isUncounted(person, this.subject) ? undefined : super.challengeOf(person);
  }

  override apply(change: Change): void {
    // A gift that is no line of a script is the item underfoot.
    const item =
      change.type === 'give' &&
      !('place' in change) &&
      this.here.thingsOn(this.progress.hero).find((thing) => thing.kind === 'item');
    if (item) this.trial.note({ type: 'pickup', item });
    this.ledger.apply(change);
  }

  override tally(): string {
    const growths = [...this.ledger.touched].map(
      ([variable, kind]) => [kind, this.trial.growthOf(variable)] as const,
    );
    const total = (of: string): number =>
      growths.reduce((sum, [kind, by]) => sum + (kind === of ? by : 0), 0);
    return [
      total('flag'),
      total('trainer'),
      total('key'),
      growths.some(([kind, by]) => kind === 'counter' && by),
    ].join();
  }

  /** It asks for every fact that matters, so it is kept for the rare rule that needs them all. */
  override wholeProgress(): Progress {
    const { trial, content, subject } = this;
    const { variables, relevance } = subject;
    const whole = {
      ...newProgress({ ...content, start: { ...content.start, team: [], bag: [] } }, 0),
      hero: this.progress.hero,
    };
    const copy = (roll: Roll, id: string): void =>
      void (trial.has(variables.entryOf(roll, id)) && whole[roll].add(id));
    for (const fact of relevance.facts) {
      if (fact.type === 'flag') copy('flags', fact.flag);
      if (fact.type === 'beaten') copy('beaten', fact.trainer);
      if (fact.type === 'counter')
        whole.counters.set(fact.counter, trial.read(variables.counter(fact.counter)));
      const item =
        fact.type === 'has' &&
        !whole.bag.some((held) => held.item.id === fact.item) &&
        content.items.get(fact.item);
      if (item) whole.bag.push({ item, count: trial.read(variables.item(item.id)) });
    }
    const { storage } = variables.households.householdOf(trial.read(variables.household));
    whole.storage.push(...storage.map((one) => createCreature({ ...one, name: one.species }, content)));
    const from = this.site.from ?? { x: 0, y: 0 };
    const steps = trial.read(variables.phase) + from.x + from.y + this.progress.steps;
    return { ...whole, money: trial.read(variables.money), steps };
  }

  override presence(id: string): Presence {
    const { people, cleared } = this.progress;
    if (this.kept?.of.people !== people || this.kept.of.cleared !== cleared)
      this.kept = { of: { people, cleared }, all: new Map() };
    const presence = this.kept.all.get(id) ?? this.presenceOn(id);
    this.kept.all.set(id, presence);
    return presence;
  }

  abandon(): undefined {
    return void this.stop({ type: 'abandoned' });
  }

  stop(halt: Halt): void {
    this.halt ??= halt;
    this.trial.isOver = true;
  }

  private presenceOn(id: string): Presence {
    const { progress, site, subject } = this;
    const plan = this.layouts.planOf(id);
    const { things, terrains } = plan.map;
    const isAbsent = (rank: number): boolean => {
      const thing = at(things, rank);
      // Nobody strolls behind the player's back, so one who stands on the side of a map bars the way onto it.
      const stepsAside = plan.freeStrollers.has(rank) && id === progress.hero.map;
      if (stepsAside && !(site.stroller?.rank === rank && site.from?.map === id)) return true;
      if (thing.kind !== 'item') return !this.holds(thing.when);
      return (
        !subject.relevance.hasPickup(thing) ||
        progress.itemsTaken.has(plan.model.keyOf(rank)) ||
        !this.holds(thing.when)
      );
    };
    const isLocked = (rank: number): boolean => {
      const door = at(things, rank);
      return door.kind === 'door' && !this.holds(door.needs);
    };
    const moved = new Map<number, Pose>();
    for (const { rank } of progress.people.size > 0 ? plan.model.people : []) {
      const pose = progress.people.get(plan.model.keyOf(rank));
      if (pose) moved.set(rank, pose);
    }
    return {
      // Those who list what is absent look for a way, which no item bars.
      absent: new AskedSet(isAbsent, () =>
        [...things.keys()].filter((rank) => things[rank]?.kind !== 'item'),
      ),
      locked: new AskedSet(isLocked, () => [...things.keys()]),
      opened: new AskedSet<Terrain>(
        ({ needs }) => !!needs && this.holds(needs),
        () => terrainsIn(terrains),
      ),
      moved,
      cleared: id === progress.hero.map ? progress.cleared : [],
    };
  }

  /** The player can wait for such a trainer to look any way, so the way is a choice, made when it first counts. */
  private letTrainersTurn(): void {
    const { progress, here, trial } = this;
    here.people.forEach(({ thing, rank }) => {
      if (!isTurner(thing) || isUncounted(thing, this.subject)) return;
      const { x, y } = progress.people.get(here.keyOf(rank)) ?? thing;
      const { hero } = progress;
      // One who had turned to the hero would have challenged them there and then.
      const wouldSeeHero = (side: Direction): boolean => {
        const steps = distance({ x, y }, hero);
        return steps <= (thing.challenge?.sight ?? 0) && sameCell(ahead({ x, y }, side, steps), hero);
      };
      let facing: Direction | undefined;
      const turn = (): Direction => {
        const chosen = trial.choose([
          ...DIRECTIONS.filter((side) => !wouldSeeHero(side)),
          ...[thing.facing].filter(wouldSeeHero),
        ]);
        trial.note({ type: 'watch', rank, facing: chosen });
        this.trail.push(`${rank} looks ${chosen}`);
        return chosen;
      };
      this.movePerson(rank, {
        x,
        y,
        get facing(): Direction {
          return (facing ??= turn());
        },
      });
    });
  }
}

function progressAt({ from, layout }: ActionSite, subject: Subject, trial: Trial): Progress {
  const { variables, blank, relevance } = subject;
  const roll = (name: Roll, isEverIn: (id: string) => boolean = () => true): Set<string> =>
    new AskedSet<string>(
      (id) => isEverIn(id) && trial.has(variables.entryOf(name, id)),
      () => [],
      (id) => {
        trial.set(variables.entryOf(name, id), 1);
      },
    );
  const refuge = (): Position => variables.refuges.thingOf(trial.read(variables.refuge));
  return {
    ...blank,
    hero: from ?? blank.hero,
    refuge: {
      get map() {
        return refuge().map;
      },
      get x() {
        return refuge().x;
      },
      get y() {
        return refuge().y;
      },
      get facing() {
        return refuge().facing;
      },
    },
    people: layout?.people ?? blank.people,
    cleared: layout?.cleared ?? blank.cleared,
    beaten: roll('beaten'),
    lostTo: roll('lostTo', (id) => relevance.lenientTrainers.has(id)),
    wildGone: roll('wildGone'),
    itemsTaken: roll('itemsTaken'),
  };
}
