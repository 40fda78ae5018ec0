import type { BlockedReason, IAction } from '../actions';
import { scriptOf, shortcutRefusal } from '../author/shortcuts';
import type { Person } from '../content/GameMap';
import type { ServedPlace } from '../content/RegionMap';
import type { Script } from '../content/Script';
import { Growth } from '../creature/Growth';
import type { Lessons } from '../creature/lessons';
import { movesToRelearn, relearn } from '../creature/relearning';
import { at, push, STAY, type GameState, type Outcome, type Transition } from '../GameState';
import { ahead, DIRECTIONS, OPPOSITE, sameCell, sameSpot, type Direction, type Spot } from '../geometry';
import type { Prompt } from '../prompts';
import type { MapScene, Pose } from '../scenes';
import { HINTS } from '../story/hints';
import { QuestWatch } from '../story/quests';
import { Story } from '../story/Story';
import { Victory } from '../story/Victory';
import { Approach, type Cause } from './Approach';
import { bagActions, bagRefusal, isBagAction, useBag } from './bagUses';
import { clearWay, feelStep, pickUp } from './footfall';
import type { Found } from './MapModel';
import { landOn, makeRoom } from './room';
import { isSortAction, sortBelongings } from './sorting';
import { stride } from './stride';
import { keepTeam, teamActions, teamRefusal } from './teamKeeping';
import { comeDown, destinationAt, travelActions, travelRefusal } from './travel';
import { passMoment } from './wandering';
import { rollAmbush, type Ambush } from './wild';
import type { World } from './World';

const WALKS = DIRECTIONS.map((direction): IAction => ({ type: 'walk', direction }));

/**
 * The player on the map: the state that every adventure rests on. Whatever an action and its scripts have
 * done, it ends the same way: the hero gets a free cell, and the trainers who now see it come up in turn.
 */
export class PositionModel implements GameState {
  /** What is left to do when the running script ends. */
  private afterwards: ((outcome: Outcome) => Transition | undefined) | undefined;
  /** Made anew for each action, so nothing in it outlasts a rest. */
  private approach: Approach;
  private readonly quests: QuestWatch;

  constructor(protected readonly world: World) {
    this.approach = new Approach(world, undefined);
    this.quests = new QuestWatch(world);
  }

  enter(): Transition {
    const { progress, content } = this.world;
    this.world.emit({ type: 'entered', by: 'start' });
    if (progress.stage !== 'new') return STAY;
    progress.stage = 'playing';
    return this.run(content.start.script, 'opening') ?? this.settle() ?? STAY;
  }

  actions(): readonly IAction[] {
    return [
      ...WALKS,
      { type: 'interact' },
      { type: 'wait' },
      ...teamActions(this.world),
      ...bagActions(this.world),
      ...travelActions(this.world),
    ];
  }

  refusal(action: IAction): BlockedReason | undefined {
    if (action.type === 'shortcut') return shortcutRefusal(action.shortcut, this.world);
    if (isBagAction(action)) return bagRefusal(action, this.world);
    if (action.type === 'travel') return travelRefusal(action.to, this.world);
    if (action.type === 'relearn') {
      const creature = this.world.progress.team[action.creature];
      return creature && movesToRelearn(creature, this.world.content)[action.move]
        ? undefined
        : 'nothingToRelearn';
    }
    if (isSortAction(action)) return undefined;
    const isAlwaysPossible = action.type === 'walk' || action.type === 'interact' || action.type === 'wait';
    return isAlwaysPossible
      ? undefined
      : teamRefusal(action, this.world.progress, this.world.content.rules.teamSize);
  }

  nextState(action: IAction): Transition {
    const { world } = this;
    const destination = action.type === 'travel' && destinationAt(action.to, world);
    if (destination) return this.travelTo(destination);
    if (action.type === 'walk') world.moveHero({ ...world.progress.hero, facing: action.direction });
    this.setOut();
    if (action.type === 'walk') return this.walk(action.direction) ?? this.settle() ?? this.checkVictory();
    if (action.type === 'interact') return this.interact() ?? this.settle() ?? STAY;
    if (action.type === 'shortcut') return this.useTool(scriptOf(action.shortcut, world)) ?? STAY;
    if (isBagAction(action)) return this.grow(useBag(action, world));
    if (action.type === 'relearn') {
      const creature = at(world.progress.team, action.creature);
      const known = at(movesToRelearn(creature, world.content), action.move);
      return this.grow(relearn({ creature, member: action.creature, context: world }, known));
    }
    if (action.type === 'wait') passMoment(world);
    else if (isSortAction(action)) sortBelongings(action, world);
    else keepTeam(action, world);
    return this.settle() ?? STAY;
  }

  resume(outcome: Outcome): Transition {
    const { afterwards } = this;
    this.afterwards = undefined;
    this.quests.tellNews();
    return afterwards?.(outcome) ?? this.settle() ?? this.checkVictory();
  }

  prompt(): Prompt {
    return { kind: 'map' };
  }

  scene(): MapScene {
    return this.world.scene();
  }

  /** The protected methods are those that `check` needs in order to play an action with its own choices. */
  protected setOut(): void {
    this.approach = new Approach(this.world, this.world.progress.hero);
  }

  /** It has no origin: whoever would turn the hero back cannot send them across the region. */
  protected travelTo(destination: ServedPlace): Transition {
    const { world } = this;
    this.approach = new Approach(world, undefined);
    comeDown(destination, world);
    return this.run(world.here.map.arrival, 'arrival') ?? this.settle() ?? STAY;
  }

  protected storyOf(script: Script, cause: Cause, approach: Approach): Story {
    return new Story(this.world, script, cause, approach);
  }

  protected ambush(): Ambush | undefined {
    return rollAmbush(this.world);
  }

  private run(
    script: Script,
    cause: Cause,
    afterwards?: PositionModel['afterwards'],
  ): Transition | undefined {
    if (script.length === 0) return undefined;
    this.afterwards = afterwards;
    return push(this.storyOf(script, cause, this.approach));
  }

  private grow(lessons: Lessons): Transition {
    this.afterwards = () => this.settle() ?? STAY;
    return push(new Growth(lessons, () => this.world.scene()));
  }

  /** No trainer minds an author's tools: going to look at one should not start the duel. */
  private useTool(script: Script): Transition | undefined {
    return this.run(script, 'tool', () => {
      makeRoom(this.world, this.approach.origin);
      return this.checkVictory();
    });
  }

  protected settle(): Transition | undefined {
    this.quests.tellNews();
    makeRoom(this.world, this.approach.origin);
    const trainer = this.approach.nextChallenger();
    return trainer && this.beSeenBy(trainer);
  }

  private checkVictory(): Transition {
    const { remaining, progress } = this.world;
    if (!remaining || remaining.trainers + remaining.wild > 0 || progress.stage === 'won') return STAY;
    this.afterwards = () => {
      this.world.emit({ type: 'entered', by: 'back' });
      return STAY;
    };
    return push(new Victory(this.world, []));
  }

  private walk(direction: Direction): Transition | undefined {
    const { world } = this;
    const guard = this.approach.guardAgainst(direction);
    if (guard) return this.beSeenBy(guard);
    for (let sliding = false; ; sliding = true) {
      const { hero } = world.progress;
      const next = stride(hero, direction, world);
      if (next.kind === 'blocked' || next.kind === 'locked') {
        if (sliding) return undefined;
        world.emit({ type: 'bumped', obstacle: next.kind === 'locked' ? 'door' : next.obstacle });
        if (next.kind === 'locked') return this.run(next.door.locked, next.door);
        return this.run(next.shut?.script ?? [], 'terrain');
      }
      if (this.isAt(next.to)) return this.tread();
      const crossed = next.to.map !== hero.map;
      if (!crossed) clearWay(next.to, world);
      world.moveHero(next.to);
      world.progress.steps++;
      if (crossed) world.emit({ type: 'entered', by: 'edge' });
      if (crossed) clearWay(next.to, world);
      const from = ahead(next.to, OPPOSITE[direction], next.kind === 'jump' ? 2 : 1);
      world.emit({ type: 'walked', from, gait: sliding && next.kind === 'step' ? 'slide' : next.kind });
      feelStep(world);
      const treadOn = this.ifStillAt(next.to, () => this.tread());
      const arrival = crossed ? this.run(world.here.map.arrival, 'arrival', treadOn) : undefined;
      const interruption = arrival ?? this.tread();
      if (world.progress.repelSteps > 0 && --world.progress.repelSteps === 0)
        world.emit({ type: 'repelEnded' });
      if (interruption || !next.slides || !this.isAt(next.to)) return interruption;
    }
  }

  /** What the cell underfoot sets off: an item, a door, a script, a trainer's eye, the grass. */
  private tread(): Transition | undefined {
    const item = pickUp(this.world);
    const goOn = this.ifStillAt(this.world.progress.hero, () => this.setOff());
    return (item?.script && this.run(item.script, item, goOn)) ?? this.setOff();
  }

  private setOff(): Transition | undefined {
    const { world } = this;
    const { hero } = world.progress;
    const door = world.here.doorAt(hero, world.present);
    if (door) {
      landOn(door.to, world);
      world.emit({ type: 'entered', by: 'door' });
      return this.run(world.here.map.arrival, 'arrival');
    }
    const trigger = world.here.thingAt(hero, 'trigger', world.present)?.thing;
    return (trigger && this.run(trigger.script, trigger)) ?? this.settle() ?? this.beAmbushed();
  }

  /** The rest of a step, for after a script that neither moves the hero nor ends in defeat. */
  private ifStillAt(spot: Spot, rest: () => Transition | undefined): PositionModel['afterwards'] {
    return (outcome) => (outcome !== 'lost' && this.isAt(spot) ? rest() : undefined);
  }

  private isAt(spot: Spot): boolean {
    return sameSpot(this.world.progress.hero, spot);
  }

  private beSeenBy(trainer: Found<Person>): Transition | undefined {
    const { world } = this;
    const { hero } = world.progress;
    const { x, y, facing } = world.here.poseOf(trainer, world.present);
    world.movePerson(trainer.rank, { ...ahead(hero, OPPOSITE[facing]), facing });
    world.moveHero({ ...hero, facing: OPPOSITE[facing] });
    world.emit({ type: 'spotted', thing: trainer.rank, from: { x, y } });
    return this.talkTo(trainer, { x, y, facing });
  }

  private beAmbushed(): Transition | undefined {
    const ambush = this.ambush();
    if (!ambush) return undefined;
    const { creature, place, usesUp } = ambush;
    return this.run([{ type: 'wildDuel', creature, place }], 'grass', (outcome) => {
      if (outcome !== 'won' || usesUp === undefined) return undefined;
      this.world.progress.wildGone.add(usesUp);
      this.world.tell({ type: 'stirred' });
      return undefined;
    });
  }

  private interact(): Transition | undefined {
    const { here, present, progress } = this.world;
    const { hero } = progress;
    const listener = here.listenerAhead(hero, hero.facing, present);
    if (!listener) {
      this.hintAtFront();
      return this.run(here.terrainOn(ahead(hero, hero.facing), present).script ?? [], 'terrain');
    }
    if (listener.thing.kind !== 'person') return this.run(listener.thing.script, listener.thing);
    const person = { rank: listener.rank, thing: listener.thing };
    const post = here.poseOf(person, present);
    this.world.movePerson(person.rank, { ...post, facing: OPPOSITE[hero.facing] });
    this.world.emit({ type: 'stirred' });
    return this.talkTo(person, post);
  }

  /** A classic trainer, spoken to from beside or behind, says where to stand. */
  private hintAtFront(): void {
    const { world } = this;
    const { hero } = world.progress;
    const person = world.here.thingAt(ahead(hero, hero.facing), 'person', world.present)?.thing;
    if (person && world.challengeOf(person))
      world.emit({ type: 'said', text: HINTS.standInFront, speaker: person.name });
  }

  /** A trainer then goes back to their post, so that none is left blocking a corridor, unless a scene has moved them. */
  private talkTo({ rank, thing }: Found<Person>, post: Pose): Transition | undefined {
    const { world } = this;
    const { map } = world.progress.hero;
    if (thing.challenge) this.approach.meet(thing.challenge.trainer.id);
    const meeting = world.here.poseOf({ rank, thing }, world.present);
    const goBack = (): undefined => {
      if (!thing.challenge || world.progress.hero.map !== map) return;
      const now = world.present.moved.get(rank);
      if (!now || sameCell(now, meeting))
        world.movePerson(rank, now && !sameCell(post, thing) ? post : undefined);
      world.emit({ type: 'stirred' });
    };
    return this.run(world.challengeOf(thing) ?? thing.script, thing, goBack) ?? goBack();
  }
}
