import type { Language } from '../../model/content/Text';
import { describeLimit } from '../../renderer/text/limits';
import { countOf, firstProblemOf, type Verdict } from './checkSummary';
import { messageWithCell } from './problems';
import { toCsv } from './toCsv';

const COLUMNS = [
  'path',
  'errors',
  'warnings',
  'finishable',
  'dead_ends',
  'file',
  'line',
  'code',
  'message',
  'limit',
  'maps',
  'creatures',
  'trainers',
];

/** One row a pack, with its first problem. Only the message and the limit are translated. */
export function verdictsAsCsv(verdicts: readonly Verdict[], language: Language): readonly string[] {
  const rows = verdicts.map((verdict) => {
    const { path, finishable, deadEnds, census } = verdict;
    const counts = [countOf('error', verdict), countOf('warning', verdict)];
    const first = firstProblemOf(verdict);
    return [
      path,
      ...counts,
      finishable,
      deadEnds,
      first?.file,
      first?.line,
      first?.code,
      first && messageWithCell(first, language),
      verdict.limit && describeLimit(verdict.limit, language),
      census?.maps,
      census?.creatures,
      census?.trainers,
    ];
  });
  return toCsv([COLUMNS, ...rows], language);
}
