import type { Language } from '../../model/content/Text';
import type { Problem } from '../../model/pack/Problem';
import { describeLimit } from '../../renderer/text/limits';
import { countOf, type Verdict } from './checkSummary';
import { stuckFields } from './stuckFields';

export function verdictAsJson(verdict: Verdict, language: Language): readonly string[] {
  return linesOf(fieldsOf(verdict, language));
}

/** A list, even of one. It has the counts, since a row does not list every problem. */
export function verdictsAsJson(verdicts: readonly Verdict[], language: Language): readonly string[] {
  return linesOf(
    verdicts.map((verdict) => ({
      path: verdict.path,
      ...fieldsOf(verdict, language),
      errors: countOf('error', verdict),
      warnings: countOf('warning', verdict),
    })),
  );
}

function linesOf(report: object): readonly string[] {
  return JSON.stringify(report, undefined, 2).split('\n');
}

function fieldsOf(
  { problems, finishable, deadEnds, route, limit, stuck, census }: Verdict,
  language: Language,
): object {
  const plain = ({ severity, pack, file, line, column, cell, code, message }: Problem): object => ({
    severity,
    pack,
    file,
    line,
    column,
    cell: cell && `${cell.letter}${line}`,
    header: cell?.header,
    code,
    message: message[language],
  });
  return {
    problems: problems.map(plain),
    finishable,
    deadEnds,
    route: route?.map((step) => step[language]),
    limit: limit && describeLimit(limit, language),
    ...stuckFields(stuck, language),
    ...census,
  };
}
