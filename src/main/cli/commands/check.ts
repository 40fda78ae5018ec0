import { openPack } from '../../../controller/openPack';
import { finishabilityOf } from '../../../model/analysis/finishability';
import type { Language } from '../../../model/content/Text';
import type { PackFolder } from '../../../model/pack/PackFolder';
import { checkPictures, type PictureSizes } from '../../../model/pack/pictures/checkPictures';
import type { Problem } from '../../../model/pack/Problem';
import { fileComplaints } from '../../../model/pack/reading/fileComplaints';
import { roleOf } from '../../../model/pack/reading/fileRoles';
import { measurePacks, measureShipped } from '../../workshop/pictureSizes';
import { summarise, tabulate, type Verdict } from '../checkSummary';
import { findPath, type FoundPack } from '../findPack';
import { describeProblems } from '../problems';
import { stuckFields } from '../stuckFields';
import { EXIT, JSON_OPTION, USUAL_SEED, type Subcommand } from '../Subcommand';

export const check: Subcommand = {
  name: 'check',
  args: '<PATH...>',
  summary: {
    en: 'report every problem in packs or single files',
    fr: 'signale tous les problèmes de packs ou de fichiers isolés',
  },
  options: JSON_OPTION,
  async run(call) {
    const { terminal, language } = call;
    // All are found first, so that a slip in the last path does not waste a long run.
    const packs = await Promise.all(
      call.args.map(async (path) => ({ path, found: await findPath(path, call) })),
    );
    const shipped = await measureShipped();
    const verdicts: Verdict[] = [];
    for (const { path, found } of packs) {
      terminal.progress(`${verdicts.length + 1}/${packs.length} ${path}`);
      const verdict = await examine(path, found, call.seed ?? USUAL_SEED, shipped);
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

async function examine(
  path: string,
  { host, id }: FoundPack,
  seed: number,
  shipped: PictureSizes['shipped'],
): Promise<Verdict> {
  const { content, folders, problems } = await openPack(host, id);
  if (!content) return { path, problems, finishable: 'unknown', deadEnds: 'unknown' };
  const pictures = checkPictures(content, folders, { shipped, of: await measurePacks(host, folders) });
  const analysis = finishabilityOf(content, folders, seed);
  const found = [...problems, ...pictures, ...analysis.problems];
  const [own] = folders;
  // A teacher must not take an empty folder for a faultless one.
  if (own && found.length === 0 && isEmpty(own))
    found.push({ pack: id, file: '.', line: 1, column: 1, ...fileComplaints.emptyPack() });
  return { ...analysis, path, problems: found };
}

function isEmpty({ files, media, lone }: PackFolder): boolean {
  return !lone && media.length === 0 && [...files.keys()].every((file) => roleOf(file).kind === 'other');
}

function toJson({ problems, finishable, deadEnds, stuck }: Verdict, language: Language): object {
  const plain = ({ severity, pack, file, line, column, code, message }: Problem): object => ({
    severity,
    pack,
    file,
    line,
    column,
    code,
    message: message[language],
  });
  return { problems: problems.map(plain), finishable, deadEnds, ...stuckFields(stuck, language) };
}
