import type { Content } from '../content/Content';
import type { Translated } from '../content/Text';
import type { PackFolder } from '../pack/PackFolder';
import { overlook, type Problem } from '../pack/Problem';
import { decodeFile } from '../pack/reading/decodeFile';
import { autoplay, type Stuck } from './autoplay';
import { surveyOf } from './reach/findings';
import { deadBranchesOf } from './report/deadBranches';
import { goalOutOfReach } from './report/goalOutOfReach';
import { obstaclesIn } from './report/obstacles';
import { storyOf } from './report/stories';
import { Waits } from './report/Waits';
import { followRoute } from './route/followRoute';
import { LIMITS, type Limit, type Limits } from './search/Budget';
import type { StateSpace } from './search/StateSpace';
import { searchPack, type SearchResult } from './searchPack';
import { sketchOf } from './sketch/sketchOf';

/** For the bot that has no route. One that was only unlucky gets other games. */
const GAMES_TRIED = 3;

export interface Finishability {
  /** `yes` when the bot has won, `no` when no state that a player can come to is a win. */
  readonly finishable: 'yes' | 'no' | 'unknown';
  /** Whether a player can go from where the game can be finished to where it cannot. */
  readonly deadEnds: 'none' | 'found' | 'unknown';
  readonly problems: readonly Problem[];
  /** With a `yes`: what the bot did, unless it won with no route. */
  readonly route?: readonly Translated[];
  /** Why an answer is `unknown`: a limit of the search, the bot's, or a way to win that the search does not count. */
  readonly limit?: Limit | 'bot' | 'detail';
  /** Where the bot gave up, when `finishable` is `unknown`. */
  readonly stuck?: Stuck;
}

/**
 * Both questions of `check`. The search answers them as if any duel could be won, so a `yes` also takes the bot's
 * winning a real game by its route. The survey adds what can never be reached, whether or not it bears on the end.
 */
export function finishabilityOf(
  content: Content,
  folders: readonly PackFolder[],
  seed: number,
  limits: Limits = LIMITS,
): Finishability {
  return judge(content, folders, { seed, limits, provesWin: true });
}

/** The same problems, sooner: the bot's game adds none, so a `yes` is left `unknown`. */
export function unprovenFinishabilityOf(
  content: Content,
  folders: readonly PackFolder[],
  seed: number,
): Finishability {
  return judge(content, folders, { seed, limits: LIMITS, provesWin: false });
}

interface Inquiry {
  readonly seed: number;
  readonly limits: Limits;
  readonly provesWin: boolean;
}

function judge(content: Content, folders: readonly PackFolder[], inquiry: Inquiry): Finishability {
  const known = [...surveyOf(content), ...deadBranchesOf(content)];
  // Looking ahead would take the experts longer than all the rest, and they are only in the bot's way.
  // Quests only show how things stand.
  const verdict = verdictOn({ ...content, hasQuickTrainers: true, quests: [] }, known, inquiry);
  return { ...verdict, problems: withSources([...known, ...verdict.problems], folders) };
}

function verdictOn(
  content: Content,
  known: readonly Problem[],
  { seed, limits, provesWin }: Inquiry,
): Finishability {
  const isRuledOut = known.some(({ severity }) => severity === 'error');
  const sketch = isRuledOut ? undefined : sketchOf(content, limits);
  const {
    space,
    deadEnds: problems,
    limit,
  }: SearchResult = sketch ? { deadEnds: [] } : searchPack(content, limits);
  if (isRuledOut)
    return { finishable: 'no', deadEnds: 'none', problems: space ? waitsIn(space, content, known) : [] };
  if (space && !space.canBeFinished) {
    const { relevance } = space.graph.subject;
    // The search counts experience and spare items only roughly, so there the bot has its say.
    const isRefuted = (relevance.hasSpecies || relevance.has('money')) && !autoplay(content, seed).stuck;
    if (isRefuted) return { finishable: 'yes', deadEnds: 'unknown', problems: [], limit: 'detail' };
    return {
      finishable: 'no',
      deadEnds: 'none',
      problems: [...goalOutOfReach(space, content), ...waitsIn(space, content, known)],
    };
  }
  const deadEnds = problems.length > 0 ? 'found' : limit ? 'unknown' : 'none';
  const found = { deadEnds, problems, limit: deadEnds === 'unknown' ? limit : undefined } as const;
  if (!provesWin) return { finishable: 'unknown', ...found };
  const guide = sketch ?? space;
  const journey = guide && followRoute(content, guide, (game) => seed + game);
  if (journey) return { finishable: 'yes', ...found, route: storyOf(journey.route, content) };
  let { stuck } = autoplay(content, seed);
  for (let game = 1; game < GAMES_TRIED && stuck && stuck.why !== 'budget'; game++)
    stuck = autoplay(content, seed + game).stuck;
  return stuck
    ? {
        finishable: 'unknown',
        deadEnds: deadEnds === 'found' ? deadEnds : 'unknown',
        problems,
        limit: guide ? 'bot' : limit,
        stuck,
      }
    : { finishable: 'yes', ...found };
}

function waitsIn(space: StateSpace, content: Content, known: readonly Problem[]): readonly Problem[] {
  const isTold = (wait: Problem): boolean =>
    known.some(
      (one) =>
        one.pack === wait.pack &&
        one.file === wait.file &&
        one.line === wait.line &&
        one.code !== 'unreachable',
    );
  const waits = new Waits(space.graph, content).problems();
  return waits.length > 0 ? waits.filter((wait) => !isTold(wait)) : obstaclesIn(space, content);
}

function withSources(problems: readonly Problem[], folders: readonly PackFolder[]): readonly Problem[] {
  const decoded = new Map<Uint8Array, readonly string[] | undefined>();
  return problems.map((problem) => {
    const bytes = folders.find(({ id }) => id === problem.pack)?.files.get(problem.file);
    if (!bytes) return problem;
    if (!decoded.has(bytes))
      decoded.set(bytes, decodeFile(problem.pack, problem.file, bytes, overlook)?.lines);
    return { ...problem, source: decoded.get(bytes)?.[problem.line - 1] };
  });
}
