import type { GameState, Outcome } from '../GameState';

/** A stretch of story. It stops at each state that needs the player, and is told how that ended. */
export type Telling<Result = void> = Generator<GameState, Result, Outcome>;
