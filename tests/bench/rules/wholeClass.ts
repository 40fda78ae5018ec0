import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../../src/main/places';
import { median, spell, type Figure } from '../figures';
import { emptyFolder } from '../madePacks';
import { FAULTY, PUPILS, writeClass } from './pupilsPacks';

/** The whole command, by the clock. A table with a wrong or a missing answer counts as a miss. */
function secondsFor(folder: string): number {
  const env = { ...process.env, HAUTES_HERBES_HOME: emptyFolder('home') };
  const call = [join(PACKAGE_ROOT, 'dist', 'main', 'bin.js'), 'check', folder, '--json', '--cores', '2'];
  const start = performance.now();
  const { stdout } = spawnSync(process.execPath, call, { encoding: 'utf8', env, maxBuffer: Infinity });
  const seconds = (performance.now() - start) / 1000;
  const rows: { finishable: string; deadEnds: string; errors: number }[] = JSON.parse(stdout);
  const isRight = rows.every(({ finishable, deadEnds, errors }, rank) =>
    FAULTY.includes(rank) ? errors > 0 : finishable === 'yes' && deadEnds === 'none',
  );
  return isRight && rows.length === PUPILS ? seconds : NaN;
}

export async function wholeClass(): Promise<Figure[]> {
  const folder = await writeClass();
  const times = Array.from({ length: 5 }, () => secondsFor(folder));
  return [
    {
      what: `"check" of a folder of ${PUPILS} pupils' packs, on two cores`,
      value: times.some(Number.isNaN) ? NaN : median(times),
      unit: ' s',
      atMost: 6,
      detail: `from ${spell(Math.min(...times))} to ${spell(Math.max(...times))} s in ${times.length} rounds`,
    },
  ];
}
