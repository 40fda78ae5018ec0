import { censusOf, type Census } from '../../model/analysis/census';
import { finishabilityOf, type Finishability } from '../../model/analysis/finishability';
import { unjudged } from '../../model/analysis/unjudged';
import type { Content } from '../../model/content/Content';
import type { Size } from '../../model/geometry';
import type { PackFolder } from '../../model/pack/PackFolder';
import { checkPictures, type PictureSizes } from '../../model/pack/pictures/checkPictures';
import { emptinessOf } from '../../model/pack/reading/emptyPack';
import type { Verdict } from './checkSummary';
import type { OpenedPack } from './loadPack';

/** All that `check` says of a pack: the problems of its text and pictures, and whether it can be finished. */
export async function examine(
  path: string,
  { content, folders, problems, source }: OpenedPack,
  seed: number,
  shipped: PictureSizes['shipped'],
  analyse: (
    content: Content,
    folders: readonly PackFolder[],
    seed: number,
  ) => Finishability = finishabilityOf,
): Promise<Verdict> {
  if (!content) return { path, ...unjudged(problems) };
  const sizes = new Map<string, ReadonlyMap<string, Size>>();
  for (const folder of folders) sizes.set(folder.id, await source.pictureSizes(folder));
  const pictures = checkPictures(content, folders, {
    shipped,
    of: (pack, file) => sizes.get(pack)?.get(file),
  });
  const emptiness = emptinessOf(folders);
  if (emptiness) return { path, ...unjudged([emptiness, ...problems, ...pictures]) };
  const analysis = analyse(content, folders, seed);
  return {
    ...analysis,
    path,
    problems: [...problems, ...pictures, ...analysis.problems],
    census: censusOf(content),
  };
}

/** Nothing for a pack that does not load, nor for an empty one, which would be given the classic game's. */
export function countsOf({ content, folders }: OpenedPack): Census | undefined {
  return content && !emptinessOf(folders) ? censusOf(content) : undefined;
}
