import type { IAction } from '../../actions';
import type { Content } from '../../content/Content';
import { scriptsOf, stepsOf } from '../../content/scripts';
import type { Item } from '../../content/tables';
import { sameSpot } from '../../geometry';
import type { World } from '../../map/World';
import type { ModelState } from '../../ModelState';
import { cameTrue, changesOf, duelsOf, isContest, isLoss } from './foresee';
import type { Goals, Upshot } from './Goals';
import { changeOfLead, firstAid, fitness } from './habits';
import type { Leg } from './Legs';
import type { Navigator, Search } from './Navigator';
import type { Plan, PromptAnswerer } from './PromptAnswerer';
import { Timekeeper } from './Timekeeper';

const MOST_FRUITLESS_RESTS = 4;
/** Distances in legs. */
const SHORT_DETOUR = 60;
const LONG_DETOUR = 200;
/** On a huge map, a healer or a shop beyond so many cells is not worth the budget. */
const ERRAND_CELLS = 30_000;
const WEARY = 0.5;
const READY = 0.85;

export type Route = readonly Leg[];

/** Takes the bot where it wants to go, resting and shopping on the way, and notes what came of each leg. */
export class Traveller {
  readonly timekeeper: Timekeeper;
  /** How many times the game has moved on. */
  advances = 0;
  defeatsAtProgress = 0;
  restsSinceProgress = 0;
  private achievements = 0;
  private defeatsAtLead = 0;
  private readonly stocks = new Map<string, readonly (readonly Item[])[]>();

  constructor(
    private readonly model: ModelState,
    world: World,
    private readonly navigator: Navigator,
    private readonly goals: Goals,
    private readonly answerer: PromptAnswerer,
  ) {
    this.timekeeper = new Timekeeper(world, navigator, goals, (leg) => this.walk(leg, false));
  }

  get hasWon(): boolean {
    return this.model.progress.stage === 'won';
  }

  get isWeary(): boolean {
    return fitness(this.model.progress.team) < WEARY;
  }

  /** It keeps clear of levers and duels if it can. */
  find(
    wants: Search['wants'],
    limits: Omit<Search, 'wants' | 'avoids'> = { isHasty: true },
  ): Route | undefined {
    const { goals, navigator } = this;
    let risksMet = 0;
    const avoids = (leg: Leg): boolean => {
      const isRisky = leg.course !== undefined && (altersWorld(leg) || leg.course.deeds.some(isContest));
      if (isRisky) risksMet++;
      return isRisky || goals.isFeared(leg.course);
    };
    const careful = navigator.route({ wants, avoids, ...limits });
    if (careful || risksMet === 0) return careful;
    return navigator.route({ wants, avoids: ({ course }) => goals.isFeared(course), ...limits });
  }

  /** A way that takes waiting for the night or the day, or someone stepping aside. */
  findSlowWay(wants: Search['wants'], cells?: number): Route | undefined {
    const atAnyTime = this.timekeeper.mayWait;
    return atAnyTime || this.navigator.hasScenes ? this.find(wants, { cells, atAnyTime }) : undefined;
  }

  seek(wants: Search['wants'], cells?: number): Route | undefined {
    return this.find(wants, { cells, isHasty: true }) ?? this.findSlowWay(wants, cells);
  }

  findRest(within?: number): Route | undefined {
    return this.findErrand((leg) => this.goals.isRest(leg), within);
  }

  findShop(within?: number): Route | undefined {
    if (this.model.progress.money === 0) return undefined;
    const sells = ({ course }: Leg): boolean =>
      changesOf(course).some(
        (change) => change.type === 'shop' && this.answerer.purchaseIn(change.stock, this.goals.patience > 1),
      );
    return this.findErrand(sells, within);
  }

  noteAdvance(): void {
    this.advances++;
    this.restsSinceProgress = 0;
    this.defeatsAtProgress = this.answerer.defeats;
    this.timekeeper.startAfresh();
  }

  *prepareAndFollow(route: Route): Plan {
    const { model } = this;
    const reordering = changeOfLead(model.progress.team, this.answerer.defeats > this.defeatsAtLead);
    this.defeatsAtLead = this.answerer.defeats;
    if (reordering) yield reordering;
    const leadsToContest = route.some(({ course }) => course?.deeds.some(isContest));
    const form = fitness(model.progress.team);
    const needsRest = form < WEARY || (leadsToContest && form < READY && this.restsSinceProgress === 0);
    const rest =
      needsRest &&
      this.restsSinceProgress < MOST_FRUITLESS_RESTS &&
      this.findRest(form < WEARY ? undefined : LONG_DETOUR);
    if (rest) {
      this.restsSinceProgress++;
      return yield* this.follow(rest, true);
    }
    for (let aid = needsRest ? this.firstAid() : undefined; aid; aid = this.firstAid()) {
      const before = fitness(model.progress.team);
      yield aid;
      if (fitness(model.progress.team) === before) break;
    }
    yield* this.follow(this.findShopNearby() ?? route);
  }

  /** It looks only on its own map and behind that map's doors, since a search that finds none is a long one. */
  private findShopNearby(): Route | undefined {
    const { content, progress } = this.model;
    const { map } = progress.hero;
    const stocks = this.stocks.get(map) ?? stocksAround(map, content);
    this.stocks.set(map, stocks);
    const isWanted = stocks.some((stock) => this.answerer.purchaseIn(stock, this.goals.patience > 1));
    return isWanted ? this.findShop(SHORT_DETOUR) : undefined;
  }

  /** Stops early when the way may no longer be the right one. */
  *follow(route: Route, retreating = false): Plan {
    for (const leg of route) {
      const isLast = leg === route.at(-1);
      if (!(yield* this.timekeeper.waitFor(leg, isLast))) return;
      const { duels } = this.answerer;
      // Fights on the way would otherwise send it back to rest for ever.
      yield* this.walk(leg, retreating || (this.restsSinceProgress > 1 && !isLast));
      const isWorn = this.answerer.duels > duels && !retreating && this.isWeary && this.canRecover();
      if (
        this.hasWon ||
        isWorn ||
        altersWorld(leg) ||
        leg.people ||
        !sameSpot(this.model.progress.hero, leg.to)
      )
        return;
    }
  }

  private *walk(leg: Leg, flees: boolean): Plan {
    const { model, answerer, goals } = this;
    const { course, direction, speaks } = leg;
    const { contestsLost, duels } = answerer;
    const conclude = goals.attempt(leg);
    yield { type: 'walk', direction };
    // A wild creature may come between a step and the look that was to follow it.
    const isCutShort = speaks && leg.terrain !== undefined && !model.isAtRest;
    if (speaks && model.isAtRest) yield { type: 'interact' };
    const throws = isCutShort ? [] : duelsOf(course).map(isLoss);
    const mood = { answers: course?.answers ?? [], throws, flees, curious: goals.patience > 1 };
    yield* answerer.settle(mood, duels);
    const unplanned = answerer.contestsLost - contestsLost - throws.filter(Boolean).length;
    const upshot = isCutShort ? 'otherwise' : this.upshotOf(leg, unplanned, answerer.duels - duels);
    this.takeStock(conclude(upshot));
  }

  private upshotOf({ course, to }: Leg, unplannedLosses: number, duels: number): Upshot {
    const { progress } = this.model;
    if (unplannedLosses > 0) return 'lost';
    if (!course?.isUnsure) return 'foreseen';
    const wentThatWay =
      unplannedLosses === 0 &&
      duels >= duelsOf(course).length &&
      (course.warp ? progress.hero.map === to.map : sameSpot(progress.hero, to) || course.isTurnedBack) &&
      cameTrue(course, progress);
    return wentThatWay ? 'foreseen' : 'otherwise';
  }

  private takeStock(didSomethingNew: boolean): void {
    const { beaten, wildGone, itemsTaken } = this.model.progress;
    const achievements = beaten.size + wildGone.size + itemsTaken.size;
    if (didSomethingNew || achievements !== this.achievements) this.noteAdvance();
    this.achievements = achievements;
  }

  private findErrand(wants: Search['wants'], within: number | undefined): Route | undefined {
    return within
      ? this.find(wants, { within, cells: ERRAND_CELLS, isHasty: true })
      : this.seek(wants, ERRAND_CELLS);
  }

  private firstAid(): IAction | undefined {
    return firstAid(this.model, (action) => this.answerer.spendsKeepsake(action));
  }

  private canRecover(): boolean {
    return this.firstAid() !== undefined || this.findRest() !== undefined;
  }
}

function stocksAround(id: string, { maps }: Content): readonly (readonly Item[])[] {
  const things = maps.get(id)?.things ?? [];
  const indoors = things.flatMap((door) => (door.kind === 'door' && maps.get(door.to.map)?.things) || []);
  const steps = [...things, ...indoors].flatMap(scriptsOf).flatMap(stepsOf);
  return steps.flatMap((step) => (step.type === 'shop' ? [step.stock] : []));
}

/** It changes a flag, a counter or the time, so a route that was planned before it may no longer hold. */
function altersWorld({ course }: Leg): boolean {
  if (!course) return false;
  return course.changesFlags || changesOf(course).some(({ type }) => type === 'count' || type === 'time');
}
