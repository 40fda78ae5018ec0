import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../../src/main/places';
import { cpuSeconds, median, spell, type Figure } from '../figures';
import { emptyFolder } from '../madePacks';
import { FAULTY, PUPILS, writeClass } from './pupilsPacks';

/** Loaded before the command, which knows nothing of it. Each thread loads it too, and the last line is the whole's. */
const TELL_CPU =
  'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.cpuUsage())))';

/** The whole command. A table with a wrong or a missing answer counts as a miss. */
function run(folder: string) {
  const env = { ...process.env, HAUTES_HERBES_HOME: emptyFolder('home') };
  const call = ['check', folder, '--json', '--cores', '2'];
  const start = performance.now();
  const { stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', TELL_CPU, join(PACKAGE_ROOT, 'dist', 'main', 'bin.js'), ...call],
    { encoding: 'utf8', env, maxBuffer: Infinity },
  );
  const seconds = (performance.now() - start) / 1000;
  const rows: { finishable: string; deadEnds: string; errors: number }[] = JSON.parse(stdout);
  const isRight = rows.every(({ finishable, deadEnds, errors }, rank) =>
    FAULTY.includes(rank) ? errors > 0 : finishable === 'yes' && deadEnds === 'none',
  );
  return {
    seconds: isRight && rows.length === PUPILS ? seconds : NaN,
    cpu: cpuSeconds(JSON.parse(stderr.trimEnd().split('\n').at(-1) ?? '')),
  };
}

export async function wholeClass(): Promise<Figure[]> {
  const folder = await writeClass();
  const rounds = Array.from({ length: 5 }, () => run(folder));
  const times = rounds.map(({ seconds }) => seconds);
  return [
    {
      what: `"check" of a folder of ${PUPILS} pupils' packs, on two cores`,
      value: times.some(Number.isNaN) ? NaN : median(times),
      unit: ' s',
      atMost: 6,
      detail: `${spell(Math.min(...times))} to ${spell(Math.max(...times))} s; ${spell(median(rounds.map(({ cpu }) => cpu)))} s of CPU time`,
    },
  ];
}
