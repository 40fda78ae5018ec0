import type { BlockedReason, IAction, Offer } from './actions';
import { Arena } from './arena/Arena';
import type { Content } from './content/Content';
import type { Beat, GameEvent } from './events';
import { at, type GameState, type Transition } from './GameState';
import { PositionModel } from './map/PositionModel';
import { World } from './map/World';
import type { Mode } from './Mode';
import { Nim } from './nim/Nim';
import { Observable } from './Observable';
import type { Progress } from './Progress';
import type { Prompt } from './prompts';
import type { Scene } from './scenes';
import { shuffled } from './twists/shuffle';
import { Versus } from './versus/Versus';

/** One game. It hands each action to its current state, and tells its observers what came of it. */
export class ModelState extends Observable<Beat> {
  /** As this game has it, shuffled or not. */
  readonly content: Content;
  private readonly states: GameState[];
  private over = false;

  constructor(
    content: Content,
    private readonly ownProgress: Progress,
    readonly mode: Mode = { type: 'adventure' },
    /** Games of one pack may share their maps, which take a while to index. */
    maps?: World['mapModel'],
  ) {
    super();
    const { shuffle } = ownProgress.twists;
    this.content = shuffle ? shuffled(content, shuffle) : content;
    const world = new World(
      this.content,
      ownProgress,
      (event) => this.emit(event),
      shuffle ? undefined : maps,
    );
    this.states = [firstState(world, mode)];
  }

  get progress(): Readonly<Progress> {
    return this.ownProgress;
  }

  /** Whether the progress alone says everything, so that it can be saved. */
  get isAtRest(): boolean {
    return this.mode.type === 'adventure' && this.states.length === 1;
  }

  /** Whether the player has left the side game that this was. */
  get isOver(): boolean {
    return this.over;
  }

  /** Call it once, after adding the observers. */
  start(): void {
    this.follow(this.current.enter?.());
  }

  nextState(action: IAction): void {
    const reason = this.refusal(action);
    if (reason) this.emit({ type: 'refused', reason });
    else if (action.type === 'setEasy') this.ownProgress.easy = action.easy;
    else this.follow(this.current.nextState(action));
  }

  refusal(action: IAction): BlockedReason | undefined {
    if (action.type === 'setEasy') return undefined;
    return this.over ? 'notNow' : this.current.refusal(action);
  }

  offers(): readonly Offer[] {
    return this.current.actions().map((action) => ({ action, blocked: this.refusal(action) }));
  }

  prompt(): Prompt {
    return this.current.prompt();
  }

  scene(): Scene {
    return this.current.scene();
  }

  private get current(): GameState {
    return at(this.states, this.states.length - 1);
  }

  private follow(first: Transition | undefined): void {
    let transition = first;
    while (transition && transition.type !== 'stay') {
      if (transition.type === 'push') {
        this.states.push(transition.state);
        transition = transition.state.enter?.();
      } else if (this.states.length === 1) {
        this.over = true;
        return;
      } else {
        this.states.pop();
        transition = this.current.resume?.(transition.outcome);
      }
    }
  }

  private emit(event: GameEvent): void {
    // With no observer no scene is built, which keeps simulation fast.
    if (this.isObserved) this.notify({ event, scene: this.current.scene() });
  }
}

function firstState(world: World, mode: Mode): GameState {
  switch (mode.type) {
    case 'adventure':
      return new PositionModel(world);
    case 'arena':
      return new Arena(world, world.progress.heroName);
    case 'nim':
      return new Nim(world, mode);
    case 'versus':
      return new Versus(world, mode);
  }
}
