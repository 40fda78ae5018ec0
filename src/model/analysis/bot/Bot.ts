import type { IAction } from '../../actions';
import type { Text } from '../../content/Text';
import type { ModelState } from '../../ModelState';
import type { Random } from '../../Random';
import { gatesOf, type Gate } from '../gates';
import { Breeder } from './Breeder';
import { Equipment } from './Equipment';
import { isContest } from './foresee';
import { mindFor, type Mind } from './Mind';
import { CALM, type Plan } from './PromptAnswerer';
import { leverToPull } from './puzzles';
import type { Route } from './Traveller';
import { takesWork, Wishes } from './Wishes';

const MOST_PATIENCE = 20;
const MOST_FRUITLESS_DEFEATS = 60;
const DEFEATS_OF_A_BAR = 3;
const DUELS_PER_TRAINING = 12;
/** In legs: about three maps. What can be done within them comes before an errand further off. */
const NEARBY = 100;
/** With nothing to show for so many, a plan for the levers is wrong about something. */
const MOST_PULLS = 30;
const MOMENTS_WAITED = 12;
/** Levels of patience: where it pursues wishes between levers, starts to train, and gives up if it has lost to nobody. */
const LEVER_ROUND = 2;
const TRAINS_FROM = 3;
const LEAST_PATIENCE = 4;
/** Where it stops counting on beating a trainer, and looks for another way. */
const ROAMS_FROM = 7;

/**
 * Plays as a curious player would: the nearest new thing first, resting and shopping on the way. With nothing new in
 * reach it pulls levers, waits for the night or the day, works towards what a gate asks, and at last trains.
 */
export class Bot {
  readonly mind: Mind;
  readonly gates: readonly Gate[];
  /** Wild duels that it sought out because it could not get further. */
  trainingDuels = 0;
  private readonly equipment: Equipment;
  private readonly breeder: Breeder;
  private readonly wishes: Wishes;
  private isPursuing = false;
  private puzzled = { tries: 0, pulls: 0 };
  private thwarted: { advances: number; count: number; winner?: Text } = { advances: 0, count: 0 };

  constructor(model: ModelState, random: Random, searchBudget: number) {
    this.mind = mindFor(model, random, searchBudget);
    this.gates = gatesOf(model.content);
    this.equipment = new Equipment(model, this.mind.asked);
    this.breeder = new Breeder(this.mind);
    this.wishes = new Wishes(this.mind, this.breeder, this.gates);
    this.mind.answerer.keepsakes = keepsakesOf(this.gates);
  }

  get hasSearchedEnough(): boolean {
    return this.mind.navigator.isExhausted;
  }

  /** Who has kept it from something new since it last got anywhere. A defeat in training or on an errand is no bar. */
  get nemesis(): Text | undefined {
    const { advances, count, winner } = this.thwarted;
    return advances === this.mind.traveller.advances && count >= DEFEATS_OF_A_BAR ? winner : undefined;
  }

  /** It does the same thing over and over on purpose, and knows when to stop. */
  get isRepeating(): boolean {
    return this.isPursuing || this.mind.traveller.timekeeper.isWaiting;
  }

  /** Ends when the game is won, or when the bot has run out of ideas. */
  *play(): Plan {
    const { answerer, traveller, goals } = this.mind;
    yield* answerer.settle(CALM);
    while (!traveller.hasWon && !this.hasSearchedEnough && this.fruitlessDefeats < MOST_FRUITLESS_DEFEATS) {
      yield* this.equip();
      // When a duel bars the way, training and another try come before errands and levers at the other end of the world.
      if (goals.isDaunted && goals.patience < ROAMS_FROM) {
        const nearby = this.progressNearby();
        yield* nearby ? this.strive(traveller.prepareAndFollow(nearby)) : this.tryHarder();
        continue;
      }
      const isLastResort = goals.patience >= (goals.hasSetbacks ? MOST_PATIENCE : LEAST_PATIENCE);
      const progress = this.progressNearby() ?? traveller.find((leg) => goals.isProgress(leg));
      // Levers may shut the way to a gate, so it is looked for however they stand.
      if (!progress && goals.patience === LEVER_ROUND && (yield* this.pursue(false))) continue;
      const route = progress ?? this.nextExperiment();
      if (route) {
        const journey = traveller.prepareAndFollow(route);
        yield* progress || route.at(-1)?.course?.deeds.some(isContest) ? this.strive(journey) : journey;
        continue;
      }
      if (yield* this.pursue(isLastResort)) continue;
      if (isLastResort) return;
      yield* this.tryHarder();
    }
  }

  private get fruitlessDefeats(): number {
    return this.mind.answerer.defeats - this.mind.traveller.defeatsAtProgress;
  }

  private progressNearby(): Route | undefined {
    const { goals, answerer, traveller } = this.mind;
    const nearby = traveller.find((leg) => goals.isProgress(leg), { within: NEARBY, isHasty: true });
    if (nearby) return nearby;
    // Levers that led to a duel were the right ones, though it was lost, and the next try needs them again.
    const tries = traveller.advances + answerer.defeats;
    if (this.puzzled.tries !== tries) this.puzzled = { tries, pulls: 0 };
    const lever = this.puzzled.pulls < MOST_PULLS ? leverToPull(this.mind, NEARBY) : undefined;
    if (lever) this.puzzled.pulls++;
    return lever;
  }

  private nextExperiment(): Route | undefined {
    const { goals, traveller } = this.mind;
    return (
      traveller.find((leg) => goals.isExperiment(leg)) ??
      traveller.findSlowWay((leg) => goals.isProgress(leg) || goals.isExperiment(leg))
    );
  }

  private *pursue(isLastResort: boolean): Plan<boolean> {
    this.isPursuing = true;
    const isNearer = yield* this.strive(this.wishes.pursue(isLastResort));
    this.isPursuing = false;
    return isNearer;
  }

  private *strive<Result>(plan: Plan<Result>): Plan<Result> {
    const { answerer, traveller } = this.mind;
    const before = answerer.defeats;
    const result = yield* plan;
    const { advances } = traveller;
    const earlier = this.thwarted.advances === advances ? this.thwarted.count : 0;
    const lost = answerer.defeats - Math.max(before, traveller.defeatsAtProgress);
    if (lost > 0) this.thwarted = { advances, count: earlier + lost, winner: answerer.lastWinner };
    return result;
  }

  private *equip(): Plan {
    const { answerer, traveller } = this.mind;
    const next = (): IAction | undefined => this.equipment.next() ?? this.breeder.shelter();
    for (let action = next(); action && !traveller.hasWon; action = next()) {
      yield action;
      yield* answerer.settle(CALM);
    }
  }

  /** Nothing new can be reached: let people move, shop further afield, and train if a duel is in the way. */
  private *tryHarder(): Plan {
    const { goals, model, answerer, traveller } = this.mind;
    goals.tryHarder();
    for (let moment = 0; moment < MOMENTS_WAITED; moment++) {
      yield { type: 'wait' };
      // A trainer may have turned round.
      yield* answerer.settle(CALM);
      if (traveller.hasWon) return;
    }
    // A step settles a game that had nothing to beat.
    yield* traveller.follow([{ direction: 'down', speaks: false, to: model.progress.hero }]);
    yield* traveller.follow(traveller.findShop() ?? []);
    if (goals.patience >= TRAINS_FROM) yield* this.train();
  }

  /** It goes back to the strongest wild creatures that it can take on: the nearest may teach it next to nothing. */
  private *train(): Plan {
    const { goals, answerer, traveller } = this.mind;
    let least = goals.levelToTrainOn;
    for (let bouts = 0; bouts < DUELS_PER_TRAINING && !traveller.hasWon;) {
      const before = answerer.duels;
      const rest = traveller.isWeary && traveller.findRest();
      const route = rest || traveller.seek((leg) => goals.isHunt(leg, least));
      if (!route) {
        if (least === 0) return;
        least = 0;
        continue;
      }
      traveller.restsSinceProgress = 0;
      yield* traveller.follow(route);
      if (answerer.duels === before) continue;
      // However many weaklings it met on the way, they count for one.
      bouts++;
      traveller.timekeeper.startAfresh();
      this.trainingDuels += answerer.duels - before;
    }
  }
}

/** The items of gates that take work. Using one up in a duel would undo that work. */
function keepsakesOf(gates: readonly Gate[]): ReadonlySet<string> {
  const clauses = gates.flatMap((gate) => gate.terms.filter((term) => takesWork(gate, term)).flat());
  return new Set(
    clauses.flatMap(({ fact, negated }) => (fact.type === 'has' && !negated ? [fact.item] : [])),
  );
}
