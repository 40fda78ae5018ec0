import type { BlockedReason, IAction } from './actions';
import type { Content } from './content/Content';
import type { CreatureLook } from './creature/Creature';
import type { DuelResult, GameEvent } from './events';
import type { Prompt } from './prompts';
import type { Random } from './Random';
import type { Scene } from './scenes';

/** How a state ended, for the one that pushed it. Side games and scripts say `won` or `lost` too. */
export type Outcome = DuelResult | 'done';

export type Transition =
  | { readonly type: 'stay' }
  | { readonly type: 'push'; readonly state: GameState }
  | { readonly type: 'pop'; readonly outcome: Outcome };

export const STAY: Transition = { type: 'stay' };

export function push(state: GameState): Transition {
  return { type: 'push', state };
}

export function pop(outcome: Outcome): Transition {
  return { type: 'pop', outcome };
}

/** What every state plays with. */
export interface PlayContext {
  readonly content: Content;
  readonly random: Random;
  readonly isEasy?: boolean;
  readonly isHard?: boolean;
  emit(event: GameEvent): void;
  /** One of the player's creatures leaves this form behind. */
  noteOutgrown?(form: CreatureLook): void;
}

export interface GameState {
  /** It has just become the current state. */
  enter?(): Transition;
  /** Everything worth showing, allowed or not. */
  actions(): readonly IAction[];
  /** Why an action, listed or not, cannot be played now. */
  refusal(action: IAction): BlockedReason | undefined;
  /** Only ever given an action that it does not refuse. */
  nextState(action: IAction): Transition;
  /** The state that this one pushed has ended. */
  resume?(outcome: Outcome): Transition;
  prompt(): Prompt;
  scene(): Scene;
}

/** The entry of a list that an accepted action names. */
export function at<T>(list: readonly T[], rank: number): T {
  const entry = list[rank];
  if (entry === undefined) throw new RangeError(`Nothing has rank ${rank} in a list of ${list.length}.`);
  return entry;
}
