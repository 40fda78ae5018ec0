import type { BlockedReason, IAction } from '../actions';
import { pop, type GameState, type Transition } from '../GameState';
import type { World } from '../map/World';
import type { Prompt } from '../prompts';
import type { Scene } from '../scenes';

export class Question implements GameState {
  /** The rank of the choice, once it is made. */
  answer = 0;

  constructor(
    private readonly world: World,
    private readonly asked: Extract<Prompt, { kind: 'question' }>,
  ) {}

  actions(): readonly IAction[] {
    return this.asked.choices.map((_, choice) => ({ type: 'answer', choice }));
  }

  refusal(action: IAction): BlockedReason | undefined {
    return action.type === 'answer' && action.choice in this.asked.choices ? undefined : 'notNow';
  }

  nextState(action: IAction): Transition {
    if (action.type === 'answer') this.answer = action.choice;
    return pop('done');
  }

  prompt(): Prompt {
    return this.asked;
  }

  scene(): Scene {
    return this.world.scene();
  }
}
