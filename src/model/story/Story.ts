import type { BlockedReason, IAction } from '../actions';
import { Arena } from '../arena/Arena';
import type { Script, Step } from '../content/Script';
import { createCreature } from '../creature/createCreature';
import { Duel } from '../duel/Duel';
import type { Encounter } from '../duel/Encounter';
import { at, pop, push, STAY, type GameState, type Outcome, type Transition } from '../GameState';
import type { Spot } from '../geometry';
import type { Approach, Cause } from '../map/Approach';
import { makeRoom, sendStrollerHome } from '../map/room';
import type { World } from '../map/World';
import { Nim } from '../nim/Nim';
import { noteCaught, noteSeen } from '../Progress';
import type { Prompt } from '../prompts';
import type { Scene } from '../scenes';
import { Shop } from '../shop/Shop';
import { holds } from './conditions';
import {
  give,
  heal,
  homeGround,
  sufferDefeat,
  take,
  trainerEncounter,
  turnBack,
  welcome,
  wildEncounter,
} from './deeds';
import { Question } from './Question';
import { Victory } from './Victory';

/** Stops at each state that needs the player, and is told how it ended. */
type Telling = Generator<GameState, void, Outcome>;

/** Arrivals that warp on to one another stop here, whatever they change on the way. */
const MOST_ARRIVALS = 100;
/** These may be halfway through a change of scenery, so the hero is not moved out of a thing before them. */
const STAGECRAFT: ReadonlySet<Step['type']> = new Set(['if', 'set', 'give', 'take', 'warp']);

/** Runs one script. It is never left waiting itself: questions, duels and shops are states above it. */
export class Story implements GameState {
  private readonly telling: Telling;
  /** The arrival scripts under way, each with the facts that it began with. */
  private readonly arrivals: string[] = [];
  private arrivalsPlayed = 0;
  private hasWarped = false;
  private won = false;
  private cutShort = false;

  constructor(
    private readonly world: World,
    script: Script,
    private readonly cause: Cause,
    private readonly approach: Approach,
  ) {
    this.telling = cause === 'arrival' ? this.arrive(script) : this.tell(script);
  }

  enter(): Transition {
    return this.resume('done');
  }

  resume(outcome: Outcome): Transition {
    const next = this.telling.next(outcome);
    if (!next.done) return push(next.value);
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

  private *play(step: Step): Telling {
    const { world } = this;
    const { progress, content } = world;
    if (!STAGECRAFT.has(step.type)) makeRoom(world, this.approach.origin);
    switch (step.type) {
      case 'say':
        return world.emit({ type: 'said', text: step.text, speaker: step.speaker });
      case 'ask': {
        const choices = step.choices.map(({ text }) => text);
        const question = new Question(world, {
          kind: 'question',
          text: step.text,
          speaker: step.speaker,
          choices,
        });
        world.emit({ type: 'asked', text: step.text, speaker: step.speaker });
        yield question;
        return yield* this.tell(at(step.choices, question.answer).script);
      }
      case 'if':
        return yield* this.tell(holds(step.condition, progress, this.won) ? step.then : step.otherwise);
      case 'set':
        if (step.value) progress.flags.add(step.flag);
        else progress.flags.delete(step.flag);
        return world.tell({ type: 'stirred' });
      case 'give':
        return give(step.goods, world);
      case 'giveCreature':
        return welcome(createCreature(step.creature, content), world);
      case 'take':
        return take(step.goods, world);
      case 'heal':
        return heal(world);
      case 'duel':
        return yield* this.fight(trainerEncounter(step.trainer, homeGround(world), content));
      case 'wildDuel':
        return yield* this.fight(wildEncounter(step.creature, homeGround(world), content));
      case 'shop':
        return void (yield new Shop(world, step.stock));
      case 'nim': {
        const teller =
          typeof this.cause === 'object' && this.cause.kind === 'person' ? this.cause : undefined;
        const opponent = teller && { name: teller.name, look: teller.look };
        const sticks = step.sticks ?? content.rules.nimSticks;
        this.won = (yield new Nim(world, { level: step.level, sticks, opponent })) === 'won';
        return world.emit({ type: 'entered', by: 'back' });
      }
      case 'arena':
        this.won = (yield new Arena(world, progress.heroName)) === 'won';
        return world.emit({ type: 'entered', by: 'back' });
      case 'warp':
        return yield* this.warp(step.to);
      case 'journal':
        progress.journal = step.text;
        return world.emit({ type: 'journalChanged', text: step.text });
      case 'ending':
        yield new Victory(world, step.credits);
        return world.emit({ type: 'entered', by: 'back' });
    }
  }

  private *warp(to: Spot): Telling {
    const { world } = this;
    const changesMap = to.map !== world.progress.hero.map;
    // An arrival that only moves the hero further into its map is not turning them away.
    if (!this.hasWarped && (changesMap || this.cause !== 'arrival')) this.approach.giveUpCell();
    this.hasWarped = true;
    world.moveHero(to);
    sendStrollerHome(world);
    world.emit({ type: 'entered', by: 'warp' });
    if (changesMap) yield* this.arrive(world.here.map.arrival);
  }

  /** An arrival starts again inside itself only if the story has moved on, or warps would go round for ever. */
  private *arrive(script: Script): Telling {
    const { hero, flags, beaten } = this.world.progress;
    const arrival = JSON.stringify([hero.map, [...flags].sort(), beaten.size]);
    if (this.arrivals.includes(arrival) || ++this.arrivalsPlayed > MOST_ARRIVALS) return;
    this.arrivals.push(arrival);
    yield* this.tell(script);
    this.arrivals.pop();
  }

  private *fight(encounter: Encounter): Telling {
    const { world } = this;
    const { progress } = world;
    if (encounter.trainer) this.approach.meet(encounter.trainer.id);
    this.cutShort = !world.canFight;
    if (this.cutShort) return turnBack(world, this.approach);
    const duel = new Duel(world, encounter);
    const outcome = yield duel;
    for (const foe of duel.foesMet) noteSeen(progress, foe);
    // An evolution adds a species to the catalogue.
    for (const creature of progress.team) noteCaught(progress, creature);
    this.won = outcome === 'won' || outcome === 'caught';
    this.cutShort = outcome === 'lost';
    if (this.cutShort) return sufferDefeat(world, this.approach, this.cause);
    if (this.won) progress.money += encounter.prize;
    if (this.won && encounter.trainer) progress.beaten.add(encounter.trainer.id);
    world.tell({ type: 'entered', by: 'back' });
    if (outcome === 'caught') welcome(at(encounter.foe.team, 0), world);
  }
}
