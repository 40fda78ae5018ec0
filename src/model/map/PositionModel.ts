import type { BlockedReason, IAction } from '../actions';
import { scriptOf, shortcutRefusal } from '../author/shortcuts';
import { groundAt, type Person } from '../content/GameMap';
import type { Script } from '../content/Script';
import { push, STAY, type GameState, type Outcome, type Transition } from '../GameState';
import type { Prompt } from '../prompts';
import type { MapScene } from '../scenes';
import { addToBag } from '../shop/bag';
import { Story } from '../story/Story';
import { Victory } from '../story/Victory';
import { ahead, DIRECTIONS, OPPOSITE, sameCell, type Direction, type Spot } from './geometry';
import type { Found } from './MapModel';
import { stride } from './stride';
import { keepTeam, teamActions, teamRefusal } from './teamKeeping';
import { passMoment } from './wandering';
import { rollAmbush } from './wild';
import type { World } from './World';

const WALKS = DIRECTIONS.map((direction): IAction => ({ type: 'walk', direction }));

/** The player on the map: the state that every adventure rests on. */
export class PositionModel implements GameState {
  /** What is left to do when the running script ends. */
  private afterwards: ((outcome: Outcome) => Transition | undefined) | undefined;

  constructor(private readonly world: World) {}

  enter(): Transition {
    const { progress, content } = this.world;
    this.world.emit({ type: 'entered', by: 'start' });
    if (progress.stage !== 'new') return STAY;
    progress.stage = 'playing';
    return this.run(content.start.script) ?? STAY;
  }

  actions(): readonly IAction[] {
    return [...WALKS, { type: 'interact' }, { type: 'wait' }, ...teamActions(this.world)];
  }

  refusal(action: IAction): BlockedReason | undefined {
    if (action.type === 'shortcut') return shortcutRefusal(action.shortcut, this.world);
    const isAlwaysPossible = action.type === 'walk' || action.type === 'interact' || action.type === 'wait';
    return isAlwaysPossible ? undefined : teamRefusal(action, this.world);
  }

  nextState(action: IAction): Transition {
    if (action.type === 'walk') return this.walk(action.direction) ?? this.checkVictory();
    if (action.type === 'interact') return this.interact() ?? STAY;
    if (action.type === 'shortcut') return this.run(scriptOf(action.shortcut, this.world)) ?? STAY;
    if (action.type === 'wait') passMoment(this.world);
    else keepTeam(action, this.world);
    return STAY;
  }

  resume(outcome: Outcome): Transition {
    const { afterwards } = this;
    this.afterwards = undefined;
    return afterwards?.(outcome) ?? this.checkVictory();
  }

  prompt(): Prompt {
    return { kind: 'map' };
  }

  scene(): MapScene {
    return this.world.scene();
  }

  private run(
    script: Script,
    afterwards?: PositionModel['afterwards'],
    teller?: Person,
  ): Transition | undefined {
    if (script.length === 0) return undefined;
    this.afterwards = afterwards;
    return push(new Story(this.world, script, teller));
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
    world.moveHero({ ...world.progress.hero, facing: direction });
    for (let sliding = false; ; sliding = true) {
      const { hero } = world.progress;
      const next = stride(hero, direction, world);
      if (next.kind === 'blocked' || next.kind === 'locked') {
        if (sliding) return undefined;
        world.emit({ type: 'bumped', obstacle: next.kind === 'locked' ? 'door' : next.obstacle });
        return next.kind === 'locked' ? this.run(next.door.locked) : undefined;
      }
      const crossed = next.to.map !== hero.map;
      world.moveHero(next.to);
      world.progress.steps++;
      if (crossed) world.emit({ type: 'entered', by: 'edge' });
      const from = ahead(next.to, OPPOSITE[direction], next.kind === 'jump' ? 2 : 1);
      world.emit({ type: 'walked', from, gait: sliding && next.kind === 'step' ? 'slide' : next.kind });
      const arrival = crossed
        ? this.run(
            world.here.map.arrival,
            this.ifStillAt(next.to, () => this.tread()),
          )
        : undefined;
      const setOff = arrival ?? this.tread();
      const isOnIce = groundAt(world.here.map, next.to) === 'ice' && this.isAt(next.to);
      if (setOff || crossed || !isOnIce) return setOff;
    }
  }

  /** What the cell underfoot sets off: an item, a door, a script, a trainer's eye, the grass. */
  private tread(): Transition | undefined {
    const { world } = this;
    const { hero } = world.progress;
    this.pickUp();
    const door = world.here.doorAt(hero, world.present);
    if (door) {
      world.moveHero(door.to);
      world.emit({ type: 'entered', by: 'door' });
      return this.run(world.here.map.arrival);
    }
    const trigger = world.here.thingAt(hero, 'trigger', world.present);
    const beSeen = (): Transition | undefined => this.beSeen(new Set());
    return (
      this.run(trigger?.thing.script ?? [], this.ifStillAt(hero, beSeen)) ?? beSeen() ?? this.beAmbushed()
    );
  }

  private isAt(spot: Spot): boolean {
    const { hero } = this.world.progress;
    return hero.map === spot.map && sameCell(hero, spot);
  }

  /** Nothing more happens on a cell after a defeat, or after a script has taken the player away. */
  private ifStillAt(
    spot: Spot,
    next: () => Transition | undefined,
  ): NonNullable<PositionModel['afterwards']> {
    return (outcome) => (outcome !== 'lost' && this.isAt(spot) ? next() : undefined);
  }

  private pickUp(): void {
    const { here, present, progress } = this.world;
    const found = here.thingAt(progress.hero, 'item', present);
    if (!found) return;
    progress.itemsTaken.add(here.keyOf(found.rank));
    addToBag(progress.bag, found.thing.stack);
    this.world.tell({ type: 'received', goods: { type: 'items', stack: found.thing.stack } });
  }

  private beSeen(alreadyMet: ReadonlySet<number>): Transition | undefined {
    const { world } = this;
    const { hero } = world.progress;
    const trainer = world.here
      .trainersSeeing(hero, world.present)
      .find(({ rank, thing }) => !alreadyMet.has(rank) && world.challengeOf(thing));
    if (!trainer) return undefined;
    const { x, y, facing } = world.here.poseOf(trainer, world.present);
    world.movePerson(trainer.rank, { ...ahead(hero, OPPOSITE[facing]), facing });
    world.moveHero({ ...hero, facing: OPPOSITE[facing] });
    world.emit({ type: 'spotted', thing: trainer.rank, from: { x, y } });
    return this.talkTo(trainer, () => this.beSeen(new Set([...alreadyMet, trainer.rank])));
  }

  private beAmbushed(): Transition | undefined {
    const ambush = rollAmbush(this.world);
    if (!ambush) return undefined;
    return this.run(ambush.script, (outcome) => {
      if (outcome !== 'won' || ambush.usesUp === undefined) return undefined;
      this.world.progress.wildGone.add(ambush.usesUp);
      this.world.tell({ type: 'stirred' });
      return undefined;
    });
  }

  private interact(): Transition | undefined {
    const { here, present, progress } = this.world;
    const { hero } = progress;
    const listener = here.listenerAhead(hero, hero.facing, present);
    if (listener?.thing.kind !== 'person') return this.run(listener?.thing.script ?? []);
    const person = { rank: listener.rank, thing: listener.thing };
    this.world.movePerson(person.rank, { ...here.poseOf(person, present), facing: OPPOSITE[hero.facing] });
    this.world.emit({ type: 'stirred' });
    return this.talkTo(person, () => undefined);
  }

  /** A trainer then goes back to their post, so that none is ever left blocking a corridor. */
  private talkTo({ rank, thing }: Found<Person>, next: () => Transition | undefined): Transition | undefined {
    const { world } = this;
    const { hero } = world.progress;
    const afterwards = (outcome: Outcome): Transition | undefined => {
      if (thing.challenge && world.progress.hero.map === hero.map) {
        world.movePerson(rank, undefined);
        world.emit({ type: 'stirred' });
      }
      return this.ifStillAt(hero, next)(outcome);
    };
    return this.run(world.challengeOf(thing) ?? thing.script, afterwards, thing) ?? afterwards('done');
  }
}
