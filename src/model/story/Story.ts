import type { BlockedReason, IAction } from '../actions';
import { ALWAYS } from '../content/Condition';
import { meaningOf, type Branch, type Change } from '../content/meaning';
import type { Script, Step } from '../content/Script';
import { HERO } from '../content/staging';
import { createCreature } from '../creature/createCreature';
import { restore } from '../creature/Creature';
import { pop, push, STAY, type GameState, type Outcome, type Transition } from '../GameState';
import type { Spot } from '../geometry';
import type { Approach, Cause } from '../map/Approach';
import { makeRoom, sendStrollerHome } from '../map/room';
import type { World } from '../map/World';
import type { Prompt } from '../prompts';
import { chance } from '../Random';
import type { Scene } from '../scenes';
import { Shop } from '../shop/Shop';
import { Alterer } from './Alterer';
import { withCounts } from './blanks';
import { heal, heldOf, seeOff, sufferDefeat, turnBack, welcome } from './deeds';
import { Director } from './Director';
import type { ChanceFact } from './facts';
import { HINTS } from './hints';
import { leaversOf } from './household';
import { present, type Reply } from './present';
import type { Telling } from './Telling';
import { Victory } from './Victory';

/** Arrivals that warp on to one another stop here, whatever they change on the way. */
const MOST_ARRIVALS = 100;
/** These may be halfway through a change of scenery, so the hero is not moved out of a thing before them. */
const SCENE_SHIFTS: ReadonlySet<Step['type']> = new Set([
  'if',
  'set',
  'count',
  'time',
  'give',
  'take',
  'warp',
]);

/**
 * Runs one script. It is never left waiting itself: questions, duels and shops are states above it. `check` plays
 * scripts through here too, and replaces the protected methods, which are all that asks the player or the dice.
 */
export class Story implements GameState {
  private readonly telling: Telling;
  private readonly director: Director;
  private readonly alterer: Alterer;
  /** The arrival scripts under way, each with the facts that it began with. */
  private readonly arrivals: string[] = [];
  private arrivalsPlayed = 0;
  private hasMovedHero = false;
  protected won = false;
  private cutShort = false;

  constructor(
    protected readonly world: World,
    script: Script,
    protected readonly cause: Cause,
    protected readonly approach: Approach,
  ) {
    this.director = new Director(world);
    this.alterer = new Alterer(world);
    this.telling = cause === 'arrival' ? this.arrive(script) : this.tell(script);
  }

  enter(): Transition {
    return this.resume('done');
  }

  resume(outcome: Outcome): Transition {
    const next = this.telling.next(outcome);
    if (!next.done) return push(next.value);
    this.director.finish();
    if (this.cutShort) return pop('lost');
    return pop(this.won ? 'won' : 'done');
  }

  actions(): readonly IAction[] {
    return [];
  }

  refusal(): BlockedReason {
    return 'notNow';
  }

  nextState(): Transition {
    return STAY;
  }

  prompt(): Prompt {
    return { kind: 'map' };
  }

  scene(): Scene {
    return this.world.scene();
  }

  private *tell(script: Script): Telling {
    for (const step of script) if (!this.cutShort) yield* this.play(step);
  }

  protected *play(step: Step): Telling {
    const { world } = this;
    if (!SCENE_SHIFTS.has(step.type)) makeRoom(world, this.approach.origin);
    this.director.prepareFor(step);
    const branches = meaningOf(step);
    this.cutShort = branches.every(({ needsCreature }) => needsCreature) && !world.canFight;
    if (step.type === 'duel') this.approach.meet(step.trainer.id);
    if (this.cutShort) return turnBack(world, this.approach, HINTS.noCreature);
    const reply = yield* this.present(step);
    const branch = this.branchFor(reply, branches);
    if (!branch) throw new Error(`The verb ${step.type} has no branch for what came of it.`);
    for (const change of branch.changes) yield* this.make(change);
    this.cutShort ||= branch.endsScript !== undefined;
    if (branch.endsScript === 'defeat') {
      this.sufferDefeat();
      return seeOff(reply.fallen ?? [], world, true);
    }
    if (branch.endsScript === 'turnBack') return turnBack(world, this.approach, HINTS.lastHealthy);
    if (reply.result && !reply.isUnfought) world.tell({ type: 'entered', by: 'back' });
    seeOff(reply.fallen ?? [], world, true);
    if (reply.caught) welcome(reply.caught, world);
    yield* this.tell(branch.inner ?? []);
  }

  protected present(step: Step): Telling<Reply> {
    return present(step, this.world, this.cause, this.director);
  }

  protected rollFor({ percent }: ChanceFact): boolean {
    return chance(this.world.random, percent);
  }

  protected sufferDefeat(): void {
    sufferDefeat(this.world, this.approach, this.cause);
  }

  /** What an arrival compares, to tell whether the story has moved on since it last began. */
  protected factsOnArrival(): string {
    const { flags, counters, beaten } = this.world.progress;
    return JSON.stringify([[...flags].sort(), [...counters].sort(), beaten.size]);
  }

  /** Both branches of an `if` ask about the same chance, which is rolled once. */
  private branchFor({ answer, result }: Reply, branches: readonly Branch[]): Branch | undefined {
    const rolled = new Map<ChanceFact, boolean>();
    const isLucky = (fact: ChanceFact): boolean => {
      if (!rolled.has(fact)) rolled.set(fact, this.rollFor(fact));
      return rolled.get(fact) === true;
    };
    return branches.find(
      ({ when = ALWAYS, ...on }) =>
        on.answer === answer && on.result === result && this.world.holds(when, this.won, isLucky),
    );
  }

  /** Changes the facts, then does and tells the rest of it. */
  protected *make(change: Change): Telling {
    const { world } = this;
    const taken = change.type === 'take' && heldOf(change.goods, world.progress);
    const leavers = change.type === 'takeCreature' ? leaversOf(change.kin, world.progress) : [];
    const wasNight = world.hour?.isNight;
    world.apply(change);
    switch (change.type) {
      case 'set':
      case 'count':
        return world.tell({ type: 'stirred' });
      case 'time':
        return change.isNight === wasNight ? undefined : world.tell({ type: 'timeChanged' });
      case 'takeCreature':
        return seeOff(leavers, world);
      case 'alter':
        return yield* this.alterer.alter(change);
      case 'walk':
        if (change.walks.some(({ who }) => who === HERO)) this.leaveCell(false);
        return this.director.move(change);
      case 'face':
        return this.director.move(change);
      case 'recover':
        if (change.trainer) world.progress.lostTo.add(change.trainer.id);
        return world.progress.team.forEach(restore);
      case 'give':
        return world.tell({ type: 'received', goods: change.goods });
      case 'take':
        return taken ? world.tell({ type: 'gave', goods: taken }) : undefined;
      case 'giveCreature':
        return welcome(createCreature(change.creature, world.content), world);
      case 'heal':
        return heal(world);
      case 'shop':
        return void (yield new Shop(world, change.stock));
      case 'warp':
        return yield* this.warp(change.to);
      case 'ending':
        yield new Victory(
          world,
          change.credits.map((line) => withCounts(line, world.content, world.progress)),
        );
        return world.emit({ type: 'entered', by: 'back' });
      case 'result':
        return void (this.won = change.won);
      default:
        change.type satisfies 'beat';
    }
  }

  /** An arrival that only moves the hero further into its map is not turning them away. */
  private leaveCell(changesMap: boolean): void {
    if (!this.hasMovedHero && (changesMap || this.cause !== 'arrival')) this.approach.giveUpCell();
    this.hasMovedHero = true;
  }

  private *warp(to: Spot): Telling {
    const { world } = this;
    const changesMap = to.map !== world.progress.hero.map;
    this.leaveCell(changesMap);
    world.moveHero(to);
    sendStrollerHome(world);
    world.emit({ type: 'entered', by: 'warp' });
    if (changesMap) yield* this.arrive(world.here.map.arrival);
  }

  /** An arrival starts again inside itself only if the story has moved on, or warps would go round for ever. */
  private *arrive(script: Script): Telling {
    const arrival = `${this.world.progress.hero.map} ${this.factsOnArrival()}`;
    if (this.arrivals.includes(arrival) || ++this.arrivalsPlayed > MOST_ARRIVALS) return;
    this.arrivals.push(arrival);
    yield* this.tell(script);
    this.arrivals.pop();
  }
}
