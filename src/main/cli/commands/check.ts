import { at } from '../../../model/GameState';
import { measureShipped } from '../../workshop/pictureSizes';
import { verdictsAsCsv } from '../checkCsv';
import { verdictAsJson, verdictsAsJson } from '../checkJson';
import { countOf, describeUnlisted, summarise, tabulate, type Verdict } from '../checkSummary';
import { checkOnCores } from '../cores/checkOnCores';
import { ROW_LIMITS } from '../cores/CheckOrder';
import { spareTheCompiler } from '../cores/compilerFlags';
import { examine } from '../examine';
import { findPath } from '../findPack';
import { openFound } from '../loadPack';
import type { PackToCheck } from '../PackRow';
import { packsToCheck, type FoundPath } from '../packsToCheck';
import { describeProblems } from '../problems';
import { bar } from '../reportCells';
import { CORES_OPTION, coresOf, FORMAT_OPTIONS, formatOf, type RunOptions } from '../runOptions';
import { EXIT, USUAL_SEED, type Call, type Subcommand } from '../Subcommand';
import { spelledOut } from '../Terminal';

const TABLES = { text: tabulate, json: verdictsAsJson, csv: verdictsAsCsv };
const SECONDS_IN_A_DAY = 86_400;

interface CheckOptions extends Pick<RunOptions, 'format' | 'cores'> {
  readonly seconds: number;
  readonly seed: number;
}

export const check: Subcommand = {
  name: 'check',
  args: '<PATH...>',
  summary: {
    en: 'report every problem in packs, zips, single files or a class’s folder',
    fr: 'signale tous les problèmes de packs, de zips, de fichiers isolés ou du dossier d’une classe',
  },
  options: {
    ...FORMAT_OPTIONS,
    ...CORES_OPTION,
    '--time-limit <N>': {
      en: `seconds for each pack among several (${ROW_LIMITS.seconds})`,
      fr: `secondes pour chaque pack, s’il y en a plusieurs (${ROW_LIMITS.seconds})`,
    },
  },
  async run(call) {
    const options = {
      format: formatOf(call),
      cores: coresOf(call),
      seconds: call.integer('time-limit', 1, SECONDS_IN_A_DAY) ?? ROW_LIMITS.seconds,
      seed: call.seed ?? USUAL_SEED,
    };
    // All are found first, so that a slip in the last path does not waste a long run.
    const asked = await Promise.all(
      call.args.map(async (path) => ({ path, found: await findPath(path, call) })),
    );
    const packs = await packsToCheck(asked, call);
    const verdicts = packs
      ? await checkMany(packs, options, call)
      : [await checkOne(at(asked, 0), options, call)];
    return verdicts.some((verdict) => countOf('error', verdict) > 0) ? EXIT.failure : EXIT.success;
  },
};

/** In this process, with no limit, and with every problem told. */
async function checkOne(
  { path, found }: FoundPath,
  { format, seed }: CheckOptions,
  call: Call,
): Promise<Verdict> {
  const { terminal, language } = call;
  terminal.progress(`1/1 ${path}`);
  const [shipped, opened] = await Promise.all([measureShipped(), openFound(found, call)]);
  spareTheCompiler();
  const verdict = await examine(path, opened, seed, shipped);
  if (format === 'json') terminal.print(verdictAsJson(verdict, language));
  else if (format === 'csv') terminal.print(verdictsAsCsv([verdict], language));
  else {
    for (const lines of await describeProblems(verdict.problems, opened.source, language))
      terminal.print([...lines, '']);
    terminal.print(summarise({ ...verdict, path: spelledOut(path) }, language).split('\n'));
  }
  return verdict;
}

/** Each pack's problems are told as its turn comes, and the table is last, where the terminal leaves it in sight. */
async function checkMany(
  packs: readonly PackToCheck[],
  { format, cores, seconds, seed }: CheckOptions,
  { terminal, language, places }: Call,
): Promise<readonly Verdict[]> {
  const verdicts: Verdict[] = [];
  await checkOnCores(packs, {
    cores,
    seconds,
    terms: measureShipped().then((shipped) => ({ places, language, seed, shipped })),
    onProgress: (done) => terminal.progress(`${bar(done / packs.length)} ${done}/${packs.length}`),
    onRow({ verdict, details, notes }) {
      verdicts.push(verdict);
      if (notes.length > 0) terminal.warn(notes);
      if (format !== 'text') return;
      for (const lines of details) terminal.print([...lines, '']);
      const unlisted = describeUnlisted(verdict, language);
      if (unlisted) terminal.print([unlisted, '']);
    },
  });
  terminal.print(TABLES[format](verdicts, language));
  return verdicts;
}
