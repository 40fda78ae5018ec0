import type { Language } from '../../model/content/Text';
import { describeLimit } from '../../renderer/text/limits';
import { firstProblemOf, only, type Verdict } from './checkSummary';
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
];

/** One row a pack, with its first problem. Only the message and the limit are translated. */
export function verdictsAsCsv(verdicts: readonly Verdict[], language: Language): readonly string[] {
  const rows = verdicts.map((verdict) => {
    const { path, finishable, deadEnds } = verdict;
    const counts = [only('error', verdict).length, only('warning', verdict).length];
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
    ];
  });
  return toCsv([COLUMNS, ...rows], language);
}
