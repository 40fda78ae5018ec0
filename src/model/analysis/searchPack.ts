import type { Content } from '../content/Content';
import type { Problem } from '../pack/Problem';
import { deadEndsOf } from './report/deadEnds';
import { Budget, LimitPassed, within, type Limit, type Limits } from './search/Budget';
import { Relevance } from './search/Relevance';
import { StateSpace } from './search/StateSpace';
import type { Detail } from './search/Subject';

/** Of its limits, for the search of a pack that can also be searched coarsely. */
export const FINE_SHARE = 1 / 10;

export interface SearchResult {
  /** Absent when the search has no route to offer, and cannot say that there is none. */
  readonly space?: StateSpace;
  readonly deadEnds: readonly Problem[];
  /** The one that kept it from knowing all. */
  readonly limit?: Limit;
}

type Attempt = SearchResult & { readonly isSure: boolean };

/** Coins, balls and strollers are counted one by one if that is quick, and else coarsely. */
export function searchPack(content: Content, limits: Limits): SearchResult {
  const relevance = new Relevance(content);
  const search = (isCoarse: boolean, share: number): Attempt => {
    const attempt = (countsAllTrainers: boolean): Attempt =>
      attemptWith(content, relevance, { isCoarse, countsAllTrainers }, new Budget(limits, share));
    const first = attempt(false);
    const hasLeftOut = first.limit === undefined && relevance.challengers.size > 0;
    const second = first.isSure || !hasLeftOut ? first : attempt(true);
    return second.limit ? { ...first, limit: second.limit } : second;
  };
  if (!relevance.hasMeans) return search(false, 1);
  const fine = search(false, FINE_SHARE);
  if (fine.isSure) return fine;
  const coarse = search(true, 1);
  return coarse.isSure ? coarse : { ...coarse, limit: coarse.limit ?? fine.limit };
}

function attemptWith(content: Content, relevance: Relevance, detail: Detail, budget: Budget): Attempt {
  const attempt = within((): Attempt => {
    const space = new StateSpace(content, relevance, detail, budget);
    if (space.isInDoubt) return { space: space.canBeFinished ? space : undefined, deadEnds: [], isSure: false };
    const { problems, areAll } = deadEndsOf(space, content);
    return { space, deadEnds: problems, isSure: areAll };
  });
  return attempt instanceof LimitPassed ? { deadEnds: [], limit: attempt.limit, isSure: false } : attempt;
}
