import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../../src/main/places';
import { median, spell, type Figure } from '../figures';
import { emptyFolder, writePack } from '../madePacks';
import { adventureTimes } from './tenAdventures';

const SIDE = 2000;
/** In milliseconds. A command that takes longer is a miss. */
const PATIENCE = 120_000;
/** Loaded before the command, which knows nothing of it. */
const TELL_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

function emptyMap() {
  const rows = Array.from({ length: SIDE }, () => '.'.repeat(SIDE));
  rows[0] = `X${rows[0].slice(1)}`;
  rows[SIDE - 1] = `${rows[1].slice(1)}E`;
  return {
    'pack.txt': '[pack]\nbase = base\ngoal = ending\n[start]\nat = field X',
    'maps/field.txt': `[grid]\n${rows.join('\n')}\n\n[spot X]\n[trigger E]\nending`,
  };
}

/** The whole command, by the clock. A `check` that does not answer both questions counts as a miss. */
function run(...call: string[]) {
  const env = { ...process.env, HAUTES_HERBES_HOME: emptyFolder('home') };
  const start = performance.now();
  const { stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', TELL_MEMORY, join(PACKAGE_ROOT, 'dist', 'main', 'bin.js'), ...call],
    { encoding: 'utf8', env, maxBuffer: Infinity, timeout: PATIENCE },
  );
  const seconds = (performance.now() - start) / 1000;
  const { finishable = 'yes', deadEnds = 'none' } = stdout ? JSON.parse(stdout) : { finishable: 'unknown' };
  return {
    seconds: finishable === 'yes' && deadEnds === 'none' ? seconds : NaN,
    megabytes: Number(stderr) / 1024,
  };
}

export function check(): Promise<Figure[]> {
  const [tenfold, empty] = [
    writePack('ten-adventures', adventureTimes(10)),
    writePack('empty-map', emptyMap()),
  ];
  const rounds = Array.from({ length: 5 }, () => ({
    dump: run('dump', 'aventure'),
    one: run('check', 'aventure', '--json'),
    ten: run('check', tenfold, '--json'),
    empty: run('check', empty, '--json'),
  }));
  const [dump, one, ten, field] = ['dump', 'one', 'ten', 'empty'].map((name) =>
    median(rounds.map((round) => round[name].seconds)),
  );
  const map = `"check" of an empty map of ${spell(SIDE)} by ${spell(SIDE)}`;
  return Promise.resolve([
    {
      what: '"check aventure" against "dump aventure"',
      value: one / dump,
      unit: '×',
      atMost: 3,
      detail: `${spell(one)} s against ${spell(dump)} s`,
    },
    {
      what: 'Ten adventures against one',
      value: ten / one,
      unit: '×',
      atMost: 12,
      detail: `${spell(ten)} s`,
    },
    { what: map, value: field, unit: ' s', atMost: 5, detail: 'the hero crosses it from corner to corner' },
    {
      what: 'Its memory',
      value: Math.max(...rounds.map((round) => round.empty.megabytes)),
      unit: ' MB',
      atMost: 300,
      detail: 'the most that the process held',
    },
  ]);
}
