import type { Content } from '../content/Content';
import type { Problem } from '../pack/Problem';
import { deadEndsOf } from './report/deadEnds';
import { Budget, LimitPassed, within, type Limit, type Limits } from './search/Budget';
import { StateSpace } from './search/StateSpace';

export interface SearchResult {
  /** Absent when nothing is known of whether the game can be finished. */
  readonly space?: StateSpace;
  readonly deadEnds: readonly Problem[];
  /** The one that kept it from knowing all. */
  readonly limit?: Limit;
}

/**
 * Searches first with no count of the trainers who open no way, which is far quicker. Only if an answer turns out to
 * depend on which of them are beaten does it search again, and count them all.
 */
export function searchPack(content: Content, limits: Limits): SearchResult {
  const search = (isRough: boolean): (SearchResult & { readonly isSure: boolean }) | LimitPassed =>
    within(() => {
      const space = new StateSpace(content, new Budget(limits), isRough);
      if (space.isInDoubt) return { deadEnds: [], isSure: false };
      const { problems, areAll } = deadEndsOf(space, content);
      return { space, deadEnds: problems, isSure: areAll };
    });
  const rough = search(true);
  if (rough instanceof LimitPassed) return { deadEnds: [], limit: rough.limit };
  const exact = rough.isSure ? rough : search(false);
  return exact instanceof LimitPassed ? { ...rough, limit: exact.limit } : exact;
}
