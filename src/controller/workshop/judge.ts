import { finishabilityOf, type Finishability } from '../../model/analysis/finishability';
import { unjudged } from '../../model/analysis/unjudged';
import { loadContent } from '../../model/pack/loadContent';
import type { PackFolder } from '../../model/pack/PackFolder';
import { outOfReachIn, type OutOfReach } from '../../model/studio/outOfReach';

/** As `check` has it, so that both give one answer. */
const SEED = 1;

/** What can be asked about a sound pack, and takes longer than a frame to answer. */
export interface Answers {
  readonly finishability: Finishability;
  readonly outOfReach: OutOfReach;
}

/** It rejects if it is called off. */
export type Judge = <Question extends keyof Answers>(
  question: Question,
  folders: readonly PackFolder[],
  leaving: AbortSignal,
) => Promise<Answers[Question]>;

/** From the files, since a worker cannot be sent a pack's formulas. */
export function judgeFolders<Question extends keyof Answers>(
  question: Question,
  folders: readonly PackFolder[],
): Answers[Question] {
  const { content } = loadContent(folders);
  const answers: { readonly [Each in keyof Answers]: () => Answers[Each] } = {
    finishability: () => (content ? finishabilityOf(content, folders, SEED) : unjudged([])),
    outOfReach: () => (content ? outOfReachIn(content) : new Map()),
  };
  return answers[question]();
}
