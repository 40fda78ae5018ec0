import type { BlockedReason, IAction } from '../actions';
import { pop, STAY, type GameState, type Transition } from '../GameState';
import type { Prompt } from '../prompts';
import type { Scene } from '../scenes';
import type { Lessons } from './lessons';

/** Plays a creature's growth through, and asks the player whenever a new move needs room. */
export class Growth implements GameState {
  private question: Prompt = { kind: 'map' };

  constructor(
    private readonly lessons: Lessons<unknown>,
    readonly scene: () => Scene,
  ) {}

  enter(): Transition {
    return this.proceed(undefined);
  }

  actions(): readonly IAction[] {
    const known = this.question.kind === 'forget' ? this.question.creature.moves : [];
    return [...known.map((_, move): IAction => ({ type: 'forget', move })), { type: 'leave' }];
  }

  refusal(action: IAction): BlockedReason | undefined {
    if (action.type === 'leave') return undefined;
    const { question } = this;
    return action.type === 'forget' && question.kind === 'forget' && question.creature.moves[action.move]
      ? undefined
      : 'notNow';
  }

  nextState(action: IAction): Transition {
    return this.proceed(action.type === 'forget' ? action.move : undefined);
  }

  prompt(): Prompt {
    return this.question;
  }

  private proceed(forget: number | undefined): Transition {
    const next = this.lessons.next(forget);
    if (next.done) return pop('done');
    this.question = next.value;
    return STAY;
  }
}
