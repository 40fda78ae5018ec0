import type { Language } from '../../../model/content/Text';
import type { Problem } from '../../../model/pack/Problem';
import { describeLimit } from '../../../renderer/text/limits';
import { measureShipped } from '../../workshop/pictureSizes';
import { verdictsAsCsv } from '../checkCsv';
import { summarise, tabulate, type Verdict } from '../checkSummary';
import { examine } from '../examine';
import { findPath } from '../findPack';
import { openFound } from '../loadPack';
import { describeProblems } from '../problems';
import { FORMAT_OPTIONS, formatOf } from '../runOptions';
import { stuckFields } from '../stuckFields';
import { EXIT, USUAL_SEED, type Subcommand } from '../Subcommand';
import { spelledOut } from '../Terminal';

const REPORTS = { text: verdictsAsText, json: verdictsAsJson, csv: verdictsAsCsv };

export const check: Subcommand = {
  name: 'check',
  args: '<PATH...>',
  summary: {
    en: 'report every problem in packs, zips or single files',
    fr: 'signale tous les problèmes de packs, de zips ou de fichiers isolés',
  },
  options: FORMAT_OPTIONS,
  async run(call) {
    const { terminal, language } = call;
    const format = formatOf(call);
    // All are found first, so that a slip in the last path does not waste a long run.
    const packs = await Promise.all(
      call.args.map(async (path) => ({ path, found: await findPath(path, call) })),
    );
    const shipped = await measureShipped();
    const verdicts: Verdict[] = [];
    for (const { path, found } of packs) {
      terminal.progress(`${verdicts.length + 1}/${packs.length} ${path}`);
      const opened = await openFound(found, call);
      const verdict = await examine(path, opened, call.seed ?? USUAL_SEED, shipped);
      verdicts.push(verdict);
      if (format !== 'text') continue;
      for (const lines of await describeProblems(verdict.problems, opened.source, language))
        terminal.print([...lines, '']);
    }
    terminal.print(REPORTS[format](verdicts, language));
    const faulty = verdicts.some(({ problems }) => problems.some(({ severity }) => severity === 'error'));
    return faulty ? EXIT.failure : EXIT.success;
  },
};

function verdictsAsText(verdicts: readonly Verdict[], language: Language): readonly string[] {
  const [first, second] = verdicts;
  if (!first || second) return tabulate(verdicts, language);
  return summarise({ ...first, path: spelledOut(first.path) }, language).split('\n');
}

function verdictsAsJson(verdicts: readonly Verdict[], language: Language): readonly string[] {
  const [first, second] = verdicts;
  const report =
    first && !second
      ? toJson(first, language)
      : verdicts.map((one) => ({ path: one.path, ...toJson(one, language) }));
  return JSON.stringify(report, undefined, 2).split('\n');
}

function toJson(
  { problems, finishable, deadEnds, route, limit, stuck }: Verdict,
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
  };
}
