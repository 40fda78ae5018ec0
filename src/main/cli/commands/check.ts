import { openPack } from '../../../controller/openPack';
import type { Problem } from '../../../model/content/Problem';
import type { Language } from '../../../model/content/Text';
import { summarise, tabulate, type Verdict } from '../checkSummary';
import { findPath, type FoundPack } from '../findPack';
import { describeProblems } from '../problems';
import { EXIT, type Subcommand } from '../Subcommand';

export const check: Subcommand = {
  name: 'check',
  args: '<PATH...>',
  summary: {
    en: 'report every problem in packs or single files',
    fr: 'signale tous les problèmes de packs ou de fichiers isolés',
  },
  options: { '--json': { en: 'print JSON', fr: 'écrit du JSON' } },
  async run(call) {
    const { terminal, language } = call;
    // All are found first, so that a slip in the last path does not waste a long run.
    const packs = await Promise.all(
      call.args.map(async (path) => ({ path, found: await findPath(path, call) })),
    );
    const verdicts: Verdict[] = [];
    for (const { path, found } of packs) {
      terminal.progress(`${verdicts.length + 1}/${packs.length} ${path}`);
      const verdict = await examine(path, found);
      verdicts.push(verdict);
      if (call.flag('json')) continue;
      for (const text of await describeProblems(verdict.problems, found.host, language))
        terminal.print(`${text}\n`);
    }
    const [only] = verdicts.length === 1 ? verdicts : [];
    if (call.flag('json')) {
      const report = only
        ? toJson(only, language)
        : verdicts.map((one) => ({ path: one.path, ...toJson(one, language) }));
      terminal.print(JSON.stringify(report, undefined, 2));
    } else terminal.print(only ? summarise(only, language) : tabulate(verdicts, language));
    const faulty = verdicts.some(({ problems }) => problems.some(({ severity }) => severity === 'error'));
    return faulty ? EXIT.failure : EXIT.success;
  },
};

async function examine(path: string, { host, id }: FoundPack): Promise<Verdict> {
  const { problems } = await openPack(host, id);
  // Reading a pack proves nothing about whether it can be won.
  return { path, problems, finishable: 'unknown' };
}

function toJson({ problems, finishable }: Verdict, language: Language): object {
  const plain = ({ severity, pack, file, line, column, code, message }: Problem): object => ({
    severity,
    pack,
    file,
    line,
    column,
    code,
    message: message[language],
  });
  return { problems: problems.map(plain), finishable };
}
