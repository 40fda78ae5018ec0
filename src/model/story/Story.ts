import type { BlockedReason, IAction } from '../actions';
import { Arena } from '../arena/Arena';
import type { Person } from '../content/GameMap';
import type { Script, Step } from '../content/Script';
import { createCreature } from '../creature/createCreature';
import { Duel } from '../duel/Duel';
import type { Encounter } from '../duel/Encounter';
import { at, pop, push, STAY, type GameState, type Outcome, type Transition } from '../GameState';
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
  welcome,
  wildEncounter,
} from './deeds';
import { Question } from './Question';
import { Victory } from './Victory';

/** Stops at each state that needs the player, and is told how it ended. */
type Telling = Generator<GameState, void, Outcome>;

/** Runs one script. It is never left waiting itself: questions, duels and shops are states above it. */
export class Story implements GameState {
  private readonly telling: Telling;
  /** A map's arrival script runs once a story, so that two warps cannot send the player round for ever. */
  private readonly mapsEntered = new Set<string>();
  private won = false;
  private cutShort = false;

  constructor(
    private readonly world: World,
    script: Script,
    private readonly teller?: Person,
  ) {
    this.telling = this.tell(script);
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
        const opponent = this.teller && { name: this.teller.name, look: this.teller.look };
        const sticks = step.sticks ?? content.rules.nimSticks;
        this.won = (yield new Nim(world, { level: step.level, sticks, opponent })) === 'won';
        return world.emit({ type: 'entered', by: 'back' });
      }
      case 'arena':
        this.won = (yield new Arena(world, progress.heroName)) === 'won';
        return world.emit({ type: 'entered', by: 'back' });
      case 'warp': {
        const isNew = step.to.map !== progress.hero.map && !this.mapsEntered.has(step.to.map);
        this.mapsEntered.add(progress.hero.map).add(step.to.map);
        world.moveHero(step.to);
        world.emit({ type: 'entered', by: 'warp' });
        return yield* this.tell(isNew ? world.here.map.arrival : []);
      }
      case 'journal':
        progress.journal = step.text;
        return world.emit({ type: 'journalChanged', text: step.text });
      case 'ending':
        yield new Victory(world, step.credits);
        return world.emit({ type: 'entered', by: 'back' });
    }
  }

  private *fight(encounter: Encounter): Telling {
    const { world } = this;
    const { progress } = world;
    this.cutShort = !world.canFight;
    if (this.cutShort) return;
    const duel = new Duel(world, encounter);
    const outcome = yield duel;
    for (const foe of duel.foesMet) noteSeen(progress, foe);
    // An evolution adds a species to the catalogue.
    for (const creature of progress.team) noteCaught(progress, creature);
    this.won = outcome === 'won' || outcome === 'caught';
    this.cutShort = outcome === 'lost';
    if (this.cutShort) return sufferDefeat(world);
    if (this.won) progress.money += encounter.prize;
    if (this.won && encounter.trainer) progress.beaten.add(encounter.trainer.id);
    world.tell({ type: 'entered', by: 'back' });
    if (outcome === 'caught') welcome(at(encounter.foe.team, 0), world);
  }
}
