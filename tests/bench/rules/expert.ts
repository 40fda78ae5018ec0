import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { PackFolder } from '../../../src/model/pack/PackFolder';
import { median, percentile, spell, type Figure } from '../figures';
import { readPack } from '../madePacks';
import { teamsOfSix } from './teamsOfSix';

const CORES = 2;
const DUELS = 2000;

export interface ExpertOrder {
  folders: readonly PackFolder[];
  duels: number;
  /** The rank of the next duel that no thread has taken. */
  next: Int32Array;
}

export interface ExpertShare {
  results: { team: string; isWon: boolean; isDrawn: boolean }[];
  /** For each of the expert's choices. */
  milliseconds: number[];
}

const percentWon = (results: ExpertShare['results']) =>
  (100 * results.filter(({ isWon }) => isWon).length) / results.length;

export async function expert(): Promise<Figure[]> {
  const duels = Number(process.env.BENCH_DUELS ?? DUELS);
  if (!Number.isInteger(duels / 2) || duels < 2) throw new Error('BENCH_DUELS is an even number, 2 or more.');
  const { content, folders } = await readPack('aventure');
  const teams = teamsOfSix(content).slice(0, duels / 2);
  const workerData: ExpertOrder = { folders, duels, next: new Int32Array(new SharedArrayBuffer(4)) };
  const shares: ExpertShare[] = await Promise.all(
    Array.from({ length: CORES }, async () => {
      const thread = new Worker(join(import.meta.dirname, 'expertThread.js'), { workerData });
      return (await once(thread, 'message'))[0];
    }),
  );
  const results = shares.flatMap((share) => share.results);
  const times = shares.flatMap((share) => share.milliseconds);
  const byTeam = teams.map(
    ({ id }) => `${id} ${spell(percentWon(results.filter(({ team }) => team === id)))}%`,
  );
  const drawn = results.filter(({ isDrawn }) => isDrawn).length;
  return [
    {
      what: `Wins of expert against clever, with equal teams of six${duels < DUELS ? ' (a quick look)' : ''}`,
      value: percentWon(results),
      unit: '%',
      atLeast: 65,
      detail: `${duels} duels, ${drawn} drawn; ${byTeam.join(', ')}`,
    },
    {
      what: 'Its time to choose, 99th percentile',
      value: percentile(times, 99),
      unit: ' ms',
      atMost: 100,
      detail: `${times.length} choices: median ${spell(median(times))} ms, slowest ${spell(percentile(times, 100))} ms`,
    },
  ];
}
