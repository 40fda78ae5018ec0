import type { Content } from '../content/Content';
import type { Problem } from '../pack/Problem';
import { deadEndsOf } from './report/deadEnds';
import { Budget, LimitPassed, within, type Limit, type Limits } from './search/Budget';
import { plainTrainersOf } from './search/plainTrainers';
import { Relevance } from './search/Relevance';
import { StateSpace } from './search/StateSpace';
import type { SearchOptions } from './search/Subject';

/** Of the limits, for the searches that another may follow. */
const FINE_SHARE = 1 / 20;
const GREEDY_SHARE = 1 / 4;

export interface SearchResult {
  /** Absent when the search has no route to offer, and cannot say that there is none. */
  readonly space?: StateSpace;
  readonly deadEnds: readonly Problem[];
  /** The one that kept it from knowing all. */
  readonly limit?: Limit;
}

type Attempt = SearchResult & { readonly isSure: boolean };

/**
 * Counts every coin, ball and stroller's step if that is quick. If not, it counts them coarsely: first for a greedy
 * player, which shows most dead ends at little cost, and only if that shows none for every player.
 */
export function searchPack(content: Content, limits: Limits): SearchResult {
  const search = (relevance: Relevance, isGreedy: boolean, share: number): Attempt => {
    const attempt = (countsAllTrainers: boolean): Attempt =>
      attemptWith(content, relevance, { isGreedy, countsAllTrainers }, new Budget(limits, share));
    const first = attempt(false);
    const hasLeftOut = first.limit === undefined && plainTrainersOf(content, relevance).size > 0;
    const second = first.isSure || !hasLeftOut ? first : attempt(true);
    return second.limit ? { ...first, limit: second.limit } : second;
  };
  const relevance = new Relevance(content, 'exact');
  if (!relevance.hasMeans) return search(relevance, false, 1);
  const fine = search(relevance, false, FINE_SHARE);
  if (fine.isSure) return fine;
  const coarsely = new Relevance(content, 'coarse');
  const greedy =
    coarsely.has('money') || coarsely.hasSpecies ? search(coarsely, true, GREEDY_SHARE) : undefined;
  if (greedy?.deadEnds.length) return greedy;
  const coarse = greedy?.limit ? greedy : search(coarsely, false, 1);
  if (coarse.isSure) return coarse;
  const space = [coarse, greedy, fine].find((one) => one?.space?.canBeFinished)?.space;
  return { space, deadEnds: coarse.deadEnds, limit: coarse.limit ?? fine.limit };
}

function attemptWith(
  content: Content,
  relevance: Relevance,
  options: SearchOptions,
  budget: Budget,
): Attempt {
  const attempt = within((): Attempt => {
    const space = new StateSpace(content, relevance, options, budget);
    if (space.isInDoubt)
      return { space: space.canBeFinished ? space : undefined, deadEnds: [], isSure: false };
    const { problems, areAll } = deadEndsOf(space, content);
    return { space, deadEnds: problems, isSure: areAll };
  });
  return attempt instanceof LimitPassed ? { deadEnds: [], limit: attempt.limit, isSure: false } : attempt;
}
