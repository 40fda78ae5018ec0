import type { Content } from '../../src/model/content/Content';

/** The time limit of a test in which the bot plays the adventure through, which is slow on a loaded machine. */
export const WHOLE_GAME_LIMIT = 10 * 60_000;

/** For a test that plays a whole game and is not about its duels: looking ahead would take most of its time. */
export function withQuickTrainers(content: Content): Content {
  return { ...content, hasQuickTrainers: true };
}
