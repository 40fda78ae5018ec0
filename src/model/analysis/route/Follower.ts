import { wildsAt, type Thing } from '../../content/GameMap';
import { ahead } from '../../geometry';
import { World } from '../../map/World';
import type { ModelState } from '../../ModelState';
import { chance, roll, type Random } from '../../Random';
import { fitness } from '../bot/habits';
import type { Plan } from '../bot/PromptAnswerer';
import type { RouteGuide, Situation } from '../search/RouteGuide';
import { isUncounted } from '../search/Subject';
import type { Way } from '../search/ways';
import { ActionPlayer } from './ActionPlayer';
import { MOST_SETBACKS } from './limits';
import { Performer } from './Performer';
import { RegionWalker } from './RegionWalker';
import { actionsIn, distanceOf, errandFrom, routeFrom, situationAfter } from './routes';

const DUELS_PER_SETBACK = 4;
const PACES_PER_HUNT = 20;
const MOST_FRUITLESS_HUNTS = 8;
const MOST_MOMENTS_LOST = 60;
const WEARY = 0.7;

function trainersOn({ happenings }: Way): readonly string[] {
  return happenings.flatMap((one) =>
    one.type === 'contest' && one.step.type === 'duel' ? [one.step.trainer.id] : [],
  );
}

function isHunt({ site }: Way): boolean {
  const { act, from, layout } = site ?? {};
  return (
    act === 'hunt' && !!from && !!layout && wildsAt(layout.plan.map, ahead(from, from.facing)).length > 0
  );
}

/**
 * The bot on a route. After each action it looks up where the game now stands, and plays the next step from there, so
 * that bad luck only costs time. It plays in easy mode, rests when weak, and trains in the grass after a defeat.
 */
export class Follower {
  readonly performer: Performer;
  /** The actions of the route that it has played, errands aside. */
  readonly played: (readonly Way[])[] = [];
  trainingDuels = 0;
  private readonly world: World;
  private readonly player: ActionPlayer;
  private readonly walker: RegionWalker;
  private nearest = { distance: Infinity, setbacks: 0 };
  private setbacksTrainedFor = 0;
  private duelsAtRest = 0;
  private momentsLost = 0;
  private readonly challenged = new Set<string>();
  private readonly sparred = new Set<Thing>();

  constructor(
    private readonly model: ModelState,
    private readonly guide: RouteGuide,
    private readonly random: Random,
  ) {
    const { relevance, mapModel, variables } = guide.graph.subject;
    this.world = new World(model.content, model.progress, undefined, mapModel);
    this.performer = new Performer(model, relevance, variables.sellsAtOnce, random);
    this.walker = new RegionWalker(this.world, this.performer);
    this.player = new ActionPlayer(model, this.world, guide, this.performer, this.walker);
    const [opening = []] = actionsIn(routeFrom({ stop: guide.graph.start, state: new Map() }, guide));
    this.performer.expect(opening.flatMap(({ happenings }) => happenings));
    this.played.push(opening);
  }

  get isBeaten(): boolean {
    return this.performer.setbacks - this.nearest.setbacks >= MOST_SETBACKS;
  }

  /** Ends when the game is won, when there is no more hope, or after too many defeats. */
  *play(): Plan {
    const { performer, guide } = this;
    yield* performer.settle();
    for (let situation = this.locate(); situation && !this.isBeaten; situation = this.locate()) {
      const distance = distanceOf(situation, guide);
      if (distance < this.nearest.distance) this.nearest = { distance, setbacks: performer.setbacks };
      if ((yield* this.rest(situation)) || (yield* this.train(situation)) || (yield* this.spar(situation)))
        continue;
      if (!(yield* this.sell(situation)) && !(yield* this.fightOthers(situation)))
        yield* this.advance(situation);
    }
  }

  /** Plays the next action of the route, and goes on for as long as the route repeats it. */
  private *advance(from: Situation): Plan {
    const { guide, model } = this;
    let situation = from;
    const { moments } = model.progress;
    const taken: (readonly Way[])[] = [];
    for (const ways of actionsIn(routeFrom(from, guide))) {
      const [first] = taken;
      if (first && (ways[0] !== first[0] || ways.length > 1 || this.locate()?.stop !== from.stop)) break;
      // Time is let pass where the next action is to be played.
      if (ways[0]?.happenings[0]?.type === 'pace') situation = situationAfter(ways, situation) ?? situation;
      else if (yield* this.player.take(ways, first ? undefined : situation)) taken.push(ways);
      else return yield* this.makeRoom(moments);
    }
    const isNearer =
      model.progress.stage === 'won' || distanceOf(this.locate(), guide) < distanceOf(from, guide);
    for (const ways of isNearer ? taken : []) this.played.push(ways);
  }

  /** Someone whom it has long waited for may have no way out but the hero's cell. */
  private *makeRoom(momentsBefore: number): Plan {
    const { model, performer, random } = this;
    this.momentsLost += model.progress.moments - momentsBefore;
    const situation = this.momentsLost >= MOST_MOMENTS_LOST && this.locate();
    if (!situation) return;
    this.momentsLost = 0;
    const leadsAside = (way: Way): boolean =>
      way.to !== way.from && way.written.size === 0 && chance(random, 50);
    yield* this.run(errandFrom(situation, leadsAside, this.guide) ?? []);
    performer.expect([]);
    for (let moment = roll(random, 1, MOST_MOMENTS_LOST); moment > 0; moment--)
      yield* performer.play({ type: 'wait' });
  }

  private locate(): Situation | undefined {
    const { progress } = this.model;
    const { guide } = this;
    if (progress.stage === 'won') return undefined;
    const situation = { stop: guide.graph.restOf(this.world), state: guide.graph.stateOf(progress) };
    return guide.hasHope(situation) ? situation : guide.standInFor?.(situation);
  }

  private *rest(situation: Situation): Plan<boolean> {
    const { duels } = this.performer;
    if (duels === this.duelsAtRest || fitness(this.model.progress.team) >= WEARY) return false;
    const heals = ({ happenings }: Way): boolean =>
      happenings.some((happening) => happening.type === 'change' && happening.change.type === 'heal');
    const errand = errandFrom(situation, heals, this.guide);
    yield* this.run(errand ?? []);
    this.duelsAtRest = this.performer.duels;
    return errand !== undefined;
  }

  /** A route that counts spare items as coins takes a visit to a shop, once the purse alone is too light. */
  private *sell(situation: Situation): Plan<boolean> {
    const { guide, model } = this;
    const { money, sellsAtOnce } = guide.graph.subject.variables;
    if (!sellsAtOnce || money.valueIn(model.progress) === model.progress.money) return false;
    const [next = []] = actionsIn(routeFrom(situation, guide));
    const unsold = { ...situation, state: new Map(situation.state).set(money.rank, model.progress.money) };
    const opensShop = ({ happenings }: Way): boolean =>
      happenings.some((one) => one.type === 'change' && one.change.type === 'shop');
    const errand = situationAfter(next, unsold) ? undefined : errandFrom(situation, opensShop, guide);
    yield* this.run(errand ?? []);
    return errand !== undefined;
  }

  /** Trainers who open no way still teach more than the grass does, so it tries each one that it comes by. */
  private *spar({ stop: { region } }: Situation): Plan<boolean> {
    const { subject } = this.guide.graph;
    for (const thing of region?.layout.plan.map.things ?? []) {
      if (!region || thing.kind !== 'person' || !isUncounted(thing, subject) || this.sparred.has(thing))
        continue;
      const cell = ahead(thing, thing.facing);
      if (!region.layout.isIn(region, cell)) continue;
      this.sparred.add(thing);
      this.performer.expect([]);
      if (this.world.challengeOf(thing)) yield* this.walker.walkTo(cell, region);
      return true;
    }
    return false;
  }

  /** A trainer who has beaten it is left until it has fought those who have not. */
  private *fightOthers(situation: Situation): Plan<boolean> {
    const { performer, guide, model } = this;
    const [next = []] = performer.winners.size > 0 ? actionsIn(routeFrom(situation, guide)) : [];
    const isNew = (id: string): boolean =>
      !performer.winners.has(id) && !model.progress.beaten.has(id) && !this.challenged.has(id);
    if (!next.flatMap(trainersOn).some((id) => performer.winners.has(id))) return false;
    const errand = errandFrom(situation, (way) => trainersOn(way).some(isNew), guide);
    for (const id of errand?.flatMap(trainersOn).slice(-1) ?? []) this.challenged.add(id);
    yield* this.run(errand ?? []);
    return errand !== undefined;
  }

  /** Once after each defeat, and longer for each one in a row. */
  private *train(situation: Situation): Plan<boolean> {
    const { performer, model } = this;
    if (this.setbacksTrainedFor === performer.setbacks || model.content.rules.experience === 0) return false;
    this.setbacksTrainedFor = performer.setbacks;
    const enough = this.trainingDuels + (performer.setbacks - this.nearest.setbacks) * DUELS_PER_SETBACK;
    let fruitless = 0;
    for (
      let from: Situation | undefined = situation;
      from && this.trainingDuels < enough;
      from = this.locate()
    ) {
      if (yield* this.rest(from)) continue;
      const errand = errandFrom(from, isHunt, this.guide);
      if (!errand || fruitless > MOST_FRUITLESS_HUNTS) break;
      const fought = yield* this.hunt(errand);
      fruitless = fought > 0 ? 0 : fruitless + 1;
      this.trainingDuels += fought;
    }
    return true;
  }

  /** Goes to the grass and paces in it. Gives the number of duels that came of it. */
  private *hunt(errand: readonly Way[]): Plan<number> {
    const { performer, model } = this;
    const before = performer.duels;
    const grass = errand.at(-1)?.to.region;
    performer.isTraining = true;
    yield* this.run(errand);
    for (let paces = 0; grass && performer.duels === before && paces < PACES_PER_HUNT; paces++)
      if (!grass.layout.isIn(grass, model.progress.hero) || !(yield* this.walker.pace(grass))) break;
    performer.isTraining = false;
    return performer.duels - before;
  }

  private *run(errand: readonly Way[]): Plan {
    for (const ways of actionsIn(errand)) {
      const situation = this.locate();
      if (situation?.stop !== ways[0]?.from) return;
      yield* this.player.take(ways);
    }
  }
}
