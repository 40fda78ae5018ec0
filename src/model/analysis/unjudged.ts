import type { Problem } from '../pack/Problem';
import type { Finishability } from './finishability';

/** The verdict on a pack that is not searched. It stands apart so that the page need not fetch the search to give it. */
export function unjudged(problems: readonly Problem[]): Finishability {
  return { finishable: 'unknown', deadEnds: 'unknown', problems };
}
