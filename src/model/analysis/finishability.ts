import type { Content } from '../content/Content';
import type { PackFolder } from '../pack/PackFolder';
import { overlook, type Problem } from '../pack/Problem';
import { decodeFile } from '../pack/reading/decodeFile';
import { autoplay, type Stuck } from './autoplay';
import { playToWin } from './backtrack';
import { Exploration } from './reach/Exploration';
import { findingsOf } from './reach/findings';

const CELLS_EXPLORED = 1_500_000;
/** A bot that was only unlucky gets other games. */
const GAMES_TRIED = 3;

export interface Finishability {
  /** `yes` when the bot won, `no` when there is a proof. */
  readonly finishable: 'yes' | 'no' | 'unknown';
  /** Whether a player can get to where the game can no longer be won. */
  readonly deadEnds: 'none' | 'found' | 'unknown';
  readonly problems: readonly Problem[];
  /** Where the bot gave up, when the answer is `unknown`. */
  readonly stuck?: Stuck;
}

export function finishabilityOf(
  content: Content,
  folders: readonly PackFolder[],
  seed: number,
  budget = CELLS_EXPLORED,
): Finishability {
  const exploration = new Exploration(content, budget);
  const problems = withSources(
    exploration.isComplete ? findingsOf(content, exploration, budget) : [],
    folders,
  );
  if (problems.some(({ severity }) => severity === 'error'))
    return { finishable: 'no', deadEnds: 'unknown', problems };
  let { stuck } = playToWin(content, seed);
  for (let game = 1; game < GAMES_TRIED && stuck && stuck.why !== 'budget'; game++)
    stuck = autoplay(content, seed + game).stuck;
  return { finishable: stuck ? 'unknown' : 'yes', deadEnds: 'unknown', problems, stuck };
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
