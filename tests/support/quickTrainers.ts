import type { Content } from '../../src/model/content/Content';

/** For a test that plays a whole game and is not about its duels: looking ahead would take most of its time. */
export function withQuickTrainers(content: Content): Content {
  return { ...content, hasQuickTrainers: true };
}
