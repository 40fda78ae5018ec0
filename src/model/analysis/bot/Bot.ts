import { sameCell } from '../../geometry';
import { World } from '../../map/World';
import type { ModelState } from '../../ModelState';
import type { Random } from '../../Random';
import { Equipment } from './Equipment';
import { isContest } from './foresee';
import { Goals } from './Goals';
import { changeOfLead, firstAid, fitness } from './habits';
import { Navigator, type Leg, type Search } from './Navigator';
import { PromptAnswerer, type Plan } from './PromptAnswerer';

const MOST_PATIENCE = 20;
const MOST_FRUITLESS_DEFEATS = 60;
const DUELS_PER_TRAINING = 12;
const MOMENTS_WAITED = 12;
const MOST_FRUITLESS_RESTS = 4;
/** Levels of patience: where it starts to train, and where it gives up if it has lost to nobody. */
const TRAINS_FROM = 3;
const LEAST_PATIENCE = 4;
/** Distances in legs. */
const SHORT_DETOUR = 60;
const LONG_DETOUR = 200;
/** On a huge map, a healer or a shop beyond so many cells is not worth the budget. */
const ERRAND_CELLS = 30_000;
const WEARY = 0.5;
const READY = 0.85;

/** Plays as a curious player would: the nearest new thing first, resting and shopping on the way. */
export class Bot {
  readonly answerer: PromptAnswerer;
  /** Wild duels that it sought out because it could not get further. */
  trainingDuels = 0;
  private readonly navigator: Navigator;
  private readonly goals: Goals;
  private readonly equipment: Equipment;
  private achievements = 0;
  private restsSinceProgress = 0;
  private defeatsAtProgress = 0;

  constructor(
    private readonly model: ModelState,
    random: Random,
    searchBudget: number,
  ) {
    const world = new World(model.content, model.progress);
    this.navigator = new Navigator(world, random, searchBudget);
    this.answerer = new PromptAnswerer(model, random);
    this.goals = new Goals(world);
    this.equipment = new Equipment(model);
  }

  get hasSearchedEnough(): boolean {
    return this.navigator.isExhausted;
  }

  /** Whether it has been losing since it last got anywhere. */
  get isOutmatched(): boolean {
    return this.answerer.defeats > this.defeatsAtProgress;
  }

  /** Ends when the game is won, or when the bot has run out of ideas. */
  *play(): Plan {
    yield* this.answerer.settle({ answers: [], flees: false, curious: false });
    while (
      !this.hasWon &&
      !this.hasSearchedEnough &&
      this.answerer.defeats - this.defeatsAtProgress < MOST_FRUITLESS_DEFEATS
    ) {
      yield* this.equip();
      const route = this.nextRoute();
      if (route) yield* this.prepareAndFollow(route);
      else if (this.goals.patience >= (this.goals.hasSetbacks ? MOST_PATIENCE : LEAST_PATIENCE)) return;
      else yield* this.tryHarder();
    }
  }

  private get hasWon(): boolean {
    return this.model.progress.stage === 'won';
  }

  /** Notes when the game has moved on since it last looked. */
  private takeStock(didSomethingNew: boolean): void {
    const { beaten, wildGone, itemsTaken } = this.model.progress;
    const achievements = beaten.size + wildGone.size + itemsTaken.size;
    if (!didSomethingNew && achievements === this.achievements) return;
    this.achievements = achievements;
    this.restsSinceProgress = 0;
    this.defeatsAtProgress = this.answerer.defeats;
  }

  /** It keeps clear of levers and duels if it can. */
  private find(
    wants: Search['wants'],
    limits: Pick<Search, 'within' | 'cells'> = {},
  ): readonly Leg[] | undefined {
    const { goals, navigator } = this;
    let risksMet = 0;
    const avoids = ({ course }: Leg): boolean => {
      const isRisky = course !== undefined && (course.changesFlags || course.deeds.some(isContest));
      if (isRisky) risksMet++;
      return isRisky;
    };
    const careful = navigator.route({ wants, avoids, ...limits });
    if (careful || risksMet === 0) return careful;
    return navigator.route({ wants, avoids: (leg) => goals.isFeared(leg), ...limits });
  }

  private findRest(within?: number): readonly Leg[] | undefined {
    return this.find((leg) => this.goals.isRest(leg), { within, cells: ERRAND_CELLS });
  }

  private findShop(within?: number): readonly Leg[] | undefined {
    if (this.model.progress.money === 0) return undefined;
    return this.find((leg) => this.goals.isShopping(leg), { within, cells: ERRAND_CELLS });
  }

  private canRecover(): boolean {
    return firstAid(this.model) !== undefined || this.findRest() !== undefined;
  }

  private nextRoute(): readonly Leg[] | undefined {
    const { goals } = this;
    return this.find((leg) => goals.isProgress(leg)) ?? this.find((leg) => goals.isExperiment(leg));
  }

  private *equip(): Plan {
    for (let action = this.equipment.next(); action && !this.hasWon; action = this.equipment.next()) {
      yield action;
      yield* this.answerer.settle({ answers: [], flees: false, curious: false });
    }
  }

  private *prepareAndFollow(route: readonly Leg[]): Plan {
    const { model } = this;
    const reordering = changeOfLead(model.progress.team);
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
    for (let aid = needsRest ? firstAid(model) : undefined; aid; aid = firstAid(model)) {
      const before = fitness(model.progress.team);
      yield aid;
      if (fitness(model.progress.team) === before) break;
    }
    const errand = this.findShop(SHORT_DETOUR);
    yield* this.follow(errand ?? route);
  }

  /** Nothing new can be reached: let people move, shop further afield, and train if a duel is in the way. */
  private *tryHarder(): Plan {
    const { goals, model } = this;
    goals.tryHarder();
    for (let moment = 0; moment < MOMENTS_WAITED; moment++) {
      yield { type: 'wait' };
      // A trainer may have turned round.
      yield* this.answerer.settle({ answers: [], flees: false, curious: false });
      if (this.hasWon) return;
    }
    // A step settles a game that had nothing to beat.
    yield* this.follow([{ direction: 'down', speaks: false, to: model.progress.hero }]);
    yield* this.follow(this.findShop() ?? []);
    if (goals.patience < TRAINS_FROM) return;
    const enough = this.answerer.duels + DUELS_PER_TRAINING;
    while (this.answerer.duels < enough && !this.hasWon) {
      const before = this.answerer.duels;
      const rest = fitness(model.progress.team) < WEARY && this.findRest();
      const route = rest || this.find((leg) => goals.isHunt(leg, false));
      if (!route) return;
      this.restsSinceProgress = 0;
      yield* this.follow(route);
      this.trainingDuels += this.answerer.duels - before;
    }
  }

  /** Stops early when the way may no longer be the right one. */
  private *follow(route: readonly Leg[], retreating = false): Plan {
    for (const leg of route) {
      const { contestsLost, duels } = this.answerer;
      this.goals.attempt(leg);
      yield { type: 'walk', direction: leg.direction };
      if (leg.speaks && this.model.isAtRest) yield { type: 'interact' };
      // Fights on the way would otherwise send it back to rest for ever.
      const isSparing = this.restsSinceProgress > 1 && leg !== route.at(-1);
      const curious = this.goals.patience > 1;
      yield* this.answerer.settle({
        answers: leg.course?.answers ?? [],
        flees: retreating || isSparing,
        curious,
      });
      this.takeStock(this.goals.conclude(leg, this.answerer.contestsLost === contestsLost));
      const { hero, team } = this.model.progress;
      const isWorn = this.answerer.duels > duels && !retreating && fitness(team) < WEARY && this.canRecover();
      if (
        this.hasWon ||
        isWorn ||
        leg.course?.changesFlags ||
        hero.map !== leg.to.map ||
        !sameCell(hero, leg.to)
      )
        return;
    }
  }
}
