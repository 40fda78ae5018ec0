import { finishabilityOf, type Finishability } from '../../model/analysis/finishability';
import { unjudged } from '../../model/analysis/unjudged';
import { loadContent } from '../../model/pack/loadContent';
import type { PackFolder } from '../../model/pack/PackFolder';

/** As `check` has it, so that both give one answer. */
const SEED = 1;

/** Finds out whether a sound pack can be finished. It rejects if it is called off. */
export type Judge = (folders: readonly PackFolder[], leaving: AbortSignal) => Promise<Finishability>;

/** From the files, since a worker cannot be sent a pack's formulas. */
export function judgeFolders(folders: readonly PackFolder[]): Finishability {
  const { content } = loadContent(folders);
  return content ? finishabilityOf(content, folders, SEED) : unjudged([]);
}
